"""The keys that /play and the host of games on this device use."""

from typing import Any, Final, Literal, NotRequired, TypedDict

from ghana_ludo.protocol.store.forms import PlayerChoice
from ghana_ludo.protocol.store.key import Key

#: In localStorage, each save's key is this and its table's code.
SAVE_PREFIX: Final = "ludo.game."
#: In sessionStorage: the key of the save that this tab has open, so that a reload brings it back.
OPEN_SAVE: Final = "ludo.open"
DAMAGED_SAVE: Final = "This save is damaged and can’t be opened. It is kept until you delete it."
NEWER_SAVE: Final = "A newer Ghana Ludo made this save. Update the app to go on with it."


class LocalRequest(TypedDict):
    do: Literal["start", "continue", "restart", "take_back", "close"]
    #: The storage key of a save.
    key: NotRequired[str]
    rules: NotRequired[dict[str, Any]]
    players: NotRequired[list[PlayerChoice]]


class SaveSummary(TypedDict):
    key: str
    title: str
    note: str
    avatars: list[str]
    opens: bool
    ended: bool
    #: Seconds since 1970.
    written: float


#: Whether /play is open.
LOCAL_PAGE_OPEN: Final = Key[bool]("local_page_open", False)
#: For the host of games on this device, which clears it when it has answered.
LOCAL_REQUEST: Final = Key[LocalRequest | None]("local_request", None)
SAVES: Final = Key[list[SaveSummary]]("saves", [])
CAN_TAKE_BACK: Final = Key[bool]("can_take_back", False)
SAVE_TO_DELETE: Final = Key[str]("save_to_delete", "")
