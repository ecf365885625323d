"""/rules: how to play."""

import reflex as rx

from ghana_ludo.components.lobby.how_to_play import how_to_play
from ghana_ludo.components.lobby.rules_summary import rule_line
from ghana_ludo.components.ui.controls import card, link
from ghana_ludo.components.ui.page_frame import page
from ghana_ludo.page_scripts.lobby.rule_words import (
    LENGTH_NOTES,
    LEVEL_KICKS,
    RULE_WORDS,
    level_title,
)


def rules() -> rx.Component:
    levels = [(level_title(level), "") for level in LEVEL_KICKS]
    return page(
        "How to play",
        link("Learn by playing", href="/learn", look="main"),
        *how_to_play(),
        card("Levels", _list(levels)),
        card("Lengths", _list([(length.title(), note) for length, note in LENGTH_NOTES.items()])),
        card(
            "House rules",
            rx.el.p("Whoever sets the table can switch each on or off.", class_name="note"),
            _list(list(RULE_WORDS.values())),
        ),
    )


def _list(lines: list[tuple[str, str]]) -> rx.Component:
    return rx.el.ul(
        *(rule_line(*line) for line in lines),
        class_name="rules-in-force",
    )
