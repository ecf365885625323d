"""The socket's handshake, and the limits that hold below Socket.IO."""

import asyncio
from collections import Counter
from typing import Any, Final

from starlette.requests import HTTPConnection
from starlette.types import Message, Receive, Scope, Send

from ghana_ludo.server.limits import Bucket, Buckets, Rate
from ghana_ludo.server.services import Services
from ghana_ludo.state.guard import CALLER, JOINED, Guard
from ghana_ludo.state.tab import Caller
from ghana_ludo.web.visitor import Visitor

#: A page opens its socket while it still loads, and gives up on that after ten seconds.
_JOIN_SECONDS: Final = 30
#: A client is told to slow down at its limit, and cut off at so many times the limit.
_FLOOD: Final = 5
#: Pages send pongs, and Socket.IO's connect, disconnect and event. Engine.IO chokes on some others.
_PONG: Final = "3"
_PACKETS: Final = ("40/", "41/", "42/")
_OPENING: Final = "websocket.connect"
_CLOSED: Final = {"type": "websocket.disconnect", "code": 1008}


class Sockets:
    def __init__(self, services: Services, guard: Guard) -> None:
        self._services, self._guard = services, guard
        self._open: Counter[str] = Counter()
        self._handshakes = Buckets(services.limits.connections_an_address)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        limits = self._services.limits
        visitor = Visitor(HTTPConnection(scope), self._services.settings)
        address = visitor.address
        if not visitor.from_our_page:
            await self._refuse(send, "origin")
        elif self._open[address] >= limits.sockets_an_address or not self._handshakes.take(address):
            await self._refuse(send, "limit")
        else:
            self._open[address] += 1
            try:
                await self._serve(visitor, scope, receive, send)
            finally:
                self._open[address] -= 1
                if not self._open[address]:
                    del self._open[address]

    async def _serve(self, visitor: Visitor, scope: Scope, receive: Receive, send: Send) -> None:
        most, seconds = self._services.limits.messages_a_socket
        accept = {
            "type": "websocket.accept",
            # A page from the service worker made no request that could have set the cookie.
            "headers": [(b"set-cookie", visitor.set_cookie.encode())],
            # Reflex's client names its version here, and browsers insist on an answer.
            "subprotocol": next(iter(scope.get("subprotocols", ())), None),
        }
        line = _Line(receive, send, accept, Bucket(Rate(most * _FLOOD, seconds)))
        scope[CALLER] = Caller(visitor.browser, visitor.address, visitor.link_origin, line.hang_up)
        loop = asyncio.get_running_loop()
        timer = loop.call_later(
            _JOIN_SECONDS, lambda: None if scope.get(JOINED) else line.hang_up()
        )
        try:
            await self._guard.host.serve_socket(scope, line.receive, line.send)
        finally:
            timer.cancel()

    async def _refuse(self, send: Send, reason: str) -> None:
        self._services.count_refusal(reason)
        await send({"type": "websocket.close"})


class _Line:
    """A socket that can be cut off at once, even while a read or a write is stuck."""

    def __init__(self, receive: Receive, send: Send, accept: Message, frames: Bucket) -> None:
        self._receive, self._send, self._accept, self._frames = receive, send, accept, frames
        self._reader: asyncio.Task[Any] | None = None
        self._writer: asyncio.Task[Any] | None = None
        self._closed = False

    def hang_up(self) -> None:
        if not self._closed:
            self._closed = True
            for task in self._reader, self._writer:
                if task:
                    task.cancel()

    async def receive(self) -> Message:
        if self._closed or not self._frames.take():
            self.hang_up()
            return _CLOSED
        self._reader = asyncio.current_task()
        try:
            message = await self._receive()
        finally:
            self._reader = None
        text = message.get("text") or ""
        if not (text.startswith(_PACKETS) or text == _PONG or message["type"] == _OPENING):
            self.hang_up()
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
