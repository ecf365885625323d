"""Which reverse proxies are believed, and a line in the log for one that is set up wrongly."""

import ipaddress
import logging
from typing import Final

from starlette.requests import HTTPConnection
from starlette.types import ASGIApp, Receive, Scope, Send
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from ghana_ludo.server.settings import ServerSettings
from ghana_ludo.web.network import is_this_machine
from ghana_ludo.web.requester import Requester

#: Only a program on this machine can come from these.
_LOOPBACK: Final = ("127.0.0.0/8", "::1")
_PROXY_HEADERS: Final = frozenset(
    (b"x-forwarded-for", b"x-forwarded-proto", b"x-forwarded-host", b"x-real-ip", b"forwarded")
)
#: Anybody can send a proxy's headers, and must not be able to fill the log.
_MOST_NAMED: Final = 20
_UNTRUSTED: Final = (
    "a proxy is not trusted, so its players share one address's limits: "
    "if it is yours, add it to --trusted-proxy"
)
_NO_ADDRESS: Final = "a proxy sends no X-Forwarded-For, so its players share one address's limits"
_NO_HOST: Final = (
    "a proxy does not pass on the Host header, so its players are refused: "
    "pass it on, or give --public-url"
)

log = logging.getLogger(__name__)


class Proxies:
    """Middleware that gives a request the address and scheme that a trusted proxy reports."""

    def __init__(self, app: ASGIApp, settings: ServerSettings) -> None:
        self._settings = settings
        self._trusted = [ipaddress.ip_network(it) for it in (*_LOOPBACK, *settings.trusted_proxies)]
        self._named: set[tuple[str, str]] = set()
        # uvicorn and Starlette each have their own types for the same ASGI.
        self._app: ASGIApp = ProxyHeadersMiddleware(app, list(map(str, self._trusted)))  # type: ignore[arg-type, assignment]

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if client := scope.get("client"):
            peer = ipaddress.ip_address(client[0])
            # A socket that listens on :: gives IPv4 addresses in IPv6's form.
            peer = getattr(peer, "ipv4_mapped", None) or peer
            scope["client"] = str(peer), client[1]
            if len(self._named) < _MOST_NAMED:
                trusted = any(peer in network for network in self._trusted)
                self._name_once(str(peer), self._fault(scope, trusted))
        await self._app(scope, receive, send)

    def _fault(self, scope: Scope, trusted: bool) -> str:
        request = HTTPConnection(scope)
        sent = _PROXY_HEADERS.intersection(name for name, _ in scope["headers"])
        over_https = request.headers.get("origin", "").startswith("https://")
        if not (sent or over_https):
            return ""
        requester = Requester(request, self._settings)
        if not requester.from_our_page:
            return _NO_HOST if sent and is_this_machine(requester.host_name) else ""
        # This server speaks no https, so its own page has that origin only through a proxy.
        if b"x-forwarded-for" not in sent:
            return _NO_ADDRESS
        return "" if trusted else _UNTRUSTED

    def _name_once(self, proxy: str, fault: str) -> None:
        if fault and (proxy, fault) not in self._named:
            self._named.add((proxy, fault))
            log.warning(fault, extra={"proxy": proxy})
