"""What a finger on the board is nearest to, and which moves it can mean."""

import math
from collections.abc import Iterable
from typing import Final, NamedTuple

from ghana_ludo.browser.canvas.camera import Lens
from ghana_ludo.browser.canvas.layout import Token, alone_on
from ghana_ludo.engine import Colour, Move
from ghana_ludo.engine.geometry import Point

Moves = tuple[Move, ...]


class Reach(NamedTuple):
    """How far off a finger may be: so many pixels, or so many cells if that is more."""

    pixels: float
    cells: float


#: For a tap to snap to a choice; to pick something up or put it down; to mean that very piece.
SNAP: Final = Reach(44, 1.2)
GRAB: Final = Reach(26, 0.9)
ON: Final = Reach(0, 0.6)
#: An upright piece's middle, as a share of its width above its foot.
_WAIST: Final = 0.5


def spots(moves: Moves, colour: Colour) -> list[Token]:
    return [alone_on(square, colour) for square in dict.fromkeys(move.end for move in moves)]


def nearest(
    at: Point, lens: Lens, reach: Reach, pieces: Iterable[Token], flat: Iterable[Token] = ()
) -> Token | None:
    """Measured on the screen, to where each thing is drawn. A piece wins a tie with a spot."""
    best, least = None, math.inf
    for tokens, waist in ((pieces, _WAIST * lens.upright), (flat, 0)):
        for token in tokens:
            x, y, scale = lens.project(token.x, token.y)
            distance = math.dist(at, (x, y - waist * token.size * scale))
            if distance < least and distance <= max(reach.pixels, reach.cells * scale):
                best, least = token, distance
    return best


def meant(target: Token, moves: Moves, asked: Moves = ()) -> Moves:
    """The moves that a tap on this square can mean; with several, the player must be asked.

    Once they have been `asked`, a tap on where one of those moves ends is their answer.
    """
    square = target.square
    every = tuple(move for move in moves if square in (move.origin, move.landing, move.end))
    arriving = dropped_on(target, asked)
    if arriving == asked:
        return tuple(move for move in asked if move.end == square) or asked or every
    # A square that is both a piece and a spot stays a question, however often it is tapped.
    return every if every == asked else arriving or every


def dropped_on(spot: Token, moves: Moves) -> Moves:
    """Of one piece's moves. A landing that offers a kick is always a question."""
    return tuple(move for move in moves if spot.square in (move.landing, move.end))
