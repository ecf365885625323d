"""`ghana-ludo verify`: checks a game's record, and says what it found."""

import sys
from pathlib import Path
from typing import Final, TextIO

from ghana_ludo.engine.board import COLOUR_NAMES
from ghana_ludo.engine.position import parse_colour
from ghana_ludo.protocol.views import Place
from ghana_ludo.records.dice_audit import thrown_for_people
from ghana_ludo.records.format import Record
from ghana_ludo.records.parser import MOST_BYTES, UnreadableRecord, parse_record
from ghana_ludo.records.validate import InvalidRecord, validate
from ghana_ludo.table.codes import spaced
from ghana_ludo.table.model import Table
from ghana_ludo.table.referee.turns import end
from ghana_ludo.table.views.places import places
from ghana_ludo.table.views.rules_title import rules_title

SOUND: Final = 0
WRONG: Final = 1
UNREADABLE: Final = 2


def verify(file: str) -> int:
    """The exit status. A file named "-" is standard input."""
    try:
        parsed = parse_record(_start_of(file))
        tables = validate(parsed)
    except OSError as error:
        _say(f"ghana-ludo: Cannot read {file}: {error.strerror}.", sys.stderr)
        return UNREADABLE
    except (UnreadableRecord, InvalidRecord) as error:
        _say(f"ghana-ludo: {error}", sys.stderr)
        return WRONG if isinstance(error, InvalidRecord) else UNREADABLE
    _say(_summary(parsed.record, tables), sys.stdout)
    return SOUND


def _start_of(file: str) -> bytes:
    """Enough to tell that a file is too big, without reading it all."""
    if file == "-":
        return sys.stdin.buffer.read(MOST_BYTES + 1)
    with Path(file).open("rb") as source:
        return source.read(MOST_BYTES + 1)


def _summary(record: Record, tables: list[Table]) -> str:
    rolls, moves = (sum(step.verb == verb for step in record.steps) for verb in ("rolls", "moves"))
    lines = [
        "This record is sound: every roll matches the dice and every move is legal.",
        f"Table {spaced(record.code)}, {rules_title(record.rules).lower()}. "
        f"Rolls: {rolls}. Moves: {moves}.",
    ]
    if record.ranking:
        table = end(tables[-1]) if not tables[-1].ended else tables[-1]
        lines += [_place_line(table, place) for place in places(table)]
    else:
        lines.append("The game was cancelled, with no winner.")
    return "\n".join([*lines, *thrown_for_people(record), f"Commitment: {record.commitment}"])


def _place_line(table: Table, place: Place) -> str:
    seat = table.seat(parse_colour(place["colour"]))
    colours = table.colours_of(seat)
    facts = [" and ".join(COLOUR_NAMES[colour] for colour in colours) or "left"]
    if seat.computer:
        facts.append(f"{seat.computer} computer")
    if seat.departure == "forfeit":
        facts.append("ran out of time")
    rank = f"{place['place']}." if place["place"] else "-"
    return f"{rank} {seat.name} ({', '.join(facts)})"


def _say(text: str, stream: TextIO) -> None:
    # An old console has no Twi letters.
    encoding = stream.encoding or "utf-8"
    print(text.encode(encoding, "replace").decode(encoding), file=stream)
