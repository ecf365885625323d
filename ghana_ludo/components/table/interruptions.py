"""What stands in the place of the move buttons: a pause, a late player, autoplay, watching."""

import reflex as rx

from ghana_ludo.components.table.later import nudge_button, while_waiting
from ghana_ludo.components.table.result import back_to_cup, new_opponent
from ghana_ludo.components.table.seat_request import seat_request
from ghana_ludo.components.table.views import my_seat, online, seating, sends, view
from ghana_ludo.components.ui.controls import Look, button, note, opens
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.components.ui.names import sentence
from ghana_ludo.protocol.commands import Autoplay, GoOn, Resume
from ghana_ludo.reflex_adapter.scripts import either


def interruptions() -> rx.Component:
    request = seating.seat_request
    # A player who only waits for the others' answers may still need Resume.
    alone = request.number | request.can_keep | (request.line & ~seating.me)
    return rx.el.div(
        rx.cond(request, seat_request()),
        rx.cond(~alone, _as_usual()),
        class_name="interruptions",
    )


def _as_usual() -> rx.Component:
    return rx.fragment(
        rx.cond(seating.warning, rx.el.p(seating.warning, class_name="alert", role="alert")),
        rx.cond(
            seating.late,
            _late_player(),
            rx.cond(
                seating.can_resume & ~view.mine,
                _resume("main"),
                rx.cond(online & my_seat.mine, while_waiting()),
            ),
        ),
        rx.cond(
            seating.offered_both_colours,
            rx.el.div(
                button("Play both colours", look="main", on_click=sends(Resume())),
                button("Give up", on_click=opens("leave")),
                class_name="row",
            ),
        ),
        rx.cond(my_seat.autoplay, button("Take my seat back", on_click=sends(Autoplay(False)))),
        rx.cond(~seating.me | seating.out, _watching()),
    )


def _watching() -> rx.Component:
    words = either(seating.out, "You are out of this game, and are watching.", "You are watching.")
    return rx.fragment(
        note(words, data_testid="watching"),
        rx.cond(seating.cup, back_to_cup("plain"), new_opponent()),
    )


def _resume(look: Look) -> rx.Component:
    return button(icon("play"), "Resume", look=look, on_click=sends(Resume()))


def _late_player() -> rx.Component:
    late = seating.late
    go_on = button(sentence(late.action), on_click=sends(GoOn()), data_testid="go-on")
    return rx.fragment(
        rx.el.div(
            rx.cond(seating.can_resume, rx.fragment(nudge_button(late.name), _resume("plain"))),
            rx.cond(late.action, go_on),
            class_name="row",
        ),
        rx.cond(late.note, note(sentence(late.note), role="status")),
    )
