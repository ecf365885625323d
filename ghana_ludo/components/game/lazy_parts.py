"""The parts of a game's screen that an invite doesn't download. They come once play begins."""

from typing import Final

import reflex as rx

from ghana_ludo.components.client.store import notify
from ghana_ludo.components.game.kick_tips import kick_tips
from ghana_ludo.components.share.result_card import result_sheet
from ghana_ludo.reflex_adapter.lazy import lazy


# A lazy component's download is that of the module that defines it.
def tips() -> rx.Component:
    return kick_tips()


def sheet() -> rx.Component:
    return result_sheet()


lazy_kick_tips: Final = lazy(tips)
lazy_result_sheet: Final = lazy(sheet, notify("Share didn’t load. Reload the page to get it."))
