"""The call to a table that needs this guest, over any page."""

import reflex as rx

from ghana_ludo.components.client.router import location
from ghana_ludo.components.client.store import use, write
from ghana_ludo.components.game.turn_alerts import chime_and_buzz
from ghana_ludo.components.ui.controls import icon_button
from ghana_ludo.protocol.store.page import DISMISSED_CALL
from ghana_ludo.reflex_adapter.expressions import dynamic, effect, handler
from ghana_ludo.state.player import PlayerState


def call_to_table() -> rx.Component:
    call, path = dynamic(PlayerState.call), location.pathname
    name = f"{call.code} {call.text}"
    dismiss = icon_button("close", "Not now", on_click=handler(lambda: write(DISMISSED_CALL, name)))
    words = rx.el.p(
        call.text,
        rx.el.a("Go to it", href=f"/t/{call.code}", data_testid="call"),
        rx.cond(~call.cup, dismiss),
        effect(chime_and_buzz(), on=[name]),
    )
    # A cup's own page has more to say of the match, unless it is the projector's.
    at_its_cup = call.cup & path.includes(call.cup) & ~location.search.includes("projector")
    shown = call.code & ~path.includes(call.code) & ~at_its_cup & (use(DISMISSED_CALL) != name)
    return rx.cond(shown, rx.el.div(words, class_name="notices call", role="alert"))
