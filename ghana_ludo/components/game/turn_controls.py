"""The status line, and the controls of a turn: Roll, a button for each move, and Pass."""

from typing import Any, Final

import reflex as rx

from ghana_ludo.components.client.dispatcher import pass_turn, roll
from ghana_ludo.components.client.store import read, update, use
from ghana_ludo.components.client.views import shown, view, view_now
from ghana_ludo.components.game.board_state import shows_throw_tip
from ghana_ludo.components.game.move_buttons import countdown, is_hinted, move_buttons, question
from ghana_ludo.components.ui.controls import button
from ghana_ludo.components.ui.names import sentence
from ghana_ludo.protocol.store.board import TIPS
from ghana_ludo.protocol.store.table import JUST_ROLLED, PENDING
from ghana_ludo.protocol.throw import GENTLE
from ghana_ludo.reflex_adapter.expressions import (
    Expression,
    document,
    effect,
    function,
    handler,
    let,
    listen,
    named,
    steps,
    when,
    window,
)

_LAST_TURNS: Final = 5
# Nothing can be played until the board shows the latest view, or while an answer is awaited.
_free = view.mine & (shown.version == view.version) & (use(PENDING).version != view.version)


def status() -> rx.Component:
    return rx.el.div(
        rx.el.span(
            class_name=f"die face-{shown.face}",
            key=shown.throws,
            data_testid="die",
            aria_hidden=True,
        ),
        rx.el.div(
            rx.el.p(sentence(shown.story), class_name="story", data_testid="story"),
            rx.el.p(sentence(shown.prompt), class_name="prompt", data_testid="prompt"),
            role="status",
            aria_atomic=True,
        ),
        rx.cond(shown.turns_left, _turns_left()),
        class_name=f"status of-{shown.position.slice(-1)} {when(shown.mine, 'mine', '')}",
    )


def _turns_left() -> rx.Component:
    left = shown.turns_left
    return rx.el.p(
        rx.el.b(when(left == 1, "Last turn!", f"{left} turns left")),
        sentence(shown.leader),
        class_name=f"turns-left {when(left.to(int) <= _LAST_TURNS, 'finish', '')}",
        key=left,
        data_testid="turns-left",
    )


def turn_controls(extra: Any) -> rx.Component:
    """Roll never moves, so that a thumb that keeps tapping it can't hit a move or Pass."""
    choosing = _free & view.choices
    return rx.el.div(
        rx.el.button(
            "Roll",
            id="roll",
            type="button",
            class_name="button main roll",
            disabled=~(_free & (view.task == "roll") & ~use(JUST_ROLLED)),
            on_click=handler(lambda: roll(None, GENTLE)),
            aria_keyshortcuts="Space",
            data_testid="roll",
        ),
        rx.cond(choosing & ~view.auto_seconds, question()),
        countdown(choosing),
        rx.el.div(
            rx.cond(choosing, move_buttons(), rx.fragment(_caption(), extra)), class_name="choices"
        ),
        button(
            "Pass",
            look="quiet",
            data_hinted=is_hinted(""),
            disabled=~(_free & (view.task == "move")),
            on_click=handler(lambda: pass_turn()),
            aria_keyshortcuts="P",
            data_testid="pass",
        ),
        effect(undo=listen(document, "keydown", function(_on_key))),
        effect(undo=listen(window, "click", function(_drop_focus))),
        class_name="turn",
    )


def _caption() -> rx.Component:
    """Explains a short cut, or the first time, how the die can be thrown."""
    trail = shown.trail
    tip = rx.el.p(
        "Tap Roll, or slide the die to aim it. Hold it to wind up a harder throw.",
        effect(undo=function(lambda: when(read(JUST_ROLLED), update(TIPS, throw=True)))),
        class_name="caption",
        data_testid="throw-tip",
    )
    short_cut = rx.el.p(
        sentence(trail.caption),
        class_name=f"caption short-cut of-{trail.colour}",
        data_testid="short-cut",
    )
    return rx.cond(
        trail.caption & (shown.status == "playing"), short_cut, rx.cond(shows_throw_tip, tip)
    )


def _drop_focus(click: Expression) -> Expression:
    """A button that keeps the focus after a mouse's click would take the Space that rolls."""
    return when(
        click.detail & ~document.querySelector("dialog[open]"), document.activeElement.blur()
    )


def _on_key(event: Expression) -> Expression:
    """Space rolls, P passes, and a digit plays that piece, or steps through its moves."""
    in_dialog = document.querySelector("dialog[open]").is_not_none()
    on_control = event.target.closest("a, button:enabled, input, summary").is_not_none()
    plain = ~(event.ctrlKey | event.metaKey | event.altKey | event.repeat | in_dialog)
    buttons = named("Array")["from"](document.querySelectorAll(".turn .move"))
    numbered = buttons.filter(lambda it: it.dataset.number == event.key)
    throw = steps(event.preventDefault(), roll(None, GENTLE))
    return when(
        plain & view_now.mine,
        steps(
            when((event.key == " ") & ~on_control, throw),
            when(event.key.toLowerCase() == "p", pass_turn()),
            let(numbered, _play_or_focus),
        ),
    )


def _play_or_focus(buttons: Expression) -> Expression:
    following = buttons[buttons.indexOf(document.activeElement).to(int) + 1]
    return when(
        buttons.length == 1, buttons[0].click(), when(following, following, buttons[0]).focus()
    )
