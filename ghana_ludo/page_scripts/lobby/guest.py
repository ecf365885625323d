"""Keeps this browser and the server in step on every page: my name, its deletion, and a Leave."""

from collections.abc import Callable
from typing import Final, TypedDict

from ghana_ludo.page_scripts.dom import localStorage
from ghana_ludo.page_scripts.lobby.saves import SAVES, save_keys
from ghana_ludo.page_scripts.lobby.setup import SETUP, change_player
from ghana_ludo.page_scripts.store import read, reset, write
from ghana_ludo.page_scripts.ui.notices import notify
from ghana_ludo.page_scripts.ui.people import DRAFT, Person
from ghana_ludo.protocol.lobby import Call
from ghana_ludo.protocol.players import AVATAR_NAMES
from ghana_ludo.protocol.store.key import Key
from ghana_ludo.protocol.store.local_game import LOCAL_PAGE_OPEN, TOTALS
from ghana_ludo.protocol.store.table import PENDING, VIEW


class Unsent(TypedDict):
    #: The code of a waiting table that the player has left, until the server is told.
    leave: str
    #: The avatar and name on which this browser and the server last agreed.
    profile: str


class Wish(TypedDict):
    on: bool


UNSENT: Final = Key[Unsent]("unsent", Unsent(leave="", profile=""), remembered=True)
#: Whether the player left alerts on, so that a subscription that is lost is made again.
ALERTS_WISH: Final = Key[Wish]("alerts_wish", Wish(on=False), remembered=True)
#: The table and the words of the call that the player has put away.
DISMISSED_CALL: Final = Key[str]("dismissed_call", "")
#: The deletion of a guest for which this device has been cleared.
_CLEARED: Final = Key[int]("cleared", 0)

Rename = Callable[[str, str], object]


def show_refusal(text: str) -> None:
    if text:
        reset(PENDING)
        notify(text)


def call_name(call: Call) -> str:
    return f"{call['code']} {call['text']}"


def shows_call(call: Call, path: str, search: str) -> bool:
    # A cup's own page has more to say of the match, unless it is the projector's.
    at_its_cup = bool(call["cup"]) and call["cup"] in path and "projector" not in search
    return not (call["code"] in path or at_its_cup or read(DISMISSED_CALL) == call_name(call))


def send_leave(ready: bool, leave: Callable[[str], object]) -> None:
    if ready and read(UNSENT)["leave"]:
        leave(read(UNSENT)["leave"])
        write(UNSENT, read(UNSENT) | {"leave": ""})


def clear_device(deletion: int) -> None:
    """The saves hold the deleted guest's names, past and present."""
    if deletion and read(_CLEARED) != deletion:
        for key in save_keys():
            localStorage.removeItem(key)
        reset(SAVES)
        reset(TOTALS)
        reset(ALERTS_WISH)
        write(_CLEARED, deletion)
        # So that the form takes the server's name, and doesn't send its own.
        here = read(SETUP)["players"][0]
        write(UNSENT, read(UNSENT) | {"profile": f"{here['avatar']} {here['name']}"})


def share_profile(ready: bool, name: str, avatar: str, rename: Rename) -> None:
    """The first player of a game on this device is the guest. The later change wins."""
    if not (ready and avatar):
        return
    here, agreed = read(SETUP)["players"][0], read(UNSENT)["profile"]
    local, online = f"{here['avatar']} {here['name']}", f"{avatar} {name}"
    typed_here = agreed != local if agreed else here["name"] != AVATAR_NAMES[here["avatar"]]
    if not (typed_here and agreed in ("", online) and local != online):
        change_player(0, {"name": name, "avatar": avatar})
        write(UNSENT, read(UNSENT) | {"profile": online})
    # Once a game has begun with a name, the referee has accepted it.
    elif read(VIEW) and read(LOCAL_PAGE_OPEN) and here["who"] == "person":
        rename(here["name"], here["avatar"])


def save_profile(drafted: Person, rename: Rename, changed: Person) -> None:
    if changed or read(DRAFT):
        me: Person = {**drafted, **changed}
        rename(me["name"], me["avatar"])
