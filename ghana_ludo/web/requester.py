"""Who a request comes from: its guest cookie, its address and its origin."""

import ipaddress
import re
import secrets
from typing import Final

from starlette.requests import HTTPConnection

from ghana_ludo.server.guests.profiles import COOKIE_DAYS, hashed
from ghana_ludo.server.settings import ServerSettings
from ghana_ludo.web.network import is_this_machine, wifi_address

COOKIE: Final = "guest"
_COOKIE_SECONDS: Final = COOKIE_DAYS * 24 * 3600
_KEY: Final = re.compile(r"[0-9a-f]{64}")
_HOST: Final = re.compile(r"([a-z0-9._-]+|\[[0-9a-f:.]+\])(:\d{1,5})?")


class Requester:
    def __init__(self, request: HTTPConnection, settings: ServerSettings) -> None:
        self._request, self._settings = request, settings
        key = request.cookies.get(COOKIE, "")
        self.sent_cookie = bool(_KEY.fullmatch(key))
        self._key = key if self.sent_cookie else secrets.token_hex(32)
        host = request.headers.get("host", "").lower()
        self.host = host if _HOST.fullmatch(host) else f"localhost:{settings.port}"

    @property
    def browser(self) -> str:
        return hashed(self._key)

    @property
    def link_key(self) -> str:
        """Unlike `browser`, it is never stored."""
        return hashed(f"link {self._key}")

    @property
    def host_name(self) -> str:
        return self.host if self.host.endswith("]") else self.host.rsplit(":", 1)[0]

    @property
    def address(self) -> str:
        """`Proxies` has already applied a trusted proxy's X-Forwarded-For."""
        client = self._request.client
        try:
            address = ipaddress.ip_address(client.host if client else "")
        except ValueError:
            return "unknown"
        if isinstance(address, ipaddress.IPv4Address):
            return str(address)
        # One subscriber has a whole /64.
        return str(address.ipv4_mapped or ipaddress.IPv6Network((int(address), 64), strict=False))

    @property
    def secure(self) -> bool:
        own = f"https://{self.host}"
        origin = self._request.headers.get("origin", "")
        return (
            self._request.scope["scheme"] in ("https", "wss")
            or own == self._settings.public_url
            or origin.startswith("https://")
        )

    @property
    def from_our_page(self) -> bool:
        """Browsers always name the page that opens a socket. Other clients need not."""
        origin = self._request.headers.get("origin")
        ours = f"http://{self.host}", f"https://{self.host}", self._settings.public_url or None
        return origin is None or origin.lower() in ours

    @property
    def origin(self) -> str:
        """The site's address, as this browser knows it."""
        if self._request.headers.get("origin") == self._settings.public_url != "":
            return self._settings.public_url
        return f"{'https' if self.secure else 'http'}://{self.host}"

    @property
    def link_origin(self) -> str:
        """How a link must begin to open on somebody else's phone."""
        if self._settings.public_url:
            return self._settings.public_url
        if is_this_machine(self.host_name) and (address := wifi_address(self._settings.host)):
            return f"http://{address}:{self._settings.port}"
        return self.origin

    @property
    def set_cookie(self) -> str:
        # Lax, because an invite is a link from another site, and must bring the guest along.
        cookie = f"{COOKIE}={self._key}; Max-Age={_COOKIE_SECONDS}; Path=/; HttpOnly; SameSite=Lax"
        return f"{cookie}; Secure" if self.secure else cookie
