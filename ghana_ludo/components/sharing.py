"""Passing a link on. Plain http has no clipboard API or share sheet, so each has a fallback."""

from typing import Any

import reflex as rx

from ghana_ludo.components.controls import button, link
from ghana_ludo.components.expressions import (
    Expression,
    attempt,
    document,
    handler,
    navigator,
    steps,
    when,
    window,
)
from ghana_ludo.components.icons import icon
from ghana_ludo.components.shell import AWAKE
from ghana_ludo.components.store import notify


def link_text(name: str, url: Any) -> rx.Component:
    return rx.el.p(url, id=name, class_name="link-text", data_testid=name)


def copy_button(name: str) -> rx.Component:
    """Copies the `link_text` of this name."""
    text = document.getElementById(name)
    by_selection = steps(
        window.getSelection().selectAllChildren(text),
        notify(when(document.execCommand("copy"), "Link copied.", "Hold the link to copy it.")),
    )
    by_clipboard = navigator.clipboard.writeText(text.textContent).then(
        handler(lambda: notify("Link copied."))
    )
    copy = when(navigator.clipboard, attempt(by_clipboard, by_selection), by_selection)
    return button(icon("copy"), "Copy", on_click=handler(lambda: copy))


def share_button(text: Any, url: Any) -> rx.Component:
    share = attempt(navigator.share({"title": "Ghana Ludo", "text": text, "url": url}))
    return rx.cond(
        when(AWAKE.value, navigator.share.is_not_none()),
        button(icon("share"), "Share", on_click=handler(lambda: share)),
    )


def whatsapp_button(label: Any, message: Any, **props: Any) -> rx.Component:
    address: Expression = f"https://wa.me/?text={window.encodeURIComponent(message)}"
    return link(icon("say"), label, href=address, target="_blank", rel="noreferrer", **props)


def qr_code(image: Any, label: str) -> rx.Component:
    return rx.cond(image, rx.el.img(src=image, alt=label, class_name="qr"))
