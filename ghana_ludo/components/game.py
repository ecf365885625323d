"""The screen of a game, the same online and on one device."""

from typing import Any, Final

import reflex as rx

from ghana_ludo.components.attention import call_to_turn, clock, stay_awake
from ghana_ludo.components.board import stage
from ghana_ludo.components.bridge import full_table_note
from ghana_ludo.components.controls import icon_button, opens
from ghana_ludo.components.expressions import handler, on_leaving
from ghana_ludo.components.fields import shown, sitting, view
from ghana_ludo.components.house_rules import level_title
from ghana_ludo.components.interruptions import interruptions
from ghana_ludo.components.menu import menu_dialogs
from ghana_ludo.components.result import result
from ghana_ludo.components.settings import SETTINGS
from ghana_ludo.components.store import (
    ASKING,
    HINT,
    ONLINE_TABLE,
    PENDING,
    RENDERER,
    SITTING,
    VIEW,
    Stored,
)
from ghana_ludo.components.talk import talk_dialog
from ghana_ludo.components.turn import status, turn_controls

#: Set to anything to ask the host of a game on this device for a HINT.
_HINT_WANTED: Final = Stored("hint_wanted")


def table_frame(*children: Any) -> rx.Component:
    """Round a table in any state. Its attributes tell the truth, ahead of any animation."""
    return rx.el.div(
        *children,
        data_testid="table",
        data_position=view.position,
        data_version=view.version,
        data_status=view.status,
        data_renderer=RENDERER.value,
        data_camera=SETTINGS.value.camera,
    )


def forget_table() -> rx.Component:
    return on_leaving(*(stored.set(None) for stored in (VIEW, SITTING, PENDING, ASKING, HINT)))


def game_screen(invite_url: Any) -> rx.Component:
    ended = (shown.status == "finished") | (shown.status == "cancelled")
    return rx.el.main(
        rx.el.h1("Ghana Ludo", class_name="unseen"),
        _bar(),
        status(),
        stage(),
        rx.el.div(
            rx.cond(~ended, turn_controls(interruptions(invite_url))),
            class_name="controls",
        ),
        rx.cond(ended, result()),
        menu_dialogs(),
        talk_dialog(),
        stay_awake(),
        call_to_turn(),
        class_name="game",
    )


def _bar() -> rx.Component:
    return rx.el.div(
        icon_button("menu", "Menu", on_click=opens("menu"), data_testid="menu"),
        rx.el.div(
            rx.el.button(
                level_title(sitting.level),
                rx.el.span(" rules at this table", class_name="unseen"),
                type="button",
                class_name="level",
                on_click=opens("rules"),
            ),
            rx.cond(RENDERER.value == "light", full_table_note()),
            class_name="about",
        ),
        clock(),
        rx.cond(
            ~ONLINE_TABLE.value & view.choices,
            icon_button(
                "hint", "Hint", on_click=handler(lambda: _HINT_WANTED.set({})), data_testid="hint"
            ),
        ),
        icon_button("say", "Say something", on_click=opens("talk"), data_testid="talk"),
        class_name="bar",
    )
