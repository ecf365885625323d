"""Limits on an HTTP request's size and time. uvicorn has a setting only for the size."""

import asyncio
from typing import Final

from uvicorn.protocols.http.h11_impl import H11Protocol

MOST_HEADER_BYTES: Final = 32 * 1024
REQUEST_SECONDS: Final = 15


class TimedHttpProtocol(H11Protocol):
    """Closes a connection on which the next request does not arrive in time."""

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        self._start_timer()

    def on_response_complete(self) -> None:
        self._start_timer()
        super().on_response_complete()

    def _start_timer(self) -> None:
        self.loop.call_later(REQUEST_SECONDS, self._close_if_still_waiting, self.cycle)

    def _close_if_still_waiting(self, last_request: object) -> None:
        # One that has become a WebSocket is no longer among the connections.
        if self.cycle is last_request and self in self.connections:
            self.transport.close()
