"""Where every piece stands, whose turn it is, and the notation for both."""

from collections.abc import Iterable, Mapping
from functools import lru_cache
from typing import NamedTuple

from ghana_ludo.engine.board import (
    COLOUR_NAMES,
    COLOURS,
    DISTANCE,
    HEAD_START,
    HOME,
    INDEX,
    LANE_OWNER,
    PARTNER,
    PIECES,
    SQUARE_NAMES,
    SQUARES_BY_NAME,
    YARD,
    Colour,
    Square,
    is_raider,
)
from ghana_ludo.engine.routes import Move

Pieces = tuple[tuple[Square, ...], ...]


class Position(NamedTuple):
    """`str(position)` is its notation, which `Position.parse` reads."""

    #: Each colour's squares, sorted, in the order r g y b. Empty for one that isn't playing.
    pieces: Pieces
    turn: Colour

    @classmethod
    def start(cls, colours: Iterable[Colour], turn: Colour, head_start: bool = False) -> "Position":
        """Every piece in its yard, but for two of each colour with a head start."""
        squares = {it: HEAD_START[it] if head_start else (YARD,) * PIECES for it in colours}
        return _checked(squares, turn)

    @classmethod
    def parse(cls, text: str) -> "Position":
        """Read the notation. Raises ValueError, naming what is wrong."""
        *sides, turn = text.split() or [""]
        if not sides or ":" in turn:
            raise ValueError("a position is each colour's four places, then the colour to move")
        squares: dict[Colour, tuple[Square, ...]] = {}
        for side in sides:
            letter, _, places = side.partition(":")
            colour = parse_colour(letter)
            if colour in squares:
                raise ValueError(f"{COLOUR_NAMES[colour]} is listed twice")
            squares[colour] = tuple(sorted(_parse_square(name) for name in places.split(",")))
        return _checked(squares, parse_colour(turn))

    @property
    def colours(self) -> tuple[Colour, ...]:
        """The colours that are playing."""
        return tuple(colour for colour, own in zip(COLOURS, self.pieces, strict=True) if own)

    def squares(self, colour: Colour) -> tuple[Square, ...]:
        return self.pieces[INDEX[colour]]

    def distance_left(self, colour: Colour) -> int:
        """The steps that all four of this colour's pieces still have to go."""
        return sum(DISTANCE[colour][square] for square in self.squares(colour))

    def owner(self, move: Move) -> Colour:
        """Whose piece a legal move moves: the colour to move's, or its partner's."""
        return PARTNER[self.turn] if move.partners_piece else self.turn

    def victims(self, move: Move) -> tuple[tuple[Colour, Square], ...]:
        """The pieces that a legal move sends back to their yards."""
        unharmed = (self.turn, PARTNER[self.turn]) if move.spares_partner else (self.turn,)
        return tuple(
            (colour, square)
            for square in move.kicked_squares
            for colour, own in zip(COLOURS, self.pieces, strict=True)
            if colour not in unharmed and square in own
        )

    def ground(self, move: Move) -> int:
        """How many steps nearer home a move leaves its piece; negative if it loses ground."""
        distance = DISTANCE[self.owner(move)]
        return distance[move.origin] - distance[move.end]

    def makes_block(self, move: Move) -> bool:
        return move.end != HOME and move.end in self.squares(self.owner(move))

    def after(self, move: Move) -> "Position":
        """The pieces after a legal move. The colour to move is unchanged."""
        return Position(moved(self.pieces, INDEX[self.owner(move)], move), self.turn)

    def withdrawn(self, colour: Colour) -> "Position":
        """With this colour's pieces back in the yard, but for those that are home."""
        pieces = list(self.pieces)
        own = self.squares(colour)
        pieces[INDEX[colour]] = tuple(sorted(HOME if square == HOME else YARD for square in own))
        return Position(tuple(pieces), self.turn)

    def __str__(self) -> str:
        return f"{_notation(self.pieces)} {self.turn}"


@lru_cache(maxsize=4096)
def _notation(pieces: Pieces) -> str:
    return " ".join(
        f"{colour}:{','.join([SQUARE_NAMES[square] for square in own])}"
        for colour, own in zip(COLOURS, pieces, strict=True)
        if own
    )


def moved(pieces: Pieces, mover: int, move: Move) -> Pieces:
    """The pieces after a move by a piece of the colour with this index."""
    across = move.across
    after = [*pieces]
    if move.kick or across is not None:
        neighbours = mover - 1, mover - 3
        opponents = neighbours if move.spares_partner else (*neighbours, mover - 2)
        for square in move.kicked_squares:
            for index in opponents:
                if square in after[index]:
                    kept = [*after[index], YARD]
                    kept.remove(square)
                    after[index] = tuple(kept)
    own = [*pieces[mover]]
    own[own.index(move.origin)] = move.path[-1] if across is None else across
    own.sort()
    after[mover] = tuple(own)
    return tuple(after)


def parse_colour(letter: str) -> Colour:
    for colour in COLOURS:
        if colour == letter:
            return colour
    raise ValueError(f"{letter[:20]!r} is not a colour: use r, g, y or b")


def _parse_square(name: str) -> Square:
    if name not in SQUARES_BY_NAME:
        raise ValueError(f"{name[:20]!r} is not a square: use 0 to 51, r1 to b5, home or yard")
    return SQUARES_BY_NAME[name]


def _checked(squares: Mapping[Colour, tuple[Square, ...]], turn: Colour) -> Position:
    if len(squares) < 2:
        raise ValueError("a position needs at least two colours")
    if turn not in squares:
        raise ValueError(f"{COLOUR_NAMES[turn]} is to move, but isn't playing")
    for colour, own in squares.items():
        name = COLOUR_NAMES[colour]
        if len(own) != PIECES:
            raise ValueError(f"{name} needs four pieces, not {len(own)}")
        for square in own:
            place, together = SQUARE_NAMES[square], own.count(square)
            if square < HOME and together > 2:
                raise ValueError(f"three {name} pieces cannot share {place}")
            if is_raider(colour, square) and together > 1:
                raise ValueError(f"two {name} raiders cannot share {place}")
            if LANE_OWNER.get(square, colour) not in squares:
                raise ValueError(f"{place} is in the lane of a colour that isn't playing")
    return Position(tuple(squares.get(colour, ()) for colour in COLOURS), turn)
