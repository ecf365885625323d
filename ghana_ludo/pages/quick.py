"""/quick: choosing a level, and waiting in its queue."""

import reflex as rx

from ghana_ludo.components.client.pyodide_loader import download_behind
from ghana_ludo.components.client.store import use
from ghana_ludo.components.game.talk import hide_names_switch
from ghana_ludo.components.game.turn_alerts import count, minutes
from ghana_ludo.components.lobby.addresses import queue_query
from ghana_ludo.components.lobby.house_rules import length_choice, usual_length
from ghana_ludo.components.lobby.local_setup import play_the_computer
from ghana_ludo.components.lobby.rule_words import (
    LENGTH_NOTES,
    LEVEL_NOTES,
    game_title,
    minutes_words,
)
from ghana_ludo.components.pwa.alerts import alerts_card
from ghana_ludo.components.ui.controls import button, card, link
from ghana_ludo.components.ui.names import player_name
from ghana_ludo.components.ui.page_frame import needs_connection, page, waiting_words
from ghana_ludo.engine import LEVELS
from ghana_ludo.pages.profile import profile
from ghana_ludo.pages.queue_status import (
    asked_queue,
    heartbeat,
    leave_queue,
    others_waiting,
    queueing,
    ticket,
    waiting_in,
)
from ghana_ludo.protocol.store.forms import QUEUE_SECONDS
from ghana_ludo.protocol.store.page import CONNECTED
from ghana_ludo.reflex_adapter.expressions import dynamic, handler, when
from ghana_ludo.state.player import PlayerState


def quick() -> rx.Component:
    return rx.fragment(
        page("Quick match", rx.cond(queueing, _queue(), _choices())),
        heartbeat(),
        download_behind(ticket.level.bool()),
    )


def _choices() -> rx.Component:
    return rx.fragment(
        needs_connection(),
        rx.el.div(
            length_choice(usual_length(), "medium", 2),
            rx.el.p(dynamic(LENGTH_NOTES)[usual_length()], class_name="note"),
            others_waiting(),
            class_name="card",
        ),
        *map(_level, LEVELS),
        profile(),
        rx.el.div(hide_names_switch(), class_name="card"),
    )


def _level(level: str) -> rx.Component:
    def queue(size: int) -> rx.Component:
        waiting = waiting_in(level, size, usual_length())
        return link(
            rx.el.span(
                rx.el.b(f"{size} players"),
                rx.el.small(minutes_words(usual_length(), level, size)),
                rx.el.small(f"{waiting} waiting"),
            ),
            href=f"/quick{queue_query(level, size, usual_length())}",
            data_testid=f"queue-{level}-{size}",
        )

    return card(
        level.title(), rx.el.p(LEVEL_NOTES[level]), rx.el.div(queue(2), queue(4), class_name="row")
    )


def _queue() -> rx.Component:
    level, size, length = asked_queue()
    waiting = when(ticket.waiting == 1, "Only you are", f"{ticket.waiting} people are")
    return rx.fragment(
        card(
            f"{game_title(level, length)}, {size} players",
            rx.el.p(
                f"{dynamic(LEVEL_NOTES)[level]} A game takes {minutes_words(length, level, size)}.",
                class_name="note",
            ),
            rx.cond(
                use(CONNECTED),
                rx.el.div(
                    waiting_words("Looking for players…"),
                    rx.el.p(minutes(use(QUEUE_SECONDS)), class_name="waited", role="timer"),
                    rx.el.p(f"{waiting} in this queue.", role="status", data_testid="waiting"),
                    rx.el.p("You play as ", player_name(PlayerState.name), class_name="note"),
                    class_name="queue",
                ),
                rx.el.p(
                    "Connection lost, so you are out of the queue. You will rejoin it when the "
                    "connection is back.",
                    class_name="alert",
                    role="alert",
                ),
            ),
            button("Cancel", on_click=leave_queue("/quick"), data_testid="cancel"),
            count(QUEUE_SECONDS, ticket.seconds, 1, on=ticket),
        ),
        _offers(),
        alerts_card("When a match is found, if you aren’t looking."),
    )


def _offers() -> rx.Component:
    level, size, length = asked_queue()
    same = queue_query(level, size, length)
    return card(
        "While you wait",
        link(
            rx.el.span(
                rx.el.b("Play the computer"), rx.el.small("You keep your place in the queue")
            ),
            href=f"/play{same}",
            look="main",
            # Or Back from the match would lead to the queue again.
            replace=True,
            on_click=handler(lambda: play_the_computer(level, size, length)),
        ),
        others_waiting(),
        rx.cond(
            ticket.size == 4,
            link("Try a table for two", href=f"/quick{queue_query(level, 2, length)}"),
        ),
        link("Invite a friend instead", href=f"/new{same}"),
        data_testid="offers",
    )
