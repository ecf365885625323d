"""An online game's screen. An invite doesn't download it: it comes once a seat is taken."""

from typing import Final

import reflex as rx

from ghana_ludo.components.table.screen import game_screen
from ghana_ludo.components.table.views import table_element, view
from ghana_ludo.page_scripts.store import write
from ghana_ludo.page_scripts.table.online import SCREEN_MISSING
from ghana_ludo.reflex_adapter.lazy import lazy
from ghana_ludo.reflex_adapter.scripts import action, one_of


def started_game() -> rx.Component:
    return rx.cond(~one_of(view.status, "waiting"), table_element(game_screen()))


online_screen: Final = lazy(started_game, action(write, SCREEN_MISSING, True))
