"""The home page's animation of a game in five steps. It is all CSS, so nothing waits for it."""

from typing import Final

import reflex as rx

_CAPTIONS: Final = (
    "Roll the die",
    "A six brings you out",
    "Race round the board",
    "Watch for kicks!",
    "First one home wins",
)
_SQUARES: Final = 8


def intro_animation() -> rx.Component:
    return rx.el.div(
        rx.el.div(
            rx.el.span(class_name="yard"),
            *(rx.el.span(class_name="square") for _ in range(_SQUARES)),
            rx.el.span(class_name="goal"),
            rx.el.span(class_name="victim"),
            rx.el.span(class_name="runner"),
            class_name="track",
            aria_hidden=True,
        ),
        rx.el.div(
            rx.el.span(class_name="die face-6", aria_hidden=True),
            rx.el.ol(*map(rx.el.li, _CAPTIONS), aria_label="Ludo in five steps"),
            class_name="captions",
        ),
        class_name="intro",
    )
