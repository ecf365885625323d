"""The form for a table's rules, and the summary of them."""

from collections.abc import Callable
from typing import Any, Final

import reflex as rx

from ghana_ludo.components.client.store import read, update, use
from ghana_ludo.components.lobby.rule_words import (
    LENGTH_NOTES,
    LENGTH_RULES,
    LEVEL_NOTES,
    LEVEL_RULES,
    RULE_WORDS,
    differences_line,
    length_of,
    level_of,
    level_title,
    minutes_words,
)
from ghana_ludo.components.ui.controls import folded, options, switch
from ghana_ludo.engine import LEVELS
from ghana_ludo.engine.board import PIECES
from ghana_ludo.engine.rules import LENGTHS
from ghana_ludo.protocol.store.forms import SETUP
from ghana_ludo.reflex_adapter.expressions import (
    Expression,
    Math,
    dynamic,
    handler,
    merged,
    steps,
    when,
)

_TEAMS: Final = {
    "none": ("Every player for themself", ""),
    "partners": ("Partners", "Red with yellow, green with blue. Partners never kick each other."),
    "two_colours": ("Two colours each", "Two players, each with a side of two colours."),
}


def rules_form(rules: Expression, players: Any, change: Callable[[Any], Any]) -> rx.Component:
    """`change` gets only the rules that change."""

    def toggle(name: str) -> rx.Component:
        return switch(*RULE_WORDS[name], rules[name], lambda on: change({name: on}))

    return rx.el.div(
        options(
            "Level",
            "level",
            {level: level.title() for level in LEVELS},
            chosen=lambda level: level_of(rules) == level,
            pick=lambda level: change(LEVEL_RULES[level]),
            titled=False,
        ),
        rx.el.p(dynamic(LEVEL_NOTES)[level_of(rules)], class_name="note"),
        length_choice(
            length_of(rules), level_of(rules), players, lambda length: change(LENGTH_RULES[length])
        ),
        rx.el.p(dynamic(LENGTH_NOTES)[length_of(rules)], class_name="note"),
        differences_line(rules),
        folded(
            "House rules",
            options(
                "Pieces home to win",
                "pieces_to_win",
                {count: str(count) for count in range(1, PIECES + 1)},
                chosen=lambda count: rules.pieces_to_win == count,
                pick=lambda count: change({"pieces_to_win": count}),
            ),
            *map(toggle, RULE_WORDS),
        ),
        class_name="stack",
    )


def usual_length() -> Expression:
    """The length that this player chose last."""
    return when(length_of(use(SETUP).rules) == "short", "short", "full")


def length_choice(
    chosen: Any, level: Any, players: Any, pick: Callable[[str], Any] = lambda _: None
) -> rx.Component:
    """Whatever else `pick` does, the choice is remembered for the next game of any kind."""

    def label(length: str) -> rx.Component:
        return rx.fragment(length.title(), rx.el.small(minutes_words(length, level, players)))

    return options(
        "Length",
        "length",
        {length: label(length) for length in LENGTHS},
        chosen=lambda length: chosen == length,
        pick=lambda length: steps(
            update(SETUP, rules=merged(read(SETUP).rules, LENGTH_RULES[length])), pick(length)
        ),
        titled=False,
    )


def teams_of(rules: Expression, players: Any) -> Expression:
    """As `Table.teams`, for a form that has not yet been sent."""
    return when(rules.partners, when(players == 2, "two_colours", "partners"), "none")


def teams_choice(teams: Any, pick: Callable[[Expression], Any]) -> rx.Component:
    return rx.el.div(
        rx.el.select(
            *(rx.el.option(title, value=key) for key, (title, _) in _TEAMS.items()),
            value=teams,
            aria_label="Way to play",
            class_name="field",
            on_change=handler(lambda chosen: pick(chosen)),
            data_testid="teams",
        ),
        rx.el.p(dynamic(_TEAMS)[teams][1], class_name="note"),
        class_name="stack",
    )


def rules_summary(table: Expression) -> rx.Component:
    """A table's level, length and way to play, and the house rules that differ from them."""
    teams = dynamic(_TEAMS)[table.teams]
    players = when(table.rules.partners, "partners", Math.max(2, table.seats.length))
    length = dynamic({length: f"{length.title()} game" for length in LENGTHS})[table.length]
    return rx.el.div(
        rx.el.ul(
            rule_line(level_title(table.level), dynamic(LEVEL_NOTES)[table.level]),
            rx.cond(
                length,
                rule_line(
                    f"{length}, {minutes_words(table.length, table.level, players)}",
                    dynamic(LENGTH_NOTES)[table.length],
                ),
            ),
            rx.cond(teams[1], rule_line(teams[0], teams[1])),
            class_name="rules-in-force",
        ),
        differences_line(table.rules),
        class_name="stack",
    )


def rule_line(title: Any, note: Any) -> rx.Component:
    return rx.el.li(rx.el.b(title), rx.el.small(note))
