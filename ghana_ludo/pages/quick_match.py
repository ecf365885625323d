"""/quick: choosing a level, and waiting in its queue."""

import reflex as rx

from ghana_ludo.components.alerts import alerts_card
from ghana_ludo.components.app.full_table import download_behind, start_python_when
from ghana_ludo.components.lobby.house_rules import usual_length_choice
from ghana_ludo.components.ui.controls import button, card, link, note
from ghana_ludo.components.ui.names import typed_name
from ghana_ludo.components.ui.page_frame import needs_connection, page, waiting_words
from ghana_ludo.components.ui.settings import hide_names_switch
from ghana_ludo.engine import LEVELS
from ghana_ludo.page_scripts.connection import CONNECTED
from ghana_ludo.page_scripts.lobby import quick_match as script
from ghana_ludo.page_scripts.lobby import rule_words as words
from ghana_ludo.page_scripts.lobby.setup import usual_length
from ghana_ludo.page_scripts.settings import stays_light
from ghana_ludo.page_scripts.ui import times
from ghana_ludo.pages.parts.profile import profile
from ghana_ludo.pages.parts.quick_match_queue import (
    asked,
    keep_ticket,
    leave_queue,
    others_waiting,
    queueing,
)
from ghana_ludo.reflex_adapter.scripts import action, effect, either, live
from ghana_ludo.state.lobby import LobbyState
from ghana_ludo.state.player import PlayerState


def quick_match() -> rx.Component:
    return rx.fragment(
        page("Quick match", rx.cond(queueing, _queue(), _choices())),
        keep_ticket(),
        download_behind(queueing),
        start_python_when(queueing & ~live(stays_light)),
    )


def _choices() -> rx.Component:
    about = note(live(words.length_note, live(usual_length)))
    return rx.fragment(
        needs_connection(),
        rx.el.div(usual_length_choice(), about, others_waiting(), class_name="card"),
        *map(_level, LEVELS),
        profile(),
        rx.el.div(hide_names_switch(), class_name="card"),
    )


def _level(level: str) -> rx.Component:
    def queue(size: int) -> rx.Component:
        length = live(usual_length)
        which = {"level": level, "size": size, "length": length}
        return link(
            rx.el.span(
                rx.el.b(f"{size} players"),
                rx.el.small(live(words.minutes_words, length, level, size)),
                rx.el.small(f"{live(script.waiting_in, LobbyState.queues, which)} waiting"),
            ),
            href=f"/quick{live(script.queue_query, level, size, length)}",
            data_testid=f"queue-{level}-{size}",
        )

    sizes = rx.el.div(queue(2), queue(4), class_name="row")
    return card(level.title(), rx.el.p(words.level_note(level)), sizes)


def _queue() -> rx.Component:
    ticket, level, length = live(LobbyState.ticket), asked.level, asked["length"]
    waiting = either(ticket.waiting == 1, "Only you are", f"{ticket.waiting} people are")
    minutes = live(words.minutes_words, length, level, asked.size)
    return rx.fragment(
        card(
            f"{live(words.game_title, level, length)}, {asked.size} players",
            note(f"{live(words.level_note, level)} A game takes {minutes}."),
            rx.cond(
                live(CONNECTED),
                rx.el.div(
                    waiting_words("Looking for players…"),
                    rx.el.p(
                        live(times.minutes, live(times.SECONDS)), class_name="waited", role="timer"
                    ),
                    rx.el.p(f"{waiting} in this queue.", role="status", data_testid="waiting"),
                    note("You play as ", typed_name(PlayerState.name)),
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
            effect(times.count, ticket.seconds, 1, on=[ticket]),
        ),
        _offers(),
        alerts_card("When a match is found, if you aren’t looking."),
    )


def _offers() -> rx.Component:
    same, for_two = (
        live(script.queue_query, asked.level, it, asked["length"]) for it in (asked.size, 2)
    )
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
            on_click=action(script.play_the_computer, asked),
        ),
        others_waiting(),
        rx.cond(asked.size == 4, link("Try a table for two", href=f"/quick{for_two}")),
        link("Invite a friend instead", href=f"/new{same}"),
        data_testid="offers",
    )
