"""The bursts that mark a kick, a piece home and a win."""

import math
from typing import Final

from ghana_ludo.browser.canvas.animation.keyframes import RISING, Keyframe, Track, cells, placed_at
from ghana_ludo.browser.canvas.render.camera import MIDDLE
from ghana_ludo.engine import COLOURS, Colour
from ghana_ludo.engine.geometry import Point, yard_centre
from ghana_ludo.table import pace

WIN_SECONDS: Final = 2.4

_GROUND: Final = "#ground-effects"
_AIR: Final = "#air-effects"
_SCREEN: Final = "#screen-effects"
_STARS: Final = 7
_CONFETTI: Final = 36
#: Successive multiples of this fraction spread evenly, and never repeat.
_GOLDEN: Final = 0.618034


def kick(at: Point, word: str, delay: float) -> list[Track]:
    """A flash under the victim, a jolt of the table, and the kick's name."""
    flash: list[Keyframe] = [
        {"transform": placed_at(*at, 0.2), "opacity": 1, "easing": RISING},
        {"transform": placed_at(*at, 1), "opacity": 1, "offset": 0.25},
        {"transform": placed_at(*at, 1.15), "opacity": 0},
    ]
    jolts = ((0, 0), (-3, 3), (3, -2), (-2, 1), (0, 0))
    jolt: list[Keyframe] = [{"transform": f"translate({x}px,{y}px)"} for x, y in jolts]
    # Towards the middle, so that the word is whole on the screen and leaves the kick in view.
    away = max(math.dist(at, (MIDDLE, MIDDLE)), 1)
    x, y = (place + (MIDDLE - place) * 2.8 / away for place in at)
    facing = f"{placed_at(x, y, z=cells(2))}var(--facing)"
    name: list[Keyframe] = [
        {"transform": f"{facing}scale(.3)", "opacity": 1, "easing": RISING},
        {"transform": f"{facing}scale(1.15)", "offset": 0.2},
        {"transform": f"{facing}scale(1)", "opacity": 1, "offset": 0.85},
        {"transform": f"{facing}scale(1)", "opacity": 0},
    ]
    return [
        Track(_GROUND, flash, pace.KICK, delay, "flash"),
        Track("#pieces", jolt, 0.22, delay),
        Track(_AIR, name, pace.KICK, delay, "shout", f"{word.capitalize()}!"),
    ]


def stars(at: Point, seconds: float, delay: float) -> list[Track]:
    """Round a piece that has come home."""

    def star(angle: float) -> Track:
        end = at[0] + 2.2 * math.cos(angle), at[1] + 2.2 * math.sin(angle)
        frames: list[Keyframe] = [
            {"transform": placed_at(*at, 0.4), "opacity": 1, "easing": RISING},
            {"transform": placed_at(*end, 1), "opacity": 1, "offset": 0.75},
            {"transform": placed_at(*end, 0.6), "opacity": 0},
        ]
        return Track(_GROUND, frames, seconds, delay, "star")

    return [star(math.tau * n / _STARS) for n in range(_STARS)]


def win(colour: Colour) -> list[Track]:
    """Rays turn behind the winner, whose portrait jumps, and confetti falls over the table."""
    at = yard_centre(colour)
    rays: list[Keyframe] = [
        {"transform": f"{placed_at(*at, 0.2)}rotate(0deg)", "opacity": 1},
        {"transform": f"{placed_at(*at, 1)}rotate(25deg)", "offset": 0.15},
        {"transform": f"{placed_at(*at, 1)}rotate(110deg)", "opacity": 1, "offset": 0.85},
        {"transform": f"{placed_at(*at, 1)}rotate(130deg)", "opacity": 0},
    ]
    jumps: list[Keyframe] = [
        {"transform": f"scale({size})", "easing": "ease-in-out"}
        for size in (1, 1.45, 1.2, 1.45, 1.2, 1.45, 1)
    ]
    return [
        Track(_GROUND, rays, WIN_SECONDS, 0, "rays"),
        Track(f".seat.of-{colour} .face", jumps, WIN_SECONDS),
        *(_confetti(n) for n in range(_CONFETTI)),
    ]


def _confetti(n: int) -> Track:
    """Fired from a bottom corner, it slows, and flutters down."""
    spread, lift = n * _GOLDEN % 1, n * n * _GOLDEN % 1
    start = n % 2 * 100
    x = abs(start - 8 - 80 * spread)

    def at(right: float, down: float, turns: float) -> str:
        return f"translate({right:.0f}cqw,{down:.0f}cqh)rotate3d(1,{lift:.1f},.6,{turns}turn)"

    frames: list[Keyframe] = [
        {"transform": at(start, 104, 0), "opacity": 1, "easing": "cubic-bezier(.1,.8,.4,1)"},
        {"transform": at(x, 2 + 45 * lift, 1), "offset": 0.3, "easing": "ease-in"},
        {"transform": at(x + 16 * lift - 8, 104, 3 + n % 3), "opacity": 1},
    ]
    delay = 0.1 * (n % 5)
    return Track(_SCREEN, frames, WIN_SECONDS - delay, delay, f"confetti of-{COLOURS[n // 2 % 4]}")
