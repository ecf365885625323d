"""The players on the board: a portrait, a name and badges in each yard, and what they say."""

import reflex as rx

from ghana_ludo.components.table.views import seating
from ghana_ludo.components.ui.avatars import portrait
from ghana_ludo.components.ui.names import player_name
from ghana_ludo.page_scripts.store import reset
from ghana_ludo.page_scripts.table import seats as script
from ghana_ludo.page_scripts.table import talk, views
from ghana_ludo.page_scripts.ui.people import colour_name
from ghana_ludo.reflex_adapter.scripts import Value, effect, live


def seats() -> rx.Component:
    return rx.foreach(seating.seats, _seat)


def bubbles() -> rx.Component:
    return rx.el.div(
        rx.foreach(live(talk.bubbles), _bubble),
        effect(reset, talk.BUBBLES_SEEN, on=[seating.code]),
        effect(talk.expire_bubbles, live(talk.last_bubble), seating.code),
        id="bubbles",
        aria_live="polite",
    )


def _seat(seat: Value) -> rx.Component:
    bubble, badge = live(talk.bubble_of, seat.colour), live(script.badge, seat)
    side = rx.el.b(rx.el.span("Side ", class_name="unseen"), seat.side, class_name="side")
    medal = rx.el.span(live(script.medal, seat.place), class_name="medal", data_testid="seat-place")
    return rx.el.div(
        rx.el.span(
            portrait(seat.avatar, seat.colour, bubble.mood), key=bubble.number, class_name="face"
        ),
        rx.el.span(
            rx.cond(seat.side, side),
            player_name(seat.name),
            rx.el.span(f", {live(colour_name, seat.colour)}", class_name="unseen"),
            class_name="name",
        ),
        rx.cond(badge, rx.el.span(badge, class_name="badge", data_testid="badge")),
        rx.cond(seat.place, medal),
        key=seat.colour,
        class_name=f"seat of-{seat.colour} {live(script.turn_classes, seat.colour)}",
        data_testid="seat",
        data_colour=seat.colour,
        data_connected=seat.connected,
        data_side=seat.side,
        data_away=seat.away,
    )


def _bubble(bubble: Value) -> rx.Component:
    speaker = live(views.seat_of, bubble.colour)
    return rx.el.div(
        rx.el.p(
            rx.el.span(player_name(speaker.name), " says ", class_name="unseen"),
            bubble.text,
            custom_attrs={"translate": "no"},
            data_testid="bubble",
        ),
        key=f"{bubble.colour}{bubble.number}",
        class_name=f"bubble of-{bubble.colour}",
    )
