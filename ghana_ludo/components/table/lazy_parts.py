"""The parts of a result that a game doesn't download. They come once it has ended."""

from typing import Final

import reflex as rx

from ghana_ludo.components.share.downloads import record_link
from ghana_ludo.components.share.sheet import share_sheet
from ghana_ludo.components.ui.controls import folded, note
from ghana_ludo.page_scripts.share import sheet
from ghana_ludo.page_scripts.ui.notices import notify
from ghana_ludo.protocol.store.replay import DICE_VERDICT
from ghana_ludo.reflex_adapter.lazy import lazy
from ghana_ludo.reflex_adapter.scripts import action, live


@lazy
def throws_by_the_server() -> rx.Component:
    """For the dice check: the rolls that were thrown for a person."""
    return folded(
        "Automatic rolls",
        rx.foreach(live(DICE_VERDICT).thrown_for, lambda line: note(line)),
        style={"flex_basis": "100%"},
        data_testid="thrown-for",
    )


def result_sheet() -> rx.Component:
    record = record_link(lambda verb: [f"{verb} the game’s record"], "button link")
    return share_sheet(action(sheet.result_card), record, rules=live(sheet.result_query))


lazy_result_sheet: Final = lazy(
    result_sheet, action(notify, "Share didn’t load. Reload the page to get it.")
)
