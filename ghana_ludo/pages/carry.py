"""/carry/TOKEN: says whose one-time link this is and what it will do, and takes it on a tap."""

from typing import Final

import reflex as rx

from ghana_ludo.components.ui.avatars import portrait
from ghana_ludo.components.ui.controls import button, card, link
from ghana_ludo.components.ui.page_frame import needs_connection, page, waiting_words
from ghana_ludo.pages.connection import server_unready
from ghana_ludo.pages.requests import request
from ghana_ludo.reflex_adapter.expressions import dynamic, each, handler, when
from ghana_ludo.state.player import PlayerState

_offer: Final = dynamic(PlayerState.offer)


def carry() -> rx.Component:
    refused = card(
        "This link can’t be used",
        rx.el.p(_offer.problem, role="alert", data_testid="problem"),
        link("Go to the home page", href="/", look="main"),
    )
    return page(
        "Your seats",
        needs_connection(),
        rx.cond(
            _offer.name,
            _question(),
            rx.cond(_offer.problem, refused, waiting_words("Reading the link…")),
        ),
    )


def _question() -> rx.Component:
    games = when(_offer.own_games == 1, "open game", f"{_offer.own_games} open games")
    shared = when(_offer.own_games, f"your {games} too", "any game that you start here")
    return card(
        f"Are you {_offer.name}?",
        rx.el.div(portrait(_offer.avatar), width="4.5rem", align_self="center"),
        rx.el.p(f"{_offer.name} made this link. It gives this browser that name, and its games."),
        rx.el.p(f"{_offer.name} will be able to play, and to resign, {shared}."),
        each(_offer.losses, lambda loss: rx.el.p(loss, class_name="alert", data_testid="loss")),
        rx.el.p(
            "Only go on if you made this link yourself, in another browser.", class_name="note"
        ),
        # A tap, not the page's load, uses the link up: chat apps open links to preview them.
        button(
            "Bring my seats here",
            look="main",
            disabled=server_unready,
            on_click=handler(lambda: request(PlayerState.claim)),
            data_testid="claim",
        ),
        link("No, that isn’t me", href="/"),
    )
