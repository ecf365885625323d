"""The headers that tell a browser what our pages may do."""

import base64
import hashlib
import re
from typing import Final

SECURITY_HEADERS: Final = {
    "x-content-type-options": "nosniff",
    # A table's address is its key.
    "referrer-policy": "no-referrer",
    "x-frame-options": "DENY",
    "cross-origin-opener-policy": "same-origin",
    "permissions-policy": "camera=(), microphone=(), geolocation=(), payment=()",
}
STRICT_TRANSPORT: Final = "max-age=31536000"

_SCRIPT: Final = re.compile(r"<script\b([^>]*)>(.*?)</script\s*>", re.DOTALL | re.IGNORECASE)


def script_hashes(html: str) -> str:
    """The page's own inline scripts, as a policy names them."""
    scripts = dict.fromkeys(text for _, text in _SCRIPT.findall(html) if text)
    digests = (hashlib.sha256(text.replace("\r\n", "\n").encode()).digest() for text in scripts)
    return "".join(f" 'sha256-{base64.b64encode(digest).decode()}'" for digest in digests)


def content_policy(host: str, hashes: str = "") -> str:
    return "; ".join(
        (
            "default-src 'self'",
            f"script-src 'self' 'wasm-unsafe-eval'{hashes}",
            "style-src 'self' 'unsafe-inline'",
            "img-src 'self' data: blob:",
            # Safari before 15.4 doesn't count the page's own socket as 'self'.
            "connect-src 'self'" + ("" if "[" in host else f" ws://{host} wss://{host}"),
            "object-src 'none'",
            "base-uri 'none'",
            "form-action 'self'",
            "frame-ancestors 'none'",
        )
    )
