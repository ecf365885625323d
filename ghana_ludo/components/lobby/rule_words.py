"""What levels, lengths and house rules are called, and how a table's rules differ from them."""

from dataclasses import asdict
from typing import Any, Final

import reflex as rx

from ghana_ludo.engine import LEVELS, Rules
from ghana_ludo.engine.board import PIECES
from ghana_ludo.engine.rules import LENGTH_FIELDS, LENGTHS, LEVEL_FIELDS, SAFETY_TURN_LIMIT
from ghana_ludo.protocol.lengths import USUAL_MINUTES
from ghana_ludo.reflex_adapter.expressions import Expression, Object, dynamic, named, shared, when

LEVEL_NOTES: Final = {
    "easy": "Straight kicks only. Good for a first game.",
    "medium": "Adds back kicks and side kicks.",
    "hard": "Back, side and home kicks. Not even your lane is safe.",
}
LENGTH_NOTES: Final = {
    "full": "The real game: bring all four pieces home.",
    "short": (
        "Two pieces start out, a 1 or a 6 brings out more, and two home wins. "
        "After 40 turns each, the nearest to home wins."
    ),
}
#: The switches in the form. Partners is chosen with the players.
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
    "head_start": ("Head start", "Two pieces of each colour start on the ring."),
}

#: The house rules that choosing a level, or a length, sets.
LEVEL_RULES: Final = {
    level: {name: getattr(rules, name) for name in LEVEL_FIELDS} for level, rules in LEVELS.items()
}
LENGTH_RULES: Final = {
    length: {name: getattr(rules, name) for name in LENGTH_FIELDS}
    for length, rules in LENGTHS.items()
}


def _has(rules: Expression, wanted: Any) -> Expression:
    # A save made before a rule existed lacks it.
    return Object.entries(wanted).every(lambda it: (rules[it[0]] | None) == (it[1] | None))


@shared
def level_of(rules: Expression) -> Expression:
    """As `Rules.level`, for rules that a form has not yet sent."""
    return Object.entries(LEVEL_RULES).find(lambda level: _has(rules, level[1]))[0]


@shared
def length_of(rules: Expression) -> Expression:
    """As `Rules.length`."""
    limit = rules.turn_limit | SAFETY_TURN_LIMIT
    full = _has(rules, {"pieces_to_win": PIECES, "head_start": False}) & (
        limit == SAFETY_TURN_LIMIT
    )
    return when(_has(rules, LENGTH_RULES["short"]), "short", when(full, "full"))


@shared
def differences(rules: Expression) -> Expression:
    """In one line, the house rules that are not those of the level and the length."""
    short = length_of(rules) == "short"
    usual = when(short, asdict(LENGTHS["short"]), asdict(Rules()))
    titles = {name: title for name, (title, _) in RULE_WORDS.items()}

    def switched(it: Expression) -> Expression:
        in_level = level_of(rules) & dynamic(list(LEVEL_FIELDS)).includes(it[0])
        differs = ~in_level & (~rules[it[0]] != ~usual[it[0]])
        return when(differs, f"{it[1]} {when(rules[it[0]], 'on', 'off')}")

    numbers = [
        when(rules.pieces_to_win != usual.pieces_to_win, f"{rules.pieces_to_win} home to win"),
        when(rules.turn_limit & ~short, f"{rules.turn_limit} turns at most"),
    ]
    changed = dynamic(numbers).concat(Object.entries(titles).map(switched))
    return changed.filter(named("Boolean")).join(" · ")


def level_title(level: Any) -> Expression:
    return dynamic({level: level.title() for level in LEVELS})[level] | "House rules"


def game_title(level: Any, length: Any) -> Expression:
    """Like "Medium", or "Hard, Short"."""
    return dynamic(f"{level_title(level)}{when(length == 'short', ', Short', '')}")


def minutes_words(length: Any, level: Any, players: Any) -> Expression:
    """Like "about 5 min". `players` may be "partners". Rules of no level are timed as Medium."""
    by_players = dynamic(USUAL_MINUTES)[length][dynamic(level) | "medium"]
    return dynamic(f"about {by_players[dynamic(players)]} min")


def differences_line(rules: Any) -> rx.Component:
    return rx.cond(
        differences(rules),
        rx.el.p(
            rx.el.b("With: "), differences(rules), class_name="note", data_testid="differences"
        ),
    )
