"""Where things lie on the 15x15 cross, in cells from its top-left corner, y downward."""

from functools import cache
from typing import Final

from ghana_ludo.engine.board import ARM, HOME, INDEX, LANE_LENGTH, RING, YARD, Colour, Square

Point = tuple[float, float]

SIDE: Final = 15

# Red's quarter; the other three are the same, turned about the centre.
_RED_RING = (
    *((column + 0.5, 6.5) for column in range(1, 6)),
    *((6.5, row + 0.5) for row in range(5, -1, -1)),
    (7.5, 0.5),
    (8.5, 0.5),
)
_RED_LANE = tuple((column + 0.5, 7.5) for column in range(1, 6))
_RED_YARD = (3.0, 3.0)
_RED_SOCKETS = ((1.6, 1.6), (4.4, 1.6), (4.4, 4.4), (1.6, 4.4))
_RED_HOME = (6.5, 7.5)
_RED_HOME_SPOTS = ((6.33, 7.22), (6.33, 7.78), (6.33, 6.66), (6.33, 8.34))


def turned(point: Point, quarters: int) -> Point:
    """The point after turning the board clockwise by so many quarters."""
    x, y = point
    for _ in range(quarters % 4):
        x, y = SIDE - y, x
    return x, y


def yard_centre(colour: Colour) -> Point:
    return turned(_RED_YARD, INDEX[colour])


@cache
def yard_sockets(colour: Colour) -> tuple[Point, ...]:
    """Where the four pieces wait."""
    return tuple(turned(socket, INDEX[colour]) for socket in _RED_SOCKETS)


@cache
def home_spots(colour: Colour) -> tuple[Point, ...]:
    """Where the pieces that are home rest, small, in their order of arrival."""
    return tuple(turned(spot, INDEX[colour]) for spot in _RED_HOME_SPOTS)


@cache
def centre_of(square: Square, colour: Colour) -> Point:
    """The middle of a square. The colour says whose home or yard is meant."""
    if square == YARD:
        return yard_centre(colour)
    if square == HOME:
        return turned(_RED_HOME, INDEX[colour])
    if square < RING:
        quarter, step = divmod(square, ARM)
        return turned(_RED_RING[step], quarter)
    quarter, depth = divmod(square - RING, LANE_LENGTH)
    return turned(_RED_LANE[depth], quarter)
