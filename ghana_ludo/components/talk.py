"""Preset phrases, and muting."""

import reflex as rx

from ghana_ludo.components.board import MUTED
from ghana_ludo.components.controls import close_dialog, dialog, switch
from ghana_ludo.components.dispatcher import send
from ghana_ludo.components.expressions import Expression, each, function, handler, steps, when
from ghana_ludo.components.fields import sitting
from ghana_ludo.table.chatter import PHRASES, Line


def talk_dialog() -> rx.Component:
    others = sitting.seats.filter(function(lambda seat: ~seat.mine))
    return dialog(
        "talk",
        "Say something",
        rx.cond(
            sitting.me,
            rx.el.div(*(_phrase(*phrase) for phrase in PHRASES.items()), class_name="phrases"),
        ),
        each(others, _mute),
    )


def _phrase(key: str, line: Line) -> rx.Component:
    return rx.el.button(
        rx.el.b(line.text),
        rx.el.small(line.meaning),
        type="button",
        class_name="move",
        on_click=handler(lambda: steps(close_dialog("talk"), send({"do": "say", "phrase": key}))),
    )


def _mute(seat: Expression) -> rx.Component:
    def change(on: Expression) -> Expression:
        return MUTED.set(f"{MUTED.now.replace(seat.colour, '')}{when(on, seat.colour, '')}")

    return switch(
        f"Mute {seat.name}", "Only you will know.", MUTED.value.includes(seat.colour), change
    )
