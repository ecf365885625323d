"""Preset phrases, and muting."""

import reflex as rx

from ghana_ludo.components.table.views import seating
from ghana_ludo.components.ui.controls import sheet, switch
from ghana_ludo.components.ui.names import player_name
from ghana_ludo.components.ui.settings import hide_names_switch
from ghana_ludo.page_scripts.table import talk
from ghana_ludo.protocol.phrases import PHRASES
from ghana_ludo.reflex_adapter.scripts import Value, action, either, live, one_of

_among_strangers = one_of(seating.kind, "quick")


def talk_sheet() -> rx.Component:
    phrases = [[key, line.text, line.meaning] for key, line in PHRASES.items()]
    return sheet(
        "talk",
        "Say something",
        rx.cond(seating.me, rx.el.div(rx.foreach(phrases, _phrase), class_name="phrases")),
        rx.foreach(live(talk.other_players), _mute),
        rx.cond(_among_strangers, hide_names_switch()),
    )


def _phrase(phrase: Value) -> rx.Component:
    return rx.el.button(
        rx.el.b(phrase[1], custom_attrs={"translate": "no"}),
        rx.el.small(phrase[2]),
        type="button",
        class_name="phrase",
        on_click=action(talk.say, phrase[0]),
    )


def _mute(seat: Value) -> rx.Component:
    return switch(
        rx.fragment("Mute ", player_name(seat.name)),
        f"{either(_among_strangers, 'Hides their name too. ', '')}Only you will know.",
        live(talk.is_muted, seat.colour),
        action(talk.mute, seat.name),
    )
