"""A link, and the ways to send it."""

import reflex as rx

from ghana_ludo.components.ui.controls import button, card, folded, link
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.page_scripts.store import write
from ghana_ludo.page_scripts.ui import sharing
from ghana_ludo.reflex_adapter.scripts import Text, Value, action, live

#: Opens the page's share sheet.
shares_card = action(write, sharing.SHARING, True)


def link_text(name: str, url: Text) -> rx.Component:
    return rx.el.p(url, id=name, class_name="link-text", data_testid=name)


def copy_button(name: str) -> rx.Component:
    """Copies the `link_text` of this name."""
    return button(icon("copy"), "Copy", on_click=action(sharing.copy_text_of, name))


def whatsapp_button(
    label: Text, message: Text, main: bool = False, **props: object
) -> rx.Component:
    address, new_tab = (
        live(sharing.whatsapp_address, message),
        {"target": "_blank", "rel": "noreferrer"},
    )
    return link(
        icon("say"), label, href=address, look="main" if main else "plain", **new_tab, **props
    )


def qr_code(image: Value, label: str) -> rx.Component:
    return rx.cond(image, rx.el.img(src=image, alt=label, class_name="qr"))


def invite_card(title: str, invitation: Text, invite: Value, code: Text) -> rx.Component:
    """`invite` is a Link."""
    share = action(sharing.share_link, invitation, invite.url)
    return card(
        title,
        link_text("invite-link", invite.url),
        rx.el.div(
            whatsapp_button("WhatsApp", f"{invitation} {invite.url}"),
            copy_button("invite-link"),
            rx.cond(live(sharing.can_share), button(icon("share"), "Share", on_click=share)),
            class_name="row",
        ),
        folded(
            rx.el.span("QR code, or type ", rx.el.b(code, data_testid="code")),
            qr_code(invite.qr, "A QR code of the invite link"),
        ),
    )
