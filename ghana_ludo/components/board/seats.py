"""The players round the board, each beside their own yard, and what they say."""

from typing import Final

import reflex as rx

from ghana_ludo.components.table.views import seating, view
from ghana_ludo.components.talk.faces import face
from ghana_ludo.components.ui.names import typed_name
from ghana_ludo.page_scripts.board import state
from ghana_ludo.page_scripts.store import reset
from ghana_ludo.page_scripts.table import seats as script
from ghana_ludo.page_scripts.table import views
from ghana_ludo.page_scripts.table.online import VIEW_CAME_AT
from ghana_ludo.page_scripts.talk import bubbles
from ghana_ludo.page_scripts.ui import times
from ghana_ludo.page_scripts.ui.people import colour_name
from ghana_ludo.reflex_adapter.scripts import Value, effect, either, live, one_of

_HURRY_SECONDS: Final = 15
#: A name of more letters is set smaller, and may take two lines.
_SHORT_NAME: Final = 9
_running, _left = one_of(view.status, "playing"), live(times.SECONDS)
_is_slow = seating.slow.bool()
_has_clock = ~_is_slow & (view.seconds | one_of(view.status, "paused"))
_urgency = either(_running & (_left <= _HURRY_SECONDS), "hurry", "")


def seats() -> rx.Component:
    return rx.fragment(
        rx.foreach(seating.seats, _seat),
        effect(reset, bubbles.BUBBLES_SEEN, on=[seating.code]),
        effect(bubbles.expire_bubbles, live(bubbles.last_bubble), seating.code),
        rx.cond(
            _has_clock,
            effect(
                times.count,
                times.SECONDS,
                view.seconds,
                either(_running, -1, 0),
                live(VIEW_CAME_AT),
            ),
        ),
    )


def _seat(seat: Value) -> rx.Component:
    bubble, badge = live(bubbles.bubble_of, seat.colour), live(script.badge, seat)
    to_move = live(views.colour_to_move, live(views.shown)) == seat.colour
    timed = _has_clock & to_move
    days = rx.el.span(live(times.days, view.seconds), class_name="clock", data_testid="days-left")
    clock = rx.cond(timed, _clock(), rx.cond(_is_slow & to_move & view.seconds, days))
    side = rx.el.b(rx.el.span("Side ", class_name="unseen"), seat.side, class_name="side")
    medal = rx.el.span(live(script.medal, seat.place), class_name="medal", data_testid="seat-place")
    place = f"corner-{live(state.corner, seat.colour)}"
    return rx.el.div(
        face(seat, bubble, bubble.mood, rx.cond(timed, _ring())),
        rx.el.div(
            rx.el.span(
                rx.cond(seat.side, side),
                typed_name(seat.name),
                rx.el.span(f", {live(colour_name, seat.colour)}", class_name="unseen"),
                class_name=f"name {either(seat.name.length() <= _SHORT_NAME, '', 'long')}",
            ),
            rx.el.span(rx.cond(seat.place, medal, _pieces_home(seat)), clock),
            rx.cond(badge, rx.el.span(badge, class_name="badge", data_testid="badge")),
            rx.cond(bubble.text, _bubble(bubble)),
            class_name="plate",
        ),
        key=seat.colour,
        class_name=f"seat of-{seat.colour} {place} {live(script.turn_classes, seat.colour)}",
        role="group",
        data_testid="seat",
        data_colour=seat.colour,
        data_connected=seat.connected,
        data_side=seat.side,
        data_away=seat.away,
    )


def _pieces_home(seat: Value) -> rx.Component:
    home, needed = live(state.pieces_home, seat.colour), seating.rules.pieces_to_win
    return rx.el.span(
        class_name="pieces-home",
        role="img",
        aria_label=f"{home} of {needed} home",
        custom_attrs={"style": rx.Var.create({"--home": home, "--needed": needed})},
    )


def _ring() -> rx.Component:
    left = rx.Var.create({"--left": live(script.time_share, _left)})
    return rx.el.span(class_name=f"ring {_urgency}", custom_attrs={"style": left})


def _clock() -> rx.Component:
    return rx.el.span(
        live(times.minutes, _left),
        class_name=f"clock {_urgency}",
        role="timer",
        aria_label="Time left in this turn",
        data_testid="clock",
    )


def _bubble(bubble: Value) -> rx.Component:
    return rx.el.p(
        bubble.text,
        key=bubble.number,
        class_name=f"bubble {bubble.manner}",
        custom_attrs={"translate": "no"},
        data_testid="bubble",
    )
