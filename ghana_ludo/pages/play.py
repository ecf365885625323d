"""/play: a game on this device, hosted by browser Python.

/play?with=computer and /play?with=people fill the form's seats. With a queue's query, the server
keeps the player in that queue meanwhile.
"""

import reflex as rx

from ghana_ludo.components.client.pyodide_loader import (
    FULL_TABLE_SIZE,
    boot_when,
    download,
    download_behind,
    progress,
)
from ghana_ludo.components.client.router import navigate
from ghana_ludo.components.client.store import read, use, write
from ghana_ludo.components.game.screen import forget_table, game_screen, table_frame
from ghana_ludo.components.lobby.addresses import query
from ghana_ludo.components.lobby.local_setup import fill_seats_with, local_setup
from ghana_ludo.components.lobby.saved_games import open_save
from ghana_ludo.components.ui.controls import button, card
from ghana_ludo.components.ui.page_frame import page, waiting_words
from ghana_ludo.pages.queue_status import keep_queueing, still_queueing
from ghana_ludo.protocol.store.loading import PYTHON
from ghana_ludo.protocol.store.local_game import LOCAL_PAGE_OPEN, LOCAL_REQUEST, OPEN_SAVE
from ghana_ludo.protocol.store.page import HYDRATED
from ghana_ludo.protocol.store.table import VIEW
from ghana_ludo.reflex_adapter.expressions import (
    Expression,
    effect,
    handler,
    on_leaving,
    steps,
    when,
    window,
)


def play() -> rx.Component:
    asked = use(LOCAL_REQUEST).do
    opening = (asked == "start") | (asked == "continue")
    company, left_open = query.get("with"), window.sessionStorage.getItem(OPEN_SAVE)
    return rx.fragment(
        rx.cond(
            use(VIEW),
            table_frame(game_screen(), still_queueing()),
            rx.cond(opening, _opening(), local_setup(still_queueing())),
        ),
        effect(
            when(company, steps(fill_seats_with(company), navigate("/play", {"replace": True}))),
            when(left_open & ~read(LOCAL_REQUEST), open_save(left_open)),
            write(LOCAL_PAGE_OPEN, True),
        ),
        effect(when(opening, download()), on=[opening]),
        download_behind(use(HYDRATED)),
        boot_when(use(HYDRATED)),
        on_leaving(_close(), write(LOCAL_PAGE_OPEN, False)),
        forget_table(),
        keep_queueing(),
    )


def _close() -> Expression:
    return steps(write(LOCAL_REQUEST, None), window.sessionStorage.removeItem(OPEN_SAVE))


def _opening() -> rx.Component:
    return page(
        "Ghana Ludo",
        rx.cond(
            use(PYTHON).stage == "failed",
            card(
                "The download failed",
                rx.el.p(f"Playing here needs {FULL_TABLE_SIZE}, once. Your saved games are safe."),
                button("Try again", look="main", on_click=handler(lambda: download())),
            ),
            waiting_words(f"Setting the table: {progress()}"),
        ),
        button("Cancel", look="quiet", on_click=handler(_close)),
        still_queueing(),
    )
