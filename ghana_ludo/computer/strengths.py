"""Choosing a move at each strength."""

from typing import TYPE_CHECKING, Final, Literal

from ghana_ludo.computer.heuristics import beginner_move, regular_move
from ghana_ludo.computer.search import master_move
from ghana_ludo.engine import Game, Move

if TYPE_CHECKING:
    from random import Random

Strength = Literal["beginner", "regular", "master"]

STRENGTHS: Final[tuple[Strength, ...]] = ("beginner", "regular", "master")


def choose_move(game: Game, strength: Strength, rng: "Random") -> Move | None:
    """One of `game.moves`, or None to pass. `rng` serves only for the beginner's slips."""
    if strength not in STRENGTHS:
        raise ValueError(f"a strength is beginner, regular or master, not {strength!r}")
    if not game.moves:
        raise ValueError("the game does not await a move")
    if strength == "beginner":
        return beginner_move(game, rng)
    return regular_move(game) if strength == "regular" else master_move(game)
