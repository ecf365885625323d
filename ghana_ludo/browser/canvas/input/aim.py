"""How a slide or a hold becomes a throw's direction and power. Neither can affect the face."""

import math
from typing import Final, NamedTuple

from ghana_ludo.browser.canvas.animation.die_animation import Pose
from ghana_ludo.browser.canvas.render.camera import Projection, clamp
from ghana_ludo.engine.geometry import Point
from ghana_ludo.protocol.commands import DANGER, GENTLE, MAX_POWER
from ghana_ludo.protocol.store.board import TAP_SECONDS

WIND_SECONDS: Final = 2.0
#: The slide of full power, as a share of the stage. It is the same at every zoom.
FULL_SLIDE: Final = 0.6
#: A slide that comes back to within so many pixels of its start throws nothing.
_CALLED_OFF: Final = 16


class Aim(NamedTuple):
    #: Degrees on the board, as the roll command has them.
    direction: int
    power: int

    @property
    def dangerous(self) -> bool:
        return self.power > DANGER


def slid(die: Pose, slide: Point, projection: Projection) -> Aim | None:
    length = math.hypot(*slide)
    if length < _CALLED_OFF:
        return None
    x, y, _ = projection.project(die.x, die.y)
    # One pixel along: the finger itself may be above the horizon.
    right, down = projection.unproject((x + slide[0] / length, y + slide[1] / length))
    direction = round(math.degrees(math.atan2(down - die.y, right - die.x))) % 360
    power = round(MAX_POWER * length / (FULL_SLIDE * projection.side))
    return Aim(direction, int(clamp(power, 1, MAX_POWER)))


def wound(direction: int, seconds: float) -> Aim | None:
    """None while the press could still be a tap."""
    if seconds < TAP_SECONDS:
        return None
    share = min(1, (seconds - TAP_SECONDS) / WIND_SECONDS)
    return Aim(direction, round(GENTLE + (MAX_POWER - GENTLE) * share))
