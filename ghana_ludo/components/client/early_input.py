"""Keeps what a player chose in a form before the page's scripts had arrived."""

import reflex as rx

from ghana_ludo.components.client.store import VALUES, read, use
from ghana_ludo.protocol.store.page import HYDRATED
from ghana_ludo.reflex_adapter.expressions import (
    Expression,
    Object,
    effect,
    named,
    new,
    steps,
    when,
    window,
)

_FIELDS = "earlyInput"


def note_early_input() -> Expression:
    """For the page's head."""

    def note(event: Expression) -> Expression:
        field = event.target
        chosen = {"value": field.value, "checked": field.checked}
        kept = VALUES[_FIELDS]
        return when(read(HYDRATED), None, steps(kept.delete(field), kept.set(field, chosen)))

    return steps(
        Object.assign(VALUES, {_FIELDS: new(window.Map)}), window.addEventListener("input", note)
    )


def replay_early_input() -> rx.Component:
    """Each in a task of its own, so that it meets the page as the last one left it."""
    replay = VALUES[_FIELDS].forEach(
        lambda chosen, field: window.setTimeout(lambda: _enter(field, chosen))
    )
    return effect(when(use(HYDRATED), replay), on=[use(HYDRATED)])


def _enter(field: Expression, chosen: Expression) -> Expression:
    # React calls a handler only if the value differs from the last that it saw being assigned.
    click = steps(Object.assign(field, {"checked": ~chosen.checked}), field.click())
    retype = steps(
        Object.assign(field, {"value": ""}),
        named("Reflect").set(Object.getPrototypeOf(field), "value", chosen.value, field),
        field.dispatchEvent(new(window.Event, "change", {"bubbles": True})),
    )
    return when(field.matches("[type=radio], [type=checkbox]"), click, retype)
