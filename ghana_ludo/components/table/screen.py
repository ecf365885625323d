"""The screen of a game, the same online and on one device."""

import reflex as rx

from ghana_ludo.components.app.full_table import full_table_note
from ghana_ludo.components.board.frame import game_frame
from ghana_ludo.components.board.stage import board
from ghana_ludo.components.table.interruptions import interruptions
from ghana_ludo.components.table.menu import menu_sheets
from ghana_ludo.components.table.result import result
from ghana_ludo.components.table.turn_controls import status, turn_controls
from ghana_ludo.components.table.views import online, seating, shown, view
from ghana_ludo.components.talk.phrases import talk_button, talk_sheet
from ghana_ludo.components.talk.voice import record_button
from ghana_ludo.components.ui.controls import icon_button, opens
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.page_scripts.lobby.rule_words import level_kicks, level_name
from ghana_ludo.page_scripts.store import reset_on_leaving, write
from ghana_ludo.page_scripts.table import keyboard, kick_tips, turn
from ghana_ludo.page_scripts.talk import noise, saying
from ghana_ludo.page_scripts.ui.wake_lock import stay_awake
from ghana_ludo.protocol.store.board import RENDERER
from ghana_ludo.protocol.store.table import HINT_WANTED
from ghana_ludo.reflex_adapter.scripts import action, effect, either, live, one_of


def game_screen(
    players: rx.Component, *notes: rx.Component, on_result: rx.Component | None = None
) -> rx.Component:
    """`players` is the sheet of the other players. The notes show under the status line."""
    ended = one_of(shown.status, "finished", "cancelled")
    light = rx.cond(one_of(live(RENDERER), "light") & online, full_table_note())
    return game_frame(
        rx.el.h1("Ghana Ludo", class_name="unseen"),
        icon_button("menu", "Menu", id="open-menu", on_click=opens("menu"), data_testid="menu"),
        _level(),
        rx.cond(~ended, _talk_or_hint()),
        board(),
        status(),
        rx.cond(
            ended,
            result(rx.fragment() if on_result is None else on_result),
            turn_controls(interruptions(), *notes, light),
        ),
        menu_sheets(),
        talk_sheet(),
        players,
        effect(noise.follow_talk, on=[seating.code]),
        effect(saying.note_occasion, on=[shown.version]),
        effect(reset_on_leaving, saying.OCCASION, on=[seating.code]),
        rx.cond(one_of(view.status, "playing"), effect(stay_awake)),
        effect(turn.call_to_turn, shown.mine.bool()),
        rx.cond(online, effect(saying.make_way, shown.mine.bool())),
        effect(turn.hurry_on_a_tap),
        effect(keyboard.follow_keyboard),
        effect(kick_tips.explain_new_kick, on=[shown.version]),
        effect(kick_tips.put_away_on_leaving),
        classes=f"in-play {either(seating.voice, 'with-voice', '')}",
    )


def _level() -> rx.Component:
    """Where there is no room for the kicks' names, it has a sign for each."""
    kicks = {"back_kick": "back_kick", "side_kick": "side_kick", "home_kick": "home"}
    signs = [rx.cond(seating.rules[rule], icon(sign)) for rule, sign in kicks.items()]
    straight = rx.cond(seating.level == "easy", icon("kick"))
    return rx.el.button(
        live(level_name, seating.level),
        rx.el.small(" ", live(level_kicks, seating.level)),
        rx.cond(seating.rules.kicks, rx.el.span(straight, *signs, class_name="signs")),
        rx.el.span(", the rules at this table", class_name="unseen"),
        type="button",
        class_name="level",
        on_click=opens("rules"),
    )


def _talk_or_hint() -> rx.Component:
    hint = icon_button("hint", "Hint", on_click=action(write, HINT_WANTED, {}), data_testid="hint")
    talk = rx.cond(~online & view.choices, hint, talk_button())
    return rx.el.div(talk, record_button(), class_name="aside")
