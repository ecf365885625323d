"""The keys that a table's screen and its host use."""

from typing import Final, TypedDict

from ghana_ludo.protocol.commands import TurnCommand
from ghana_ludo.protocol.store.key import Key, Signal
from ghana_ludo.protocol.views import SeatingView, View


class MoveQuestion(TypedDict):
    version: int
    moves: list[str]


class MoveHint(TypedDict):
    version: int
    #: Empty for a pass.
    move: str
    reason: str


#: Written by the table's host: the server, or browser Python.
SEATING: Final = Key[SeatingView | None]("seating", None)
VIEW: Final = Key[View | None]("view", None)
HINT: Final = Key[MoveHint | None]("hint", None)
#: For the table's host: the latest command as data, written again for each resend.
COMMAND: Final = Key[dict[str, object] | None]("command", None)
HINT_WANTED: Final = Key[Signal | None]("hint_wanted", None)
#: The roll, move or pass that awaits an answer. It is cleared if the answer is a refusal.
PENDING: Final = Key[TurnCommand | None]("pending", None)
#: The moves that a tap on the board could have meant.
ASKING: Final = Key[MoveQuestion | None]("asking", None)
#: The moves under the pointer or with the focus, with spaces between them.
PREVIEW: Final = Key[str]("preview", "")
