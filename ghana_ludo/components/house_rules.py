"""Choosing a table's rules, and reading them."""

from collections.abc import Callable
from dataclasses import asdict
from typing import Any, Final

import reflex as rx

from ghana_ludo.components.controls import folded, options, switch
from ghana_ludo.components.expressions import (
    Expression,
    Object,
    dynamic,
    function,
    shared,
    when,
)
from ghana_ludo.engine import LEVELS
from ghana_ludo.engine.board import PIECES
from ghana_ludo.engine.rules import SWITCHES

LEVEL_NOTES: Final = {
    "easy": "Straight kicks only. Good for a first game.",
    "medium": "Adds back kicks and side kicks.",
    "hard": "Back, side and home kicks. Not even your lane is safe.",
}
_OWN_RULES: Final = "This table has its own house rules."
RULE_WORDS: Final = {
    "kicks": ("Kicks", "Land on an opponent to send it back to its yard."),
    "back_kick": ("Back kick", "Go backward by your roll, if that kicks someone."),
    "side_kick": ("Side kick", "After landing, cross the lane to kick the piece facing you."),
    "home_kick": ("Home kick", "Turn into an opponent’s home lane to kick there."),
    "safe_starts": ("Safe starts", "Nobody is kicked on the four white stars."),
    "enter_on_one": ("Come out on a 1", "A 1 brings a piece out too, as a 6 does."),
    "three_sixes": ("Three sixes", "A third 6 in a row is not played, and ends the turn."),
    "tip_side_kick": ("Side kick at the tip", "A side kick may cross the gate at an arm’s end."),
    "kick_earns_roll": ("A kick earns a roll", "Roll again after any kick."),
    "play_for_places": ("Play for places", "After the winner, play on for second and third."),
}
_PRESETS: Final = {level: asdict(rules) for level, rules in LEVELS.items()}


@shared
def level_of(rules: Expression) -> Expression:
    """The name of the level that these rules are; nothing if they are none."""

    def matches(preset: Expression) -> Expression:
        return Object.keys(rules).every(function(lambda rule: preset[1][rule] == rules[rule]))

    return Object.entries(_PRESETS).find(function(matches))[0]


def level_title(level: Any) -> Expression:
    return dynamic({level: level.title() for level in LEVELS})[level] | "House rules"


def rules_form(rules: Expression, change: Callable[[Any], Any]) -> rx.Component:
    """`change` gets only the rules that change."""

    def toggle(name: str) -> rx.Component:
        return switch(*RULE_WORDS[name], rules[name], lambda on: change({name: on}))

    return rx.el.div(
        options(
            "Level",
            "level",
            {level: level.title() for level in LEVELS},
            chosen=lambda level: level_of(rules) == level,
            pick=lambda level: change(_PRESETS[level]),
            titled=False,
        ),
        rx.el.p(dynamic(LEVEL_NOTES)[level_of(rules)] | _OWN_RULES, class_name="note"),
        folded(
            "House rules",
            options(
                "Pieces home to win (fewer makes a short game)",
                "pieces_to_win",
                {count: str(count) for count in range(1, PIECES + 1)},
                chosen=lambda count: rules.pieces_to_win == count,
                pick=lambda count: change({"pieces_to_win": count}),
            ),
            *map(toggle, SWITCHES),
        ),
        class_name="stack",
    )


def rules_in_force(rules: Expression) -> rx.Component:
    def line(name: str) -> rx.Component:
        title, note = RULE_WORDS[name]
        return rx.cond(_applies(rules, name), rx.el.li(rx.el.b(title), rx.el.small(note)))

    pieces = when(rules.pieces_to_win == 1, "1 piece", f"{rules.pieces_to_win} pieces")
    return rx.el.ul(
        rx.el.li(rx.el.b(f"First with {pieces} home wins")),
        rx.cond(~rules.kicks, rx.el.li(rx.el.b("No kicks"), rx.el.small("Pieces share squares."))),
        *map(line, SWITCHES),
        class_name="rules-in-force",
    )


def _applies(rules: Expression, name: str) -> Any:
    """A rule about kicks means nothing while the kick that it is about is off."""
    if name == "tip_side_kick":
        return rules.kicks & rules.side_kick & rules[name]
    return rules[name] & rules.kicks if "kick" in name or name == "safe_starts" else rules[name]
