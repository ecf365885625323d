"""Asking for a rematch and agreeing to one, on the result and in the replay."""

from collections.abc import Callable
from typing import Any

import reflex as rx

from ghana_ludo.components.ui.controls import button, link
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.components.ui.names import sentence
from ghana_ludo.protocol.players import NAME_END, NAME_START
from ghana_ludo.reflex_adapter.expressions import Expression


def rematch_offer(table: Expression, ask: Any) -> rx.Component:
    """`table` is a finished table's SeatingView, and `ask` the Rematch button's handler."""
    mine = table.seats.find(lambda seat: seat.mine)

    def names(test: Callable[[Expression], Any]) -> Expression:
        players = table.seats.filter(lambda seat: ~seat.second_colour).filter(test)
        return players.map(lambda seat: f"{NAME_START}{seat.name}{NAME_END}").join(", ")

    def note(text: Any) -> rx.Component:
        return rx.el.p(sentence(text), class_name="note", role="status")

    keen = names(lambda seat: seat.rematch)
    awaited = names(lambda seat: ~(seat.rematch | seat.computer | seat.away))
    offer = rx.fragment(
        rx.cond(keen, note(f"{keen} asked for a rematch.")),
        button(icon("again"), "Rematch", look="main", on_click=ask, data_testid="rematch"),
    )
    return rx.cond(
        table.next_code,
        link("Go to the next game", href=f"/t/{table.next_code}"),
        rx.cond(
            mine.rematch,
            note(f"Waiting for {awaited}…"),
            rx.cond(
                table.can_rematch,
                offer,
                rx.cond(mine, note("Nobody else is here for a rematch.")),
            ),
        ),
    )


def joins_rematch(before: Expression, after: Expression) -> Any:
    """Whether a rematch has just begun that this screen should follow."""
    left_out = after.seats.some(lambda seat: seat.mine & seat.away)
    return (before.code == after.code) & after.next_code & ~before.next_code & ~left_out
