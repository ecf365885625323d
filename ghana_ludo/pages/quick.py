"""/quick: choosing a level, and waiting in its queue."""

from dataclasses import asdict
from typing import Any, Final

import reflex as rx

from ghana_ludo.components.attention import count, minutes
from ghana_ludo.components.bridge import download_behind
from ghana_ludo.components.controls import button, card, link
from ghana_ludo.components.device import SETUP
from ghana_ludo.components.expressions import (
    dynamic,
    effect,
    every,
    handler,
    server_call,
    steps,
    when,
)
from ghana_ludo.components.house_rules import LEVEL_NOTES, level_title
from ghana_ludo.components.shell import needs_connection, page, waiting_words
from ghana_ludo.components.store import CONNECTED, Stored
from ghana_ludo.engine import LEVELS
from ghana_ludo.pages.everywhere import navigate
from ghana_ludo.pages.profile import profile
from ghana_ludo.state.lobby import LobbyState

_HEARTBEAT_SECONDS: Final = 5
_OFFER_AFTER_SECONDS: Final = 30
_WAITED: Final = Stored("waited", 0)
_ticket: Final = dynamic(LobbyState.ticket)


def quick() -> rx.Component:
    return rx.fragment(
        page(
            "Quick match",
            rx.cond(
                _ticket.level,
                _queue(),
                rx.fragment(needs_connection(), *map(_level, LEVELS), profile()),
            ),
        ),
        effect(undo=every(_HEARTBEAT_SECONDS, server_call(LobbyState.heartbeat)())),
        download_behind(_ticket.level.bool()),
    )


def _level(level: str) -> rx.Component:
    def queue(size: int) -> rx.Component:
        waiting = dynamic(LobbyState.queues)[f"{level}-{size}"] | 0
        return link(
            rx.el.span(rx.el.b(f"{size} players"), rx.el.small(f"{waiting} waiting")),
            href=f"/quick?level={level}&size={size}",
            data_testid=f"queue-{level}-{size}",
        )

    return card(
        level.title(), rx.el.p(LEVEL_NOTES[level]), rx.el.div(queue(2), queue(4), class_name="row")
    )


def _queue() -> rx.Component:
    waiting = when(_ticket.waiting == 1, "Only you are", f"{_ticket.waiting} people are")
    cancel = steps(server_call(LobbyState.cancel)(), navigate("/quick", {"replace": True}))
    return rx.fragment(
        card(
            f"{level_title(_ticket.level)}, {_ticket.size} players",
            rx.el.p(dynamic(LEVEL_NOTES)[_ticket.level], class_name="note"),
            rx.cond(
                CONNECTED.value,
                rx.el.div(
                    waiting_words("Looking for players…"),
                    rx.el.p(minutes(_WAITED.value), class_name="waited", role="timer"),
                    rx.el.p(f"{waiting} in this queue.", role="status", data_testid="waiting"),
                    class_name="queue",
                ),
                rx.el.p(
                    "Connection lost, so you are out of the queue. You will rejoin it when the "
                    "connection is back.",
                    class_name="alert",
                    role="alert",
                ),
            ),
            button("Cancel", on_click=handler(lambda: cancel), data_testid="cancel"),
            count(_WAITED, _ticket.seconds, 1, on=_ticket),
        ),
        rx.cond(_WAITED.value.to(int) >= _OFFER_AFTER_SECONDS, _offers()),
    )


def _offers() -> rx.Component:
    rules: Any = dynamic({level: asdict(rules) for level, rules in LEVELS.items()})[_ticket.level]
    return card(
        "It’s quiet just now",
        rx.el.p("You can keep waiting, or:", class_name="note"),
        rx.cond(
            _ticket.size == 4, link("Try a table for two", href=f"/quick?level={_ticket.level}")
        ),
        link("Invite a friend", href="/new"),
        link(
            "Play the computer", href="/play", on_click=handler(lambda: SETUP.update(rules=rules))
        ),
        data_testid="offers",
    )
