"""The screen of a game, the same online and on one device."""

from typing import Any

import reflex as rx

from ghana_ludo.components.client.pyodide_loader import full_table_note
from ghana_ludo.components.client.store import use, write
from ghana_ludo.components.client.views import seating, shown, view
from ghana_ludo.components.game.board import stage
from ghana_ludo.components.game.interruptions import interruptions
from ghana_ludo.components.game.lazy_parts import lazy_kick_tips
from ghana_ludo.components.game.menu import menu_dialogs
from ghana_ludo.components.game.result import result
from ghana_ludo.components.game.talk import talk_dialog
from ghana_ludo.components.game.turn_alerts import call_to_turn, clock, stay_awake
from ghana_ludo.components.game.turn_controls import status, turn_controls
from ghana_ludo.components.lobby.rule_words import level_title
from ghana_ludo.components.ui.controls import icon_button, opens
from ghana_ludo.protocol.store.board import RENDERER
from ghana_ludo.protocol.store.page import SETTINGS
from ghana_ludo.protocol.store.table import (
    ASKING,
    HINT,
    HINT_WANTED,
    ONLINE_TABLE,
    PENDING,
    SEATING,
    VIEW,
)
from ghana_ludo.reflex_adapter.expressions import handler, on_leaving


def table_frame(*children: Any) -> rx.Component:
    """Round a table in any state. Its attributes tell the truth, ahead of any animation."""
    return rx.el.div(
        *children,
        data_testid="table",
        data_position=view.position,
        data_version=view.version,
        data_status=view.status,
        data_renderer=use(RENDERER),
        data_camera=use(SETTINGS).camera,
    )


def forget_table() -> rx.Component:
    return on_leaving(*(write(stored, None) for stored in (VIEW, SEATING, PENDING, ASKING, HINT)))


def game_screen() -> rx.Component:
    ended = (shown.status == "finished") | (shown.status == "cancelled")
    return rx.el.main(
        rx.el.h1("Ghana Ludo", class_name="unseen"),
        _bar(),
        status(),
        stage(),
        rx.el.div(
            rx.cond(~ended, turn_controls(interruptions())),
            class_name="controls",
        ),
        rx.cond(ended, result()),
        menu_dialogs(),
        talk_dialog(),
        lazy_kick_tips(),
        stay_awake(),
        call_to_turn(),
        class_name="game",
    )


def _bar() -> rx.Component:
    return rx.el.div(
        icon_button("menu", "Menu", on_click=opens("menu"), data_testid="menu"),
        rx.el.div(
            rx.el.button(
                level_title(seating.level),
                rx.el.span(" rules at this table", class_name="unseen"),
                type="button",
                class_name="level",
                on_click=opens("rules"),
            ),
            rx.cond((use(RENDERER) == "light") & use(ONLINE_TABLE), full_table_note()),
            class_name="about",
        ),
        clock(),
        rx.cond(
            ~use(ONLINE_TABLE) & view.choices,
            icon_button(
                "hint", "Hint", on_click=handler(lambda: write(HINT_WANTED, {})), data_testid="hint"
            ),
        ),
        icon_button("say", "Say something", on_click=opens("talk"), data_testid="talk"),
        class_name="bar",
    )
