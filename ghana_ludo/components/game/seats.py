"""The players on the board: a portrait, a name and badges in each yard, and what they say."""

from typing import Final

import reflex as rx

from ghana_ludo.components.client.store import read, use, write
from ghana_ludo.components.client.views import seating, shown
from ghana_ludo.components.ui.avatars import colour_name, portrait
from ghana_ludo.components.ui.names import player_name
from ghana_ludo.protocol.phrases import LINES
from ghana_ludo.protocol.store.table import BUBBLES_SEEN, MUTED, SEATING
from ghana_ludo.reflex_adapter.expressions import (
    Expression,
    Math,
    dynamic,
    each,
    effect,
    let,
    shared,
    when,
    window,
)

_BUBBLE_MS: Final = 2800
_PLACES: Final = ["", "1st", "2nd", "3rd", "4th"]


def _is_up(bubble: Expression) -> Expression:
    return (bubble.number.to(int) > use(BUBBLES_SEEN).to(int)) & ~use(MUTED).includes(bubble.colour)


_bubbles: Final = shown.bubbles.filter(_is_up)


@shared
def line_of(key: Expression) -> Expression:
    return dynamic({key: {"text": line.text, "mood": line.mood} for key, line in LINES.items()})[
        key
    ]


def seats() -> rx.Component:
    return each(seating.seats, _seat)


def bubbles() -> rx.Component:
    return rx.el.div(each(_bubbles, _bubble), _expire_bubbles(), id="bubbles", aria_live="polite")


def _expire_bubbles() -> rx.Component:
    """A bubble goes by itself, though no new view comes to take it away."""
    latest = shown.bubbles.at(-1).number | 0
    heard = when(
        read(SEATING).code == seating.code,
        write(BUBBLES_SEEN, Math.max(latest, read(BUBBLES_SEEN))),
    )
    return rx.fragment(
        effect(write(BUBBLES_SEEN, 0), on=[seating.code]),
        effect(window.setTimeout(lambda: heard, _BUBBLE_MS), on=[latest]),
    )


def _seat(seat: Expression) -> rx.Component:
    bubble = _bubbles.find(lambda it: it.colour == seat.colour)
    mover = when(shown.mover == seat.colour, "mover", "")
    to_move = when(shown.task & (shown.position.slice(-1) == seat.colour), "to-move", "")
    return rx.el.div(
        rx.el.span(
            portrait(seat.avatar, seat.colour, line_of(bubble.line).mood | "calm"),
            key=bubble.number | 0,
            class_name="face",
        ),
        rx.el.span(
            rx.cond(
                seat.side,
                rx.el.b(rx.el.span("Side ", class_name="unseen"), seat.side, class_name="side"),
            ),
            player_name(seat.name),
            rx.el.span(f", {colour_name(seat.colour)}", class_name="unseen"),
            class_name="name",
        ),
        rx.cond(_badge(seat), rx.el.span(_badge(seat), class_name="badge", data_testid="badge")),
        rx.cond(
            seat.place,
            rx.el.span(dynamic(_PLACES)[seat.place], class_name="medal", data_testid="seat-place"),
        ),
        key=seat.colour,
        class_name=f"seat of-{seat.colour} {to_move} {mover}",
        data_testid="seat",
        data_colour=seat.colour,
        data_connected=seat.connected,
        data_side=seat.side,
        data_away=seat.away,
    )


@shared
def _badge(seat: Expression) -> Expression:
    offline = when(seat.connected, "", "Offline")
    playing = let(
        when(seat.autoplay, "Autoplay", when(seat.auto_roll, "Auto-roll", "")),
        lambda auto: when(auto & offline, f"{auto}, offline", auto | offline),
    )
    return when(seat.computer, "Computer", when(seat.away, "Gone", playing))


def _bubble(bubble: Expression) -> rx.Component:
    speaker = seating.seats.find(lambda seat: seat.colour == bubble.colour)
    return rx.el.div(
        rx.el.p(
            rx.el.span(player_name(speaker.name), " says ", class_name="unseen"),
            line_of(bubble.line).text,
            custom_attrs={"translate": "no"},
            data_testid="bubble",
        ),
        key=f"{bubble.colour}{bubble.number}",
        class_name=f"bubble of-{bubble.colour}",
    )
