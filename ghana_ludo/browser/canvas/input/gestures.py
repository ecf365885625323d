"""Tells taps, drags and pinches apart, from the places of fingers."""

import math
from typing import Literal, NamedTuple

from ghana_ludo.engine.geometry import Point
from ghana_ludo.protocol.store.board import TAP_SLOP


class Gesture(NamedTuple):
    """Each press ends in exactly one tap, drop or cancel."""

    kind: Literal["press", "tap", "drag", "drop", "cancel", "pinch"]
    at: Point
    #: Since the last gesture.
    shift: Point = (0, 0)
    factor: float = 1


class Fingers:
    def __init__(self) -> None:
        self._at: dict[int, Point] = {}
        self._state: Literal["pressed", "dragging", "pinching"] = "pressed"

    @property
    def touching(self) -> bool:
        return bool(self._at)

    def down(self, finger: int, at: Point, *, carrying: bool = False) -> Gesture | None:
        """While the first finger is `carrying` a piece or the die, another is taken for a palm."""
        if not self._at:
            self._at, self._state = {finger: at}, "pressed"
            return Gesture("press", at)
        if len(self._at) > 1 or (carrying and self._state == "dragging"):
            return None
        self._at[finger] = at
        was, self._state = self._state, "pinching"
        return None if was == "pinching" else Gesture("cancel", at)

    def move(self, finger: int, at: Point) -> Gesture | None:
        last = self._at.get(finger)
        if last is None or (self._state == "pressed" and math.dist(last, at) < TAP_SLOP):
            return None
        self._at[finger] = at
        shift = at[0] - last[0], at[1] - last[1]
        if self._state != "pinching":
            self._state = "dragging"
            return Gesture("drag", at, shift)
        other = next((place for key, place in self._at.items() if key != finger), None)
        if other is None:
            return None
        middle = (at[0] + other[0]) / 2, (at[1] + other[1]) / 2
        factor = max(math.dist(at, other), TAP_SLOP) / max(math.dist(last, other), TAP_SLOP)
        return Gesture("pinch", middle, (shift[0] / 2, shift[1] / 2), factor)

    def up(self, finger: int, at: Point) -> Gesture | None:
        pressed = self._at.pop(finger, None)
        if pressed is None or self._state == "pinching":
            return None
        return Gesture("drop", at) if self._state == "dragging" else Gesture("tap", pressed)

    def forget(self) -> Gesture:
        """The browser has taken the fingers away."""
        self._at = {}
        return Gesture("cancel", (0, 0))
