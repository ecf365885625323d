"""A still picture of a choice: the part of the board that matters, its pieces, and two arrows.

Places are in cells from the board's top left corner.
"""

from collections.abc import Sequence
from typing import Final, TypedDict

from ghana_ludo.engine import Colour, Move, Position
from ghana_ludo.engine.board import HOME, YARD, Square
from ghana_ludo.engine.geometry import SIDE, Point, centre_of, home_spots, yard_sockets
from ghana_ludo.palette import FRAME

_NARROWEST: Final = 10
_MARGIN: Final = 1.5
_HEAD: Final = 0.42
_RING: Final = 0.7
# Where colours share a square, each keeps to its own yard's corner.
_CORNERS: Final = {"r": (-1, -1), "g": (1, -1), "y": (1, 1), "b": (-1, 1)}


class Piece(TypedDict):
    picture: str
    x: float
    y: float
    size: float


class Diagram(TypedDict):
    #: An SVG view box, and two SVG paths.
    box: str
    played: str
    better: str
    pieces: list[Piece]


def diagram(position: Position, played: Move | None, better: Move | None) -> Diagram:
    ways = [_way(position, move) if move else [] for move in (played, better)]
    return Diagram(
        box=_box([*ways[0], *ways[1]]),
        played=_arrow(ways[0]) if played else _ring(ways[1][0]),
        better=_arrow(ways[1]) if better else _ring(ways[0][0]),
        pieces=[piece for colour in position.colours for piece in _pieces(position, colour)],
    )


def _pieces(position: Position, colour: Colour) -> list[Piece]:
    own, pieces = position.squares(colour), []
    everyone = [square for squares in position.pieces for square in squares]
    for square in dict.fromkeys(own):
        together, picture, size = own.count(square), "piece", 1.05
        if square == YARD:
            places, size = yard_sockets(colour)[-together:], 1.25
        elif square == HOME:
            places, size = home_spots(colour)[:together], 0.64
        else:
            x, y = centre_of(square, colour)
            if everyone.count(square) > together:
                x, y, size = x + _CORNERS[colour][0] / 4, y + _CORNERS[colour][1] / 4, 0.72
            places, picture = ((x, y),), "block" if together > 1 else "piece"
        pieces += [
            Piece(picture=f"{picture}-{colour}", x=x - size / 2, y=y - size / 2, size=size)
            for x, y in places
        ]
    return pieces


def _way(position: Position, move: Move) -> list[Point]:
    colour = position.turn

    def place(square: Square) -> Point:
        if square == YARD:
            return yard_sockets(colour)[-position.squares(colour).count(YARD)]
        return centre_of(square, colour)

    across = () if move.across is None else (move.across,)
    return [place(square) for square in (move.origin, *move.path, *across)]


def _ring(centre: Point) -> str:
    """A pass: a ring round the piece that stays put."""
    half = f"a{_RING} {_RING} 0 0 0"
    return f"M{centre[0] - _RING:.2f} {centre[1]}{half} {2 * _RING} 0{half} {-2 * _RING} 0"


def _arrow(way: Sequence[Point]) -> str:
    start, tip = _towards(way[0], way[1], 0.3), _towards(way[-1], way[-2], 0.1)
    back = _towards(tip, way[-2], _HEAD)
    dx, dy = 0.8 * (back[1] - tip[1]), 0.8 * (tip[0] - back[0])
    head = (back[0] + dx, back[1] + dy), tip, (back[0] - dx, back[1] - dy)
    lines = [start, *way[1:-1], tip], head
    return "".join("M" + "L".join(f"{x:.2f} {y:.2f}" for x, y in line) for line in lines)


def _towards(start: Point, aim: Point, distance: float) -> Point:
    dx, dy = aim[0] - start[0], aim[1] - start[1]
    share = distance / (dx * dx + dy * dy) ** 0.5
    return start[0] + dx * share, start[1] + dy * share


def _box(points: Sequence[Point]) -> str:
    """The smallest square round the points that leaves room to see their neighbours."""
    spans = [(min(along), max(along)) for along in zip(*points, strict=True)]
    side = max(_NARROWEST, *(high - low + 2 * _MARGIN for low, high in spans))
    side = min(side, SIDE + 2 * FRAME)
    x, y = (max(-FRAME, min((low + high - side) / 2, SIDE + FRAME - side)) for low, high in spans)
    return f"{x:.2f} {y:.2f} {side:.2f} {side:.2f}"
