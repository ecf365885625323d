"""Sends what a player asks of the server, and says so when it may not have arrived.

A table's commands are sent again instead: see components/client/outbox.py.
"""

from typing import Any, Final

import reflex as rx

from ghana_ludo.components.client.dispatcher import page_time
from ghana_ludo.components.client.store import notify, read, write
from ghana_ludo.protocol.store.page import CONNECTED, RECEIPTS
from ghana_ludo.reflex_adapter.expressions import (
    Expression,
    dynamic,
    effect,
    let,
    server_call,
    steps,
    when,
    window,
)
from ghana_ludo.state.navigation import NavigationState

_PATIENCE_MS: Final = 8000
_NOT_SENT: Final = "You are not connected, so nothing was changed. Try again in a moment."
_NO_ANSWER: Final = "The server hasn’t answered, so that may not have been done. Please check."


def request(event: Any, **arguments: Any) -> Expression:
    """Calls a state's handler, with its arguments in their order."""

    def send(receipt: Expression) -> Expression:
        unanswered = when(read(RECEIPTS).includes(receipt), None, notify(_NO_ANSWER))
        return steps(
            server_call(event, *arguments)(*arguments.values()),
            server_call(NavigationState.give_receipt, "number")(receipt),
            window.setTimeout(lambda: unanswered, _PATIENCE_MS),
        )

    return when(read(CONNECTED), let(page_time(), send), notify(_NOT_SENT))


def keep_receipts() -> rx.Component:
    latest = dynamic(NavigationState.receipts)
    return effect(write(RECEIPTS, read(RECEIPTS).concat(latest)), on=[latest])
