"""How a slide or a hold becomes a throw's direction and strength. Neither can affect the face."""

import math
from typing import Final, NamedTuple

from ghana_ludo.browser.canvas.camera import Lens, clamp
from ghana_ludo.browser.canvas.throw import Pose
from ghana_ludo.engine.geometry import Point
from ghana_ludo.table.dice import DANGER, GENTLE, MAX_STRENGTH

#: A press shorter than this is a tap.
HOLD_SECONDS: Final = 0.3
WIND_SECONDS: Final = 2.0
#: The slide of full strength, as a share of the stage. It is the same at every zoom.
FULL_SLIDE: Final = 0.6
#: A slide that comes back to within so many pixels of its start throws nothing.
_CALLED_OFF: Final = 16


class Aim(NamedTuple):
    #: Degrees on the board, as the roll command has them.
    direction: int
    strength: int

    @property
    def dangerous(self) -> bool:
        return self.strength > DANGER


def slid(die: Pose, slide: Point, lens: Lens) -> Aim | None:
    length = math.hypot(*slide)
    if length < _CALLED_OFF:
        return None
    x, y, _ = lens.project(die.x, die.y)
    # One pixel along: the finger itself may be above the horizon.
    right, down = lens.unproject((x + slide[0] / length, y + slide[1] / length))
    direction = round(math.degrees(math.atan2(down - die.y, right - die.x))) % 360
    strength = round(MAX_STRENGTH * length / (FULL_SLIDE * lens.side))
    return Aim(direction, int(clamp(strength, 1, MAX_STRENGTH)))


def wound(direction: int, seconds: float) -> Aim | None:
    """None while the press could still be a tap."""
    if seconds < HOLD_SECONDS:
        return None
    share = min(1, (seconds - HOLD_SECONDS) / WIND_SECONDS)
    return Aim(direction, round(GENTLE + (MAX_STRENGTH - GENTLE) * share))
