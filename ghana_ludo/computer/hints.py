"""The master's move, with a reason."""

from typing import NamedTuple

from ghana_ludo.computer.search import master_move
from ghana_ludo.engine import Game, Move


class Hint(NamedTuple):
    move: Move | None
    reason: str


def hint(game: Game) -> Hint:
    return Hint(master_move(game), "It gives you the best chance to win.")
