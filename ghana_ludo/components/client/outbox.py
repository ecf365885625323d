"""Sends an online table's commands until they are answered, and says so while they are not."""

from typing import Any, Final

import reflex as rx

from ghana_ludo.components.client.dispatcher import page_time
from ghana_ludo.components.client.store import notify, read, use, write
from ghana_ludo.components.client.views import seating, view, view_now
from ghana_ludo.protocol.commands import PlayerCommand, command_name
from ghana_ludo.protocol.store.page import CONNECTED
from ghana_ludo.protocol.store.table import COMMAND, OUTBOX, PENDING, SENDING
from ghana_ludo.reflex_adapter.expressions import (
    Expression,
    dynamic,
    effect,
    every,
    function,
    new,
    steps,
    timeout_stopper,
    when,
    window,
)

_SLOW_MS: Final = 700
_RESEND_SECONDS: Final = 2
#: After so long with no answer the line is taken for dead, and the socket is opened afresh.
_RECONNECT_SECONDS: Final = 8
#: A command older than this would surprise its player, so it is reported and not sent again.
_GIVE_UP_MS: Final = 60_000


def unanswered(kind: type[PlayerCommand]) -> Expression:
    """The commands of this kind that are on their way, oldest first, for a form to show."""
    return dynamic(use(OUTBOX).filter(lambda it: it.do == command_name(kind)), list[kind])  # type: ignore[valid-type]


def sending_words() -> Expression:
    return when(use(SENDING), "Sending…", "")


def outbox(acknowledged: Any, greeted: Any) -> rx.Component:
    """`acknowledged` is the number of the last command answered. `greeted` turns true with each
    new socket."""
    unanswered_turn = read(PENDING) & (read(PENDING).version == view_now.version)
    waiting = use(OUTBOX).length | (use(PENDING) & (use(PENDING).version == view.version))
    # What is waited for changes with each answer, which starts the timers again.
    awaited = when(waiting, f"{use(OUTBOX)[0].n} {view.version}")
    later = read(OUTBOX).filter(lambda it: it.n.to(int) > dynamic(acknowledged).to(int))
    slow = window.setTimeout(lambda: when(awaited, write(SENDING, True)), _SLOW_MS)
    return rx.fragment(
        effect(write(OUTBOX, later), on=[acknowledged]),
        effect(when(greeted, _resend()), on=[greeted]),
        # A turn's command names the version that it answers, so sending it again is always safe.
        effect(
            on=[awaited],
            undo=every(_RESEND_SECONDS, when(unanswered_turn, write(COMMAND, read(PENDING)))),
        ),
        effect(on=[awaited], undo=every(_RECONNECT_SECONDS, when(awaited, _reconnect()))),
        effect(
            write(SENDING, False),
            on=[awaited],
            undo=timeout_stopper(slow),
        ),
        effect(on=[seating.code], undo=function(lambda: steps(write(OUTBOX, []), None))),
    )


def _resend() -> Expression:
    fresh = read(OUTBOX).filter(lambda it: page_time().to(int) - it.n.to(int) < _GIVE_UP_MS)
    return steps(
        when(
            fresh.length != read(OUTBOX).length,
            notify("Your last tap never reached the table. Please try it again."),
        ),
        write(OUTBOX, fresh),
        read(OUTBOX).forEach(lambda it: write(COMMAND, it)),
    )


def _reconnect() -> Expression:
    # Socket.IO drops its connection on this event, and Reflex then opens another.
    return when(read(CONNECTED), window.dispatchEvent(new(window.Event, "offline")))
