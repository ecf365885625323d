"""What the twelve like in a move. Each habit gives a higher number to a move that it prefers."""

from collections.abc import Callable, Collection
from math import fsum
from typing import NamedTuple

from ghana_ludo.computer.danger import dangers, kick_chances
from ghana_ludo.computer.passing import squares_covered
from ghana_ludo.engine import Colour, Game, Move
from ghana_ludo.engine.board import DISTANCE, RING, YARD, Square
from ghana_ludo.engine.moves import blocks

#: What a threat counts for beside a kick, at most.
_THREAT = 0.25
#: Enough to outweigh any chance of winning.
_COMING_OUT = 1e6


class Candidate(NamedTuple):
    """A legal move, with the games before and after it."""

    game: Game
    move: Move
    after: Game
    #: The letters of the colours that have kicked the mover, and have not been kicked back.
    grudges: str


Habit = Callable[[Candidate], float]


def no_habit(it: Candidate) -> float:
    return 0


def kicking(it: Candidate) -> float:
    return bool(it.move.kicked_squares)


def sparing(it: Candidate) -> float:
    return not it.move.kicked_squares


def racing(it: Candidate) -> float:
    """Prefers the piece nearest home, and any move that gains ground to one that loses it."""
    if it.game.position.ground(it.move) < 0:
        return -YARD
    return -DISTANCE[it.game.mover][it.move.origin]


def bringing_up_the_rear(it: Candidate) -> float:
    """Prefers the movable piece furthest from home, and one in the yard above all."""
    if it.move.origin == YARD:
        return _COMING_OUT
    distance = DISTANCE[it.game.mover]
    return distance[it.move.origin] == max(distance[move.origin] for move in it.game.moves)


def daring(it: Candidate) -> float:
    """Prefers to end where the piece can be kicked."""
    return it.move.end in dangers(it.after, it.game.mover)


def blocking(it: Candidate) -> float:
    """Counts the mover's blocks on the ring."""
    own = it.after.position.squares(it.game.mover)
    return sum(square < RING for square in blocks((own,)))


def keeping_safe(it: Candidate) -> float:
    """Counts against a move the pieces that it can expect to lose before the next turn."""
    # fsum, because sum() rounds differently from one Python to the next.
    return -fsum(dangers(it.after, it.game.mover).values())


def lying_in_wait(it: Candidate) -> float:
    """Counts the squares, under opponents or a roll ahead of them, that the mover could kick on."""
    return squares_covered(it.game, it.after)


def avenging(it: Candidate) -> float:
    position = it.game.position
    owed = [colour for colour in position.colours if colour in it.grudges]
    return _hunting(
        it, [(colour, square) for colour in owed for square in position.squares(colour)]
    )


def hunting_the_leader(it: Candidate) -> float:
    """The leader is the opposing piece on the ring that is nearest its home."""
    game = it.game
    on_ring = [
        (colour, square)
        for colour in game.playing
        if colour not in game.side(game.mover)
        for square in game.position.squares(colour)
        if square < RING
    ]
    return _hunting(it, sorted(on_ring, key=lambda piece: DISTANCE[piece[0]][piece[1]])[:1])


def _hunting(it: Candidate, prey: Collection[tuple[Colour, Square]]) -> float:
    """1 for a kick on one of these pieces; otherwise a little, for the danger that they are in."""
    if not prey:
        return 0
    if any(victim in prey for victim in it.game.position.victims(it.move)):
        return 1
    chances = kick_chances(it.after)
    return _THREAT * max(chances.get(piece, 0.0) for piece in prey)
