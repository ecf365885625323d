"""A club's standings, for this month and for ever, and its honours."""

from typing import Final

import reflex as rx

from ghana_ludo.components.groups.group_page import listed_name, standings_row, standings_table
from ghana_ludo.components.ui.avatars import portrait
from ghana_ludo.components.ui.controls import button, card, note, options
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.components.ui.pager import pager
from ghana_ludo.page_scripts.groups import club
from ghana_ludo.page_scripts.router import change_query
from ghana_ludo.page_scripts.store import write
from ghana_ludo.reflex_adapter.scripts import Text, Value, action, either, live, location, one_of

_PERIODS: Final = {"month": "This month", "ever": "Ever"}


def standings_card(lists: Value, me: Text) -> rx.Component:
    def row(it: Value) -> rx.Component:
        member, about = live(club.member, lists.members, it.key), live(club.against_me, it, me)
        return standings_row(it.place, member, about, it.wins, it.games, it.kicks)

    rows = live(club.standings, lists, live(club.PERIOD))
    return card(
        "Standings",
        options("Period", "period", _PERIODS, live(club.PERIOD), action(write, club.PERIOD)),
        rx.cond(
            rows,
            standings_table(rx.foreach(rows, row)),
            note(
                f"No games {either(lists.standings.ever, 'this month', 'yet')}. A game counts when "
                "its table is set from this page, and two members or more play it to the end."
            ),
        ),
        data_testid="standings",
    )


def honours_card(lists: Value, connected: rx.Var[bool]) -> rx.Component:
    def row(it: Value) -> rx.Component:
        of_a_month = one_of(it.kind, "month")
        words = rx.el.small(either(of_a_month, "Leader, ", ""), it["title"])
        return rx.el.li(
            portrait(it.avatar, mood="happy"),
            rx.el.span(rx.el.b(listed_name(it.name)), words, class_name="who"),
            rx.cond(of_a_month, icon("flame"), icon("cup")),
            data_testid="honour",
        )

    unfolded = location.search.contains("honours")
    unfold = button("Earlier", look="quiet", on_click=action(change_query, "honours", "0"))
    return card(
        "Honours",
        rx.el.ul(rx.foreach(live(club.honours_shown, lists, unfolded), row), class_name="roster"),
        rx.cond(
            unfolded,
            pager("honours", lists.honours_page, connected),
            rx.cond(lists.honours.length() > club.HONOURS_IN_SIGHT, unfold),
        ),
        data_testid="honours",
    )
