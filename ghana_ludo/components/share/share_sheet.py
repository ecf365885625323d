"""The sheet that shows a card's picture, and sends it with a link.

The picture is drawn before Send is tapped, because Safari shares only straight from a tap.
"""

from typing import Any, Final

import reflex as rx

from ghana_ludo.components.client.store import read, use, write
from ghana_ludo.components.share.card_picture import card_picture
from ghana_ludo.components.ui.controls import button, dialog, open_dialog
from ghana_ludo.components.ui.downloads import picture_link
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.components.ui.page_styles import page_styles
from ghana_ludo.components.ui.sharing import copy_button, link_text, whatsapp_button
from ghana_ludo.protocol.store.share import PLAY_ME, SHARING, Card
from ghana_ludo.protocol.store.table import SEATING
from ghana_ludo.reflex_adapter.expressions import (
    Expression,
    Promise,
    attempt,
    document,
    dynamic,
    effect,
    function,
    handler,
    let,
    listen,
    navigator,
    on_leaving,
    steps,
    when,
    window,
)

_NAME: Final = "share-sheet"
_LINK_WAIT_MS: Final = 5000


def share_sheet(card: Any, *more: rx.Component, link: Any = None, rules: Any = "") -> rx.Component:
    """It opens when SHARING is set. `card` is a Card, whose fields may be expressions.

    Without a `link`, it sends one to the player's table for sharing the game on the screen;
    `rules` is that table's query.
    """
    sharing, sheet = use(SHARING), document.getElementById(_NAME)
    forget = steps(window.URL.revokeObjectURL(read(SHARING).picture.address), write(SHARING, None))
    prepare = steps(open_dialog(_NAME), let(card, lambda made: _prepare(made, link, rules)))
    return rx.fragment(
        page_styles("share"),
        dialog(
            _NAME,
            "Share",
            rx.el.div(
                rx.cond(
                    sharing.picture,
                    rx.el.img(src=sharing.picture.address, alt=sharing.alt, data_testid="card"),
                    rx.el.span(class_name="spinner", role="status", aria_label="Drawing"),
                ),
                class_name="share-picture",
            ),
            rx.cond(sharing.picture, _ways_to_send()),
            *more,
        ),
        effect(when(read(SHARING), prepare), on=[sharing.is_not_none()]),
        effect(undo=listen(sheet, "close", function(lambda: forget))),
        on_leaving(forget),
    )


def _prepare(card: Expression, link: Any, rules: Any) -> Expression:
    card = dynamic(card, Card)

    def show(offer: Expression) -> Expression:
        footer = f"{offer.words} {offer.url.split('//')[1]}"
        ready = {
            "message": f"{card.title} {offer.words} {offer.url}",
            "alt": dynamic([card.title, card.about]).concat(card.lines).join(" "),
        }
        return card_picture(card, footer).then(
            lambda picture: when(read(SHARING), write(SHARING, {"picture": picture, **ready}))
        )

    given = Promise.resolve({"words": "Ghana Ludo:", "url": link})
    return (_own_table(rules) if link is None else given).then(show)


def _own_table(rules: Any) -> Expression:
    """With no answer from the server, the link is to the home page."""
    options = {"method": "POST", "signal": window.AbortSignal.timeout(_LINK_WAIT_MS)}
    home = {"words": "Play Ghana Ludo free:", "url": window.location.origin}
    return attempt(
        window.fetch(f"{PLAY_ME}?game={read(SEATING).code}&{rules}", options)
        .then(lambda reply: reply.json())
        .then(lambda it: when(it.url, {"words": "Play me at Ghana Ludo:", "url": it.url}, home)),
        home,
    )


def _ways_to_send() -> rx.Component:
    sharing = use(SHARING)
    sends_files = when(navigator.canShare, navigator.canShare({"files": [sharing.picture]}))
    # The link is in the text, since some apps drop a `url` that comes with a file.
    send = navigator.share({"files": [read(SHARING).picture], "text": read(SHARING).message})
    return rx.fragment(
        link_text("share-message", sharing.message),
        rx.cond(
            sends_files,
            button(
                icon("share"),
                "Send",
                look="main",
                on_click=handler(lambda: attempt(send)),
                data_testid="send-card",
            ),
            whatsapp_button("Send the link on WhatsApp", sharing.message, look="main"),
        ),
        rx.el.div(picture_link(sharing.picture), copy_button("share-message"), class_name="row"),
    )
