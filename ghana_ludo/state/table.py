"""The table that this tab has open."""

from typing import Any

import reflex as rx

from ghana_ludo.state.naming import wire_name
from ghana_ludo.state.player import Link


class TableState(rx.State):
    sitting: rx.Field[dict[str, Any]] = rx.field(default_factory=dict)
    view: rx.Field[list[Any]] = rx.field(default_factory=list)
    invite: rx.Field[Link] = rx.field(default_factory=lambda: Link(url="", qr=""))
    problem: rx.Field[str] = rx.field("")

    get_name = wire_name("t")

    @rx.event
    async def act(self, command: dict[str, Any]) -> None: ...

    @rx.event
    async def refresh(self) -> None: ...
