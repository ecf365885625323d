"""The board with its players. Pieces are drawn over it, by the canvas or by light mode."""

from typing import Final

import reflex as rx

from ghana_ludo.components.controls import icon_button
from ghana_ludo.components.expressions import (
    Expression,
    Math,
    dynamic,
    each,
    effect,
    function,
    handler,
    let,
    on_leaving,
    shared,
    when,
    window,
)
from ghana_ludo.components.fields import as_bubble, shown, sitting
from ghana_ludo.components.light import light_layer
from ghana_ludo.components.people import colour_name, portrait
from ghana_ludo.components.settings import SETTINGS
from ghana_ludo.components.store import CAMERA_MOVED, RECENTRE, RENDERER, SITTING, STAGE, Stored
from ghana_ludo.engine.board import INDEX
from ghana_ludo.table.chatter import LINES

#: The letters of the colours whose bubbles this player has turned off.
MUTED: Final = Stored("muted", "")
# Clockwise quarter turns that bring each yard to the bottom left.
_QUARTERS: Final = {colour: 3 - index for colour, index in INDEX.items()}
#: The number of the latest event whose bubbles have been up for long enough.
_HEARD: Final = Stored("heard", 0)
_BUBBLE_MS: Final = 2800


def _is_up(values: Expression) -> Expression:
    bubble = as_bubble(values)
    return (bubble.number.to(int) > _HEARD.value.to(int)) & ~MUTED.value.includes(bubble.colour)


_bubbles: Final = shown.bubbles.filter(function(_is_up))


@shared
def line_of(key: Expression) -> Expression:
    return dynamic({key: {"text": line.text, "mood": line.mood} for key, line in LINES.items()})[
        key
    ]


def stage() -> rx.Component:
    # Several people round one phone each have their own side already.
    alone = sitting.seats.filter(function(lambda seat: seat.mine)).length == 1
    quarters = when(alone & SETTINGS.value.nearest, dynamic(_QUARTERS)[sitting.me], 0)
    return rx.el.div(
        rx.el.div(
            rx.el.div(
                each(sitting.seats, _seat),
                rx.cond(RENDERER.value == "light", light_layer()),
                class_name="squares",
            ),
            id="board",
            class_name="board",
        ),
        rx.el.canvas(id="pieces", aria_hidden=True),
        rx.el.div(
            rx.el.div(each(_bubbles, _bubble), class_name="squares"),
            id="bubbles",
            class_name="board bubbles",
            aria_live="polite",
        ),
        rx.cond(
            CAMERA_MOVED.value,
            icon_button(
                "centre",
                "Recentre the board",
                on_click=handler(lambda: RECENTRE.set({})),
                data_testid="recentre",
            ),
        ),
        effect(STAGE.set({"quarters": quarters}), on=[quarters]),
        _burst_bubbles(),
        on_leaving(STAGE.set(None), MUTED.set("")),
        id="stage",
        class_name=f"stage quarters-{quarters}",
        role="group",
        aria_label="The board",
    )


def _burst_bubbles() -> rx.Component:
    """A bubble goes by itself, though no new view comes to take it away."""
    latest = as_bubble(shown.bubbles.at(-1)).number | 0
    heard = when(SITTING.now.code == sitting.code, _HEARD.set(Math.max(latest, _HEARD.now)))
    return rx.fragment(
        effect(_HEARD.set(0), on=[sitting.code]),
        effect(window.setTimeout(function(lambda: heard), _BUBBLE_MS), on=[latest]),
    )


def _seat(seat: Expression) -> rx.Component:
    bubble = as_bubble(_bubbles.find(function(lambda it: as_bubble(it).colour == seat.colour)))
    to_move = shown.task & (shown.position.slice(-1) == seat.colour)
    return rx.el.div(
        rx.el.span(
            portrait(seat.avatar, seat.colour, line_of(bubble.line).mood | "calm"),
            key=bubble.number | 0,
            class_name="face",
        ),
        rx.el.span(
            rx.el.bdi(seat.name),
            rx.el.span(f", {colour_name(seat.colour)}", class_name="unseen"),
            class_name="name",
        ),
        rx.cond(_badge(seat), rx.el.span(_badge(seat), class_name="badge", data_testid="badge")),
        key=seat.colour,
        class_name=f"seat of-{seat.colour} {when(to_move, 'to-move', '')}",
        data_testid="seat",
        data_colour=seat.colour,
        data_connected=seat.connected,
        data_away=seat.away,
    )


@shared
def _badge(seat: Expression) -> Expression:
    offline = when(seat.connected, "", "Offline")
    playing = let(
        when(seat.autoplay, "Autoplay", ""),
        lambda auto: when(auto & offline, f"{auto}, offline", auto | offline),
    )
    return when(seat.computer, "Computer", when(seat.away, "Left", playing))


def _bubble(values: Expression) -> rx.Component:
    bubble = as_bubble(values)
    speaker = sitting.seats.find(function(lambda seat: seat.colour == bubble.colour))
    return rx.el.div(
        rx.el.p(
            rx.el.span(f"{speaker.name} says ", class_name="unseen"),
            line_of(bubble.line).text,
            data_testid="bubble",
        ),
        key=f"{bubble.colour}{bubble.number}",
        class_name=f"bubble of-{bubble.colour}",
    )
