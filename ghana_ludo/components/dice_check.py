"""The line under an online table's result that says whether its dice were fair."""

from typing import Final

import reflex as rx

from ghana_ludo.components.bridge import FULL_TABLE_SIZE, PYTHON, boot_when, download, progress
from ghana_ludo.components.controls import button
from ghana_ludo.components.expressions import (
    Expression,
    effect,
    function,
    handler,
    let,
    on_leaving,
    steps,
    when,
    window,
)
from ghana_ludo.components.fields import sitting, view
from ghana_ludo.components.icons import icon
from ghana_ludo.components.storage import recall, remember
from ghana_ludo.components.store import CONNECTED, Stored

#: Tells browser/afterwards/dice_check.py of the table whose result is showing.
_ENDED: Final = Stored("ended")
#: Its answer: `{"level": "fair" | "partly" | "alarm" | "failed", "text": ...}`.
_VERDICT: Final = Stored("dice_check")
TABLES_KEPT: Final = 20


def announce_ending() -> rx.Component:
    table = {name: sitting[name] for name in ("code", "kind", "me", "commitment")}
    retry = (_VERDICT.now.level == "failed") & CONNECTED.now
    return rx.fragment(
        effect(_ENDED.set({**table, "throws": view.throws}), on=[sitting.code]),
        effect(when(retry, _again()), on=[CONNECTED.value]),
        on_leaving(_ENDED.set(None)),
    )


def dice_check() -> rx.Component:
    verdict, stage = _VERDICT.value, PYTHON.value.stage
    unasked = (stage == "idle") | (stage == "failed")
    alarm = verdict.level == "alarm"
    working = when(stage == "ready", "Checking the dice…", f"Getting the dice check: {progress()}")
    unchecked = f"Light mode has checked 0 of the {view.throws} rolls."
    return rx.el.div(
        rx.cond(alarm, icon("warning"), rx.cond(verdict.level == "fair", icon("check"))),
        rx.el.p(
            rx.cond(alarm, rx.el.b("These dice failed the check! ")),
            verdict.text | when(unasked, unchecked, working),
            when(alarm, " Save the record, and don’t trust this server."),
            role=when(alarm, "alert", "status"),
        ),
        rx.cond(
            unasked | (verdict.level == "failed"),
            button(
                when(unasked, f"Check ({FULL_TABLE_SIZE})", "Try again"),
                on_click=handler(lambda: steps(download(), _again())),
                data_testid="check-dice",
            ),
        ),
        boot_when(True),
        class_name="dice-check",
        data_testid="dice-check",
        data_level=verdict.level | when(unasked, "unchecked", "working"),
    )


def _again() -> Expression:
    return _ENDED.set(_ENDED.now)


def forget_old_dice() -> rx.Component:
    """The dispatcher keeps a table's throws; this drops all but those of the latest tables."""

    def tidy(index: Expression) -> Expression:
        others = index.codes.filter(function(lambda code: code != sitting.code))
        forget = function(lambda code: window.localStorage.removeItem(f"ludo.dice.{code}"))
        return steps(
            recall("dice", index),
            others.slice(0, 1 - TABLES_KEPT).forEach(forget),
            remember("dice", {"codes": others.slice(1 - TABLES_KEPT).concat(sitting.code)}),
        )

    return effect(when(sitting.me, let({"codes": []}, tidy)), on=[sitting.code, sitting.me])
