"""The moments worth a fuss: a kick, a piece home and a win."""

import math
from typing import Final

from ghana_ludo.browser.canvas.camera import Lens
from ghana_ludo.browser.canvas.figures import top_of, turned
from ghana_ludo.browser.canvas.legs import Leg
from ghana_ludo.browser.canvas.strokes import Label, Stroke
from ghana_ludo.engine import COLOURS
from ghana_ludo.palette import INK, KICK

#: Successive multiples of this angle never line up.
_GOLDEN_ANGLE: Final = 2.39996
_CONFETTI: Final = 22
_STARS: Final = 7


def beneath(leg: Leg, progress: float, lens: Lens) -> list[Stroke]:
    if leg.effect != "kick" or leg.where is None:
        return []
    x, y, scale = lens.project(leg.where.x, leg.where.y)
    size = scale * (1.6 + 2 * min(1, progress * 5))
    return [turned("bang", x, y, size, progress, min(1, 2.5 * (1 - progress)))]


def above(leg: Leg, progress: float, lens: Lens) -> list[Stroke]:
    if leg.where is None:
        return []
    if leg.effect == "kick":
        x, top, scale = top_of(leg.where, lens)
        y = top - scale * (0.9 + progress) if top > 3 * scale else top + scale * (3 + progress)
        return [Label(f"{leg.word.capitalize()}!", x, y, KICK, INK, 17)]

    x, y, scale = lens.project(leg.where.x, leg.where.y)
    won = leg.effect == "win"
    spread = (1 - (1 - progress) ** 3) * (0.5 * lens.side if won else 2.2 * scale)
    fall = 0.2 * lens.side * progress**2 if won else 0
    strokes: list[Stroke] = []
    for n in range(_CONFETTI if won else _STARS):
        angle = n * (_GOLDEN_ANGLE if won else math.tau / _STARS)
        far = spread * (math.sqrt((n + 1) / _CONFETTI) if won else 1)
        sprite = f"confetti-{COLOURS[n % 4]}" if won and n % 3 else "star"
        at = x + far * math.cos(angle), y + far * math.sin(angle) + fall
        strokes.append(
            turned(sprite, *at, 0.8 * scale, n + 6 * progress, min(1, 4 * (1 - progress)))
        )
    return strokes
