"""The form for a table's rules, and the summary of them."""

import reflex as rx

from ghana_ludo.components.ui.controls import folded, note, options, switch
from ghana_ludo.engine import LEVELS
from ghana_ludo.engine.board import PIECES
from ghana_ludo.engine.rules import LENGTHS
from ghana_ludo.page_scripts.lobby import rule_words as words
from ghana_ludo.page_scripts.lobby import setup
from ghana_ludo.reflex_adapter.scripts import Action, Flag, Text, Value, action, live

Count = int | rx.Var[int]
LEVEL_LABELS = {level: words.level_title(level) for level in LEVELS}


def rules_form(rules: Value, players: Count, change: Action) -> rx.Component:
    """`change` gets only the rules that change."""
    level, length = live(words.level, rules), live(words.length, rules)
    lengths = length_labels(level, players, rules.partners)
    counts = {count: str(count) for count in range(1, PIECES + 1)}
    set_count = action(setup.set_rule, change, "pieces_to_win")
    return rx.el.div(
        options("Level", "level", LEVEL_LABELS, level, action(setup.set_level, change)),
        note(live(words.level_note, level)),
        options("Length", "length", lengths, length, action(setup.set_length, change, rules)),
        note(live(words.length_note, length)),
        differences_line(rules),
        folded(
            "House rules",
            options("Pieces home to win", "pieces", counts, rules.pieces_to_win, set_count, True),
            *(
                switch(title, about, rules[name], action(setup.set_rule, change, name))
                for name, (title, about) in words.RULE_WORDS.items()
            ),
        ),
        class_name="stack",
    )


def length_labels(level: Text, players: Count, partners: Flag = False) -> dict[str, rx.Component]:
    def minutes(length: str) -> rx.Component:
        return rx.el.small(live(words.minutes_words, length, level, players, partners))

    return {length: rx.fragment(length.title(), minutes(length)) for length in LENGTHS}


def usual_length_choice() -> rx.Component:
    pick = action(setup.set_length, action(setup.set_rules), live(setup.rules))
    return options("Length", "length", length_labels("medium", 2), live(setup.usual_length), pick)


def teams_choice(teams: Value, pick: Action) -> rx.Component:
    return rx.el.div(
        rx.el.select(
            *(rx.el.option(title, value=key) for key, (title, _) in words.TEAM_WORDS.items()),
            value=teams,
            aria_label="Way to play",
            class_name="field",
            on_change=pick,
            data_testid="teams",
        ),
        note(live(words.team_words, teams)[1]),
        class_name="stack",
    )


def rules_summary(table: Value) -> rx.Component:
    """A table's level, length and way to play, and the house rules that differ from them."""
    teams = live(words.team_words, table.teams)
    return rx.el.div(
        rx.el.ul(
            *level_and_length(table, "game", table.seats.length(), table.rules.partners),
            rx.cond(teams[1], rule_line(teams[0], teams[1])),
            class_name="rules-in-force",
        ),
        differences_line(table.rules),
        class_name="stack",
    )


def level_and_length(of: Value, games: str, players: Count, partners: Flag) -> list[rx.Component]:
    level, length = of.level, of["length"]
    minutes = live(words.minutes_words, length, level, players, partners)
    title = f"{length.capitalize()} {games}, {minutes}"
    return [
        rule_line(live(words.level_title, level), live(words.level_note, level)),
        rx.cond(length, rule_line(title, live(words.length_note, length))),
    ]


def rule_line(title: Text, about: Text) -> rx.Component:
    return rx.el.li(rx.el.b(title), rx.el.small(about))


def differences_line(rules: Value) -> rx.Component:
    line = live(words.differences, rules)
    return rx.cond(line, note(rx.el.b("With: "), line, data_testid="differences"))
