"""A cup's bracket: a list on a phone, with the latest round first, and a tree on a wide screen."""

from collections.abc import Callable
from typing import Any, Final

import reflex as rx

from ghana_ludo.components.groups.group_page import typed_name
from ghana_ludo.components.ui.avatars import portrait
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.protocol.cups import NOBODY
from ghana_ludo.reflex_adapter.expressions import Expression, Math, dynamic, each, merged, when

#: As many players as can be read in one column of a screen that doesn't scroll.
PROJECTED_PLAYERS: Final = 16


def bracket_tree(
    cup: Expression,
    rounds: Expression,
    me: Any,
    controls: Callable[[Expression], rx.Component],
    players_a_column: int = 32,
) -> rx.Component:
    """`controls` gives what the viewer may do to a match. A longer round takes more columns."""
    most = players_a_column / cup.table_size.to(int)

    def columns(round_: Expression) -> Any:
        return Math.ceil(round_.matches.length.to(int) / most).to(int)

    def rows(round_: Expression) -> Any:
        return Math.ceil(round_.matches.length.to(int) / columns(round_)).to(int)

    def one_round(round_: Expression) -> rx.Component:
        return rx.el.section(
            rx.el.h2(round_.title),
            rx.el.ol(each(round_.matches, lambda match: _match(cup, match, me, controls))),
            class_name="round",
            custom_attrs={"style": dynamic({"--columns": columns(round_), "--rows": rows(round_)})},
        )

    lines = (cup.table_size.to(int) + 1) * rounds.reduce(
        lambda tallest, it: Math.max(tallest, rows(it)), 1
    ).to(int)
    width = rounds.reduce(lambda sum, it: sum.to(int) + columns(it), 0)
    return rx.el.div(
        each(rounds, one_round),
        class_name="bracket",
        custom_attrs={"style": dynamic({"--lines": lines, "--all-columns": width})},
        data_testid="bracket",
    )


def rounds_to_project(cup: Expression, rounds: Expression) -> Expression:
    """The tree from the last 16 on. Until then, only matches to come: a whole tree is too small."""

    def is_early(round_: Expression) -> Any:
        return round_.matches.length.to(int) * cup.table_size.to(int) > PROJECTED_PLAYERS

    def to_come(round_: Expression) -> Expression:
        return round_.matches.filter(lambda it: (it.stage != "decided") & ~_is_empty(it))

    return when(
        rounds.some(lambda it: is_early(it) & to_come(it).length),
        rounds.filter(lambda it: to_come(it).length).map(
            lambda it: merged(it, matches=to_come(it))
        ),
        rounds.filter(lambda it: ~is_early(it)),
    )


def _is_empty(match: Expression) -> Any:
    return (match.stage == "later") & match.players.every(lambda it: it == NOBODY)


def _match(
    cup: Expression, match: Expression, me: Any, controls: Callable[[Expression], rx.Component]
) -> rx.Component:
    def line(number: Expression, place: Expression) -> rx.Component:
        player, won, mark = cup.players[number], number == match.winner, match.marks[place]
        result = when(won, "won", when((match.stage == "decided") | mark, "lost", ""))
        return rx.cond(
            player,
            rx.el.p(
                portrait(player.avatar),
                typed_name(player.name),
                rx.cond(mark, rx.el.small(mark, data_testid="mark")),
                rx.cond(won, rx.fragment(icon("check"), rx.el.span("won", class_name="unseen"))),
                class_name=f"{result} {when(number == me, 'me', '')}",
            ),
            rx.el.p("To be decided", class_name="unknown"),
        )

    in_it = match.players.includes(me) & ~match.marks[match.players.indexOf(me)]
    live = when(in_it, "Go to my game", "Watch live")
    watch = rx.el.a(
        when(match.stage == "playing", live, "See the game"),
        href=f"/t/{match.code}",
        data_testid="watch",
    )
    return rx.el.li(
        each(match.players, line),
        rx.el.footer(
            rx.cond(match.code & (match.stage != "waiting"), watch, rx.el.small(match.note)),
            controls(match),
        ),
        class_name=f"match {when(_is_empty(match), 'empty', '')}",
        data_stage=match.stage,
        data_testid="match",
    )
