"""House rules, and the three levels made of them."""

from dataclasses import dataclass, fields
from typing import Final

from ghana_ludo.engine.board import PIECES


@dataclass(frozen=True, slots=True, kw_only=True)
class Rules:
    """What a table agrees on before it starts. The defaults are the Easy level."""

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

    def __post_init__(self) -> None:
        if type(self.pieces_to_win) is not int or not 1 <= self.pieces_to_win <= PIECES:
            raise ValueError(f"pieces_to_win must be 1 to {PIECES}, not {self.pieces_to_win!r}")
        for name in SWITCHES:
            if type(getattr(self, name)) is not bool:
                raise ValueError(f"{name} must be True or False, not {getattr(self, name)!r}")

    def enters_on(self, roll: int) -> bool:
        """Whether this roll brings a piece out of the yard."""
        return roll == 6 or (roll == 1 and self.enter_on_one)

    @property
    def level(self) -> str | None:
        """The name of the level that these rules are, if they are one."""
        return next((name for name, rules in LEVELS.items() if rules == self), None)


#: The house rules that are either on or off.
SWITCHES: Final = tuple(field.name for field in fields(Rules) if field.type is bool)

LEVELS: Final = {
    "easy": Rules(),
    "medium": Rules(back_kick=True, side_kick=True),
    "hard": Rules(back_kick=True, side_kick=True, home_kick=True),
}
