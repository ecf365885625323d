"""What is round every page: its heading, notices, and what it knows of the connection."""

from typing import Any, Final

import reflex as rx

from ghana_ludo.components.client.store import read, use, write
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.protocol.store.page import CONNECTED, CONNECTION_PROBLEM, HYDRATED, NOTICE
from ghana_ludo.reflex_adapter.expressions import (
    Expression,
    effect,
    function,
    listen,
    navigator,
    timeout_stopper,
    when,
    window,
)

_NOTICE_MS: Final = 4500


def page(title: Any, *children: Any, footer: Any = None, back: Any = "/") -> rx.Component:
    return rx.el.div(
        rx.el.header(
            rx.el.a(icon("back"), href=back, class_name="icon-button", aria_label="Back"),
            rx.el.h1(title),
            class_name="bar",
        ),
        rx.el.main(*children, class_name="columns"),
        rx.fragment() if footer is None else rx.el.footer(footer, class_name="action"),
        class_name="page",
    )


def waiting_words(text: Any) -> rx.Component:
    return rx.el.p(rx.el.span(class_name="spinner"), text, class_name="busy", role="status")


def needs_connection() -> rx.Component:
    offline = when(use(CONNECTED), "", "This needs a connection. It will go on when you have one.")
    text = use(CONNECTION_PROBLEM) | offline
    return rx.cond(text, rx.el.p(text, class_name="alert", data_testid="needs-connection"))


def banner(problem: Any) -> rx.Component:
    text = use(CONNECTION_PROBLEM) | when(use(CONNECTED), problem, "Connection lost. Reconnecting…")
    return rx.el.div(
        rx.cond(text, rx.el.p(text, data_testid="banner")), class_name="banner", role="status"
    )


def notices() -> rx.Component:
    more = use(NOTICE).link
    show_me = rx.el.a("Show me", href=more, target="_blank")
    timer = window.setTimeout(lambda: write(NOTICE, None), when(more, 2 * _NOTICE_MS, _NOTICE_MS))
    return rx.el.div(
        rx.cond(
            use(NOTICE), rx.el.p(use(NOTICE).text, rx.cond(more, show_me), data_testid="notice")
        ),
        effect(on=[use(NOTICE)], undo=timeout_stopper(when(read(NOTICE), timer))),
        class_name="notices",
        role="alert",
    )


def follow_connection(socket_failing: Expression) -> rx.Component:
    """The browser knows at once that it is offline; the socket, that the server is away."""
    refresh = write(CONNECTED, navigator.onLine & ~socket_failing)
    return rx.fragment(
        effect(write(HYDRATED, True)),
        effect(refresh, on=[socket_failing]),
        *(
            effect(on=[socket_failing], undo=listen(window, event, function(lambda: refresh)))
            for event in ("online", "offline")
        ),
    )
