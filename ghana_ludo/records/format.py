"""A game's record, and its text. docs/records.md gives the format."""

import hashlib
from collections.abc import Iterable
from typing import Final, NamedTuple, cast

from ghana_ludo.engine import Colour, Rules
from ghana_ludo.engine.steps import GOING, NOTHING, Departure, Step, Verb
from ghana_ludo.protocol.events import Event, EventKind
from ghana_ludo.protocol.rules_codec import rule_words
from ghana_ludo.records.departures import in_format
from ghana_ludo.table.model import FORMAT, Table
from ghana_ludo.table.seats import Seat

TITLE: Final = "ghana-ludo record"
CHECKSUM_DIGITS: Final = 16
#: Who plays a colour: this, a strength, one of the twelve, or the player of the partner's colour.
PERSON: Final = "person"
PARTNER_PLAYER: Final = "partner"
AWARDED: Final = "awarded"

_VERBS: Final[dict[EventKind, Verb]] = {
    "rolled": "rolls",
    "off": "rolls",
    "moved": "moves",
    "passed": "passes",
    "skipped": "misses",
    "left": "leaves",
    "handed_over": "hands over",
}


class Record(NamedTuple):
    code: str
    rules: Rules
    seats: tuple[Seat, ...]
    commitment: str
    secret: str
    first: Colour | None
    steps: tuple[Step, ...]
    #: Best first; empty for a game that was cancelled or awarded.
    ranking: tuple[Colour, ...]
    format: int = FORMAT
    #: To whom a cup's organiser awarded the match. Formats 1 and 2 call such a match cancelled.
    awarded_to: Colour | None = None

    def __str__(self) -> str:
        return "\n".join([*self._lines(with_names=True), f"seal {self.checksum}", ""])

    @property
    def checksum(self) -> str:
        """Shows an edit that leaves the game legal. Names are left out: chat apps alter them."""
        text = "\n".join(self._lines(with_names=False))
        return hashlib.sha256(text.encode()).hexdigest()[:CHECKSUM_DIGITS]

    def _lines(self, with_names: bool) -> list[str]:
        return [
            f"{TITLE} {self.format}",
            f"table {self.code}",
            " ".join(["rules", *rule_words(self.rules)]),
            *(
                f"seat {seat.colour} {_who(seat)} {seat.avatar}"
                + (f" {seat.name}" if with_names else "")
                for seat in self.seats
            ),
            f"commitment {self.commitment}",
            f"secret {self.secret}",
            f"first {self.first or NOTHING}",
            *map(str, self.steps),
            f"end {self._ending}",
        ]

    @property
    def _ending(self) -> str:
        if self.awarded_to:
            return f"{AWARDED} {self.awarded_to}"
        return " ".join(self.ranking) or "cancelled"


def steps_in(events: Iterable[Event]) -> list[Step]:
    """Those of the events that a record keeps."""
    return [_step(it) for it in events if it.kind in _VERBS]


def record_of(table: Table, steps: Iterable[Step], began_in: int = FORMAT) -> Record:
    """The record of a table that has ended. Before that it would give away the dice.

    `began_in` is what `upgrade.record_format` gives for the table as it was opened.
    """
    if not table.ended:
        raise ValueError("a game has no record until it ends")
    format_ = 1 if table.plain_scoring else max(2, began_in)
    awarded_to = table.ending.awarded_to if format_ > 2 else None
    return Record(
        table.code,
        table.rules,
        opening_seats(table),
        table.dice.commitment,
        table.dice.secret,
        table.dice.first([seat.colour for seat in table.seats]) if table.game else None,
        tuple(in_format(it, format_) for it in steps),
        table.ranking if table.status == "finished" and not awarded_to else (),
        format_,
        awarded_to,
    )


def opening_seats(table: Table) -> tuple[Seat, ...]:
    """The seats as the game began, with no guests. A colour handed over had a player then."""
    return tuple(
        Seat(it.colour, it.name, it.avatar, computer=it.computer)
        if it.departure or not it.by_partner
        else Seat(it.colour, table.player(it.colour).name, it.avatar, by_partner=True)
        for it in table.seats
    )


def with_names_of(table: Table, text: str) -> str:
    """The text of the table's own record, with the names that the table has now."""
    names: dict[str, str] = {seat.colour: seat.name for seat in opening_seats(table)}

    def renamed(line: str) -> str:
        words = line.split(" ")
        return " ".join([*words[:4], names[words[1]]]) if words[0] == "seat" else line

    return "\n".join(map(renamed, text.split("\n")))


def _who(seat: Seat) -> str:
    return PARTNER_PLAYER if seat.by_partner else seat.computer or PERSON


def _step(event: Event) -> Step:
    if (verb := _VERBS[event.kind]) in GOING:
        return Step(event.colour, verb, why=cast(Departure, event.detail))
    move = event.detail if event.kind == "moved" else ""
    return Step(event.colour, verb, move, event.face, event.power, event.value)
