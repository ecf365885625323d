"""The keys that /play and the host of games on this device use."""

from typing import Final, Literal, NotRequired, TypedDict

from ghana_ludo.protocol.players import PlayerChoice
from ghana_ludo.protocol.rules_codec import RuleValues
from ghana_ludo.protocol.store.key import Key


class LocalRequest(TypedDict):
    do: Literal["start", "continue", "restart", "take_back", "close"]
    #: The storage key of a save.
    key: NotRequired[str]
    rules: NotRequired[RuleValues]
    players: NotRequired[list[PlayerChoice]]


class Score(TypedDict):
    won: int
    played: int


class Totals(TypedDict):
    """My finished games on this device."""

    #: By level; house kicks are under "".
    levels: dict[str, Score]
    #: By `Seat.computer`, of the games that I played alone against one computer player.
    opponents: dict[str, Score]
    #: The codes of the games that these hold, oldest first: the latest, and all that are saved.
    counted: list[str]


#: Whether /play is open.
LOCAL_PAGE_OPEN: Final = Key[bool]("local_page_open", False)
#: For the host of games on this device, which clears it when it has answered.
LOCAL_REQUEST: Final = Key[LocalRequest | None]("local_request", None)
CAN_TAKE_BACK: Final = Key[bool]("can_take_back", False)
#: The host writes it before it shows a finished game.
TOTALS: Final = Key[Totals]("totals", Totals(levels={}, opponents={}, counted=[]), remembered=True)
