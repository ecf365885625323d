"""The card of the table on the screen, with its record behind it."""

import reflex as rx

from ghana_ludo.components.client.views import seating, shown
from ghana_ludo.components.lobby.rule_words import game_title
from ghana_ludo.components.share.share_sheet import share_sheet
from ghana_ludo.components.ui.downloads import record_link
from ghana_ludo.components.ui.names import plain_sentence, shown_name
from ghana_ludo.protocol.store.share import Card, CardRow
from ghana_ludo.reflex_adapter.expressions import Expression, Object, dynamic, when


def result_sheet() -> rx.Component:
    def row(it: Expression) -> CardRow:
        note = dynamic([it.note, it.kicks.join(", ")]).filter(lambda part: part).join(" · ")
        return CardRow(
            place=it.place, colour=it.colour, avatar=it.avatar, name=shown_name(it.name), note=note
        )

    partners = when(seating.rules.partners, ", partners", "")
    rolls = f"{shown.throws} {when(shown.throws == 1, 'roll', 'rolls')}"
    card = Card(
        title=when(seating.places.length, plain_sentence(shown.prompt), "No winner."),
        about=f"{game_title(seating.level, seating.length)}{partners} · {rolls}",
        lines=when(seating.best_moment, [plain_sentence(seating.best_moment)], []),
        rows=seating.places.map(row),
    )
    return share_sheet(
        card,
        record_link(lambda verb: [f"{verb} the game’s record"], "button link"),
        rules=_table_query(),
    )


def _table_query() -> Expression:
    """As `rules_codec.table_query`."""
    in_force = Object.entries(seating.rules).filter(lambda it: it[1])
    words = in_force.map(lambda it: when(Object["is"](it[1], True), it[0], it.join("=")))
    # Four partners who hand over both their colours leave two players too.
    two_colours = (seating.teams == "two_colours") & (seating.places.length.to(int) <= 2)
    return dynamic(f"rules={words.join()}&size={when(two_colours, 2, 4)}")
