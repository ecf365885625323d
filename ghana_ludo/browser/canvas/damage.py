"""Which part of the canvas differs from the last frame. Mostly that is the die, or one piece."""

from collections.abc import Sequence
from typing import Final

from ghana_ludo.browser.canvas.strokes import Box, Decal, Shape, Stamp, Stroke

EVERYWHERE: Final[Box] = (-1e4, -1e4, 1e4, 1e4)
#: For soft edges, and for rounding the box to whole pixels.
_MARGIN: Final = 3


def box_of(stroke: Stroke) -> Box:
    if type(stroke) is Stamp:
        _, x, y, width, height = stroke
        return x, y, x + width, y + height
    if type(stroke) is Decal:
        a, b, c, d, x, y = stroke[1]
        right, down = (abs(a) + abs(c)) / 2, (abs(b) + abs(d)) / 2
        return x - right, y - down, x + right, y + down
    return (stroke.box if type(stroke) is Shape else None) or EVERYWHERE


def damage(before: Sequence[Stroke], now: Sequence[Stroke]) -> tuple[Box, list[Stroke]] | None:
    """The box to clear, and the strokes that touch it; None if the frames are alike."""
    changed = set(before).symmetric_difference(now)
    if not changed:
        return None if before == now else (EVERYWHERE, list(now))
    lefts, tops, rights, bottoms = zip(*map(box_of, changed), strict=True)
    left, top = min(lefts) - _MARGIN, min(tops) - _MARGIN
    right, bottom = max(rights) + _MARGIN, max(bottoms) + _MARGIN
    touching = [
        stroke
        for stroke in now
        if stroke in changed
        or (
            (box := box_of(stroke))[0] < right + _MARGIN
            and box[2] > left - _MARGIN
            and box[1] < bottom + _MARGIN
            and box[3] > top - _MARGIN
        )
    ]
    return (left, top, right, bottom), touching
