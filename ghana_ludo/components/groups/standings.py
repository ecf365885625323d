"""A club's standings, for this month and for ever."""

from typing import Any, Final

import reflex as rx

from ghana_ludo.components.client.store import use, write
from ghana_ludo.components.groups.group_page import typed_name
from ghana_ludo.components.ui.avatars import portrait
from ghana_ludo.components.ui.controls import card, options
from ghana_ludo.protocol.store.groups import STANDINGS_PERIOD
from ghana_ludo.reflex_adapter.expressions import Expression, each, when

_PERIODS: Final = {"month": "This month", "ever": "Ever"}


def standings_card(standings: Expression, members: Expression, me: Any) -> rx.Component:
    period = use(STANDINGS_PERIOD)
    rows = when(period == "ever", standings.ever, standings.month)

    def row(standing: Expression) -> rx.Component:
        member = members.find(lambda it: it.key == standing.key)
        won, lost = standing.my_wins.to(int), standing.my_losses.to(int)
        how = when(won == lost, "Level with you", when(won > lost, "You lead", "You trail"))
        against_me = when(standing.my_wins | standing.my_losses, f"{how} {won}–{lost}", "")
        return rx.el.tr(
            rx.el.th(
                rx.el.span(standing.place, class_name="rank"),
                portrait(member.avatar),
                rx.el.span(
                    rx.el.b(typed_name(member.name)),
                    rx.el.small(when(standing.key == me, "You", against_me)),
                    class_name="who",
                ),
                scope="row",
            ),
            rx.el.td(rx.el.b(standing.wins), rx.el.small(f" of {standing.games}")),
            rx.el.td(standing.kicks),
            data_testid="standing",
        )

    titles = (rx.el.th(title, scope="col") for title in ("", "Wins", "Kicks"))
    return card(
        "Standings",
        options(
            "Period",
            "period",
            _PERIODS,
            chosen=lambda it: period == it,
            pick=lambda it: write(STANDINGS_PERIOD, it),
            titled=False,
        ),
        rx.cond(
            rows.length,
            rx.el.table(
                rx.el.thead(rx.el.tr(*titles)), rx.el.tbody(each(rows, row)), class_name="standings"
            ),
            rx.el.p(
                f"No games {when(standings.ever.length, 'this month', 'yet')}. A game counts when "
                "its table is set from this page, and two members or more play it to the end.",
                class_name="note",
            ),
        ),
        data_testid="standings",
    )
