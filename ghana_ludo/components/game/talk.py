"""Preset phrases, and muting."""

from typing import Any, Final

import reflex as rx

from ghana_ludo.components.client.dispatcher import send
from ghana_ludo.components.client.store import read, update, use, write
from ghana_ludo.components.client.views import seating
from ghana_ludo.components.ui.controls import close_dialog, dialog, switch
from ghana_ludo.components.ui.names import player_name
from ghana_ludo.protocol.commands import Say
from ghana_ludo.protocol.phrases import PHRASES, Line
from ghana_ludo.protocol.store.page import SETTINGS
from ghana_ludo.protocol.store.table import MUTED, MUTES, SEATING
from ghana_ludo.reflex_adapter.expressions import Expression, each, effect, handler, steps, when

_MUTES_KEPT: Final = 30


def talk_dialog() -> rx.Component:
    others = seating.seats.filter(lambda seat: ~seat.mine & ~seat.second_colour)
    muted_here = use(MUTES).seats.filter(lambda it: it.startsWith(seating.code))
    return rx.fragment(
        dialog(
            "talk",
            "Say something",
            rx.cond(
                seating.me,
                rx.el.div(*(_phrase(*phrase) for phrase in PHRASES.items()), class_name="phrases"),
            ),
            each(others, _mute),
            rx.cond(seating.kind == "quick", hide_names_switch()),
        ),
        effect(
            write(MUTED, muted_here.map(lambda it: it.split(" ")[1]).join("")),
            on=[use(MUTES), seating.code],
        ),
    )


def hide_names_switch() -> rx.Component:
    return switch(
        "Hide strangers’ names",
        "They go by their avatars’ names.",
        use(SETTINGS).hide_names,
        lambda on: update(SETTINGS, hide_names=on),
    )


def keep_mutes_for(next_code: Any) -> Expression:
    """At a rematch everybody has the same colour, and stays muted."""
    moved = read(MUTES).seats.map(lambda it: it.replace(read(SEATING).code, next_code))
    return update(MUTES, seats=moved)


def _phrase(key: str, line: Line) -> rx.Component:
    return rx.el.button(
        rx.el.b(line.text, custom_attrs={"translate": "no"}),
        rx.el.small(line.meaning),
        type="button",
        class_name="phrase",
        on_click=handler(lambda: steps(close_dialog("talk"), send(Say(key)))),
    )


def _mute(seat: Expression) -> rx.Component:
    own = seating.seats.filter(lambda it: it.name == seat.name).map(lambda it: it.colour)
    entry = f"{seating.code} {own.join('')}"

    def change(on: Expression) -> Expression:
        others = read(MUTES).seats.filter(lambda it: it != entry).slice(-_MUTES_KEPT)
        return update(MUTES, seats=others.concat(when(on, [entry], [])))

    return switch(
        rx.fragment("Mute ", player_name(seat.name)),
        when(
            seating.kind == "quick",
            "Hides their name too. Only you will know.",
            "Only you will know.",
        ),
        use(MUTED).includes(seat.colour),
        change,
    )
