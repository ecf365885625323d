"""The colours and emblems that the artwork, the pages and the canvas share."""

from typing import Final, NamedTuple

from ghana_ludo.engine.board import Colour

Polygon = tuple[tuple[float, float], ...]


class Paint(NamedTuple):
    """How one player's things look."""

    main: str
    dark: str
    light: str
    #: For an emblem or lettering that lies on `main`.
    mark: str
    #: Corners from -1 to 1, y downward. It tells owners apart without colour.
    emblem: Polygon


INK: Final = "#23160E"
CREAM: Final = "#FFF6E3"
WHITE: Final = "#FFFFFF"
GOLD: Final = "#FCC419"
FOREST: Final = "#0F3524"
WOOD: Final = "#7A4420"
KICK: Final = "#FF6B0A"

#: The wooden frame's width, in cells.
FRAME: Final = 0.3


def _mirrored(*right: tuple[float, float]) -> Polygon:
    return (*right, *((-x, y) for x, y in reversed(right) if x))


_HEART = _mirrored(
    *((0, -0.46), (0.13, -0.64), (0.29, -0.75), (0.48, -0.79), (0.68, -0.74), (0.84, -0.61)),
    *((0.93, -0.43), (0.95, -0.22), (0.88, 0.01), (0.72, 0.25), (0.42, 0.57), (0, 0.93)),
)
_TRIANGLE = _mirrored((0, -1), (0.95, 0.65))
_DIAMOND = _mirrored((0, -1), (0.8, 0), (0, 1))
_CROSS = _mirrored((0.3, -0.9), (0.3, -0.3), (0.9, -0.3), (0.9, 0.3), (0.3, 0.3), (0.3, 0.9))

#: From yellow through green and red to blue, each is plainly darker than the last, and the green
#: is bluish: so they differ in greyscale, and to an eye that lacks any one kind of cone.
PAINTS: Final[dict[Colour, Paint]] = {
    "r": Paint("#DC2A26", "#8E1414", "#FFB9AC", WHITE, _HEART),
    "g": Paint("#1DB877", "#0A6B45", "#B4F0D2", "#03291A", _TRIANGLE),
    "y": Paint("#FFD21F", "#B27400", "#FFEDA8", "#4A2C00", _DIAMOND),
    "b": Paint("#153CAE", "#0B1F62", "#B3CDFF", WHITE, _CROSS),
}

_CORNERS = ((-1, -1), (1, -1), (-1, 1), (1, 1))
#: Each face of the die, from -1 to 1.
PIPS: Final[dict[int, Polygon]] = {
    1: ((0, 0),),
    2: ((1, -1), (-1, 1)),
    3: ((1, -1), (0, 0), (-1, 1)),
    4: _CORNERS,
    5: (*_CORNERS, (0, 0)),
    6: (*_CORNERS, (-1, 0), (1, 0)),
}

#: The axis and degrees that turn the top of the cube to each face. Opposite faces add up to 7.
#: A star, which is no number, takes the place of the 1.
FACE_TURNS: Final = {
    0: ("X", 0),
    1: ("X", 0),
    2: ("X", -90),
    3: ("Y", 90),
    4: ("Y", -90),
    5: ("X", 90),
    6: ("X", 180),
}
#: The CSS transform that brings each face to the top.
FACE_UP: Final = {face: f"rotate{axis}({-turn}deg)" for face, (axis, turn) in FACE_TURNS.items()}
