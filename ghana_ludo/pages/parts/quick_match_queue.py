"""Keeping my place in a queue, and the offer of another game, on the pages that show them."""

from typing import Final

import reflex as rx

from ghana_ludo.components.ui.controls import Look, icon_button
from ghana_ludo.page_scripts.connection import CONNECTED
from ghana_ludo.page_scripts.lobby import quick_match
from ghana_ludo.page_scripts.ui.wake_lock import stay_awake
from ghana_ludo.pages.parts.connection import request, request_button
from ghana_ludo.reflex_adapter.scripts import Action, action, effect, live, location, server
from ghana_ludo.state.lobby import LobbyState

asked: Final = live(quick_match.asked_queue, location.search)
_ticket: Final = live(LobbyState.ticket)
#: The server's word alone would outlast a Cancel that was tapped offline.
queueing: Final = (_ticket.level & asked.level).bool()


def keep_ticket(words_on_a_match: str = "") -> rx.Component:
    """A ticket can lapse while Python starts, so this goes by the address alone."""
    keep = effect(quick_match.keep_ticket, server(LobbyState.heartbeat), words_on_a_match)
    return rx.cond(asked.level, rx.fragment(keep, effect(stay_awake)))


def leave_queue(path: str) -> Action:
    return action(quick_match.leave_queue, server(LobbyState.cancel), path)


def other_game(look: Look = "main") -> rx.Component:
    """Somebody waits at this level for a game of another length or size."""
    accept = request_button(
        _ticket.offer, act=request(LobbyState.accept_offer), look=look, data_testid="offer"
    )
    accepted = rx.el.b("Waiting for their answer…", role="status")
    return rx.cond(_ticket.offer_accepted, accepted, accept)


def still_queueing() -> rx.Component:
    return rx.cond(
        queueing & live(CONNECTED),
        rx.el.p(
            rx.cond(_ticket.offer, other_game("link"), rx.el.span("In the queue")),
            icon_button("close", "Leave the queue", on_click=leave_queue("/play")),
            class_name="still-queueing",
            data_testid="still-queueing",
        ),
    )
