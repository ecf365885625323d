"""The socket's handshake, and the limits on opening one."""

from collections import Counter

from starlette.requests import HTTPConnection
from starlette.routing import WebSocketRoute
from starlette.types import Receive, Scope, Send

from ghana_ludo.server.ops.limits import Buckets
from ghana_ludo.state.session import Client
from ghana_ludo.web.requester import Requester
from ghana_ludo.web.socket_events import SocketEvents
from ghana_ludo.web.socket_protocol import SOCKET, DirectSocket


def socket_routes(events: SocketEvents) -> list[WebSocketRoute]:
    endpoint = _SocketEndpoint(events)
    return [WebSocketRoute(path, endpoint) for path in ("/_event", "/_event/")]


class _SocketEndpoint:
    def __init__(self, events: SocketEvents) -> None:
        self._services, self._events = events.worker.services, events
        self._open: Counter[str] = Counter()
        self._handshakes = Buckets(self._services.limits.connections_an_address)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        limits = self._services.limits
        requester = Requester(HTTPConnection(scope), self._services.settings)
        address = requester.address
        await receive()
        if not requester.from_our_page:
            await self._refuse(send, "origin")
        elif self._open[address] >= limits.sockets_an_address or not self._handshakes.take(address):
            await self._refuse(send, "limit")
        else:
            self._open[address] += 1
            try:
                await self._serve(requester, scope, send)
            finally:
                self._open[address] -= 1
                if not self._open[address]:
                    del self._open[address]

    async def _serve(self, requester: Requester, scope: Scope, send: Send) -> None:
        accept = {
            "type": "websocket.accept",
            # A page from the service worker made no request that could have set the cookie.
            "headers": [(b"set-cookie", requester.set_cookie.encode())],
            # Reflex's client names its version here, and browsers insist on an answer.
            "subprotocol": next(iter(scope.get("subprotocols", ())), None),
        }
        await send(accept)
        socket: DirectSocket = scope["state"][SOCKET]
        client = Client(
            requester.browser,
            requester.link_key,
            requester.sent_cookie,
            requester.address,
            requester.link_origin,
        )
        await self._events.serve(socket, client)

    async def _refuse(self, send: Send, reason: str) -> None:
        self._services.count_refusal(reason)
        await send({"type": "websocket.close"})
