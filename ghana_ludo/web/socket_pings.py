"""Pings every socket, and cuts off any that doesn't answer."""

import time
from collections import OrderedDict
from collections.abc import Iterator
from typing import Final

from ghana_ludo.reflex_adapter.socket_packets import PING
from ghana_ludo.web.socket_protocol import DirectSocket

#: A phone that has died looks absent after these two together.
PING_SECONDS: Final = 12
PONG_SECONDS: Final = 10


class Pings:
    def __init__(self) -> None:
        self.ping_seconds: float = PING_SECONDS
        self.pong_seconds: float = PONG_SECONDS
        #: When each last answered, or was asked; the earliest first.
        self._answered: OrderedDict[DirectSocket, float] = OrderedDict()
        self._asked: OrderedDict[DirectSocket, float] = OrderedDict()

    def __len__(self) -> int:
        return len(self._answered) + len(self._asked)

    def note_answer(self, socket: DirectSocket) -> None:
        """Call this for a new socket too."""
        self.forget(socket)
        self._answered[socket] = time.monotonic()

    def forget(self, socket: DirectSocket) -> None:
        socket.on_pong = None
        self._answered.pop(socket, None)
        self._asked.pop(socket, None)

    async def send_due(self) -> None:
        now = time.monotonic()
        for socket in _take_before(self._asked, now - self.pong_seconds):
            socket.cut_off()
        for socket in _take_before(self._answered, now - self.ping_seconds):
            self._asked[socket], socket.on_pong = now, self.note_answer
            socket.send_text(PING)


def _take_before(times: OrderedDict[DirectSocket, float], moment: float) -> Iterator[DirectSocket]:
    while times and next(iter(times.values())) <= moment:
        yield times.popitem(last=False)[0]
