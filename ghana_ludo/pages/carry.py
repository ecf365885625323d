"""/carry/TOKEN: says whose one-time link this is and what it will do, and takes it on a tap."""

import reflex as rx

from ghana_ludo.components.ui.avatars import portrait
from ghana_ludo.components.ui.controls import card, link, note
from ghana_ludo.components.ui.names import isolated
from ghana_ludo.components.ui.page_frame import dead_end, needs_connection, page, waiting_words
from ghana_ludo.pages.parts.connection import request, request_button
from ghana_ludo.reflex_adapter.scripts import either, live
from ghana_ludo.state.player import PlayerState


def carry() -> rx.Component:
    offer = live(PlayerState.offer)
    refused = dead_end("This link can’t be used", offer.problem)
    no_offer = rx.cond(offer.problem, refused, waiting_words("Reading the link…"))
    return page("Your seats", needs_connection(), rx.cond(offer.name, _question(), no_offer))


def _question() -> rx.Component:
    offer, name = live(PlayerState.offer), isolated(live(PlayerState.offer).name)
    games = either(offer.own_games == 1, "open game", f"{offer.own_games} open games")
    shared = either(offer.own_games, f"your {games} too", "any game that you start here")
    claim = request(PlayerState.claim)
    return card(
        f"Are you {name}?",
        rx.el.div(portrait(offer.avatar), width="4.5rem", align_self="center"),
        rx.el.p(f"{name} made this link. It gives this browser that name, and its games."),
        rx.el.p(f"{name} will be able to play, and to resign, {shared}."),
        rx.foreach(
            offer.losses, lambda loss: rx.el.p(loss, class_name="alert", data_testid="loss")
        ),
        note("Only go on if you made this link yourself, in another browser."),
        # A tap, not the page's load, uses the link up: chat apps open links to preview them.
        request_button("Bring my seats here", act=claim, look="main", data_testid="claim"),
        link("No, that isn’t me", href="/"),
    )
