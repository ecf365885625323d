"""uvicorn's WebSocket, which the app can also write to without waiting, and cut off at once."""

import asyncio
from collections.abc import Callable
from typing import Final

from uvicorn.protocols.websockets.websockets_sansio_impl import WebSocketsSansIOProtocol
from websockets.extensions.permessage_deflate import (
    PerMessageDeflate,
    ServerPerMessageDeflateFactory,
)
from websockets.http11 import Request

from ghana_ludo.reflex_adapter.socket_packets import PONG
from ghana_ludo.web.socket_frames import WINDOW_BITS, frame_of

#: The key under which a socket is in its own ASGI scope's "state".
SOCKET: Final = "ghana_ludo.socket"
_MOST_UNREAD: Final = 4
_DEFLATE: Final = ServerPerMessageDeflateFactory(
    server_max_window_bits=WINDOW_BITS, client_max_window_bits=WINDOW_BITS
)


class DirectSocket(WebSocketsSansIOProtocol):
    def connection_made(self, transport: asyncio.BaseTransport) -> None:
        self.conn.available_extensions = [_DEFLATE]
        #: How many messages it may be sent after it has stopped reading.
        self.most_unsent = 0
        #: While a ping is unanswered: what takes the answer.
        self.on_pong: Callable[[DirectSocket], None] | None = None
        self._unsent = self._window_bits = 0
        self._window, self._keeps_window = b"", False
        super().connection_made(transport)

    def handle_connect(self, event: Request) -> None:
        # The old one is shared by all connections.
        self.app_state = self.app_state | {SOCKET: self}
        super().handle_connect(event)
        for agreed in self.conn.extensions:
            assert isinstance(agreed, PerMessageDeflate)
            self._window_bits = agreed.local_max_window_bits
            self._keeps_window = not agreed.local_no_context_takeover
            # `frame_of` does its work.
            vars(agreed).pop("encoder", None)

    def send_receive_event_to_app(self) -> None:
        """uvicorn's own stops reading at every message, which costs two system calls."""
        data, self.frames = b"".join(self.frames), []
        text = data.decode(errors="replace") if self.curr_msg_data_type == "text" else ""
        if text == PONG and self.on_pong:
            # Two in five of all messages, and no reason to wake the app.
            self.on_pong(self)
            return
        self.queue.put_nowait({"type": "websocket.receive", "text": text})
        if self.queue.qsize() > _MOST_UNREAD and not self.read_paused:
            self.read_paused = True
            self.transport.pause_reading()

    def send_text(self, text: str) -> None:
        """It never waits, so a slow phone never holds up its table."""
        if self.transport.is_closing():
            return
        frame, window = frame_of(text, self._window, self._window_bits)
        if self._keeps_window:
            self._window = window
        self.transport.write(frame)
        self._unsent = 0 if self.writable.is_set() else self._unsent + 1
        if self._unsent > self.most_unsent:
            self.cut_off()

    def cut_off(self) -> None:
        """The app is told at once, even if what has been written is stuck."""
        self.queue.put_nowait({"type": "websocket.disconnect", "code": 1008})
        self.transport.close()
