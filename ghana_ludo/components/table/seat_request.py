"""A player on a new phone: their request, the others' answer, and taking the seat back."""

import reflex as rx

from ghana_ludo.components.table.views import sends
from ghana_ludo.components.ui.controls import button, note, opens, sheet
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.components.ui.names import isolated, sentence
from ghana_ludo.page_scripts.sound import chime
from ghana_ludo.page_scripts.table import seat_request as script
from ghana_ludo.protocol.commands import KeepSeat
from ghana_ludo.reflex_adapter.lazy import lazy
from ghana_ludo.reflex_adapter.scripts import Value, action, effect, live

_view = live(script.view)


@lazy
def seat_request() -> rx.Component:
    keep = button("Keep my seat", look="main", on_click=sends(KeepSeat()), data_testid="keep-seat")
    return rx.el.div(
        rx.cond(
            _view.line, rx.el.b(sentence(_view.line), role="status", data_testid="seat-request")
        ),
        rx.cond(_view.can_keep, keep),
        rx.cond(_view.colours, _asking()),
        # Keyed, so that the sheet closes if another newcomer's request takes this one's place.
        rx.cond(_view.number, rx.fragment(_answering(), key=_view.number)),
        class_name="row",
    )


def _asking() -> rx.Component:
    def seat(colour: Value) -> rx.Component:
        words, ask = live(script.asking_words, colour), action(script.ask, colour)
        return button(icon("phone"), words, on_click=ask, data_testid="ask-for-seat")

    seats = rx.foreach(_view.colours, seat)
    several = rx.fragment(
        button(
            icon("phone"),
            "I’m on a new phone",
            on_click=opens("new-phone"),
            data_testid="new-phone",
        ),
        sheet(
            "new-phone", "Which is your seat?", note("The others must agree that it is you."), seats
        ),
    )
    return rx.cond(_view.colours.length() == 1, seats, several)


def _answering() -> rx.Component:
    name = isolated(_view.name)
    question = f"Is {name} on a new phone?"
    return rx.fragment(
        button(question, look="main", on_click=opens("is-it"), data_testid="seat-question"),
        sheet(
            "is-it",
            question,
            rx.el.p(
                f"Somebody asks for {name}’s seat. Ask {name} what number the new phone shows."
            ),
            rx.el.b(_view.number, class_name="code"),
            note(f"They get this seat and nothing else. {name}’s old phone can take it back."),
            rx.el.div(
                button("No", on_click=action(script.answer, False), data_testid="refuse"),
                button(
                    "Yes, same number", on_click=action(script.answer, True), data_testid="agree"
                ),
                class_name="row",
            ),
        ),
        effect(chime),
    )
