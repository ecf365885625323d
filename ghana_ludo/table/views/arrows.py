"""An arrow along a move's way, for a review and a puzzle. Places are in cells."""

from collections.abc import Sequence
from math import hypot
from typing import Final

from ghana_ludo.engine.geometry import Point

_HEAD: Final = 0.42


def arrow_path(points: Sequence[Point], short_by: float) -> str:
    """An SVG path, which stops this far short of the last point."""
    start, tip = _towards(points[0], points[1], 0.3), _towards(points[-1], points[-2], short_by)
    back = _towards(tip, points[-2], _HEAD)
    dx, dy = 0.8 * (back[1] - tip[1]), 0.8 * (tip[0] - back[0])
    head = [(back[0] + dx, back[1] + dy), tip, (back[0] - dx, back[1] - dy)]
    lines = [start, *points[1:-1], tip], head
    return "".join("M" + "L".join(f"{x:g} {y:g}" for x, y in line) for line in lines)


def _towards(start: Point, aim: Point, distance: float) -> Point:
    dx, dy = aim[0] - start[0], aim[1] - start[1]
    share = distance / hypot(dx, dy)
    return start[0] + dx * share, start[1] + dy * share
