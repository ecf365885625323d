"""The keys that the board and its renderer use."""

from typing import Final, Literal, TypedDict

from ghana_ludo.protocol.cues import Cue
from ghana_ludo.protocol.review import Marks
from ghana_ludo.protocol.store.key import Key, Signal
from ghana_ludo.protocol.views import View


class BoardPlacement(TypedDict):
    #: Clockwise quarter turns for its viewer.
    quarters: int


class BoardPress(TypedDict):
    """What a finger came down on."""

    version: int
    x: float
    y: float
    #: The event's time, in milliseconds.
    time: float
    #: Whether it is on the die, while that may be thrown.
    die: bool
    #: By its order in the position; -1 for none.
    piece: int
    #: The moves that it can mean, and whether it is plain what it touched.
    moves: list[str]
    sure: bool


class Arrow(TypedDict):
    kind: Literal["played", "better"]
    #: An SVG path, in cells from the board's top left corner.
    path: str


class Tips(TypedDict):
    """Which of the tips that are shown once have been."""

    throw: bool


#: Pixels that a finger may wander and still tap, and the seconds after which it holds instead.
TAP_SLOP: Final = 10
TAP_SECONDS: Final = 0.4
#: The page passes each "pointerdown" on in an event of this name, once it has shown the touch.
PRESS_EVENT: Final = "press"

#: Set while a board is on the page.
STAGE: Final = Key[BoardPlacement | None]("stage", None)
RENDERER: Final = Key[Literal["light", "canvas"]]("renderer", "light")
#: The latest view that the canvas has finished showing. Words wait for it, so as not to give
#: away a face while the die is still rolling. None in light mode.
DISPLAYED_VIEW: Final = Key[View | None]("displayed_view", None)
#: What the full table has on the board, which may be behind the latest view or ahead of it. Its
#: choices come from the engine in the browser. None in light mode, which draws the latest view.
BOARD_VIEW: Final = Key[View | None]("board_view", None)
#: Set while a finger is down and may yet tap. Browser Python clears it when a drag begins.
PRESS: Final = Key[BoardPress | None]("press", None)
#: Written as an animation begins, with what the page is to mark in it. None calls them off.
CUES: Final = Key[list[Cue] | None]("cues", None)
TIPS: Final = Key[Tips]("tips", Tips(throw=False), remembered=True)
CAMERA_MOVED: Final = Key[bool]("camera_moved", False)
RECENTRE: Final = Key[Signal | None]("recentre", None)
#: The moves of a review's turning point, and the arrows that browser Python makes of them.
MARKS: Final = Key[Marks | None]("marks", None)
ARROWS: Final = Key[list[Arrow] | None]("arrows", None)
