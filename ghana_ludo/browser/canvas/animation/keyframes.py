"""Animations as the browser takes them. Only transforms and opacity change, so that the
compositor plays them with no help from Python."""

from typing import Final, NamedTuple

Keyframe = dict[str, str | float]

#: Exact halves of a parabola, for something that is thrown up and comes down.
RISING: Final = "cubic-bezier(.33,.67,.67,1)"
FALLING: Final = "cubic-bezier(.33,0,.67,.33)"


class Track(NamedTuple):
    """One element's animation. It holds its last keyframe until the next animation begins."""

    #: A CSS selector.
    target: str
    keyframes: list[Keyframe]
    seconds: float
    delay: float = 0.0
    repeats: bool = False


def timed(target: str, keyframes: list[tuple[float, Keyframe]]) -> Track:
    """A track from keyframes that each have their time, in seconds."""
    start, seconds = keyframes[0][0], keyframes[-1][0] - keyframes[0][0]
    frames = [frame | {"offset": round((at - start) / seconds, 4)} for at, frame in keyframes]
    return Track(target, frames, seconds, start)


def placed_at(x: float, y: float, size: float = 1, z: str = "0px") -> str:
    """The transform of an element one cell wide, as the stylesheet places it."""
    return (
        f"translate3d({x * 100:.0f}%,{y * 100:.0f}%,{z})scale3d({size:.2f},{size:.2f},{size:.2f})"
    )


def cells(length: float) -> str:
    return f"calc(var(--cell)*{length:.2f})"
