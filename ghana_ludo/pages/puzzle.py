"""/puzzle: the day's position, in which to find the best move. It needs no server or Pyodide."""

import reflex as rx

from ghana_ludo.components.client.store import use
from ghana_ludo.components.game.screen import forget_table, table_frame
from ghana_ludo.components.puzzle.puzzle_host import puzzle_host
from ghana_ludo.components.puzzle.puzzle_screen import puzzle_screen
from ghana_ludo.components.ui.page_frame import page, waiting_words
from ghana_ludo.protocol.store.puzzle import PUZZLE
from ghana_ludo.protocol.store.table import VIEW


def puzzle() -> rx.Component:
    return rx.fragment(
        rx.cond(
            use(PUZZLE) & use(VIEW),
            table_frame(puzzle_screen()),
            page("Daily puzzle", waiting_words("Setting the table…")),
        ),
        puzzle_host(),
        forget_table(),
    )
