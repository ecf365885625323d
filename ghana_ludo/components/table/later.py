"""The parts of a table that an invite doesn't download. They come once they are shown."""

from typing import Final

import reflex as rx

from ghana_ludo.components.alerts import alert_me_button, alerts_offer, why_no_alerts
from ghana_ludo.components.lobby.house_rules import rules_form, teams_choice
from ghana_ludo.components.table.catch_up import catch_up
from ghana_ludo.components.table.seat_sheets import other_seat_sheet
from ghana_ludo.components.table.views import seating
from ghana_ludo.components.ui.controls import note, options, switch
from ghana_ludo.components.ui.settings import settings_button, settings_sheet
from ghana_ludo.components.ui.sharing import whatsapp_button
from ghana_ludo.page_scripts.table import menu, seats, waiting_room
from ghana_ludo.page_scripts.table.online import INVITE_URL
from ghana_ludo.reflex_adapter.lazy import lazy
from ghana_ludo.reflex_adapter.scripts import Text, action, effect, live, one_of
from ghana_ludo.table.policy import CLAIM_SECONDS

SLOW_TABLE: Final = "No clock: a turn can wait up to a week."


@lazy
def rules_for_the_host() -> rx.Component:
    rules, size = live(waiting_room.rules), live(waiting_room.size)
    sizes = {count: f"{count} seats" for count in (2, 3, 4)}
    slow = live(waiting_room.is_slow), action(waiting_room.set_slow)
    return rules_form(
        rules,
        size,
        action(waiting_room.set_rules),
        teams_choice(live(waiting_room.teams), action(waiting_room.set_teams)),
        rx.cond(
            ~rules.partners, options("Seats", "size", sizes, size, action(waiting_room.set_size))
        ),
        switch("Slow table", SLOW_TABLE, *slow, data_testid="slow"),
        seated=seating.seats.length(),
    )


@lazy
def for_the_seated() -> rx.Component:
    """The rest of the waiting room."""
    alerts = alerts_offer("When a friend sits down, and on your turn.", live(INVITE_URL))
    return rx.el.div(
        settings_button(),
        alert_me_button("Alert me", "quiet"),
        settings_sheet(alerts, rx.cond(seating.slow, _auto_roll_switch())),
        other_seat_sheet(),
        effect(waiting_room.chime_on_arrival, live(waiting_room.people_seated)),
        class_name="row",
    )


@lazy
def table_settings() -> rx.Component:
    return rx.fragment(
        rx.cond(seating.slow & seating.has_turns, _auto_roll_switch()),
        alerts_offer("On your turn and for a rematch, when you aren’t looking.", live(INVITE_URL)),
    )


@lazy
def while_waiting() -> rx.Component:
    """When the wait may be long: at a slow table, or for a player who has gone."""
    mover, wait = live(seats.mover), live(seats.wait)
    long_wait = rx.fragment(
        rx.el.div(
            rx.cond(~mover.connected, nudge_button(mover.name)),
            alert_me_button("Alert me on my turn"),
            class_name="row",
        ),
        rx.cond(
            seating.slow & why_no_alerts, note("Alerts can’t reach you here: see Table & view.")
        ),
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
