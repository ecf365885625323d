"""The small pictures that are stamped on the canvas. Each is drawn once, at the size in use."""

import math
from typing import Final

from ghana_ludo.browser.canvas.strokes import Shape, polygon
from ghana_ludo.engine import COLOURS, Colour
from ghana_ludo.palette import CREAM, GOLD, INK, KICK, PAINTS, PIPS, WHITE

#: Files of the build's artwork, which light mode and the help pictures use too.
ARTWORK: Final = tuple(f"{kind}-{c}" for kind in ("piece", "block", "pawn") for c in COLOURS)
#: Shapes lie in a box of this width, round the origin.
BOX: Final = 100


def _circle(radius: float, x: float = 0, y: float = 0) -> str:
    arc = f"a{radius} {radius} 0 1 0"
    return f"M{x - radius} {y}{arc} {2 * radius} 0{arc} {-2 * radius} 0z"


def _star(points: int, outer: float, inner: float) -> str:
    corners = ((inner if n % 2 else outer, math.pi * n / points) for n in range(2 * points))
    return polygon(
        (radius * math.sin(angle), -radius * math.cos(angle)) for radius, angle in corners
    )


def _square(half: float, corner: float) -> str:
    side, arc = 2 * (half - corner), f"a{corner} {corner} 0 0 1"
    return (
        f"M{corner - half} {-half}h{side}{arc} {corner} {corner}v{side}{arc} {-corner} {corner}"
        f"h{-side}{arc} {-corner} {-corner}v{-side}{arc} {corner} {-corner}z"
    )


def _face(face: int) -> tuple[Shape, ...]:
    if not face:
        return Shape(_circle(38), GOLD, INK, 4), Shape(_star(5, 31, 12.4), INK)
    radius, fill = (17, PAINTS["r"].main) if face == 1 else (10.5, INK)
    return (Shape("".join(_circle(radius, 27 * x, 27 * y) for x, y in PIPS[face]), fill),)


def _of_colour(colour: Colour) -> dict[str, tuple[Shape, ...]]:
    main = PAINTS[colour].main
    return {
        f"halo-{colour}": (
            Shape(_circle(38), WHITE, glow=WHITE),
            Shape(_circle(36), WHITE, INK, 2.5, glow=main),
        ),
        f"spot-{colour}": (
            Shape(_circle(36), WHITE, glow=WHITE),
            Shape(_circle(33), main, INK, 3.5, glow=main),
            Shape(_circle(21), WHITE),
            Shape(_circle(10), main),
        ),
        f"pointer-{colour}": (
            Shape("M-30-24H30L0 28z", WHITE, WHITE, 26),
            Shape("M-30-24H30L0 28z", main, INK, 11),
        ),
        f"confetti-{colour}": (Shape("M-45-25h90v50h-90z", main, CREAM, 8),),
    }


DRAWN: Final[dict[str, tuple[Shape, ...]]] = {
    **{name: shapes for colour in COLOURS for name, shapes in _of_colour(colour).items()},
    **{f"face-{face}": _face(face) for face in range(7)},
    "blank": (Shape(_square(50, 18), WHITE),),
    "shadow": (Shape(_circle(34), "#23160e38", glow=INK),),
    "kick": (
        Shape(_star(8, 42, 29), KICK, INK, 2.5, glow=KICK),
        Shape(_star(8, 33, 24), "#FFD9A0"),
    ),
    "bang": (Shape(_star(11, 47, 27), KICK, INK, 2), Shape(_star(11, 32, 17), "#FFE45C")),
    "star": (Shape(_star(5, 45, 20), GOLD, INK, 6),),
    "victim": (
        Shape(_circle(43), KICK, INK, 9),
        Shape("M-18-18 18 18M18-18-18 18", "", WHITE, 15),
    ),
    "raider": (
        Shape("M-24-34 36 0-24 34-12 0z", INK, INK, 26),
        Shape("M-24-34 36 0-24 34-12 0z", WHITE, WHITE, 5),
    ),
}
