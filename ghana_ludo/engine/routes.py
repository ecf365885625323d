"""Every walk that a roll could give on an empty board, worked out once."""

from dataclasses import dataclass
from functools import cache
from typing import NamedTuple

from ghana_ludo.engine.board import (
    ACROSS,
    DISTANCE,
    FACES,
    GATE_OWNER,
    HOME,
    LANE,
    LANE_LENGTH,
    LANE_OWNER,
    RING,
    SQUARE_NAMES,
    SQUARES_BY_NAME,
    START,
    YARD,
    Colour,
    Square,
    is_raider,
    next_square,
)


class Move(NamedTuple):
    """One piece's move. `str(move)` is its notation."""

    origin: Square
    #: The squares walked, ending with the landing.
    path: tuple[Square, ...]
    back: bool = False
    #: Whether it kicks on the landing square.
    kick: bool = False
    #: The facing square that it then crosses to and kicks on.
    across: Square | None = None
    #: Whether it is a home kick.
    raid: bool = False
    #: Whether its kicks leave the pieces of the opposite colour, a partner, standing.
    spares_partner: bool = False
    #: Whether the piece is the partner's, which a colour moves once it has finished.
    partners_piece: bool = False

    @property
    def landing(self) -> Square:
        return self.path[-1]

    @property
    def end(self) -> Square:
        """Where the piece stands afterwards."""
        return self.path[-1] if self.across is None else self.across

    @property
    def kicked_squares(self) -> tuple[Square, ...]:
        on_landing = (self.path[-1],) if self.kick else ()
        return on_landing if self.across is None else (*on_landing, self.across)

    def __str__(self) -> str:
        way = "<" if self.back else ">"
        text = f"{SQUARE_NAMES[self.origin]}{way}{SQUARE_NAMES[self.landing]}{'x' * self.kick}"
        return text if self.across is None else f"{text}/{SQUARE_NAMES[self.across]}x"


# Slots are read faster than a named tuple is unpacked, and these are read at every roll.
@dataclass(frozen=True, slots=True)
class Route:
    """A walk, with what the rules need to know about where it ends."""

    walk: Move
    landing: Square
    #: The square that faces the landing, if one does.
    facing: Square | None
    in_foreign_lane: bool


@dataclass(frozen=True, slots=True)
class Routes:
    """The walks open to a piece on one square with one roll."""

    forward: Route | None
    backward: Route | None
    raid: Route | None


@cache
def routes_for(colour: Colour, roll: int) -> tuple[Routes, ...]:
    """The routes from each square. From the yard it is the way out, whatever the roll."""
    return tuple(
        Routes(*(_route(colour, walk(colour, origin, roll)) for walk in (_forward, _back, _raid)))
        for origin in range(YARD + 1)
    )


def walk_named(notation: str, colour: Colour) -> Move | None:
    """The squares of the move with this notation; None if no roll takes this colour that way."""
    walked, _, across = notation.replace("x", "").partition("/")
    start, _, end = walked.replace("<", ">").partition(">")
    if start not in SQUARES_BY_NAME or end not in SQUARES_BY_NAME:
        return None
    origin, landing = SQUARES_BY_NAME[start], SQUARES_BY_NAME[end]
    if "<" in walked:
        way, roll = _back, (origin - landing) % RING
    elif origin < RING and is_raider(colour, landing):
        # A raid walks as the lane's owner would.
        steps_home = DISTANCE[LANE_OWNER[landing]]
        way, roll = _raid, steps_home[origin] - steps_home[landing]
    else:
        way, roll = _forward, DISTANCE[colour][origin] - DISTANCE[colour][landing]
    walk = way(colour, origin, roll) if roll in FACES else None
    if walk is None or walk.landing != landing:
        return None
    return walk._replace(across=SQUARES_BY_NAME.get(across))


def _route(colour: Colour, walk: Move | None) -> Route | None:
    if walk is None:
        return None
    facing = ACROSS[walk.landing][1] if walk.landing in ACROSS else None
    return Route(walk, walk.landing, facing, is_raider(colour, walk.landing))


def _forward(colour: Colour, origin: Square, roll: int) -> Move | None:
    if origin == YARD:
        return Move(origin, (START[colour],))
    path = [origin]
    for _ in range(roll):
        if path[-1] == HOME:
            return None
        path.append(next_square(colour, path[-1]))
    return Move(origin, tuple(path[1:]))


def _back(colour: Colour, origin: Square, roll: int) -> Move | None:
    if origin >= RING:
        return None
    return Move(origin, tuple((origin - step) % RING for step in range(1, roll + 1)), back=True)


def _raid(colour: Colour, origin: Square, roll: int) -> Move | None:
    if origin >= RING:
        return None
    ring = [(origin + step) % RING for step in range(roll)]
    for steps, square in enumerate(ring):
        owner, depth = GATE_OWNER.get(square, colour), roll - steps
        if owner != colour and depth <= LANE_LENGTH:
            return Move(origin, (*ring[1 : steps + 1], *LANE[owner][:depth]), kick=True, raid=True)
    return None
