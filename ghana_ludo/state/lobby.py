"""Ways to a table: a typed code, and the quick-match queues."""

from typing import TypedDict

import reflex as rx

from ghana_ludo.state.naming import wire_name


class TicketView(TypedDict):
    level: str
    size: int
    waiting: int
    seconds: int


class LobbyState(rx.State):
    ticket: rx.Field[TicketView] = rx.field(
        default_factory=lambda: TicketView(level="", size=0, waiting=0, seconds=0)
    )
    queues: rx.Field[dict[str, int]] = rx.field(default_factory=dict)

    get_name = wire_name("l")

    @rx.event
    async def heartbeat(self) -> None: ...

    @rx.event
    async def cancel(self) -> None: ...

    @rx.event
    async def join(self, text: str) -> None: ...
