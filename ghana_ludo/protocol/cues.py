"""What the table marks with a sound. A moment also has a motion and a vibration."""

from typing import Literal, TypedDict

from ghana_ludo.engine.moves import Kick

Moment = Literal["six", "off", "out", "spare", "block", "home", "win", Kick]
Sound = Literal["throw", "bounce", "rattle", "step", "land", "first-kick"]


class Cue(TypedDict):
    name: Moment | Sound
    #: Seconds until it is due.
    wait: float
    #: Whose it is, and where on the board, in cells.
    colour: str
    x: float
    y: float
