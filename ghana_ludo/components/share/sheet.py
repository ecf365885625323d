"""The sheet that shows a card's picture, and sends it with a link."""

import reflex as rx

from ghana_ludo.components.ui.controls import button, sheet
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.components.ui.page_styles import page_styles
from ghana_ludo.components.ui.sharing import copy_button, link_text, whatsapp_button
from ghana_ludo.page_scripts import device
from ghana_ludo.page_scripts.share import downloads
from ghana_ludo.page_scripts.share import sheet as script
from ghana_ludo.page_scripts.share.card import FILE_NAME
from ghana_ludo.page_scripts.ui.sharing import SHARING
from ghana_ludo.reflex_adapter.scripts import Action, Text, action, effect, either, live

_drawn = live(script.DRAWN)


def share_sheet(
    make_card: Action, *more: rx.Component, link: Text = "", rules: Text = ""
) -> rx.Component:
    """`shares_card` opens it. The script's `prepare` says what `link` and `rules` are."""
    picture = rx.cond(
        _drawn,
        rx.el.img(src=_drawn.address, alt=_drawn.alt, data_testid="card"),
        rx.el.span(class_name="spinner", role="status", aria_label="Drawing"),
    )
    return rx.fragment(
        page_styles("share"),
        sheet(
            script.SHEET_NAME,
            "Share",
            rx.el.div(picture, class_name="share-picture"),
            rx.cond(_drawn, _ways_to_send()),
            *more,
        ),
        effect(script.prepare, live(SHARING), make_card, link, rules),
        effect(script.forget_on_closing),
    )


def _ways_to_send() -> rx.Component:
    on_ios, sends_files = live(device.on_ios), live(script.sends_files)
    label = either(on_ios, "Send the picture", "Send")
    send = button(
        icon("share"), label, look="main", on_click=action(script.send), data_testid="send-card"
    )
    save = rx.el.elements.a(
        icon("save"),
        "Save picture",
        href=_drawn.address,
        download=FILE_NAME,
        class_name="button",
        data_testid="save-card",
    )
    copy = button(icon("copy"), "Copy picture", on_click=action(downloads.copy_picture))
    return rx.fragment(
        link_text("share-message", _drawn.message),
        rx.cond(sends_files, send),
        rx.cond(
            on_ios | ~sends_files,
            whatsapp_button("Send the link on WhatsApp", _drawn.message, True),
        ),
        rx.el.div(
            rx.cond(live(device.in_webview), copy, save),
            copy_button("share-message"),
            class_name="row",
        ),
    )
