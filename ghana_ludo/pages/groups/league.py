"""A league's page after the draw: whom I have still to play, the standings, and every fixture."""

import reflex as rx

from ghana_ludo.components.groups.cup_bracket import bracket_tree
from ghana_ludo.components.groups.group_page import listed_name
from ghana_ludo.components.groups.league_standings import league_standings
from ghana_ludo.components.ui.avatars import portrait
from ghana_ludo.components.ui.controls import folded, icon_button, link, note
from ghana_ludo.components.ui.names import isolated
from ghana_ludo.components.ui.sharing import whatsapp_button
from ghana_ludo.page_scripts.groups import cup
from ghana_ludo.page_scripts.groups import league as script
from ghana_ludo.pages.groups import cup_parts as parts
from ghana_ludo.pages.groups.cup_parts import mine
from ghana_ludo.pages.groups.organiser import date_control, match_control
from ghana_ludo.pages.parts.connection import request, request_button
from ghana_ludo.protocol.groups.cups import NOBODY
from ghana_ludo.reflex_adapter.scripts import Value, either, live, one_of
from ghana_ludo.state.cup import CupState
from ghana_ludo.state.player import PlayerState


def league() -> rx.Component:
    every = folded("All the games", bracket_tree(match_control), data_testid="all-games")
    return rx.fragment(
        rx.cond(parts.is_over, parts.champion(parts.share_champion()), _my_fixtures()),
        league_standings(),
        rx.el.div(every, rx.cond(~parts.is_over, date_control()), class_name="card fixtures"),
    )


def _my_fixtures() -> rx.Component:
    standing = either(mine.organises & (mine.number == NOBODY), "The league is on.", mine.standing)
    how = note("Live is now, with a clock. Slow is a turn at a time, over days.")
    return rx.el.section(
        rx.el.h2(standing, role="status", data_testid="my-standing"),
        parts.when(),
        rx.el.ul(rx.foreach(mine.fixtures, _fixture), class_name="roster"),
        rx.cond(mine.fixtures, how),
        class_name="card",
    )


def _fixture(it: Value) -> rx.Component:
    opponent = live(cup.player, it.opponent)
    name = isolated(opponent.name)

    def set_table(words: str, slow: bool) -> rx.Component:
        return request_button(
            words,
            act=request(CupState.set_table, it.key, slow),
            aria_label=f"{words} game with {name}",
            data_testid=f"set-{words.lower()}",
        )

    go = link(
        either(it.mine, "Play", "Open"),
        href=f"/t/{it.code}",
        look=either(it.mine, "main", "plain"),
        data_testid="open-fixture",
    )
    nudge = whatsapp_button("Nudge", live(script.nudge, it, parts.cup_link.url))
    call_off = request(PlayerState.leave_table, it.code)
    waiting = rx.fragment(
        rx.cond(it.mine, go, nudge),
        icon_button("close", f"Call off the table with {name}", on_click=call_off),
    )
    return rx.el.li(
        portrait(opponent.avatar),
        rx.el.span(listed_name(opponent.name), rx.el.small(it.note), class_name="who"),
        rx.cond(
            it.code,
            rx.cond(one_of(it.stage, "waiting"), waiting, go),
            rx.fragment(set_table("Live", False), set_table("Slow", True)),
        ),
        key=it.key,
        class_name="fixture",
        data_testid="fixture",
    )
