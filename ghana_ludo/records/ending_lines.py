"""Who went before a recorded game's end, and what ended it, for the review and `verify`."""

from collections.abc import Sequence
from typing import Final

from ghana_ludo.engine.board import PARTNER
from ghana_ludo.engine.steps import GOING
from ghana_ludo.records.departures import reason_words
from ghana_ludo.records.format import Record
from ghana_ludo.table.model import Table
from ghana_ludo.table.views.status_line import decider, plain

#: Not "No winner": a record that ends "cancelled" may be of a cup's walkover, or an older award.
UNFINISHED: Final = "Not played to the end"


def ending_lines(record: Record, tables: Sequence[Table]) -> list[str]:
    """Each departure, and then the ending if the game was not played out.

    `tables` are those that `validate` gives.
    """
    if not tables:
        return ["The game never began."]
    lines = []
    for step, before in zip(record.steps, tables, strict=False):
        if step.verb in GOING:
            line = f"{before.name(step.colour)} {reason_words(step, record.format)}"
            if step.verb == "hands over":
                line += f", and {before.name(PARTNER[step.colour])} took both colours"
            lines.append(f"{line}.")
    last = tables[-1]
    ending = plain(decider(last)) if last.ended else "The game was stopped before anybody had won."
    return [*lines, ending] if ending else lines
