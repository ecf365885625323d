"""The controls for alerts, and what stands in their place where push can't work."""

from typing import Final

import reflex as rx

from ghana_ludo.components.ui.controls import Look, button, switch
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.components.ui.sharing import whatsapp_button
from ghana_ludo.page_scripts import alerts
from ghana_ludo.reflex_adapter.scripts import Text, action, effect, either, live, one_of

why_no_alerts: Final = live(alerts.why_no_alerts)
_standing: Final = live(alerts.ALERTS)
_changing: Final = one_of(_standing, "changing")


def alerts_offer(words: str, url: Text = "") -> rx.Component:
    """The switch, with `words` to say what it is for. `url` goes in a request for a nudge."""
    no_alerts = rx.el.div(
        rx.el.div(
            rx.el.span(rx.el.b("No alerts here"), rx.el.small(why_no_alerts)), class_name="switch"
        ),
        whatsapp_button("Ask for a nudge on WhatsApp", live(alerts.nudge_request, url)),
        class_name="stack",
        data_testid="no-alerts",
    )
    return rx.fragment(
        rx.cond(why_no_alerts, no_alerts, _switch(words)), effect(alerts.follow_subscription)
    )


def alert_me_button(label: str, look: Look = "plain") -> rx.Component:
    """Shown only while alerts are off, and could be on."""
    return rx.cond(
        ~why_no_alerts & one_of(_standing, "off", "changing"),
        button(
            icon("bell"),
            label,
            look=look,
            disabled=_changing,
            on_click=action(alerts.switch_to, True),
            data_testid="alert-me",
        ),
    )


def _switch(words: str) -> rx.Component:
    return switch(
        "Alerts",
        either(_changing, "One moment…", words),
        one_of(_standing, "on"),
        action(alerts.switch_to),
        disabled=~_standing | _changing,
        data_testid="alerts",
    )
