"""Choosing a name, an avatar and a colour."""

from collections.abc import Callable
from typing import Final, TypedDict

from ghana_ludo.engine import Colour
from ghana_ludo.engine.board import COLOUR_NAMES, INDEX, PARTNER
from ghana_ludo.page_scripts.store import read, write
from ghana_ludo.page_scripts.ui.sheets import close_sheet, open_sheet
from ghana_ludo.protocol.players import AVATAR_NAMES, AVATARS, NAME_LENGTH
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
    change: Change | None


AVATAR_PICKER: Final = Key[AvatarPicker]("picker", AvatarPicker(chosen="", change=None))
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


def as_offered(name: str, avatar: str, others: list[str]) -> Person:
    """With the draft. A name that only came with an avatar gives way to somebody who has it."""
    names = [it.lower() for it in others]
    if name == AVATAR_NAMES.get(avatar) and name.lower() in names:
        avatar = next((it for it in AVATARS if it not in names), avatar)
        name = AVATAR_NAMES[avatar]
    return as_drafted(name, avatar)


def change_avatar(change: Change, avatar: str) -> None:
    change(Person(avatar=avatar))


def change_name(change: Change, name: str) -> None:
    change(Person(name=name))


def open_picker(chosen: str, change: Change) -> None:
    write(AVATAR_PICKER, AvatarPicker(chosen=chosen, change=change))
    open_sheet("avatars")


def pick_avatar(avatar: str) -> None:
    change = read(AVATAR_PICKER)["change"]
    if change:
        change(Person(avatar=avatar))
    close_sheet()
