"""Where each piece stands. Light mode, the full table and the review's diagrams all use this.

A view names each piece's slot with one character, and the stylesheet has a rule for each.
"""

from functools import lru_cache
from typing import Final, Literal, NamedTuple

from ghana_ludo.engine.board import COLOURS, HOME, INDEX, YARD, Colour, Square
from ghana_ludo.engine.geometry import Point, centre_of, home_spots, yard_sockets
from ghana_ludo.engine.position import Pieces

#: A piece by itself, or one of the two of a block.
Level = Literal["single", "lower", "upper"]
#: For each colour, the order in which its yard's sockets empty.
Sockets = tuple[tuple[int, ...], ...]
SOCKETS: Final[Sockets] = ((0, 1, 2, 3),) * len(COLOURS)

#: Widths, in cells.
ALONE: Final = 1.24
IN_YARD: Final = 1.6
AT_HOME: Final = 0.7
#: By how many colours share a square: their width, and their places round its middle.
_CROWDS: Final = {
    1: (ALONE, ((0.0, 0.0),)),
    2: (0.86, ((-0.26, -0.26), (0.26, 0.26))),
    3: (0.76, ((0.0, -0.33), (0.32, 0.23), (-0.32, 0.23))),
    4: (0.7, ((-0.28, -0.28), (0.28, -0.28), (0.28, 0.28), (-0.28, 0.28))),
}
_LEVELS: Final[tuple[Level, ...]] = ("single", "lower", "upper")


class Slot(NamedTuple):
    """A place on a square of the track, in cells from its middle."""

    right: float
    down: float
    size: float
    level: Level


YARD_SLOTS: Final = "0123"
HOME_SLOTS: Final = "4567"
TRACK_SLOTS: Final = dict(
    zip(
        "abcdefghijklmnopqrstuvwxyzABCD",
        (
            Slot(*offset, size, level)
            for size, offsets in _CROWDS.values()
            for offset in offsets
            for level in _LEVELS
        ),
        strict=True,
    )
)
_SLOT_NAMES: Final = {slot: name for name, slot in TRACK_SLOTS.items()}


class PlacedPiece(NamedTuple):
    colour: Colour
    square: Square
    x: float
    y: float
    size: float
    slot: str
    level: Level = "single"


@lru_cache(maxsize=8)
def arrange(pieces: Pieces, sockets: Sockets = SOCKETS) -> tuple[PlacedPiece, ...]:
    """Every piece, in the order of the position's notation."""
    placed = []
    for colour, own, order in zip(COLOURS, pieces, sockets, strict=True):
        for index, square in enumerate(own):
            before = index - own.index(square)
            if square == YARD:
                socket = order[index]
                at = yard_sockets(colour)[socket]
                placed.append(PlacedPiece(colour, YARD, *at, IN_YARD, YARD_SLOTS[socket]))
            elif square == HOME:
                at = home_spots(colour)[before]
                placed.append(PlacedPiece(colour, HOME, *at, AT_HOME, HOME_SLOTS[before]))
            else:
                crowd = [it for it, theirs in zip(COLOURS, pieces, strict=True) if square in theirs]
                size, offsets = _CROWDS[len(crowd)]
                level = _LEVELS[before + (own.count(square) > 1)]
                slot = Slot(*offsets[crowd.index(colour)], size, level)
                x, y = centre_of(square, colour)
                at = x + slot.right, y + slot.down
                placed.append(PlacedPiece(colour, square, *at, size, _SLOT_NAMES[slot], level))
    return tuple(placed)


# A roll moves no piece, and a busy server has a thousand other tables' steps before the next.
@lru_cache(maxsize=4096)
def slots(pieces: Pieces, sockets: Sockets = SOCKETS) -> str:
    return "".join([piece.slot for piece in arrange(pieces, sockets)])


def indexes_on(square: Square, colour: Colour, pieces: Pieces) -> list[int]:
    """Of a colour's pieces on a square, in `arrange`: first the last to come and next to leave."""
    first = sum(map(len, pieces[: INDEX[colour]]))
    found = [first + index for index, it in enumerate(pieces[INDEX[colour]]) if it == square]
    return found if square == YARD else found[::-1]


def place_of(square: Square, colour: Colour, pieces: Pieces, sockets: Sockets = SOCKETS) -> Point:
    """Where the piece stands that would leave this square."""
    piece = arrange(pieces, sockets)[indexes_on(square, colour, pieces)[0]]
    return piece.x, piece.y


def next_to_leave(piece: PlacedPiece, pieces: Pieces, sockets: Sockets) -> Sockets:
    """The order in which this piece of a yard leaves first, and the same sockets are full."""
    index = INDEX[piece.colour]
    order = list(sockets[index])
    chosen, first = order.index(YARD_SLOTS.index(piece.slot)), pieces[index].index(YARD)
    order[first], order[chosen] = order[chosen], order[first]
    return (*sockets[:index], tuple(order), *sockets[index + 1 :])
