"""The form for table and view settings."""

from typing import Final

import reflex as rx

from ghana_ludo.components.ui.controls import folded, options, switch
from ghana_ludo.page_scripts import device, settings
from ghana_ludo.protocol.store.page import SETTINGS
from ghana_ludo.reflex_adapter.scripts import action, live

_OPTIONS: Final = {
    "camera": ("Camera", {"flat": "From above", "tilted": "Tilted 3D"}),
    "speed": ("Animation speed", {"slow": "Slow", "normal": "Normal", "fast": "Fast"}),
}
_SWITCHES: Final = {
    "nearest": ("My colour nearest me", "Turns the board so that your yard is at the bottom."),
    "auto": ("Play a lone move for me", "A kick is always yours to choose."),
    "sound": ("Sound", "The die, the pieces, and a chime on your turn."),
    "vibration": ("Vibration", "A buzz for kicks and on your turn."),
    "light": ("Always light", "Less animation, and no 3D. Saves data and battery."),
}


def settings_form(place: str) -> rx.Component:
    """`place` tells apart two of these forms on one page."""

    def choice(key: str, title: str, labels: dict[str, str]) -> rx.Component:
        chosen, pick = live(SETTINGS)[key], action(settings.choose, key)
        return options(title, f"{place}-{key}", labels, chosen, pick, titled=True)

    def toggle(key: str, title: str, words: str) -> rx.Component:
        control = _switch(key, title, words)
        return rx.cond(live(device.can_vibrate), control) if key == "vibration" else control

    return rx.el.div(
        *(choice(key, *words) for key, words in _OPTIONS.items()),
        *(toggle(key, *words) for key, words in _SWITCHES.items()),
        class_name="stack",
    )


def settings_card() -> rx.Component:
    return rx.el.div(folded("Table & view", settings_form("table")), class_name="card")


def hide_names_switch() -> rx.Component:
    return _switch("hide_names", "Hide strangers’ names", "They go by their avatars’ names.")


def _switch(key: str, title: str, words: str) -> rx.Component:
    return switch(title, words, live(SETTINGS)[key], action(settings.choose, key))
