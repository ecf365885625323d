"""The keys that a table's screen and its host use."""

from typing import Any, Final, TypedDict

from ghana_ludo.protocol.commands import TurnCommand, parse_command
from ghana_ludo.protocol.store.key import Key, Signal
from ghana_ludo.protocol.views import CatchUp, SeatingView, View


class MoveQuestion(TypedDict):
    version: int
    moves: list[str]


class Mutes(TypedDict):
    #: Each is a table's code, a space, and the letters of a player's colours.
    seats: list[str]


class MoveHint(TypedDict):
    version: int
    #: Empty for a pass.
    move: str
    reason: str


#: Written by the table's host: the server, or browser Python.
SEATING: Final = Key[SeatingView | None]("seating", None)
VIEW: Final = Key[View | None]("view", None, parse=View.from_wire)
#: An online table's link, as other phones can open it.
INVITE_URL: Final = Key[str | None]("invite_url", None)
CATCH_UP: Final = Key[CatchUp | None]("catch_up", None)
#: The number of that list, once the player has closed it.
CAUGHT_UP: Final = Key[int | None]("caught_up", None)
HINT: Final = Key[MoveHint | None]("hint", None)
#: For the table's host: the latest command as data, written again for each resend.
COMMAND: Final = Key[dict[str, Any] | None]("command", None)
HINT_WANTED: Final = Key[Signal | None]("hint_wanted", None)
#: The roll, move or pass that awaits an answer. It is cleared if the answer is a refusal.
PENDING: Final = Key[TurnCommand | None]("pending", None, parse=parse_command)
#: An online table's other commands that await an answer, as data. Each has a number, "n".
OUTBOX: Final = Key[list[dict[str, Any]]]("outbox", [])
#: Whether an answer is taking long enough for the player to wonder.
SENDING: Final = Key[bool]("sending", False)
#: Whether this page's table is on the server.
ONLINE_TABLE: Final = Key[bool]("online_table", False)
#: Briefly true after a roll, so that a double tap doesn't roll for the next player too.
JUST_ROLLED: Final = Key[bool]("just_rolled", False)
#: The moves that a tap on the board could have meant.
ASKING: Final = Key[MoveQuestion | None]("asking", None)
#: The moves under the pointer or with the focus, with spaces between them.
PREVIEW: Final = Key[str]("preview", "")
TURN_SECONDS_LEFT: Final = Key[int]("turn_seconds_left", 0)
MUTES: Final = Key[Mutes]("mutes", Mutes(seats=[]), remembered=True)
#: The letters of the colours that are muted at this table.
MUTED: Final = Key[str]("muted", "")
#: The number of the latest event whose bubbles have been up for long enough.
BUBBLES_SEEN: Final = Key[int]("bubbles_seen", 0)
