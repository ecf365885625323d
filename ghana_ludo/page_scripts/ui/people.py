"""Choosing a name, an avatar and a colour."""

from collections.abc import Callable
from typing import Final, TypedDict

from ghana_ludo.engine import Colour
from ghana_ludo.engine.board import COLOUR_NAMES, INDEX, PARTNER
from ghana_ludo.page_scripts.store import read, write
from ghana_ludo.page_scripts.ui.sheets import close_sheet, open_sheet
from ghana_ludo.protocol.players import NAME_LENGTH
from ghana_ludo.protocol.store.key import Key


class Person(TypedDict, total=False):
    """All of a player's choices, or those that change."""

    name: str
    avatar: str
    colour: Colour
    #: "person", or a computer's strength.
    who: str


Change = Callable[[Person], object]


class AvatarPicker(TypedDict):
    chosen: str
    #: Those that other people at the table have.
    taken: list[str]
    change: Change | None


AVATAR_PICKER: Final = Key[AvatarPicker]("picker", AvatarPicker(chosen="", taken=[], change=None))
#: What this player has changed in a form, and the server has not yet confirmed.
DRAFT: Final = Key[Person]("draft", Person())


def colour_name(colour: Colour) -> str:
    return COLOUR_NAMES[colour]


def both_colours(colour: Colour) -> str:
    """Like "green and blue"."""
    return f"{colour_name(colour)} and {colour_name(PARTNER[colour])}"


def side_of(colour: Colour) -> str:
    return "AB"[INDEX[colour] % 2]


def name_fault(name: str) -> str:
    if len(name.strip()) > NAME_LENGTH:
        return f"That name is too long. Use {NAME_LENGTH} characters or fewer."
    return "" if name.strip() else "Please type a name."


def draft(changed: Person) -> None:
    latest: Person = {**read(DRAFT), **changed}
    write(DRAFT, latest)


def as_drafted(name: str, avatar: str) -> Person:
    return {"name": name, "avatar": avatar, **read(DRAFT)}


def change_name(change: Change, name: str) -> None:
    change(Person(name=name))


def open_picker(chosen: str, taken: list[str], change: Change) -> None:
    write(AVATAR_PICKER, AvatarPicker(chosen=chosen, taken=taken, change=change))
    open_sheet("avatars")


def pick_avatar(avatar: str) -> None:
    change = read(AVATAR_PICKER)["change"]
    if change:
        change(Person(avatar=avatar))
    close_sheet()
