"""/learn: the kicks, taught by playing them. /learn#KEY opens one lesson."""

import reflex as rx

from ghana_ludo.components.client.pyodide_loader import boot_when, download_behind, stays_light
from ghana_ludo.components.client.store import use
from ghana_ludo.components.game.screen import forget_table, table_frame
from ghana_ludo.components.learn.lesson_host import lesson_host
from ghana_ludo.components.learn.lesson_screen import lesson_screen
from ghana_ludo.components.ui.page_frame import page, waiting_words
from ghana_ludo.protocol.store.learn import LESSON
from ghana_ludo.protocol.store.page import HYDRATED, SETTINGS
from ghana_ludo.protocol.store.table import VIEW
from ghana_ludo.reflex_adapter.expressions import when


def learn() -> rx.Component:
    has_full_table = when(use(HYDRATED), ~stays_light(use(SETTINGS)), False)
    return rx.fragment(
        rx.cond(
            use(LESSON) & use(VIEW),
            table_frame(lesson_screen()),
            page("Learn the kicks", waiting_words("Setting the table…")),
        ),
        lesson_host(),
        download_behind(use(HYDRATED)),
        boot_when(has_full_table),
        forget_table(),
    )
