"""What happened, in order. Screens animate these; the view is the truth if some are missed."""

from typing import Literal, NamedTuple

from ghana_ludo.engine import Colour

EventKind = Literal[
    "started",  # The colour goes first.
    "rolled",  # If this ended the turn, `detail` is "sixes" or an engine Obstacle.
    "off",  # The die left the board.
    "moved",  # `detail` is the move; `kicked` and `spared` hold colours' letters.
    "passed",
    "skipped",  # The clock ran out.
    "left",  # `detail` is "chose", "forfeit" or "voted".
    "finished",  # The colour's last piece came home, or it is the last one left.
    "said",  # `detail` is a key of chatter.PHRASES.
    "paused",
    "resumed",
]


class Event(NamedTuple):
    """Read one from its wire form with `Event(*fields)`."""

    number: int
    kind: EventKind
    colour: Colour
    detail: str = ""
    face: int = 0
    #: Degrees clockwise from the board's x axis, with red's yard at the top left.
    direction: int = 0
    strength: int = 0
    #: The kind of kick, as `Move.kick_name` gives it.
    kick: str = ""
    kicked: str = ""
    spared: str = ""
    #: The thrower's random value. It is in the log and the record, but not in views.
    value: str = ""

    def for_screens(self) -> list[int | str]:
        """The fields that screens need, less the empty ones at the end."""
        fields: list[int | str] = list(self[:7])
        while not fields[-1]:
            fields.pop()
        return fields
