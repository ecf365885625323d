"""The kicks that a piece has on an open board, and what can stand in their way.

The kicks are found by setting up victims and asking the engine. Obstacles are bits of one
integer, so a kick is open in a position when `not kick.obstacles & obstacles(pieces)`.
"""

from collections.abc import Iterable
from dataclasses import replace
from functools import lru_cache
from typing import Final, NamedTuple

from ghana_ludo.engine import COLOURS, Colour, Move, Position, Rules, legal_moves
from ghana_ludo.engine.board import (
    ACROSS,
    ARM,
    FACES,
    HOME,
    INDEX,
    LANE_LENGTH,
    LANE_OWNER,
    PIECES,
    RING,
    YARD,
    Square,
)
from ghana_ludo.engine.position import Pieces
from ghana_ludo.engine.routes import Route, routes_for

_BETWEEN = sorted({between for between, _ in ACROSS.values()})

#: By square: the bit for a block on it.
BLOCK: Final = tuple(1 << square if square < HOME else 0 for square in range(YARD + 1))
#: By square: the bit for a piece on it, if it lies between two squares that face each other.
TAKEN: Final = tuple(
    1 << HOME + _BETWEEN.index(square) if square in _BETWEEN else 0 for square in range(YARD + 1)
)
#: A TAKEN bit shifted by this says that at least two pieces stand there.
CROWDED: Final = len(_BETWEEN)


class PossibleKick(NamedTuple):
    """A kick on `target` with `face`, by a move that ends there."""

    face: int
    target: Square
    move: Move

    def obstacles(self, origin: Square) -> int:
        """What would stop it, for a piece that began its turn on `origin`."""
        bits = barriers((*self.move.path, self.target))
        if self.move.across is not None:
            between = ACROSS[self.target][0]
            # The kicker is lifted off its own square, so there it takes a second piece.
            bits |= TAKEN[between] << (CROWDED if between == origin else 0)
        return bits


def seen_by(viewer: int, square: Square) -> Square:
    """The square, with the board turned so that the colour with this index sits where red does."""
    if square < RING:
        return (square - ARM * viewer) % RING
    if square < HOME:
        return RING + (square - RING - LANE_LENGTH * viewer) % (HOME - RING)
    return square


def barriers(path: Iterable[Square]) -> int:
    """The obstacles that would stop a walk."""
    bits = 0
    for square in path:
        bits |= BLOCK[square]
    return bits


def obstacles(pieces: Pieces) -> int:
    """The obstacles that stand on the board."""
    bits = 0
    for own in pieces:
        previous = HOME
        for square in own:
            if square == previous:
                bits |= BLOCK[square]
            if taken := TAKEN[square]:
                bits |= taken | (bits & taken) << CROWDED
            previous = square
    return bits


@lru_cache(maxsize=64)
def kick_rules(rules: Rules) -> Rules:
    """The rules less those that have no bearing on kicks, so that tables can be shared."""
    if not rules.kicks:
        return Rules(kicks=False)
    return replace(
        rules,
        tip_side_kick=rules.tip_side_kick or not rules.side_kick,
        three_sixes=True,
        kick_earns_roll=False,
        pieces_to_win=PIECES,
        play_for_places=False,
        head_start=False,
        turn_limit=None,
    )


@lru_cache(maxsize=2048)
def kicks_from(rules: Rules, colour: Colour, origin: Square) -> tuple[PossibleKick, ...]:
    """Every kick that a piece could make, were there an opponent to kick."""
    if rules.partners:
        return kicks_from(replace(rules, partners=False), colour, origin)
    if colour != "r":
        # Turning red's kicks about the centre is far quicker than asking again.
        turn = _TURNED[INDEX[colour]]
        return tuple(
            PossibleKick(face, turn[target], _turned(move, turn))
            for face, target, move in kicks_from(rules, "r", turn.index(origin))
        )
    return tuple(
        PossibleKick(face, move.end, move)
        for face in FACES
        for walks in [routes_for(colour, face)[origin]]
        for route in (walks.forward, walks.backward, walks.raid)
        if route and route.landing != HOME
        for move in legal_moves(_with_victims(colour, route), face, rules)
        if move.path == route.walk.path and len(move.kicked_squares) == 1
    )


_TURNED = [[seen_by(-index, square) for square in range(YARD + 1)] for index in INDEX.values()]


def _turned(move: Move, turn: list[Square]) -> Move:
    origin, path, back, kick, across, raid, *_ = move
    across = None if across is None else turn[across]
    return Move(turn[origin], tuple([turn[square] for square in path]), back, kick, across, raid)


def _with_victims(colour: Colour, route: Route) -> Position:
    """A lone piece, with a victim wherever this route could find one."""
    victim = LANE_OWNER[route.landing] if route.in_foreign_lane else COLOURS[INDEX[colour] - 1]
    facing = HOME if route.facing is None else route.facing
    pieces: list[tuple[Square, ...]] = [()] * len(COLOURS)
    pieces[INDEX[colour]] = tuple(sorted((route.walk.origin, HOME, HOME, HOME)))
    pieces[INDEX[victim]] = tuple(sorted((route.landing, facing, HOME, HOME)))
    return Position(tuple(pieces), colour)
