"""Where each piece stands, so that all on a shared square can be seen."""

from functools import lru_cache
from typing import Final, NamedTuple

from ghana_ludo.engine.board import COLOURS, HOME, INDEX, YARD, Colour, Square
from ghana_ludo.engine.geometry import centre_of, home_spots, yard_sockets
from ghana_ludo.engine.position import Pieces

#: For each colour, the order in which its yard's sockets empty.
Sockets = tuple[tuple[int, ...], ...]
SOCKETS: Final[Sockets] = ((0, 1, 2, 3),) * len(COLOURS)

#: Widths, in cells.
ALONE: Final = 1.08
_IN_YARD: Final = 1.25
_AT_HOME: Final = 0.64
#: By how many colours share a square: their width, and their places round its middle.
_CROWDS: Final = {
    1: (ALONE, ((0.0, 0.0),)),
    2: (0.78, ((-0.23, -0.23), (0.23, 0.23))),
    3: (0.7, ((0.0, -0.3), (0.3, 0.22), (-0.3, 0.22))),
    4: (0.66, ((-0.28, -0.28), (0.28, -0.28), (0.28, 0.28), (-0.28, 0.28))),
}


class Token(NamedTuple):
    """A piece, or the two of a block."""

    colour: Colour
    square: Square
    x: float
    y: float
    size: float = ALONE
    block: bool = False


def alone_on(square: Square, colour: Colour) -> Token:
    return Token(colour, square, *centre_of(square, colour))


@lru_cache(maxsize=8)
def arrange(pieces: Pieces, sockets: Sockets = SOCKETS) -> tuple[Token, ...]:
    """A colour may have fewer than four pieces here, while some are in the air.

    Of the tokens in a yard or at home, the first is the next to leave or the last to have come.
    """
    tokens = []
    crowds: dict[Square, list[tuple[Colour, bool]]] = {}
    for colour, own, order in zip(COLOURS, pieces, sockets, strict=True):
        places = yard_sockets(colour)
        for socket in order[len(order) - own.count(YARD) :]:
            tokens.append(Token(colour, YARD, *places[socket], _IN_YARD))
        for spot in reversed(home_spots(colour)[: own.count(HOME)]):
            tokens.append(Token(colour, HOME, *spot, _AT_HOME))
        for square in dict.fromkeys(own):
            if square < HOME:
                crowds.setdefault(square, []).append((colour, own.count(square) > 1))
    for square, crowd in crowds.items():
        size, offsets = _CROWDS[len(crowd)]
        x, y = centre_of(square, crowd[0][0])
        for (colour, block), (right, down) in zip(crowd, offsets, strict=True):
            tokens.append(Token(colour, square, x + right, y + down, size, block))
    return tuple(tokens)


def token_on(square: Square, colour: Colour, pieces: Pieces, sockets: Sockets) -> Token:
    return next(it for it in arrange(pieces, sockets) if it[:2] == (colour, square))


def next_to_leave(token: Token, pieces: Pieces, sockets: Sockets) -> Sockets:
    """The order in which this piece of a yard leaves first, and no other piece shifts."""
    index = INDEX[token.colour]
    order = list(sockets[index])
    chosen = order.index(yard_sockets(token.colour).index((token.x, token.y)))
    first = len(order) - pieces[index].count(YARD)
    order[first], order[chosen] = order[chosen], order[first]
    return (*sockets[:index], tuple(order), *sockets[index + 1 :])


def lifted(pieces: Pieces, colour: Colour, square: Square) -> Pieces:
    own = list(pieces[INDEX[colour]])
    own.remove(square)
    return _with(pieces, colour, own)


def placed(pieces: Pieces, colour: Colour, square: Square) -> Pieces:
    return _with(pieces, colour, sorted((*pieces[INDEX[colour]], square)))


def _with(pieces: Pieces, colour: Colour, own: list[Square]) -> Pieces:
    index = INDEX[colour]
    return (*pieces[:index], tuple(own), *pieces[index + 1 :])
