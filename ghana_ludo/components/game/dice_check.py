"""The line under an online table's result that says whether its dice were fair."""

from typing import Final

import reflex as rx

from ghana_ludo.components.client.local_storage import recall, remember
from ghana_ludo.components.client.pyodide_loader import (
    FULL_TABLE_SIZE,
    boot_when,
    download,
    progress,
)
from ghana_ludo.components.client.store import read, use, write
from ghana_ludo.components.client.views import seating, view
from ghana_ludo.components.game.away import throws_by_the_server
from ghana_ludo.components.ui.controls import button
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.protocol.store.loading import PYTHON
from ghana_ludo.protocol.store.page import CONNECTED
from ghana_ludo.protocol.store.replay import DICE_VERDICT, ENDED_TABLE
from ghana_ludo.reflex_adapter.expressions import (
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

TABLES_KEPT: Final = 20


def names_at(table: Expression) -> Expression:
    """A text that changes when a player at a finished table deletes their name."""
    return table.seats.concat(table.places).map(lambda it: it.name).join()


def announce_ending() -> rx.Component:
    table = {name: seating[name] for name in ("code", "kind", "commitment", "me")}
    table |= {"throws": view.throws, "names": names_at(seating)}
    retry = (read(DICE_VERDICT).level == "failed") & read(CONNECTED)
    return rx.fragment(
        effect(write(ENDED_TABLE, table), on=[seating.code, view.throws, table["names"]]),
        effect(when(retry, _again()), on=[use(CONNECTED)]),
        on_leaving(write(ENDED_TABLE, None)),
    )


def dice_check() -> rx.Component:
    verdict, stage = use(DICE_VERDICT), use(PYTHON).stage
    unasked = (stage == "idle") | (stage == "failed")
    alarm = verdict.level == "alarm"
    working = when(stage == "ready", "Checking the dice…", f"Getting the dice check: {progress()}")
    rolls = when(view.throws == 1, "the one roll was", f"all {view.throws} rolls were")
    unchecked = f"This phone can check that {rolls} fair."
    return rx.el.div(
        rx.cond(alarm, icon("warning"), rx.cond(verdict.level == "fair", icon("check"))),
        rx.el.p(
            rx.cond(alarm, rx.el.b("These dice failed the check! ")),
            verdict.text | when(unasked, unchecked, working),
            when(alarm, " Save the record, under Share, and don’t trust this server."),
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
        rx.cond(verdict.thrown_for, throws_by_the_server()),
        boot_when(True),
        class_name="dice-check",
        data_testid="dice-check",
        data_level=verdict.level | when(unasked, "unchecked", "working"),
    )


def _again() -> Expression:
    return write(ENDED_TABLE, read(ENDED_TABLE))


def forget_old_dice() -> rx.Component:
    """Removes the throws that the dispatcher stored, but for those of the latest tables."""

    def tidy(index: Expression) -> Expression:
        others = index.codes.filter(lambda code: code != seating.code)
        forget = function(lambda code: window.localStorage.removeItem(f"ludo.dice.{code}"))
        return steps(
            recall("dice", index),
            others.slice(0, 1 - TABLES_KEPT).forEach(forget),
            remember("dice", {"codes": others.slice(1 - TABLES_KEPT).concat(seating.code)}),
        )

    return effect(when(seating.me, let({"codes": []}, tidy)), on=[seating.code, seating.me])
