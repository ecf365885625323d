"""Makes a control act only if the player could see it when they began the tap.

A click is dropped if its control came, or changed, while the finger was down. And after a click a
shield covers that spot for a moment, so that a double tap can't reach what the first tap brought.
"""

from typing import Final

import reflex as rx

from ghana_ludo.reflex_adapter.expressions import (
    JSON,
    Expression,
    Object,
    document,
    effect,
    let,
    steps,
    when,
    window,
)

_CONTROLS: Final = "button, a, label, summary, input"
#: Controls that are meant to be tapped again and again.
_REPEATING: Final = "[data-repeats], input[type=text], input[type=range], select, textarea, #stage"
_DOUBLE_TAP_MS: Final = 500


def tap_shield() -> rx.Component:
    """The page has one, and so has each dialog, which nothing outside it can cover."""
    return rx.el.div(class_name="tap-shield")


def tap_guard() -> rx.Component:
    return rx.fragment(tap_shield(), effect(let({}, _guard)))


def _guard(tap: Expression) -> Expression:
    def on_press(event: Expression) -> Expression:
        return let(_control(event), lambda it: Object.assign(tap, {"on": it, "saw": _look(it)}))

    def on_click(event: Expression) -> Expression:
        # Keys and screen readers click with no press before.
        unseen = let(_control(event), lambda it: (it != tap.on) | (_look(it) != tap.saw))
        return steps(
            when(
                event.detail & tap.saw & _control(event) & unseen,
                steps(event.preventDefault(), event.stopImmediatePropagation()),
            ),
            Object.assign(tap, {"saw": None}),
            when(event.detail & _needs_shield(event), _cover(tap, event)),
        )

    return steps(
        window.addEventListener("pointerdown", on_press, True),
        window.addEventListener("click", on_click, True),
    )


def _control(event: Expression) -> Expression:
    return event.target.closest("label") | event.target.closest(_CONTROLS)


def _look(control: Expression) -> Expression:
    return JSON.stringify([control.disabled, control.textContent])


def _needs_shield(event: Expression) -> Expression:
    # A tap on a dialog's backdrop closes it, and one on the shield is a thumb that is still going.
    changes_page = _control(event) | event.target.matches("dialog, .tap-shield")
    return changes_page & ~event.target.closest(_REPEATING)


def _cover(tap: Expression, event: Expression) -> Expression:
    def place(style: Expression | str) -> Expression:
        shields = document.querySelectorAll(".tap-shield")
        return shields.forEach(lambda shield: shield.setAttribute("style", style))

    return steps(
        place(f"display:block;left:{event.clientX}px;top:{event.clientY}px"),
        window.clearTimeout(tap.timer),
        Object.assign(tap, {"timer": window.setTimeout(lambda: place(""), _DOUBLE_TAP_MS)}),
    )
