"""A game's record, and its text. docs/records.md gives the format."""

import hashlib
from collections.abc import Iterable
from typing import Final, Literal, NamedTuple

from ghana_ludo.engine import Colour, Rules
from ghana_ludo.engine.rules import SWITCHES
from ghana_ludo.table.events import Event
from ghana_ludo.table.seats import Seat
from ghana_ludo.table.table import Table

TITLE: Final = "ghana-ludo record"
FORMAT: Final = 1
SEAL_DIGITS: Final = 16
#: Stands for a missing word: the computer's value, or the first turn of a game never begun.
NOTHING: Final = "-"

Verb = Literal["rolls", "moves", "passes", "misses", "leaves"]
_VERBS: Final[dict[str, Verb]] = {
    "rolled": "rolls",
    "off": "rolls",
    "moved": "moves",
    "passed": "passes",
    "skipped": "misses",
    "left": "leaves",
}


class Step(NamedTuple):
    colour: Colour
    verb: Verb
    move: str = ""
    #: Of a roll. A die that left the board has face 0.
    face: int = 0
    strength: int = 0
    value: str = ""

    def __str__(self) -> str:
        words: list[object] = [self.colour, self.verb]
        if self.verb == "rolls":
            words += [self.face or "off", self.strength, self.value or NOTHING]
        elif self.verb == "moves":
            words.append(self.move)
        return " ".join(map(str, words))


class Record(NamedTuple):
    code: str
    rules: Rules
    seats: tuple[Seat, ...]
    commitment: str
    secret: str
    first: Colour | None
    steps: tuple[Step, ...]
    #: Best first; empty for a cancelled game.
    ranking: tuple[Colour, ...]

    def __str__(self) -> str:
        return "\n".join([*self._lines(with_names=True), f"seal {self.seal}", ""])

    @property
    def seal(self) -> str:
        """Shows an edit that leaves the game legal. Names are left out: chat apps alter them."""
        sealed = "\n".join(self._lines(with_names=False))
        return hashlib.sha256(sealed.encode()).hexdigest()[:SEAL_DIGITS]

    def _lines(self, with_names: bool) -> list[str]:
        switched_on = [name for name in SWITCHES if getattr(self.rules, name)]
        return [
            f"{TITLE} {FORMAT}",
            f"table {self.code}",
            " ".join(["rules", f"pieces_to_win={self.rules.pieces_to_win}", *switched_on]),
            *(
                f"seat {seat.colour} {seat.computer or 'person'} {seat.avatar}"
                + (f" {seat.name}" if with_names else "")
                for seat in self.seats
            ),
            f"commitment {self.commitment}",
            f"secret {self.secret}",
            f"first {self.first or NOTHING}",
            *map(str, self.steps),
            f"end {' '.join(self.ranking) or 'cancelled'}",
        ]


def steps_in(events: Iterable[Event]) -> list[Step]:
    """Those of the events that a record keeps."""
    return [
        Step(
            event.colour,
            _VERBS[event.kind],
            event.detail if event.kind == "moved" else "",
            event.face,
            event.strength,
            event.value,
        )
        for event in events
        if event.kind in _VERBS
    ]


def record_of(table: Table, steps: Iterable[Step]) -> Record:
    """The record of a table that has ended. Before that it would give away the dice."""
    if not table.ended:
        raise ValueError("a game has no record until it ends")
    game = table.game
    colours = [seat.colour for seat in table.seats]
    return Record(
        table.code,
        table.rules,
        tuple(Seat(s.colour, s.name, s.avatar, computer=s.computer) for s in table.seats),
        table.dice.commitment,
        table.dice.secret,
        table.dice.first(colours) if game else None,
        tuple(steps),
        game.ranking if game and table.status == "finished" else (),
    )
