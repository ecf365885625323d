"""Table and view settings, which belong to this browser."""

from typing import Any, Final

import reflex as rx

from ghana_ludo.components.client.device import can_vibrate
from ghana_ludo.components.client.store import update, use
from ghana_ludo.components.ui.controls import options, switch
from ghana_ludo.protocol.store.page import SETTINGS

_OPTIONS: Final = {
    "camera": ("Camera", {"flat": "From above", "tilted": "Tilted 3D"}),
    "speed": ("Animation speed", {"slow": "Slow", "normal": "Normal", "fast": "Fast"}),
}
_SWITCHES: Final = {
    "nearest": ("My colour nearest me", "Turns the board so that your yard is at the bottom."),
    "auto": ("Play a lone move for me", "A kick is always yours to choose."),
    "sound": ("Sound", "The die, the pieces, and a chime on your turn."),
    "vibration": ("Vibration", "A buzz for kicks and on your turn."),
    "light": ("Always light", "No animation or 3D. Saves data and battery."),
}


def settings_form(place: str) -> rx.Component:
    """`place` tells apart two of these forms on one page."""

    def choice(key: str, title: str, labels: dict[str, str]) -> rx.Component:
        return options(
            title,
            f"{place}-{key}",
            labels,
            chosen=lambda option: use(SETTINGS)[key] == option,
            pick=lambda option: update(SETTINGS, **{key: option}),
        )

    def toggle(key: str, title: str, note: str) -> rx.Component:
        def change(on: Any) -> Any:
            return update(SETTINGS, **{key: on})

        control = switch(title, note, use(SETTINGS)[key], change)
        return rx.cond(can_vibrate, control) if key == "vibration" else control

    return rx.el.div(
        *(choice(key, *words) for key, words in _OPTIONS.items()),
        *(toggle(key, *words) for key, words in _SWITCHES.items()),
        class_name="stack",
    )
