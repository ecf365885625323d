"""/play: a game on this device, hosted by browser Python.

/play?with=computer and /play?with=people fill the form's seats. With a queue's query, the server
keeps the player in that queue meanwhile.
"""

import reflex as rx

from ghana_ludo.components.app import full_table
from ghana_ludo.components.lobby.local_setup import local_setup
from ghana_ludo.components.table.screen import game_screen
from ghana_ludo.components.table.views import table_or
from ghana_ludo.components.talk.players import players_sheet
from ghana_ludo.components.ui.controls import button, card
from ghana_ludo.components.ui.page_frame import page, waiting_words
from ghana_ludo.page_scripts.app.pyodide_loader import FULL_TABLE_SIZE, download
from ghana_ludo.page_scripts.lobby import saves
from ghana_ludo.pages.parts.keeping import progress_kept
from ghana_ludo.pages.parts.quick_match_queue import keep_ticket, still_queueing
from ghana_ludo.reflex_adapter.scripts import action, effect, live, one_of


def play() -> rx.Component:
    no_game = rx.cond(live(saves.is_opening), _opening(), local_setup(still_queueing()))
    return rx.fragment(
        table_or(no_game, game_screen(players_sheet(), still_queueing())),
        effect(saves.open_play_page),
        progress_kept(),
        full_table.download_behind(),
        full_table.start_python_when(True),
        keep_ticket("Your match is ready! Your game against the computer is saved."),
    )


def _opening() -> rx.Component:
    return page(
        "Ghana Ludo",
        rx.cond(
            one_of(full_table.python_stage, "failed"),
            card(
                "The download failed",
                rx.el.p(f"Playing here needs {FULL_TABLE_SIZE}, once. Your saved games are safe."),
                button("Try again", look="main", on_click=full_table.downloads),
            ),
            waiting_words(f"Setting the table: {full_table.progress}"),
        ),
        button("Cancel", look="quiet", on_click=action(saves.close_game)),
        still_queueing(),
        effect(download),
    )
