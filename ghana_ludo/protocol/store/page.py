"""The keys that every page uses."""

from typing import Final, Literal, NotRequired, TypedDict

from ghana_ludo.protocol.store.key import Key


class Settings(TypedDict):
    camera: Literal["flat", "tilted"]
    nearest: bool
    speed: Literal["slow", "normal", "fast"]
    sound: bool
    vibration: bool
    auto: bool
    #: None until the player chooses; the browser's Save-Data decides meanwhile.
    light: bool | None
    #: Whether strangers go by their avatars' names.
    hide_names: bool


class Unsent(TypedDict):
    #: The code of a waiting table that the player has left, until the server is told.
    leave: str
    #: The avatar and name on which this browser and the server last agreed.
    profile: str


class Message(TypedDict):
    text: str
    #: An address that says more. It opens in another tab.
    link: NotRequired[str]


SETTINGS: Final = Key[Settings](
    "settings",
    Settings(
        camera="flat",
        nearest=True,
        speed="normal",
        sound=True,
        vibration=True,
        auto=True,
        light=None,
        hide_names=False,
    ),
    remembered=True,
)
#: False in the HTML made at build time, whose buttons would do nothing yet.
HYDRATED: Final = Key[bool]("hydrated", False)
#: Whether the server can be reached.
CONNECTED: Final = Key[bool]("connected", True)
#: Why this browser cannot play online, and what to try; empty if nothing is known.
CONNECTION_PROBLEM: Final = Key[str]("connection_problem", "")
UNSENT: Final = Key[Unsent]("unsent", Unsent(leave="", profile=""), remembered=True)
#: The numbers of the requests that the server has dealt with.
RECEIPTS: Final = Key[list[int]]("receipts", [])
#: The table and the words of the call that the player has put away.
DISMISSED_CALL: Final = Key[str]("dismissed_call", "")
#: The deletion of a guest for which this device's saves have been cleared.
CLEARED: Final = Key[int]("cleared", 0)
#: Shown for a few seconds.
NOTICE: Final = Key[Message | None]("notice", None)
#: Whether this browser gets alerts; None until that is known.
ALERTS: Final = Key[Literal["on", "off", "changing", "blocked"] | None]("alerts", None)
