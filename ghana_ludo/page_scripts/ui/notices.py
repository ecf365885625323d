"""A sentence that is shown for a few seconds."""

from typing import Final, TypeVar

from ghana_ludo.page_scripts.dom import Event, window
from ghana_ludo.page_scripts.effects import after, listen
from ghana_ludo.page_scripts.elements import closest
from ghana_ludo.page_scripts.store import read, reset, write
from ghana_ludo.protocol.store.key import Key
from ghana_ludo.protocol.store.page import NOTICE, Message

T = TypeVar("T")

_NOTICE_MS: Final = 4500
_NOT_KEPT: Final = "This browser’s storage is full or blocked, so it will forget that when you go."


def notify(text: str) -> None:
    write(NOTICE, Message(text=text))


def keep(key: Key[T], value: T) -> None:
    """Writes a remembered key that a player would miss, and says so if it can't be kept."""
    if not write(key, value):
        notify(_NOT_KEPT)


def expire(notice: Message | None) -> None:
    if notice:
        after(_NOTICE_MS * (2 if "link" in notice else 1), lambda: reset(NOTICE))


def clear_on_typing() -> None:
    """It is likely to be about the text that is being corrected."""

    def typed(event: Event) -> None:
        if read(NOTICE) and closest(event, "input[type=text], textarea"):
            reset(NOTICE)

    listen(window, "input", typed)
