"""What is round every page: its heading, notices, and what it knows of the connection."""

from typing import Any, Final

import reflex as rx

from ghana_ludo.components.expressions import (
    Expression,
    effect,
    function,
    let,
    listen,
    navigator,
    when,
    window,
)
from ghana_ludo.components.icons import icon
from ghana_ludo.components.store import CONNECTED, NOTICE, Stored

#: False in the HTML made at build time, whose buttons would do nothing yet.
AWAKE: Final = Stored("awake", False)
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
    return rx.cond(
        ~CONNECTED.value,
        rx.el.p("This needs a connection. It will go on when you have one.", class_name="alert"),
    )


def banner(problem: Any) -> rx.Component:
    text = when(CONNECTED.value, problem, "Connection lost. Reconnecting…")
    return rx.el.div(
        rx.cond(text, rx.el.p(text, data_testid="banner")), class_name="banner", role="status"
    )


def notices() -> rx.Component:
    timer = window.setTimeout(function(lambda: NOTICE.set(None)), _NOTICE_MS)
    return rx.el.div(
        rx.cond(NOTICE.value, rx.el.p(NOTICE.value.text, data_testid="notice")),
        effect(
            on=[NOTICE.value],
            undo=let(
                when(NOTICE.now, timer), lambda shown: function(lambda: window.clearTimeout(shown))
            ),
        ),
        class_name="notices",
        role="alert",
    )


def too_old() -> rx.Component:
    """The stylesheet hides this from browsers that can run the app."""
    return rx.el.div(
        rx.el.p(
            "This browser is too old for Ghana Ludo. Please update it, or open this page in "
            "Chrome, Firefox or Safari.",
            class_name="too-old",
        ),
        rx.el.noscript(rx.el.p("Ghana Ludo needs JavaScript switched on.", class_name="alert")),
    )


def follow_connection(socket_failing: Expression) -> rx.Component:
    """The browser knows at once that it is offline; the socket, that the server is away."""
    update = CONNECTED.set(navigator.onLine & ~socket_failing)
    return rx.fragment(
        effect(AWAKE.set(True)),
        effect(update, on=[socket_failing]),
        *(
            effect(on=[socket_failing], undo=listen(window, event, function(lambda: update)))
            for event in ("online", "offline")
        ),
    )
