"""A link, and the ways to send it."""

import reflex as rx

from ghana_ludo.components.ui.controls import button, link, opens, sheet
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.page_scripts.store import write
from ghana_ludo.page_scripts.ui import sharing
from ghana_ludo.reflex_adapter.scripts import Flag, Text, Value, action, either, live

#: Opens the page's share sheet.
shares_card = action(write, sharing.SHARING, True)


def link_text(name: str, url: Text) -> rx.Component:
    return rx.el.p(url, id=name, class_name="link-text", data_testid=name)


def copy_button(name: str) -> rx.Component:
    """Copies the `link_text` of this name."""
    return button(icon("copy"), "Copy", on_click=action(sharing.copy_text_of, name))


def whatsapp_button(
    label: Text, message: Text, main: Flag = False, **props: object
) -> rx.Component:
    address, new_tab = (
        live(sharing.whatsapp_address, message),
        {"target": "_blank", "rel": "noreferrer"},
    )
    look = either(main, "main", "plain")
    return link(icon("say"), label, href=address, look=look, **new_tab, **props)


def qr_code(image: Value, label: str) -> rx.Component:
    return rx.cond(image, rx.el.img(src=image, alt=label, class_name="qr"))


def invite_ways(invitation: Text, invite: Value, code: Text, first: Flag = False) -> rx.Component:
    """`invite` is a Link, and `first` whether sending it is the next thing to do."""
    share = action(sharing.share_link, invitation, invite.url)
    return rx.fragment(
        link_text("invite-link", invite.url),
        rx.el.div(
            whatsapp_button("WhatsApp", f"{invitation} {invite.url}", first),
            copy_button("invite-link"),
            button(icon("qr"), "More", on_click=opens("invite"), data_testid="more-invites"),
            class_name="row",
        ),
        sheet(
            "invite",
            "Scan, or type the code",
            qr_code(invite.qr, "A QR code of the invite link"),
            rx.el.b(code, class_name="code", data_testid="code"),
            rx.cond(live(sharing.can_share), button(icon("share"), "Share", on_click=share)),
        ),
    )
