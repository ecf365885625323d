"""Serves the built front end: precompressed, and cached for as long as is safe."""

import gzip
import hashlib
from pathlib import Path
from typing import Final, NamedTuple

import brotli
from starlette.requests import Request
from starlette.responses import FileResponse, Response

from ghana_ludo.web.headers import script_hashes

FALLBACK: Final = "/__spa-fallback.html"

_ENCODINGS: Final = {"br": ".br", "gzip": ".gz"}
_HASHED_FOLDERS: Final = ("/assets/", "/art/", "/py/")
_FOR_EVER: Final = "public, max-age=31536000, immutable"
# The system's own table differs from one machine to the next, and lacks some of these.
_TYPES: Final = {
    ".css": "text/css",
    ".ico": "image/x-icon",
    ".js": "text/javascript",
    ".json": "application/json",
    ".mjs": "text/javascript",
    ".png": "image/png",
    ".jpg": "image/jpeg",
    ".svg": "image/svg+xml",
    ".txt": "text/plain",
    ".wasm": "application/wasm",
    ".webmanifest": "application/manifest+json",
    ".webp": "image/webp",
    ".woff2": "font/woff2",
    ".xml": "application/xml",
    ".zip": "application/zip",
}


class Page(NamedTuple):
    html: str
    script_hashes: str


class _File(NamedTuple):
    path: Path
    digest: str
    encodings: tuple[str, ...]


class Site:
    """Only what the folder held at start-up is served, so no path can lead out of it."""

    def __init__(self, folder: Path | None) -> None:
        self._files: dict[str, _File] = {}
        self._pages: dict[str, Page] = {}
        for path in folder.rglob("*") if folder else ():
            if folder and path.is_file() and path.suffix not in _ENCODINGS.values():
                self._add("/" + path.relative_to(folder).as_posix(), path)

    def page(self, path: str) -> Page | None:
        return self._pages.get(path) or self._pages.get(f"{path.rstrip('/')}/index.html")

    def file(self, request: Request) -> Response | None:
        address = request.scope["path"]
        if (file := self._files.get(address)) is None:
            return None
        hashed = address.startswith(_HASHED_FOLDERS)
        encoding = _best_encoding(request, file.encodings)
        headers = _cache_headers(file.digest, _FOR_EVER if hashed else "no-cache")
        if _is_fresh(request, headers):
            return Response(status_code=304, headers=headers)
        path = file.path
        if encoding:
            headers["content-encoding"] = encoding
            path = path.with_name(path.name + _ENCODINGS[encoding])
        kind = _TYPES.get(file.path.suffix, "application/octet-stream")
        return FileResponse(path, headers=headers, media_type=kind)

    def _add(self, address: str, path: Path) -> None:
        content = path.read_bytes()
        if path.suffix == ".html":
            html = content.decode()
            self._pages[address] = Page(html, script_hashes(html))
        else:
            beside = (e for e, suffix in _ENCODINGS.items() if Path(f"{path}{suffix}").is_file())
            self._files[address] = _File(path, _digest(content), tuple(beside))


def made_now(request: Request, text: str, kind: str, status: int = 200) -> Response:
    """A response for text that was put together for this request."""
    body = text.encode()
    headers = _cache_headers(_digest(body), "private, no-cache")
    if status == 200 and _is_fresh(request, headers):
        return Response(status_code=304, headers=headers)
    if encoding := _best_encoding(request, tuple(_ENCODINGS)):
        headers["content-encoding"] = encoding
        body = brotli.compress(body, quality=5) if encoding == "br" else gzip.compress(body, 6)
    return Response(body, status, headers, kind)


def _digest(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()[:20]


def _cache_headers(digest: str, lifetime: str) -> dict[str, str]:
    # Weak, because one tag stands for every encoding.
    return {"etag": f'W/"{digest}"', "cache-control": lifetime, "vary": "Accept-Encoding"}


def _is_fresh(request: Request, headers: dict[str, str]) -> bool:
    return headers["etag"].removeprefix("W/") in request.headers.get("if-none-match", "")


def _best_encoding(request: Request, offered: tuple[str, ...]) -> str | None:
    accepted = set()
    for entry in request.headers.get("accept-encoding", "").replace(" ", "").lower().split(","):
        name, _, weight = entry.partition(";q=")
        if not weight or weight.strip("0."):
            accepted.add(name)
    return next((encoding for encoding in offered if encoding in accepted), None)
