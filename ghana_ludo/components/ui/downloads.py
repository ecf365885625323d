"""Links that save a file made on this device.

An Android WebView ignores those, so there the file comes from the server, or is copied instead.
"""

from collections.abc import Callable
from typing import Any, Final

import reflex as rx

from ghana_ludo.components.client.device import in_webview
from ghana_ludo.components.client.store import notify, read, use
from ghana_ludo.components.client.views import seating
from ghana_ludo.components.ui.controls import button
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.protocol.store.page import CONNECTED
from ghana_ludo.protocol.store.replay import RECORD_FILE
from ghana_ludo.reflex_adapter.expressions import (
    Expression,
    attempt,
    document,
    function,
    handler,
    let,
    listen,
    navigator,
    new,
    steps,
    when,
    window,
)

_NOT_COPIED: Final = "This app’s browser can’t save or copy it."


def record_link(content: Callable[[str], list[Any]], class_name: str = "") -> rx.Component:
    """Saves the record of the table on the screen. `content` is given the verb, Save or Copy."""
    held = use(RECORD_FILE)
    is_held = held.code == seating.code
    # Not rx.el.a, whose router would take a blob's address for a page of the app.
    save = rx.el.elements.a(
        *content("Save"),
        href=when(is_held & ~in_webview, held.address, f"/t/{seating.code}/record?download"),
        download=f"ludo-{seating.code}.txt",
        class_name=class_name,
        data_testid="save-record",
    )
    copy = rx.el.button(
        *content("Copy"),
        type="button",
        on_click=handler(_copy_record),
        class_name=class_name or "button link",
        data_testid="copy-record",
    )
    return rx.cond(in_webview & is_held & ~(held.on_server & use(CONNECTED)), copy, save)


def _copy_record() -> Expression:
    # A WebView may refuse navigator.clipboard, but not this older way.
    def fill(event: Expression) -> Expression:
        text = read(RECORD_FILE).text
        return steps(event.clipboardData.setData("text/plain", text), event.preventDefault())

    done = "Record copied. Paste it into a note or a message to keep it."
    return let(
        listen(document, "copy", function(fill)),
        lambda stop: steps(notify(when(document.execCommand("copy"), done, _NOT_COPIED)), stop()),
    )


def picture_link(picture: Expression) -> rx.Component:
    """`picture` is a File with an `address`."""
    save = rx.el.elements.a(
        icon("save"),
        "Save picture",
        href=picture.address,
        download=picture.name,
        class_name="button",
        data_testid="save-card",
    )
    copying = handler(lambda: _copy_picture(picture))
    return rx.cond(in_webview, button(icon("copy"), "Copy picture", on_click=copying), save)


def _copy_picture(picture: Expression) -> Expression:
    def as_png(bitmap: Expression) -> Expression:
        return let(
            new(window.OffscreenCanvas, bitmap.width, bitmap.height),
            lambda it: steps(it.getContext("2d").drawImage(bitmap, 0, 0), it.convertToBlob()),
        )

    # The clipboard takes no JPEG.
    png = window.createImageBitmap(picture).then(as_png)
    written = navigator.clipboard.write([new(window.ClipboardItem, {"image/png": png})])
    done = written.then(lambda: notify("Picture copied. Paste it into a message."))
    refused = notify(f"{_NOT_COPIED} Take a screenshot instead.")
    return when(navigator.clipboard, attempt(done, refused), refused)
