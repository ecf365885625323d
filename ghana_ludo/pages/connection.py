"""Whether the server hears this page, and if it can be reached but doesn't, why not."""

from typing import Final

import reflex as rx

from ghana_ludo.components.client.store import read, use, write
from ghana_ludo.protocol.lobby import CONNECTION_CHECK, COOKIES_BLOCKED, TOO_MANY_TABS
from ghana_ludo.protocol.store.page import CONNECTED, CONNECTION_PROBLEM
from ghana_ludo.reflex_adapter.app_parts import socket_error, socket_failing
from ghana_ludo.reflex_adapter.expressions import (
    Expression,
    Object,
    attempt,
    dynamic,
    effect,
    every,
    let,
    navigator,
    server_call,
    steps,
    when,
    window,
)
from ghana_ludo.state.navigation import NavigationState

#: For buttons that need the server: an event sent now would be dropped.
server_unready: Final = ~(rx.State.is_hydrated & use(CONNECTED))

SOCKETS_BLOCKED: Final = (
    "This network blocks the live connection that online games need. Try mobile data or another "
    "Wi-Fi, or switch off any VPN or data saver."
)
_CHECK_SECONDS: Final = 3
#: A server that has just restarted answers one check before the socket's next attempt.
_ANSWERS_NEEDED: Final = 2


def diagnose_connection() -> rx.Component:
    return rx.fragment(_check_cookie(), _check_socket())


def _ask_server() -> Expression:
    return window.fetch(CONNECTION_CHECK).then(lambda reply: reply.json())


def _check_cookie() -> rx.Component:
    """The server asks when a socket came without the cookie, and has been given a new one."""
    checking = dynamic(NavigationState.checking_cookie)
    report = server_call(NavigationState.report_cookie, "kept")
    check = _ask_server().then(
        lambda it: steps(
            write(CONNECTION_PROBLEM, when(it.cookie, "", COOKIES_BLOCKED)), report(it.cookie)
        )
    )
    # A check that fails shows nothing about cookies, and must not keep anybody from playing.
    return effect(when(checking, attempt(check, report(True))), on=[checking])


def _check_socket() -> rx.Component:
    """Long polling would need sticky routing, so a network that refuses WebSockets is named."""

    def keep_checking(count: Expression) -> Expression:
        answered = steps(
            Object.assign(count, {"answers": count.answers.to(int) + 1}),
            when(count.answers == _ANSWERS_NEEDED, write(CONNECTION_PROBLEM, SOCKETS_BLOCKED)),
        )
        check = attempt(_ask_server().then(lambda: answered), Object.assign(count, {"answers": 0}))
        unexplained = socket_failing & navigator.onLine & ~read(CONNECTION_PROBLEM)
        return every(_CHECK_SECONDS, when(unexplained, check))

    crowded = socket_error == TOO_MANY_TABS
    return effect(
        write(CONNECTION_PROBLEM, when(crowded, TOO_MANY_TABS, "")),
        on=[socket_failing, crowded],
        undo=let({"answers": 0}, keep_checking),
    )
