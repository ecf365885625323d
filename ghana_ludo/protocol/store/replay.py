"""The keys that a result, a replay and a review use."""

from typing import Final, Literal, NotRequired, TypedDict

from ghana_ludo.protocol.review import Report, TurningPointView
from ghana_ludo.protocol.store.key import Key, Signal


class EndedTable(TypedDict):
    code: str
    kind: str
    #: The colour of the viewer's own seat; empty for a watcher.
    me: str
    commitment: str
    throws: int
    #: Its players' names. When they change, its record is fetched again.
    names: str


class DiceVerdict(TypedDict):
    level: Literal["fair", "partly", "alarm", "failed"]
    text: str
    #: A line for each person for whom the server threw, with the numbers of those rolls.
    thrown_for: NotRequired[list[str]]


class RecordFile(TypedDict):
    code: str
    #: A `blob:` address.
    address: str
    text: str
    on_server: bool


class ReplaySource(TypedDict, total=False):
    code: str
    #: As in EndedTable; empty while the page is not at that table.
    names: str
    #: A File or Blob.
    file: object


class ReplayInfo(TypedDict, total=False):
    """A replay's last frame, the frames before its kicks and the page to go back to; or why
    there is no replay."""

    last: int
    kicks: list[int]
    back: str
    problem: str


class ReplayOrder(TypedDict):
    do: Literal["play", "pause", "next", "back", "go", "next-kick", "last-kick"]
    frame: NotRequired[int]
    moment: NotRequired[TurningPointView]


class Playhead(TypedDict):
    frame: int
    playing: bool
    kick_before: bool
    kick_after: bool


#: The table whose result is showing, and what the check of its dice found.
ENDED_TABLE: Final = Key[EndedTable | None]("ended_table", None)
DICE_VERDICT: Final = Key[DiceVerdict | None]("dice_verdict", None)
#: A record that browser Python holds.
RECORD_FILE: Final = Key[RecordFile | None]("record_file", None)
REPLAY_SOURCE: Final = Key[ReplaySource | None]("replay_source", None)
REPLAY: Final = Key[ReplayInfo | None]("replay", None)
REPLAY_ORDER: Final = Key[ReplayOrder | None]("replay_order", None)
PLAYHEAD: Final = Key[Playhead | None]("playhead", None)
REVIEW_WANTED: Final = Key[Signal | None]("review_wanted", None)
REVIEW_PERCENT: Final = Key[int]("review_percent", 0)
REVIEW: Final = Key[Report | None]("review", None)
