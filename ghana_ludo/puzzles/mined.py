"""The mined puzzles with their evidence, one JSON object a line. Red moves, against yellow."""

import json
from pathlib import Path
from typing import Final, Literal, NamedTuple

from ghana_ludo.engine import Game, Position, Rules

FILE: Final = Path(__file__).with_name("mined.jsonl")
#: In the place of a move's notation.
PASS: Final = "pass"

#: What an answer does. To decline is to have a kick, and play a move that lands on nobody.
Theme = Literal["kick", "block", "spare", "decline"]


class Puzzle(NamedTuple):
    theme: Theme
    #: The number of the game in which it arose, among those played for its theme.
    source: int
    level: str
    length: str
    position: str
    #: Rounds of turns completed, in a Short game.
    rounds: int
    face: int
    answer: str
    #: The games played out after each option.
    trials: int
    #: By option: how many of those red won.
    wins: dict[str, int]
    #: By option: in how many its result was not the answer's, with the same dice.
    differing: dict[str, int]

    @property
    def game(self) -> Game:
        """The game that awaits red's move."""
        rules = Rules().with_level(self.level).with_length(self.length)
        return Game(Position.parse(self.position), rules, rounds=self.rounds).roll(self.face)

    def percent_won(self, option: str) -> int:
        return round(100 * self.wins[option] / self.trials)


def read_puzzles(file: Path = FILE) -> list[Puzzle]:
    return [Puzzle(**json.loads(line)) for line in file.read_text().splitlines()]
