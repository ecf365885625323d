"""Who is waiting for a quick match, and keeping my own place, on the pages that show them."""

from itertools import product
from typing import Any, Final

import reflex as rx

from ghana_ludo.components.client.router import navigate
from ghana_ludo.components.client.store import notify, use
from ghana_ludo.components.game.turn_alerts import chime_and_buzz
from ghana_ludo.components.lobby.addresses import query, queue_query
from ghana_ludo.components.lobby.rule_words import game_title
from ghana_ludo.components.ui.controls import icon_button, link
from ghana_ludo.engine import LEVELS
from ghana_ludo.engine.rules import LENGTHS
from ghana_ludo.protocol.store.page import CONNECTED
from ghana_ludo.reflex_adapter.expressions import (
    Expression,
    dynamic,
    each,
    effect,
    every,
    handler,
    on_leaving,
    server_call,
    steps,
    when,
    window,
)
from ghana_ludo.routes import PageRoute
from ghana_ludo.state.lobby import LobbyState

_HEARTBEAT_SECONDS: Final = 5
_SAVED: Final = "Your match is ready! Your game against the computer is saved."
_QUEUES: Final = [
    {"level": level, "size": size, "length": length}
    for level, size, length in product(LEVELS, (2, 4), LENGTHS)
]

ticket: Final = dynamic(LobbyState.ticket)
#: The server's word alone would outlast a Cancel that was tapped offline.
queueing: Final = ticket.level & query.get("level")


def waiting_in(level: Any, size: Any, length: Any) -> Expression:
    key = f"{level}-{size}{when(length == 'short', '-short', '')}"
    return dynamic(LobbyState.queues)[dynamic(key)] | 0


def others_waiting() -> rx.Component:
    """A link to each queue in which somebody waits, but for this page's own."""

    def address(queue: Expression) -> Expression:
        return queue_query(queue.level, queue.size, queue.length)

    def count(queue: Expression) -> Expression:
        return waiting_in(queue.level, queue.size, queue.length)

    def join(queue: Expression) -> rx.Component:
        four = when(queue.size == 4, ", for four", "")
        return link(
            f"{count(queue)} waiting on {game_title(queue.level, queue.length)}{four}",
            href=f"/quick{address(queue)}",
            data_testid="waiting-queue",
        )

    own = queue_query(*asked_queue())
    busy = dynamic(_QUEUES).filter(lambda queue: count(queue) & (address(queue) != own))
    return rx.cond(
        use(CONNECTED) & busy.length, rx.el.div(each(busy, join), class_name="others-waiting")
    )


def asked_queue() -> tuple[Expression, Expression, Expression]:
    """The level, size and length in the page's address."""
    return query.get("level"), query.get("size") | 2, query.get("length") | "full"


def heartbeat() -> rx.Component:
    """Keeps the ticket alive, and calls the player when it has led to a table."""
    return rx.fragment(
        effect(undo=every(_HEARTBEAT_SECONDS, server_call(LobbyState.heartbeat)())),
        on_leaving(when(_matched(), chime_and_buzz())),
    )


def _matched() -> Expression:
    return window.location.pathname.startsWith(PageRoute.TABLE.prefix)


def leave_queue(path: str) -> Any:
    """An event trigger's value."""
    return handler(
        lambda: steps(server_call(LobbyState.cancel)(), navigate(path, {"replace": True}))
    )


def keep_queueing() -> rx.Component:
    """For /play. A ticket can lapse while Python starts, so this goes by the address alone."""
    return rx.cond(
        query.get("level"), rx.fragment(heartbeat(), on_leaving(when(_matched(), notify(_SAVED))))
    )


def still_queueing() -> rx.Component:
    return rx.cond(
        queueing & use(CONNECTED),
        rx.el.p(
            rx.el.span("In the queue"),
            icon_button("close", "Leave the queue", on_click=leave_queue("/play")),
            class_name="still-queueing",
            data_testid="still-queueing",
        ),
    )
