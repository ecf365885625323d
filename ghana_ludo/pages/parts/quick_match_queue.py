"""Who is waiting for a quick match, and keeping my own place, on the pages that show them."""

from typing import Final

import reflex as rx

from ghana_ludo.components.ui.controls import icon_button, link
from ghana_ludo.page_scripts.connection import CONNECTED
from ghana_ludo.page_scripts.lobby import quick_match
from ghana_ludo.page_scripts.ui.wake_lock import stay_awake
from ghana_ludo.reflex_adapter.scripts import Action, action, effect, live, location, server
from ghana_ludo.state.lobby import LobbyState

asked: Final = live(quick_match.asked_queue, location.search)
#: The server's word alone would outlast a Cancel that was tapped offline.
queueing: Final = (live(LobbyState.ticket).level & asked.level).bool()


def others_waiting() -> rx.Component:
    busy = live(quick_match.busy_queues, LobbyState.queues, location.search)
    links = rx.foreach(
        busy, lambda it: link(it.words, href=it.address, data_testid="waiting-queue")
    )
    return rx.cond(busy, rx.el.div(links, class_name="others-waiting"))


def keep_ticket(words_on_a_match: str = "") -> rx.Component:
    """A ticket can lapse while Python starts, so this goes by the address alone."""
    keep = effect(quick_match.keep_ticket, server(LobbyState.heartbeat), words_on_a_match)
    return rx.cond(asked.level, rx.fragment(keep, effect(stay_awake)))


def leave_queue(path: str) -> Action:
    return action(quick_match.leave_queue, server(LobbyState.cancel), path)


def still_queueing() -> rx.Component:
    return rx.cond(
        queueing & live(CONNECTED),
        rx.el.p(
            rx.el.span("In the queue"),
            icon_button("close", "Leave the queue", on_click=leave_queue("/play")),
            class_name="still-queueing",
            data_testid="still-queueing",
        ),
    )
