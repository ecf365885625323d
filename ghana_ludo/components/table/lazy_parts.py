"""The parts of a result that a game doesn't download. They come once it has ended."""

from typing import Final

import reflex as rx

from ghana_ludo.components.share.downloads import record_link
from ghana_ludo.components.share.sheet import share_sheet
from ghana_ludo.components.ui.avatars import portrait
from ghana_ludo.components.ui.controls import folded, link, note
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.page_scripts import ladder
from ghana_ludo.page_scripts.share import sheet
from ghana_ludo.page_scripts.table import result
from ghana_ludo.page_scripts.ui.notices import notify
from ghana_ludo.protocol.store.replay import DICE_VERDICT
from ghana_ludo.reflex_adapter.lazy import lazy
from ghana_ludo.reflex_adapter.scripts import Value, action, either, live


@lazy
def throws_by_the_server() -> rx.Component:
    """For the dice check: the rolls that were thrown for a person."""
    return folded(
        "Automatic rolls",
        rx.foreach(live(DICE_VERDICT).thrown_for, lambda line: note(line)),
        style={"flex_basis": "100%"},
        data_testid="thrown-for",
    )


@lazy
def rung_won() -> rx.Component:
    """Under a win against one of the twelve: all their faces, and which have been beaten."""

    def rung(it: Value) -> rx.Component:
        won = either(it.avatar == live(result.beaten_opponent), "just-won", "")
        face = rx.cond(it.won, portrait(it.avatar, mood="shocked"))
        return rx.el.li(face, class_name=won)

    return rx.el.div(
        rx.el.ol(rx.foreach(live(ladder.rungs), rung), aria_hidden=True),
        rx.el.b(live(ladder.victory, live(result.beaten_opponent))),
        class_name="rungs-won",
        data_testid="rung-won",
    )


@lazy
def next_opponent() -> rx.Component:
    following = live(ladder.suggested)
    words = either(live(ladder.is_champion), "See the twelve", f"Next: {following.name}")
    return link(icon("ladder"), words, href="/ladder", look="main", data_testid="next-opponent")


def result_sheet() -> rx.Component:
    record = record_link(lambda verb: [f"{verb} the game’s record"], "button link")
    return share_sheet(
        action(ladder.with_victory, action(sheet.result_card)),
        record,
        rules=live(sheet.result_query),
    )


lazy_result_sheet: Final = lazy(
    result_sheet, action(notify, "Share didn’t load. Reload the page to get it.")
)
