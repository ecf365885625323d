"""Copies and shares a link, with fallbacks for plain http, which has no API for either."""

from typing import Any

import reflex as rx

from ghana_ludo.components.client.store import notify, use
from ghana_ludo.components.ui.controls import button, card, folded, link
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.protocol.store.page import HYDRATED
from ghana_ludo.reflex_adapter.expressions import (
    Expression,
    attempt,
    document,
    handler,
    navigator,
    steps,
    when,
    window,
)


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
        when(use(HYDRATED), navigator.share.is_not_none()),
        button(icon("share"), "Share", on_click=handler(lambda: share)),
    )


def whatsapp_button(label: Any, message: Any, **props: Any) -> rx.Component:
    address: Expression = f"https://wa.me/?text={window.encodeURIComponent(message)}"
    return link(icon("say"), label, href=address, target="_blank", rel="noreferrer", **props)


def qr_code(image: Any, label: str) -> rx.Component:
    return rx.cond(image, rx.el.img(src=image, alt=label, class_name="qr"))


def invite_card(title: str, invitation: Any, invite: Expression, code: Any) -> rx.Component:
    """`invite` is a Link."""
    return card(
        title,
        link_text("invite-link", invite.url),
        rx.el.div(
            whatsapp_button("WhatsApp", f"{invitation} {invite.url}"),
            copy_button("invite-link"),
            share_button(invitation, invite.url),
            class_name="row",
        ),
        folded(
            rx.el.span("QR code, or type ", rx.el.b(code, data_testid="code")),
            qr_code(invite.qr, "A QR code of the invite link"),
        ),
    )
