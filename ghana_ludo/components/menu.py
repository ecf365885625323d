"""The game's menu, and the sheets that it opens."""

from typing import Any

import reflex as rx

from ghana_ludo.components.controls import (
    button,
    card,
    close_dialog,
    confirmation,
    dialog,
    folded,
    link,
    opens,
    switch,
)
from ghana_ludo.components.dispatcher import send
from ghana_ludo.components.expressions import Expression, function, handler, steps
from ghana_ludo.components.fields import sitting, view
from ghana_ludo.components.house_rules import level_title, rules_in_force
from ghana_ludo.components.how_to_play import lessons
from ghana_ludo.components.icons import icon
from ghana_ludo.components.settings import settings_form
from ghana_ludo.components.store import ONLINE_TABLE

my_seat: Expression = sitting.seats.find(function(lambda seat: seat.mine))


def menu_dialogs() -> rx.Component:
    at_online_table = ONLINE_TABLE.value & view.task & my_seat & ~my_seat.away
    return rx.fragment(
        dialog(
            "menu",
            "Menu",
            rx.el.div(
                rx.cond(
                    sitting.can_pause,
                    button(icon("pause"), "Pause", on_click=handler(lambda: _done("pause"))),
                ),
                button(icon("book"), "Rules", on_click=opens("rules", instead_of="menu")),
                link(icon("home"), "Home", href="/"),
                rx.cond(
                    at_online_table,
                    button(icon("leave"), "Leave", on_click=opens("leave", instead_of="menu")),
                ),
                class_name="tiles",
            ),
            rx.cond(
                at_online_table,
                switch(
                    "Autoplay",
                    "The computer plays for you, and everyone sees that it does.",
                    my_seat.autoplay,
                    lambda on: _done("autoplay", on=on),
                ),
            ),
            settings_form("menu"),
            rx.cond(ONLINE_TABLE.value, _fair_dice()),
        ),
        dialog(
            "rules",
            "How to play",
            card(f"At this table: {level_title(sitting.level)}", rules_in_force(sitting.rules)),
            *lessons(),
        ),
        confirmation(
            "leave",
            "Leave this game?",
            "Your pieces go back to the yard, and you can’t come back to your seat.",
            "Leave",
            send({"do": "leave"}),
        ),
    )


def _done(do: str, **fields: Any) -> Expression:
    return steps(close_dialog("menu"), send({"do": do, **fields}))


def _fair_dice() -> rx.Component:
    return folded(
        "Are the dice fair?",
        rx.el.p(
            "The server sealed a secret before the first throw, and every throw mixes it with a "
            "random number from the thrower’s phone. When the game ends, this phone checks each "
            "roll against the seal:",
            class_name="note",
        ),
        rx.el.code(sitting.commitment, data_testid="commitment"),
    )
