"""/rules: how to play."""

import reflex as rx

from ghana_ludo.components.controls import card
from ghana_ludo.components.house_rules import LEVEL_NOTES, RULE_WORDS
from ghana_ludo.components.how_to_play import lessons
from ghana_ludo.components.shell import page


def rules() -> rx.Component:
    levels = [(level.title(), note) for level, note in LEVEL_NOTES.items()]
    return page(
        "How to play",
        *lessons(),
        card("Levels", _list(levels)),
        card(
            "House rules",
            rx.el.p("Whoever sets the table can switch each on or off.", class_name="note"),
            _list(list(RULE_WORDS.values())),
        ),
    )


def _list(lines: list[tuple[str, str]]) -> rx.Component:
    return rx.el.ul(
        *(rx.el.li(rx.el.b(title), rx.el.small(note)) for title, note in lines),
        class_name="rules-in-force",
    )
