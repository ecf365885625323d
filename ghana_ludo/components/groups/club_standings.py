"""A club's standings, for this month and for ever."""

from typing import Final

import reflex as rx

from ghana_ludo.components.groups.group_page import listed_name
from ghana_ludo.components.ui.avatars import portrait
from ghana_ludo.components.ui.controls import card, note, options
from ghana_ludo.page_scripts.groups import club
from ghana_ludo.page_scripts.store import write
from ghana_ludo.reflex_adapter.scripts import Text, Value, action, either, live

_PERIODS: Final = {"month": "This month", "ever": "Ever"}


def standings_card(standings: Value, members: Value, me: Text) -> rx.Component:
    def row(standing: Value) -> rx.Component:
        member = live(club.member, members, standing.key)
        who = rx.el.b(listed_name(member.name)), rx.el.small(live(club.against_me, standing, me))
        return rx.el.tr(
            rx.el.th(
                rx.el.span(standing.place, class_name="rank"),
                portrait(member.avatar),
                rx.el.span(*who, class_name="who"),
                scope="row",
            ),
            rx.el.td(rx.el.b(standing.wins), rx.el.small(f" of {standing.games}")),
            rx.el.td(standing.kicks),
            data_testid="standing",
        )

    rows = live(club.standings_shown, standings)
    head = rx.el.thead(rx.el.tr(*(rx.el.th(it, scope="col") for it in ("", "Wins", "Kicks"))))
    return card(
        "Standings",
        options("Period", "period", _PERIODS, live(club.PERIOD), action(write, club.PERIOD)),
        rx.cond(
            rows,
            rx.el.table(head, rx.el.tbody(rx.foreach(rows, row)), class_name="standings"),
            note(
                f"No games {either(standings.ever, 'this month', 'yet')}. A game counts when "
                "its table is set from this page, and two members or more play it to the end."
            ),
        ),
        data_testid="standings",
    )
