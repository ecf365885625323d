"""The controls for alerts, and what stands in their place where push can't work."""

from typing import Any, Final

import reflex as rx

from ghana_ludo.components.client.device import in_ios_browser, in_webview
from ghana_ludo.components.client.store import use
from ghana_ludo.components.pwa.push_subscription import (
    BLOCKED,
    follow_subscription,
    has_push,
    turn_off,
    turn_on,
)
from ghana_ludo.components.ui.controls import button, switch
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.components.ui.sharing import whatsapp_button
from ghana_ludo.protocol.store.page import ALERTS, HYDRATED
from ghana_ludo.reflex_adapter.expressions import dynamic, handler, when, window

_CARRY: Final = "Take your seats there with My games, Move to another browser."
_REASONS: Final = [
    (~window.isSecureContext, "They need an https address, and this one is plain http."),
    (in_webview, f"They work in Chrome, but not inside another app. {_CARRY}"),
    (
        in_ios_browser,
        f"An iPhone gets them only in the installed app: Share, Add to Home Screen. {_CARRY}",
    ),
    (~has_push, "This browser doesn’t have them."),
    (use(ALERTS) == "blocked", BLOCKED),
]
#: Empty where alerts can work.
why_no_alerts: Final = when(
    use(HYDRATED), dynamic([list(it) for it in _REASONS]).find(lambda it: it[0])[1], ""
)


def alerts_offer(words: Any, url: Any = None) -> rx.Component:
    """The switch, with `words` to say what it is for. `url` goes in a request for a nudge."""
    return rx.fragment(
        rx.cond(
            why_no_alerts,
            _no_alerts(window.location.href if url is None else url),
            alerts_switch(words),
        ),
        follow_subscription(),
    )


def alerts_card(words: str) -> rx.Component:
    """The switch alone, and only where alerts can work: no friend could nudge instead."""
    card = rx.el.div(alerts_switch(words), class_name="card")
    return rx.fragment(rx.cond(~why_no_alerts, card), follow_subscription())


def alerts_switch(words: Any) -> rx.Component:
    return switch(
        "Alerts",
        when(use(ALERTS) == "changing", "One moment…", words),
        use(ALERTS) == "on",
        lambda on: when(on, turn_on(), turn_off()),
        disabled=~use(ALERTS) | (use(ALERTS) == "changing"),
        data_testid="alerts",
    )


def alert_me_button() -> rx.Component:
    """Shown only while alerts are off, and could be on."""
    changing = use(ALERTS) == "changing"
    return rx.cond(
        ~why_no_alerts & ((use(ALERTS) == "off") | changing),
        button(
            icon("bell"),
            "Alert me on my turn",
            disabled=changing,
            on_click=handler(lambda: turn_on()),
            data_testid="alert-me",
        ),
    )


def _no_alerts(url: Any) -> rx.Component:
    request = f"My phone can’t alert me, so nudge me here when it’s my turn at Ludo: {url}"
    return rx.el.div(
        rx.el.div(
            rx.el.span(rx.el.b("No alerts here"), rx.el.small(why_no_alerts)), class_name="switch"
        ),
        whatsapp_button("Ask for a nudge on WhatsApp", when(use(HYDRATED), request, "")),
        class_name="stack",
        data_testid="no-alerts",
    )
