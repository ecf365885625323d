"""House rules, and the levels and lengths made of them."""

from dataclasses import dataclass, fields, replace
from typing import Any, Final

from ghana_ludo.engine.board import PIECES

MAX_TURN_LIMIT: Final = 999
#: A limit that only a stalled game reaches. A Full game that has it is still a Full game.
SAFETY_TURN_LIMIT: Final = 300

#: The house rules that a level sets, and those that a length sets.
LEVEL_FIELDS: Final = ("kicks", "back_kick", "side_kick", "home_kick")
LENGTH_FIELDS: Final = ("head_start", "enter_on_one", "pieces_to_win", "turn_limit")


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """What a table agrees on before it starts. The defaults are a Full game at the Easy level."""

    kicks: bool = True
    back_kick: bool = False
    side_kick: bool = False
    home_kick: bool = False
    safe_starts: bool = False
    enter_on_one: bool = False
    three_sixes: bool = True
    tip_side_kick: bool = True
    kick_earns_roll: bool = False
    pieces_to_win: int = PIECES
    play_for_places: bool = False
    head_start: bool = False
    turn_limit: int | None = None
    partners: bool = False

    def __post_init__(self) -> None:
        _check_count("pieces_to_win", self.pieces_to_win, PIECES)
        if self.turn_limit is not None:
            _check_count("turn_limit", self.turn_limit, MAX_TURN_LIMIT)
        for name in SWITCHES:
            if type(getattr(self, name)) is not bool:
                raise ValueError(f"{name} must be True or False, not {getattr(self, name)!r}")

    def enters_on(self, roll: int) -> bool:
        """Whether this roll brings a piece out of the yard."""
        return roll == 6 or (roll == 1 and self.enter_on_one)

    @property
    def level(self) -> str | None:
        """The level that has these kicks, whatever the other house rules are; None if none has."""
        return level_of(self)

    @property
    def length(self) -> str | None:
        """The length that these rules have; None if they match neither.

        Entering on a 1 is also a house rule of its own, so a Full game may have it.
        """
        return length_of(self)

    def with_level(self, level: str) -> "Rules":
        """These rules with a level's kicks, and nothing else changed."""
        if level not in LEVELS:
            raise ValueError(f"a level is easy, medium or hard, not {level!r}")
        return replace(self, **_values(LEVELS[level], LEVEL_FIELDS))

    def with_length(self, length: str) -> "Rules":
        """These rules with a length's LENGTH_FIELDS, and nothing else changed."""
        if length not in LENGTHS:
            raise ValueError(f"a length is full or short, not {length!r}")
        return replace(self, **_values(LENGTHS[length], LENGTH_FIELDS))


def level_of(rules: Rules) -> str | None:
    """`Rules.level`, as a function that the page can have too."""
    kicks = _values(rules, LEVEL_FIELDS)
    return next((name for name, it in LEVELS.items() if _values(it, LEVEL_FIELDS) == kicks), None)


def length_of(rules: Rules) -> str | None:
    if _values(rules, LENGTH_FIELDS) == _values(LENGTHS["short"], LENGTH_FIELDS):
        return "short"
    whole_race = rules.pieces_to_win == PIECES and not rules.head_start
    return "full" if whole_race and rules.turn_limit in (None, SAFETY_TURN_LIMIT) else None


def _check_count(name: str, count: int, most: int) -> None:
    if type(count) is not int or not 1 <= count <= most:
        raise ValueError(f"{name} must be 1 to {most}, not {count!r}")


def _values(rules: Rules, names: tuple[str, ...]) -> dict[str, Any]:
    return {name: getattr(rules, name) for name in names}


#: The house rules that are either on or off.
SWITCHES: Final = tuple(field.name for field in fields(Rules) if field.type is bool)

LEVELS: Final = {
    "easy": Rules(),
    "medium": Rules(back_kick=True, side_kick=True),
    "hard": Rules(back_kick=True, side_kick=True, home_kick=True),
}

LENGTHS: Final = {
    "full": Rules(),
    "short": Rules(head_start=True, enter_on_one=True, pieces_to_win=2, turn_limit=40),
}
