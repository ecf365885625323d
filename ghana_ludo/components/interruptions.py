"""What stands in the place of the move buttons: a pause, a late player, autoplay, watching."""

from typing import Any

import reflex as rx

from ghana_ludo.components.controls import button
from ghana_ludo.components.dispatcher import sends
from ghana_ludo.components.expressions import when
from ghana_ludo.components.fields import sitting
from ghana_ludo.components.icons import icon
from ghana_ludo.components.menu import my_seat
from ghana_ludo.components.sharing import whatsapp_button


def interruptions(invite_url: Any) -> rx.Component:
    nudge = (
        f"{sitting.late}, it’s your turn! We are waiting for you at the Ludo table: {invite_url}"
    )
    return rx.el.div(
        rx.cond(sitting.warning, rx.el.p(sitting.warning, class_name="alert", role="alert")),
        rx.cond(
            sitting.can_resume,
            button(icon("play"), "Resume", look="main", on_click=sends("resume")),
        ),
        rx.cond(
            sitting.late,
            rx.el.div(
                whatsapp_button("Nudge", nudge, data_testid="nudge"),
                rx.cond(
                    sitting.can_vote,
                    button(f"Go on without {sitting.late}", on_click=sends("goon")),
                    rx.el.p(
                        sitting.votes | "After five minutes you can agree to go on without them.",
                        class_name="note",
                    ),
                ),
                class_name="row",
            ),
        ),
        rx.cond(
            my_seat.autoplay,
            button("Take my seat back", on_click=sends("autoplay", on=False)),
        ),
        rx.cond(
            ~my_seat | my_seat.away,
            rx.el.p(
                when(my_seat, "You have left this game, and are watching.", "You are watching."),
                class_name="note",
                data_testid="watching",
            ),
        ),
        class_name="interruptions",
    )
