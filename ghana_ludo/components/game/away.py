"""An online table's controls for time away from it: alerts, nudges, and a slow table's own.

They are downloaded only once they are shown, so an invite doesn't pay for them.
"""

from typing import Any, Final

import reflex as rx

from ghana_ludo.components.client.dispatcher import send
from ghana_ludo.components.client.outbox import unanswered
from ghana_ludo.components.client.store import read, use, write
from ghana_ludo.components.client.views import my_seat, seating, view
from ghana_ludo.components.pwa.alerts import alert_me_button, alerts_offer, why_no_alerts
from ghana_ludo.components.pwa.push_subscription import close_alerts, takes_taps
from ghana_ludo.components.ui.controls import (
    button,
    close_dialog,
    dialog,
    folded,
    open_dialog,
    switch,
)
from ghana_ludo.components.ui.names import sentence
from ghana_ludo.components.ui.sharing import whatsapp_button
from ghana_ludo.protocol.commands import Arrange, AutoRoll
from ghana_ludo.protocol.store.replay import DICE_VERDICT
from ghana_ludo.protocol.store.table import CATCH_UP, CAUGHT_UP, INVITE_URL, MUTED
from ghana_ludo.reflex_adapter.expressions import (
    Expression,
    document,
    each,
    effect,
    function,
    handler,
    listen,
    steps,
    when,
)
from ghana_ludo.reflex_adapter.lazy import lazy
from ghana_ludo.table.policy import CLAIM_SECONDS

_SLOW_WORDS: Final = "Slow table", "No clock: a turn can wait up to a week."
_is_slow: Final = seating.kind == "slow"


@lazy
def waiting_room_switches() -> rx.Component:
    asked = unanswered(Arrange).filter(lambda it: it.slow.is_not_none()).at(-1)
    title, note = _SLOW_WORDS
    return rx.el.div(
        rx.cond(
            seating.is_host,
            switch(
                title,
                note,
                when(asked, asked.slow, _is_slow),
                lambda on: send(Arrange(slow=on)),
                data_testid="slow",
            ),
            rx.cond(
                _is_slow,
                rx.el.div(rx.el.span(rx.el.b(title), rx.el.small(note)), class_name="switch"),
            ),
        ),
        rx.cond(_is_slow & seating.me, _auto_roll_switch()),
        rx.cond(
            seating.me, alerts_offer("When a friend sits down, and on your turn.", use(INVITE_URL))
        ),
        class_name="card",
    )


@lazy
def menu_switches() -> rx.Component:
    return rx.fragment(
        rx.cond(_is_slow & seating.has_turns, _auto_roll_switch()),
        alerts_offer("On your turn and for a rematch, when you aren’t looking.", use(INVITE_URL)),
    )


def _auto_roll_switch() -> rx.Component:
    asked = unanswered(AutoRoll).at(-1)
    return switch(
        "Auto-roll",
        "While you’re away, rolls for you and plays turns that have no choice.",
        when(asked, asked.on, my_seat.auto_roll),
        lambda on: send(AutoRoll(on)),
        data_testid="auto-roll",
    )


@lazy
def while_waiting() -> rx.Component:
    """When the wait may be long: at a slow table, or for a player who has gone."""
    mover = seating.seats.find(lambda seat: seat.colour == view.position.slice(-1))
    for_a_person = (view.status == "playing") & ~(mover.mine | mover.computer | mover.autoplay)
    long_wait = _is_slow | ((seating.kind == "friends") & ~mover.connected)
    return rx.cond(
        for_a_person & long_wait & ~my_seat.away,
        rx.fragment(
            rx.el.div(
                rx.cond(~mover.connected, nudge_button(mover.name)),
                alert_me_button(),
                class_name="row",
            ),
            rx.cond(
                _is_slow & why_no_alerts,
                rx.el.p("Alerts can’t reach you here: see the menu.", class_name="note"),
            ),
        ),
        rx.cond(
            for_a_person & ~mover.connected & ~my_seat.away,
            rx.el.p(
                f"If they stay offline for {CLAIM_SECONDS} seconds, you can go on without them.",
                class_name="note",
                data_testid="claim-soon",
            ),
        ),
    )


def nudge_button(name: Any) -> rx.Component:
    url = use(INVITE_URL)
    message = f"{name}, it’s your turn! We are waiting for you at the Ludo table: {url}"
    return whatsapp_button("Nudge", message, data_testid="nudge")


@lazy
def on_return() -> rx.Component:
    """Closes the table's alert, and at a slow table lists what happened meanwhile."""
    news = use(CATCH_UP)
    lines = (news.lines | []).filter(lambda it: ~(it.phrase & use(MUTED).includes(it.colour)))
    close_alert = when(~document.hidden, close_alerts(seating.code))
    done = document.getElementById("caught-up")
    read_it = write(CAUGHT_UP, read(CATCH_UP).number)
    show = steps(open_dialog("catch-up"), done.focus())
    # The number that came with these lines: the store may already hold a later list.
    nothing_to_read = steps(close_dialog("catch-up"), write(CAUGHT_UP, news.number))
    return rx.fragment(
        dialog(
            "catch-up",
            "Since you left",
            rx.cond(news.earlier, rx.el.p(f"{news.earlier} more before these:", class_name="note")),
            rx.el.ol(each(lines, _line), class_name="rules-in-force", data_testid="catch-up"),
            button(
                when(view.mine, "Take my turn", "OK"),
                look="main",
                id="caught-up",
                on_click=handler(lambda: close_dialog("catch-up")),
            ),
        ),
        effect(when(lines.length, show, nothing_to_read), on=[news.number]),
        effect(
            undo=listen(document.getElementById("catch-up"), "close", function(lambda: read_it))
        ),
        effect(
            close_alert,
            on=[seating.code],
            undo=listen(document, "visibilitychange", function(lambda: close_alert)),
        ),
        takes_taps(),
    )


def _line(line: Expression) -> rx.Component:
    return rx.el.li(
        rx.cond(line.kick, rx.el.b(sentence(line.text)), sentence(line.text)),
        rx.cond(line.automatic, rx.el.small("Rolled automatically")),
        class_name=f"of-{line.colour}",
        # Here, because the one stylesheet is part of every invite's download.
        style={"border_color": "var(--main)"},
    )


@lazy
def throws_by_the_server() -> rx.Component:
    """For the dice check: the rolls that were thrown for a person."""
    return folded(
        "Automatic rolls",
        each(use(DICE_VERDICT).thrown_for, lambda line: rx.el.p(line, class_name="note")),
        style={"flex_basis": "100%"},
        data_testid="thrown-for",
    )
