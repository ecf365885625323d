"""The game's menu, and the sheets that it opens."""

from typing import Any

import reflex as rx

from ghana_ludo.components.client.dispatcher import send
from ghana_ludo.components.client.settings import settings_form
from ghana_ludo.components.client.store import use, write
from ghana_ludo.components.client.views import my_seat, seating
from ghana_ludo.components.game.away import menu_switches
from ghana_ludo.components.game.how_to_play import how_to_play
from ghana_ludo.components.lobby.house_rules import rules_summary
from ghana_ludo.components.ui.controls import (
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
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.protocol.commands import Autoplay, Leave, Pause, PlayerCommand
from ghana_ludo.protocol.store.local_game import CAN_TAKE_BACK, LOCAL_REQUEST
from ghana_ludo.protocol.store.table import ONLINE_TABLE
from ghana_ludo.reflex_adapter.expressions import Expression, handler, steps


def menu_dialogs() -> rx.Component:
    return rx.fragment(
        dialog(
            "menu",
            "Menu",
            rx.cond(seating.kind == "device", _local_game_tiles()),
            rx.el.div(
                rx.cond(
                    seating.can_pause,
                    button(icon("pause"), "Pause", on_click=handler(lambda: _done(Pause()))),
                ),
                button(icon("book"), "Rules", on_click=opens("rules", instead_of="menu")),
                link(icon("home"), "Home", href="/"),
                rx.cond(
                    use(ONLINE_TABLE) & seating.leave_warning,
                    button(icon("leave"), "Leave", on_click=opens("leave", instead_of="menu")),
                ),
                class_name="tiles",
            ),
            rx.cond(
                use(ONLINE_TABLE) & seating.has_turns,
                switch(
                    "Autoplay",
                    "The computer plays for you, and everyone sees that it does.",
                    my_seat.autoplay,
                    lambda on: _done(Autoplay(on)),
                ),
            ),
            rx.cond(use(ONLINE_TABLE) & my_seat, menu_switches()),
            settings_form("menu"),
            rx.cond(use(ONLINE_TABLE), _fair_dice()),
        ),
        dialog(
            "rules",
            "How to play",
            card("At this table", rules_summary(seating)),
            *how_to_play(seating.rules),
        ),
        confirmation(
            "leave",
            "Leave this game?",
            seating.leave_warning,
            "Leave",
            send(Leave()),
        ),
        confirmation(
            "restart",
            "Start again?",
            "This game is thrown away, and the same players begin a new one.",
            "Restart",
            write(LOCAL_REQUEST, {"do": "restart"}),
        ),
    )


def _local_game_tiles() -> rx.Component:
    def ask(do: str) -> Any:
        return handler(lambda: steps(close_dialog("menu"), write(LOCAL_REQUEST, {"do": do})))

    too_late = ~use(CAN_TAKE_BACK)
    why = rx.el.p("A move can be taken back until a person rolls again.", class_name="note")
    return rx.fragment(
        rx.el.div(
            button(icon("back"), "Take back", disabled=too_late, on_click=ask("take_back")),
            button(icon("again"), "Restart", on_click=opens("restart", instead_of="menu")),
            button(icon("friends"), "New game", on_click=ask("close")),
            class_name="tiles",
        ),
        rx.cond(too_late, why),
    )


def _done(command: PlayerCommand) -> Expression:
    return steps(close_dialog("menu"), send(command))


def _fair_dice() -> rx.Component:
    return folded(
        "Are the dice fair?",
        rx.el.p(
            "The server fixed a secret before the first throw, and every throw mixes it with a "
            "random number from the thrower’s phone. When the game ends, this phone checks each "
            "roll against this fingerprint of the secret:",
            class_name="note",
        ),
        rx.el.code(seating.commitment, data_testid="commitment"),
    )
