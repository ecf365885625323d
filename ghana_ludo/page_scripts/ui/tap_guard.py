"""Makes a control act only if the player could see it when they began the tap.

A click is dropped if its control came, or changed, while the finger was down. And after a click a
shield covers that spot for a moment, so that a double tap can't reach what the first tap brought.
"""

from typing import Final

from ghana_ludo.page_scripts.dom import Event, HTMLElement, MouseEvent, window
from ghana_ludo.page_scripts.effects import listen
from ghana_ludo.page_scripts.elements import closest, select

#: Controls that are meant to be tapped again and again.
_REPEATING: Final = "[data-repeats], input[type=text], input[type=range], select, textarea, #stage"
_DOUBLE_TAP_MS: Final = 500


def guard_taps() -> None:
    pressed: HTMLElement | None = None
    saw, timer = "", 0

    def on_press(event: Event) -> None:
        nonlocal pressed, saw
        pressed = _control(event)
        saw = _look(pressed)

    def on_click(event: MouseEvent) -> None:
        nonlocal saw, timer
        control, seen, saw = _control(event), saw, ""
        # Keys and screen readers click with no press before.
        if not event.detail:
            return
        if seen and control and (control is not pressed or _look(control) != seen):
            event.preventDefault()
            event.stopImmediatePropagation()
        # A tap on a sheet's backdrop closes it, and one on the shield is a thumb still going.
        changes_page = control or closest(event, "dialog, .tap-shield") is event.target
        if changes_page and not closest(event, _REPEATING):
            _place_shields(f"display:block;left:{event.clientX:g}px;top:{event.clientY:g}px")
            window.clearTimeout(timer)
            timer = window.setTimeout(lambda: _place_shields(""), _DOUBLE_TAP_MS)

    listen(window, "pointerdown", on_press, True)
    listen(window, "click", on_click, True)


def _control(event: Event) -> HTMLElement | None:
    return closest(event, "label") or closest(event, "button, a, summary, input")


def _look(control: HTMLElement | None) -> str:
    return f"{control.hasAttribute('disabled')} {control.textContent}" if control else "nothing"


def _place_shields(style: str) -> None:
    for shield in select(".tap-shield"):
        shield.setAttribute("style", style)
