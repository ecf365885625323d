"""The card of the table on the screen, with its record behind it."""

import reflex as rx

from ghana_ludo.components.client.views import seating, shown
from ghana_ludo.components.lobby.rule_words import level_title
from ghana_ludo.components.share.share_sheet import share_sheet
from ghana_ludo.components.ui.downloads import record_link
from ghana_ludo.components.ui.names import plain_sentence, shown_name
from ghana_ludo.protocol.store.share import Card, CardRow
from ghana_ludo.reflex_adapter.expressions import Expression, dynamic, when


def result_sheet() -> rx.Component:
    def row(it: Expression) -> CardRow:
        note = dynamic([it.note, it.kicks.join(", ")]).filter(lambda part: part).join(" · ")
        return CardRow(
            place=it.place, colour=it.colour, avatar=it.avatar, name=shown_name(it.name), note=note
        )

    card = Card(
        title=when(seating.places.length, plain_sentence(shown.prompt), "No winner."),
        about=f"{level_title(seating.level)} · {shown.throws} rolls",
        lines=when(seating.best_moment, [plain_sentence(seating.best_moment)], []),
        rows=seating.places.map(row),
    )
    return share_sheet(
        card,
        record_link(lambda verb: [f"{verb} the game’s record"], "button link"),
        rules=f"level={seating.level}&length={seating.length}",
    )
