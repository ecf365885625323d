"""The parts of a table that an invite doesn't download. They come once they are shown."""

from typing import Final

import reflex as rx

from ghana_ludo.components.alerts import alert_me_button, alerts_offer, why_no_alerts
from ghana_ludo.components.table.catch_up import catch_up
from ghana_ludo.components.table.views import seating
from ghana_ludo.components.ui.controls import note, switch
from ghana_ludo.components.ui.sharing import whatsapp_button
from ghana_ludo.page_scripts.table import menu, seats, waiting_room
from ghana_ludo.page_scripts.table.online import INVITE_URL
from ghana_ludo.reflex_adapter.lazy import lazy
from ghana_ludo.reflex_adapter.scripts import Text, action, live, one_of
from ghana_ludo.table.policy import CLAIM_SECONDS

_is_slow: Final = one_of(seating.kind, "slow")


@lazy
def waiting_room_switches() -> rx.Component:
    title, words = "Slow table", "No clock: a turn can wait up to a week."
    chosen, choose = live(waiting_room.is_slow), action(waiting_room.set_slow)
    stated = rx.el.div(rx.el.span(rx.el.b(title), rx.el.small(words)), class_name="switch")
    alerts = alerts_offer("When a friend sits down, and on your turn.", live(INVITE_URL))
    return rx.el.div(
        rx.cond(
            seating.is_host,
            switch(title, words, chosen, choose, data_testid="slow"),
            rx.cond(_is_slow, stated),
        ),
        rx.cond(_is_slow & seating.me, _auto_roll_switch()),
        rx.cond(seating.me, alerts),
        class_name="card",
    )


@lazy
def menu_switches() -> rx.Component:
    return rx.fragment(
        rx.cond(_is_slow & seating.has_turns, _auto_roll_switch()),
        alerts_offer("On your turn and for a rematch, when you aren’t looking.", live(INVITE_URL)),
    )


@lazy
def while_waiting() -> rx.Component:
    """When the wait may be long: at a slow table, or for a player who has gone."""
    mover, wait = live(seats.mover), live(seats.wait)
    long_wait = rx.fragment(
        rx.el.div(
            rx.cond(~mover.connected, nudge_button(mover.name)), alert_me_button(), class_name="row"
        ),
        rx.cond(_is_slow & why_no_alerts, note("Alerts can’t reach you here: see the menu.")),
    )
    claim = f"If they stay offline for {CLAIM_SECONDS} seconds, you can go on without them."
    return rx.cond(
        one_of(wait, "long"), long_wait, rx.cond(wait, note(claim, data_testid="claim-soon"))
    )


@lazy
def on_return() -> rx.Component:
    return catch_up()


def nudge_button(name: Text) -> rx.Component:
    return whatsapp_button("Nudge", live(seats.nudge, name), data_testid="nudge")


def _auto_roll_switch() -> rx.Component:
    return switch(
        "Auto-roll",
        "While you’re away, rolls for you and plays turns that have no choice.",
        live(menu.has_auto_roll),
        action(menu.set_auto_roll),
        data_testid="auto-roll",
    )
