"""What a frame is made of. Pure code lists these, in CSS pixels, and the painter draws them."""

from collections.abc import Iterable, Sequence
from typing import NamedTuple


class Stamp(NamedTuple):
    """A sprite, by its top left corner."""

    sprite: str
    x: float
    y: float
    width: float
    height: float


class Decal(NamedTuple):
    """A sprite, by its middle and the vectors along its two sides."""

    sprite: str
    matrix: tuple[float, float, float, float, float, float]
    alpha: float = 1.0


class Shape(NamedTuple):
    """In SVG's path notation. The stroke is drawn over the fill."""

    path: str
    fill: str = ""
    stroke: str = ""
    width: float = 0.0
    #: Only for sprites, which are drawn once: a blur costs too much for every frame.
    glow: str = ""


class Label(NamedTuple):
    """Words on a pill, by its middle. The painter keeps it on the stage."""

    text: str
    x: float
    y: float
    fill: str
    ink: str
    size: float = 13


Stroke = Stamp | Decal | Shape | Label


def line(points: Iterable[Sequence[float]]) -> str:
    return "M" + " ".join([f"{point[0]:.1f} {point[1]:.1f}" for point in points])


def polygon(points: Iterable[Sequence[float]]) -> str:
    return line(points) + "z"
