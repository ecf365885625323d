"""Copies and shares a link, with fallbacks for plain http, which has no API for either."""

from contextlib import suppress
from typing import Final, cast

from ghana_ludo.page_scripts.dom import Node, document, encodeURIComponent, navigator, window
from ghana_ludo.page_scripts.effects import in_background
from ghana_ludo.page_scripts.elements import by_id
from ghana_ludo.page_scripts.store import HYDRATED, read
from ghana_ludo.page_scripts.ui.notices import notify
from ghana_ludo.protocol.store.key import Key

#: Whether the sheet that shares a card is open.
SHARING: Final = Key[bool]("sharing", False)


async def copy_text_of(name: str) -> None:
    text, selection = cast(Node, by_id(name)), window.getSelection()
    with suppress(Exception):
        await navigator.clipboard.writeText(text.textContent or "")
        notify("Link copied.")
        return
    if selection:
        selection.selectAllChildren(text)
    notify("Link copied." if document.execCommand("copy") else "Hold the link to copy it.")


def can_share() -> bool:
    return read(HYDRATED) and hasattr(navigator, "share")


def share_link(text: str, url: str) -> None:
    in_background(navigator.share({"title": "Ghana Ludo", "text": text, "url": url}))


def whatsapp_address(message: str) -> str:
    return f"https://wa.me/?text={encodeURIComponent(message)}"
