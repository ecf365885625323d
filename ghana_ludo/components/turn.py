"""The status line, and the controls of a turn: Roll, a button for each move, and Pass."""

from typing import Any

import reflex as rx

from ghana_ludo.components.controls import button
from ghana_ludo.components.dispatcher import JUST_ROLLED, send, sends
from ghana_ludo.components.expressions import (
    Expression,
    document,
    each,
    effect,
    function,
    handler,
    listen,
    named,
    steps,
    when,
)
from ghana_ludo.components.fields import as_choice, shown, view, view_now
from ghana_ludo.components.store import ASKING, HINT, PENDING, PREVIEW

_free = view.mine & (PENDING.value.version != view.version)


def status() -> rx.Component:
    return rx.el.div(
        rx.el.span(
            class_name=f"die face-{shown.face}",
            key=shown.throws,
            data_testid="die",
            aria_hidden=True,
        ),
        rx.el.div(
            rx.el.p(shown.story, class_name="story", data_testid="story"),
            rx.el.p(shown.prompt, class_name="prompt", data_testid="prompt"),
            role="status",
            aria_atomic=True,
        ),
        class_name=f"status of-{shown.position.slice(-1)} {when(shown.mine, 'mine', '')}",
    )


def turn_controls(extra: Any) -> rx.Component:
    """Roll never moves, so that a thumb that keeps tapping it can't hit a move or Pass."""
    behind = shown.version != view.version
    return rx.el.div(
        rx.el.button(
            "Roll",
            id="roll",
            type="button",
            class_name="button main roll",
            disabled=~(_free & (view.task == "roll") & ~JUST_ROLLED.value),
            on_click=sends("roll"),
            aria_keyshortcuts="Space",
            data_testid="roll",
        ),
        rx.el.div(rx.cond(_free & view.choices, _moves(), extra), class_name="choices"),
        button(
            "Pass",
            look="quiet",
            disabled=~(_free & (view.task == "move")),
            on_click=sends("pass"),
            aria_keyshortcuts="P",
            data_testid="pass",
        ),
        effect(undo=listen(document, "keydown", function(_on_key))),
        class_name=f"turn {when(behind, 'behind', '')}",
    )


def _moves() -> rx.Component:
    asking = ASKING.value.version == view.version

    def is_asked(it: Expression) -> Expression:
        return ~asking | ASKING.value.moves.includes(as_choice(it).move)

    offered = view.choices.filter(function(is_asked))
    first = as_choice(offered[0])
    lands_there = function(
        lambda it: (as_choice(it).origin == first.origin) & (as_choice(it).landing == first.landing)
    )
    # A landing's question names all its ways, so it fits only when just those are offered.
    ways = view.choices.filter(lands_there).length
    one_landing = offered.every(lands_there) & (offered.length == ways)
    question = when(one_landing, first.question, when(asking, "Which move?", ""))
    hint = when(HINT.value.version == view.version, HINT.value.reason, "")
    narrowed = offered.length != view.choices.length
    return rx.fragment(
        rx.cond(
            question | hint,
            rx.el.p(
                rx.el.b(hint | question, role="status", data_testid="question"),
                rx.cond(
                    narrowed,
                    button("All moves", look="link", on_click=handler(lambda: ASKING.set(None))),
                ),
                class_name="question",
            ),
        ),
        rx.el.div(each(offered, _move), class_name="moves", role="group", aria_label="Your moves"),
    )


def _move(values: Expression) -> rx.Component:
    choice = as_choice(values)
    hinted = (HINT.value.version == view.version) & (HINT.value.move == choice.move)
    preview, forget = handler(lambda: PREVIEW.set(choice.move)), handler(lambda: PREVIEW.set(""))
    return rx.el.button(
        rx.el.b(choice.label),
        rx.el.small(choice.detail),
        key=choice.move,
        type="button",
        class_name=f"move {when(choice.kicks, 'kick', '')} {when(hinted, 'hinted', '')}",
        on_click=sends("play", move=choice.move),
        on_focus=preview,
        on_blur=forget,
        custom_attrs={"onPointerEnter": preview, "onPointerLeave": forget},
        data_testid="move",
        data_move=choice.move,
    )


def _on_key(event: Expression) -> Expression:
    """Space rolls, P passes, and a digit plays that move of those shown."""
    in_dialog = event.target.closest("dialog").is_not_none()
    on_control = event.target.closest("a, button:enabled, input, summary").is_not_none()
    plain = ~(event.ctrlKey | event.metaKey | event.altKey | event.repeat | in_dialog)
    numbered = document.querySelectorAll(".move")[named("Number")(event.key).to(int) - 1]
    roll = steps(event.preventDefault(), send({"do": "roll"}))
    return when(
        plain & view_now.mine,
        steps(
            when((event.key == " ") & ~on_control, roll),
            when(event.key.toLowerCase() == "p", send({"do": "pass"})),
            when(numbered, numbered.click()),
        ),
    )
