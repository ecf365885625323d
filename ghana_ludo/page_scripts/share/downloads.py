"""Saves a file made on this device.

An Android WebView ignores links to those, so there the file comes from the server, or is copied.
"""

from typing import Final, cast

from ghana_ludo.page_scripts.connection import CONNECTED
from ghana_ludo.page_scripts.device import in_webview
from ghana_ludo.page_scripts.dom import (
    Blob,
    ClipboardEvent,
    ClipboardItem,
    File,
    OffscreenCanvas,
    OffscreenCanvasRenderingContext2D,
    document,
    globalThis,
    navigator,
    window,
)
from ghana_ludo.page_scripts.share.sheet import DRAWN
from ghana_ludo.page_scripts.store import read
from ghana_ludo.page_scripts.table.views import seating
from ghana_ludo.page_scripts.ui.notices import notify
from ghana_ludo.protocol.store.replay import RECORD_FILE, RecordFile

_NOT_COPIED: Final = "This app’s browser can’t save or copy it."


def record_address() -> str:
    held = _held_record()
    return (
        held["address"] if held and not in_webview() else f"/t/{seating()['code']}/record?download"
    )


def must_copy_record() -> bool:
    held = _held_record()
    return held is not None and in_webview() and not (held["on_server"] and read(CONNECTED))


def copy_record() -> None:
    """A WebView may refuse navigator.clipboard, but not this older way."""

    def fill(event: ClipboardEvent) -> None:
        held = _held_record()
        if held and event.clipboardData:
            event.clipboardData.setData("text/plain", held["text"])
            event.preventDefault()

    document.addEventListener("copy", fill)
    copied = document.execCommand("copy")
    document.removeEventListener("copy", fill)
    notify(
        "Record copied. Paste it into a note or a message to keep it." if copied else _NOT_COPIED
    )


async def copy_picture() -> None:
    drawn = read(DRAWN)
    try:
        assert drawn
        await navigator.clipboard.write(
            [cast(ClipboardItem, globalThis.ClipboardItem({"image/png": _png(drawn["picture"])}))]
        )
        notify("Picture copied. Paste it into a message.")
    except Exception:
        notify(f"{_NOT_COPIED} Take a screenshot instead.")


def _held_record() -> RecordFile | None:
    held = read(RECORD_FILE)
    return held if held and held["code"] == seating()["code"] else None


async def _png(picture: File) -> Blob:
    """The clipboard takes no JPEG."""
    bitmap = await window.createImageBitmap(picture)
    canvas = OffscreenCanvas.new(bitmap.width, bitmap.height)
    cast(OffscreenCanvasRenderingContext2D, canvas.getContext("2d")).drawImage(bitmap, 0, 0)
    return await canvas.convertToBlob()
