"""The screen of a game, the same online and on one device."""

import reflex as rx

from ghana_ludo.components.app.full_table import full_table_note
from ghana_ludo.components.board.stage import stage
from ghana_ludo.components.table.interruptions import interruptions
from ghana_ludo.components.table.lazy_parts import lazy_kick_tips
from ghana_ludo.components.table.menu import menu_sheets
from ghana_ludo.components.table.result import result
from ghana_ludo.components.table.talk import talk_sheet
from ghana_ludo.components.table.turn_controls import status, turn_controls
from ghana_ludo.components.table.views import online, seating, shown, view
from ghana_ludo.components.ui.controls import icon_button, opens
from ghana_ludo.page_scripts.lobby.rule_words import level_title
from ghana_ludo.page_scripts.store import write
from ghana_ludo.page_scripts.table import turn, views
from ghana_ludo.page_scripts.ui import times
from ghana_ludo.page_scripts.ui.wake_lock import stay_awake
from ghana_ludo.protocol.store.board import RENDERER
from ghana_ludo.protocol.store.page import SETTINGS
from ghana_ludo.protocol.store.table import HINT_WANTED, VIEW
from ghana_ludo.reflex_adapter.scripts import Child, Flag, action, effect, either, live, one_of

_HURRY_SECONDS = 15


def table_or(otherwise: rx.Component, *screen: Child, ready: Flag = True) -> rx.Component:
    """The screen, once there is a table. Its attributes tell the truth, ahead of any animation."""
    table = rx.el.div(
        *screen,
        data_testid="table",
        data_position=view.position,
        data_version=view.version,
        data_status=view.status,
        data_renderer=live(RENDERER),
        data_camera=live(SETTINGS).camera,
    )
    return rx.fragment(
        rx.cond(live(views.has_table) & ready, table, otherwise), effect(views.forget_on_leaving)
    )


def game_screen() -> rx.Component:
    ended = one_of(shown.status, "finished", "cancelled")
    return rx.el.main(
        rx.el.h1("Ghana Ludo", class_name="unseen"),
        _bar(),
        status(),
        stage(),
        rx.el.div(rx.cond(~ended, turn_controls(interruptions())), class_name="controls"),
        rx.cond(ended, result()),
        menu_sheets(),
        talk_sheet(),
        lazy_kick_tips(),
        rx.cond(one_of(view.status, "playing"), effect(stay_awake)),
        effect(turn.call_to_turn, shown.mine.bool()),
        class_name="game",
    )


def _bar() -> rx.Component:
    hint = icon_button("hint", "Hint", on_click=action(write, HINT_WANTED, {}), data_testid="hint")
    return rx.el.div(
        icon_button("menu", "Menu", on_click=opens("menu"), data_testid="menu"),
        rx.el.div(
            rx.el.button(
                live(level_title, seating.level),
                rx.el.span(" rules at this table", class_name="unseen"),
                type="button",
                class_name="level",
                on_click=opens("rules"),
            ),
            rx.cond(one_of(live(RENDERER), "light") & online, full_table_note()),
            class_name="about",
        ),
        _clock(),
        rx.cond(~online & view.choices, hint),
        icon_button("say", "Say something", on_click=opens("talk"), data_testid="talk"),
        class_name="bar",
    )


def _clock() -> rx.Component:
    running, slow = one_of(view.status, "playing"), one_of(seating.kind, "slow")
    left = live(times.SECONDS)
    return rx.cond(
        view.seconds | (one_of(view.status, "paused") & ~slow),
        rx.el.span(
            live(times.minutes, left),
            effect(times.count, view.seconds, either(running, -1, 0), on=[live(VIEW)]),
            class_name=f"clock {either(running & (left <= _HURRY_SECONDS), 'hurry', '')}",
            role="timer",
            aria_label="Time left in this turn",
            data_testid="clock",
        ),
        rx.cond(slow, rx.el.span("Slow", class_name="clock", data_testid="slow")),
    )
