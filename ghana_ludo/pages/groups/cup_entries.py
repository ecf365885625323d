"""The page of a cup or a league before the draw."""

import reflex as rx

from ghana_ludo.components.groups.group_page import listed_name, rename_form
from ghana_ludo.components.lobby.house_rules import rules_form
from ghana_ludo.components.lobby.rules_summary import house_rules
from ghana_ludo.components.ui.avatars import portrait
from ghana_ludo.components.ui.controls import (
    button,
    card,
    closes,
    icon_button,
    note,
    opens,
    options,
    sheet,
)
from ghana_ludo.components.ui.names import isolated, sentence, typed_name
from ghana_ludo.components.ui.page_frame import page
from ghana_ludo.page_scripts.groups import cup, dates, organising
from ghana_ludo.page_scripts.lobby import rule_words
from ghana_ludo.page_scripts.ui.sheets import close_then
from ghana_ludo.pages.groups import cup_parts as parts
from ghana_ludo.pages.groups.cup_parts import bracket, is_league, mine, overview
from ghana_ludo.pages.groups.organiser import date_control, names_control
from ghana_ludo.pages.parts.connection import request, request_button
from ghana_ludo.protocol.groups.cups import FEWEST_PLAYERS, MOST_IN_A_LEAGUE, MOST_PLAYERS
from ghana_ludo.reflex_adapter.scripts import Value, action, either, live
from ghana_ludo.state.cup import CupState


def entries() -> rx.Component:
    what = either(is_league, "league", "knockout")
    how = either(is_league, "play everybody once, over days", "win your match to go through")
    invitation = f"Enter {isolated(overview.name)}, a Ludo {what} played the Ghana way!"
    standing = rx.el.p(mine.standing, role="status", data_testid="standing")
    rename = rename_form(f"The {overview.kind}’s name", overview.name, request(CupState.rename))
    return page(
        typed_name(overview.name),
        rx.cond(live(dates.words), rx.el.div(parts.when(), class_name="card")),
        rx.cond(
            mine.can_enter & ~mine.organises,
            card(
                f"Enter the {overview.kind}", rx.el.p(f"A Ludo {what}: {how}."), parts.entry_form()
            ),
            parts.invite("Invite the players", invitation),
        ),
        _players(),
        rx.cond(mine.organises, rx.el.div(rename, date_control(), class_name="card")),
        parts.match_alerts(),
        _rules(),
        parts.last_parts(),
        rx.cond(mine.organises, _start_question()),
        back=parts.back,
        footer=rx.cond(
            mine.organises, _start(), rx.cond(mine.can_enter, parts.enter_button("main"), standing)
        ),
    )


def _players() -> rx.Component:
    def row(number: Value) -> rx.Component:
        player = live(cup.player, number)
        withdraw = action(organising.ask_to_withdraw, number, request(CupState.withdraw))
        return rx.el.li(
            portrait(player.avatar),
            listed_name(player.name),
            rx.el.small(live(cup.presence, number)),
            rx.cond(
                mine.organises & (number != mine.number),
                icon_button("close", f"Withdraw {isolated(player.name)}", on_click=withdraw),
            ),
        )

    roster = rx.el.ul(rx.foreach(bracket.still_in, row), class_name="roster", data_testid="players")
    most = either(is_league, MOST_IN_A_LEAGUE, MOST_PLAYERS)
    myself = rx.el.b("Will you play too?"), parts.entry_form(), parts.enter_button("plain")
    withdrawn = note("The organiser: ", bracket.decisions.join(" "), data_testid="decisions")
    return card(
        f"Players: {bracket.still_in.length()}",
        rx.cond(
            bracket.still_in, roster, note(f"A {overview.kind} takes {FEWEST_PLAYERS} to {most}.")
        ),
        rx.cond(mine.can_enter & mine.organises, rx.fragment(*myself)),
        rx.cond(mine.organises, names_control()),
        rx.cond(bracket.decisions, withdrawn),
    )


def _rules() -> rx.Component:
    size, sizes = overview.table_size, {2: "Tables of two", 4: "Tables of four"}
    tables = options("Tables", "table_size", sizes, size, request(CupState.set_table_size))
    form = rules_form(
        overview.rules,
        size,
        request(CupState.change_rules),
        rx.cond(~is_league, tables),
        note(parts.FORMAT_WORDS),
    )
    of_four = either(size == 4, " · tables of four", "")
    return house_rules(
        f"{live(rule_words.summary, overview.rules, size)}{of_four}",
        live(rule_words.minutes_of, overview.rules, size),
        rx.cond(mine.organises, form, parts.rules_summary()),
    )


def _start() -> rx.Component:
    return button(
        live(cup.start_words),
        look="main",
        disabled=live(cup.players_missing).bool(),
        on_click=opens("start"),
        data_testid="start",
    )


def _start_question() -> rx.Component:
    start = action(close_then, request(CupState.start))
    return sheet(
        "start",
        f"Start the {overview.kind} now?",
        rx.el.p(sentence(live(cup.start_question)), data_testid="who-is-missing"),
        rx.el.div(
            button("Not yet", on_click=closes),
            request_button("Start", act=start, look="main", data_testid="confirm"),
            class_name="row",
        ),
    )
