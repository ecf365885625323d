"""The form for a table's rules."""

import reflex as rx

from ghana_ludo.components.ui.controls import folded, note, options, switch
from ghana_ludo.engine import LEVELS
from ghana_ludo.engine.board import PIECES
from ghana_ludo.engine.rules import LENGTHS
from ghana_ludo.page_scripts.lobby import rule_words as words
from ghana_ludo.page_scripts.lobby import setup
from ghana_ludo.reflex_adapter.scripts import Action, Flag, Text, Value, action, live

Count = int | rx.Var[int]


def rules_form(
    rules: Value, players: Count, change: Action, *more: rx.Component, seated: Count | None = None
) -> rx.Component:
    """`change` gets only the rules that change. `more` stands above the rarer rules.

    The minutes are for those `seated`, if not all the `players` have come.
    """
    level, length = live(words.level, rules), live(words.length, rules)
    lengths = length_labels(level, players if seated is None else seated, rules.partners)
    counts = {count: str(count) for count in range(1, PIECES + 1)}
    set_count = action(setup.set_rule, change, "pieces_to_win")

    def rule(name: str, title: str, about: str) -> rx.Component:
        control = switch(title, about, rules[name], action(setup.set_rule, change, name))
        return rx.cond(live(words.applies, name, rules, players), control)

    return rx.el.div(
        options("Level", "level", level_labels(), level, action(setup.set_level, change)),
        options("Length", "length", lengths, length, action(setup.set_length, change, rules)),
        note(live(words.length_note, length)),
        *more,
        folded(
            "More rules",
            options("Pieces home to win", "pieces", counts, rules.pieces_to_win, set_count, True),
            *(rule(name, *said) for name, said in words.RULE_WORDS.items()),
        ),
        class_name="stack",
    )


def level_label(level: str) -> rx.Component:
    return rx.fragment(words.level_name(level), rx.el.small(words.level_kicks(level)))


def level_labels() -> dict[str, rx.Component]:
    return {level: level_label(level) for level in LEVELS}


def length_labels(level: Text, players: Count, partners: Flag = False) -> dict[str, rx.Component]:
    def minutes(length: str) -> rx.Component:
        return rx.el.small(live(words.minutes_words, length, level, players, partners))

    return {length: rx.fragment(length.title(), minutes(length)) for length in LENGTHS}


def teams_choice(teams: Value, pick: Action) -> rx.Component:
    labels = {key: title for key, (title, _) in words.TEAM_WORDS.items()}
    return rx.fragment(
        options("Way to play", "teams", labels, teams, pick),
        note(live(words.team_words, teams)[1]),
    )
