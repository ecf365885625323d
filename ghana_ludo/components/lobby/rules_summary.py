"""A table's rules in words: one line that opens the rest, and the list of them."""

import reflex as rx

from ghana_ludo.components.ui.controls import done_button, note, opens, sheet
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.page_scripts.lobby import rule_words as words
from ghana_ludo.reflex_adapter.scripts import Flag, Text, Value, live


def house_rules(line: Text, minutes: Text, *inside: rx.Component) -> rx.Component:
    """The line, and the sheet that it opens."""
    title = rx.el.span(rx.el.b("House rules "), rx.el.small(minutes))
    return rx.fragment(
        rx.el.button(
            icon("book"),
            rx.el.span(title, rx.el.small(line, data_testid="summary"), class_name="who"),
            icon("next"),
            type="button",
            class_name="button quiet summary",
            on_click=opens("house-rules"),
            data_testid="house-rules",
        ),
        sheet("house-rules", "House rules", *inside, done_button()),
    )


def rules_summary(table: Value) -> rx.Component:
    """A table's level, length and way to play, and the house rules that differ from them."""
    teams, players = live(words.team_words, table.teams), table.seats.length()
    return rx.el.div(
        rx.el.ul(
            *level_and_length(table, "game", players, table.rules.partners),
            rx.cond(teams[1], rule_line(teams[0], teams[1])),
            class_name="rules-in-force",
        ),
        differences_line(table.rules, table.size),
        class_name="stack",
    )


def level_and_length(of: Value, games: str, players: Value, partners: Flag) -> list[rx.Component]:
    level, length = of.level, of["length"]
    minutes = live(words.minutes_words, length, level, players, partners)
    title = f"{length.capitalize()} {games}, {minutes}"
    return [
        rule_line(live(words.level_title, level), ""),
        rx.cond(length, rule_line(title, live(words.length_note, length))),
    ]


def rule_line(title: Text, about: Text) -> rx.Component:
    return rx.el.li(rx.el.b(title), rx.el.small(about))


def differences_line(rules: Value, players: Value | int = 4) -> rx.Component:
    line = live(words.differences, rules, players)
    return rx.cond(line, note(rx.el.b("With: "), line, data_testid="differences"))
