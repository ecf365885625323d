"""The line under an online table's result that says whether its dice were fair."""

import reflex as rx

from ghana_ludo.components.app.full_table import start_python_when
from ghana_ludo.components.table.lazy_parts import throws_by_the_server
from ghana_ludo.components.ui.controls import button
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.page_scripts.app.pyodide_loader import FULL_TABLE_SIZE
from ghana_ludo.page_scripts.connection import CONNECTED
from ghana_ludo.page_scripts.table import result
from ghana_ludo.protocol.store.replay import DICE_VERDICT
from ghana_ludo.reflex_adapter.scripts import action, effect, either, live, one_of


def dice_check() -> rx.Component:
    level = live(result.dice_level)
    alarm, unchecked = one_of(level, "alarm"), one_of(level, "unchecked")
    return rx.el.div(
        rx.cond(alarm, icon("warning"), rx.cond(one_of(level, "fair"), icon("check"))),
        rx.el.p(
            rx.cond(alarm, rx.el.b("These dice failed the check! ")),
            live(result.dice_words),
            either(alarm, " Save the record, under Share, and don’t trust this server.", ""),
            role=either(alarm, "alert", "status"),
        ),
        rx.cond(
            unchecked | one_of(level, "failed"),
            button(
                either(unchecked, f"Check ({FULL_TABLE_SIZE})", "Try again"),
                on_click=action(result.check_dice),
                data_testid="check-dice",
            ),
        ),
        rx.cond(live(DICE_VERDICT).thrown_for, throws_by_the_server()),
        start_python_when(True),
        effect(result.retry_dice_check, live(CONNECTED)),
        class_name="dice-check",
        data_testid="dice-check",
        data_level=level,
    )
