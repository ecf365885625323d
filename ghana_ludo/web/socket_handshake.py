"""The socket's handshake, and the limits that hold below Socket.IO."""

import asyncio
from collections import Counter
from typing import Any, Final

from starlette.requests import HTTPConnection
from starlette.routing import WebSocketRoute
from starlette.types import Message, Receive, Scope, Send

from ghana_ludo.server.ops.limits import Bucket, Buckets, Rate
from ghana_ludo.state.session import Client
from ghana_ludo.web.requester import Requester
from ghana_ludo.web.socket_events import CLIENT, JOINED, SocketEvents

#: A page opens its socket while it still loads, and gives up on that after ten seconds.
_JOIN_SECONDS: Final = 30
#: A client is told to slow down at its limit, and cut off at so many times the limit.
_FLOOD: Final = 5
#: Pages send pongs, and Socket.IO's connect, disconnect and event. Engine.IO fails on some others.
_PONG: Final = "3"
_PACKETS: Final = ("40/", "41/", "42/")
_OPENING: Final = "websocket.connect"
_CLOSED: Final = {"type": "websocket.disconnect", "code": 1008}


def socket_routes(events: SocketEvents) -> list[WebSocketRoute]:
    endpoint = _SocketEndpoint(events)
    return [WebSocketRoute(path, endpoint) for path in ("/_event", "/_event/")]


class _SocketEndpoint:
    def __init__(self, events: SocketEvents) -> None:
        self._services, self._host = events.worker.services, events.host
        self._open: Counter[str] = Counter()
        self._handshakes = Buckets(self._services.limits.connections_an_address)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        limits = self._services.limits
        requester = Requester(HTTPConnection(scope), self._services.settings)
        address = requester.address
        if not requester.from_our_page:
            await self._refuse(send, "origin")
        elif self._open[address] >= limits.sockets_an_address or not self._handshakes.take(address):
            await self._refuse(send, "limit")
        else:
            self._open[address] += 1
            try:
                await self._serve(requester, scope, receive, send)
            finally:
                self._open[address] -= 1
                if not self._open[address]:
                    del self._open[address]

    async def _serve(
        self, requester: Requester, scope: Scope, receive: Receive, send: Send
    ) -> None:
        most, seconds = self._services.limits.messages_a_guest
        accept = {
            "type": "websocket.accept",
            # A page from the service worker made no request that could have set the cookie.
            "headers": [(b"set-cookie", requester.set_cookie.encode())],
            # Reflex's client names its version here, and browsers insist on an answer.
            "subprotocol": next(iter(scope.get("subprotocols", ())), None),
        }
        socket = _AbortableSocket(receive, send, accept, Bucket(Rate(most * _FLOOD, seconds)))
        scope[CLIENT] = Client(
            requester.browser,
            requester.link_key,
            requester.sent_cookie,
            requester.address,
            requester.link_origin,
            socket.disconnect,
        )
        loop = asyncio.get_running_loop()
        timer = loop.call_later(
            _JOIN_SECONDS, lambda: None if scope.get(JOINED) else socket.disconnect()
        )
        try:
            await self._host.serve_socket(scope, socket.receive, socket.send)
        finally:
            timer.cancel()

    async def _refuse(self, send: Send, reason: str) -> None:
        self._services.count_refusal(reason)
        await send({"type": "websocket.close"})


class _AbortableSocket:
    """A socket that can be cut off at once, even while a read or a write is stuck."""

    def __init__(self, receive: Receive, send: Send, accept: Message, frames: Bucket) -> None:
        self._receive, self._send, self._accept, self._frames = receive, send, accept, frames
        self._reader: asyncio.Task[Any] | None = None
        self._writer: asyncio.Task[Any] | None = None
        self._closed = False

    def disconnect(self) -> None:
        if not self._closed:
            self._closed = True
            for task in self._reader, self._writer:
                if task:
                    task.cancel()

    async def receive(self) -> Message:
        if self._closed or not self._frames.take():
            self.disconnect()
            return _CLOSED
        self._reader = asyncio.current_task()
        try:
            message = await self._receive()
        finally:
            self._reader = None
        text = message.get("text") or ""
        if not (text.startswith(_PACKETS) or text == _PONG or message["type"] == _OPENING):
            self.disconnect()
            return _CLOSED
        return message

    async def send(self, message: Message) -> None:
        if self._closed:
            return
        self._writer = asyncio.current_task()
        try:
            await self._send(self._accept if message["type"] == "websocket.accept" else message)
        finally:
            self._writer = None
