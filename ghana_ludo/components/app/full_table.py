"""When a page downloads and starts browser Python, and what it says meanwhile."""

from typing import Final

import reflex as rx

from ghana_ludo.components.ui.controls import button
from ghana_ludo.page_scripts.app import pyodide_loader as loader
from ghana_ludo.page_scripts.app.pyodide_files import PYTHON_STAGE
from ghana_ludo.reflex_adapter.scripts import Flag, action, effect, live, one_of

python_stage: Final = live(PYTHON_STAGE)
progress: Final = live(loader.progress)
downloads: Final = action(loader.download)


def download_behind(ready: Flag = True) -> rx.Component:
    """Starts the download just after the page is `ready`, unless the player saves data."""
    return effect(loader.download_soon, live(loader.may_download) & ready)


def start_python_when(allowed: Flag) -> rx.Component:
    return effect(loader.start_python, allowed, on=[python_stage])


def full_table_note() -> rx.Component:
    """Says how far the full table has got, or offers it."""
    offer, accept = live(loader.full_table_offer), action(loader.accept_full_table)
    return rx.el.div(
        rx.cond(
            offer,
            button(offer, look="link", on_click=accept, data_testid="full-table"),
            rx.cond(~one_of(python_stage, "idle", "ready"), rx.el.span("Full table: ", progress)),
        ),
        class_name="loading-note",
    )
