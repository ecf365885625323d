"""Asking for a rematch and agreeing to one, on the result and in the replay."""

import reflex as rx

from ghana_ludo.components.ui.controls import Look, button, link, note
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.components.ui.names import sentence
from ghana_ludo.reflex_adapter.scripts import Action, Value


def rematch_offer(
    table: Value, ask: Action, go_without: Action | None = None, look: Look = "main"
) -> rx.Component:
    """`table` is a finished table's SeatingView. The others are its two buttons' actions."""
    without = button(sentence(table.rematch_without), on_click=go_without, data_testid="go-without")
    offer = rx.fragment(
        rx.cond(table.rematch_note, note(sentence(table.rematch_note), role="status")),
        rx.cond(
            table.can_rematch,
            button(icon("again"), "Rematch", look=look, on_click=ask, data_testid="rematch"),
        ),
        rx.fragment() if go_without is None else rx.cond(table.rematch_without, without),
    )
    return rx.cond(
        table.next_code, link("Go to the next game", href=f"/t/{table.next_code}", look=look), offer
    )
