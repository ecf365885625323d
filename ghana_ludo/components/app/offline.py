"""Whether the app is ready offline, and the offers to install it and to update it."""

import reflex as rx

from ghana_ludo.components.app.full_table import downloads
from ghana_ludo.components.ui.controls import button
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.page_scripts import device
from ghana_ludo.page_scripts.app import offline, updates
from ghana_ludo.page_scripts.app.pyodide_files import PYTHON_PERCENT
from ghana_ludo.page_scripts.app.pyodide_loader import FULL_TABLE_SIZE
from ghana_ludo.page_scripts.ui.sheets import close_then
from ghana_ludo.reflex_adapter.scripts import action, effect, either, live


def offline_mark() -> rx.Component:
    ready = rx.el.span(icon("check"), "Ready offline", data_testid="ready-offline")
    saving = either(
        live(offline.can_be_kept) & ~live(offline.must_ask_to_keep),
        f"Saving to play offline: {live(PYTHON_PERCENT)}%",
        "",
    )
    return rx.el.p(rx.cond(live(offline.READY_OFFLINE), ready, saving), class_name="mark")


def keep_offer() -> rx.Component:
    """For a player who downloads nothing large unasked."""
    words = icon("save"), f"Keep it to play offline ({FULL_TABLE_SIZE})"
    keep = button(*words, on_click=action(close_then, downloads), data_testid="keep-offline")
    wanted = live(offline.can_be_kept) & live(offline.must_ask_to_keep)
    return rx.cond(wanted & ~live(offline.READY_OFFLINE), keep)


def install_offer() -> rx.Component:
    install = action(offline.install)
    return rx.fragment(
        rx.cond(
            live(offline.CAN_INSTALL),
            button(icon("save"), "Install", on_click=install, data_testid="install"),
        ),
        ios_storage_note(),
        effect(offline.follow_install_offer),
    )


def ios_storage_note() -> rx.Component:
    return rx.cond(
        live(device.in_ios_browser),
        rx.el.p(
            "After 7 days without a visit, this browser may delete the games saved in it. The "
            "installed app keeps its own, and starts with none. To install, tap Share ",
            icon("share"),
            " and then Add to Home Screen.",
            class_name="install-hint",
            data_testid="install-hint",
        ),
    )


def update_offer() -> rx.Component:
    """For screens between games."""
    return rx.cond(
        live(updates.UPDATE),
        rx.el.div(
            rx.el.p("A new version is ready.", role="status"),
            button("Update", on_click=action(updates.reload_to_update), data_testid="update"),
            class_name="offer",
        ),
    )
