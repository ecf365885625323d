"""`ghana-ludo verify`: checks a game's record, and says what it found."""

import sys
from pathlib import Path
from typing import Final, TextIO

from ghana_ludo.engine.board import COLOUR_NAMES
from ghana_ludo.engine.position import parse_colour
from ghana_ludo.ladder.opponents import OPPONENTS
from ghana_ludo.protocol.views import Place
from ghana_ludo.records.dice_audit import thrown_for_people
from ghana_ludo.records.ending_lines import ending_lines
from ghana_ludo.records.parser import MOST_BYTES, ParsedRecord, UnreadableRecord, parse_record
from ghana_ludo.records.validate import InvalidRecord, validate
from ghana_ludo.table.codes import spaced
from ghana_ludo.table.model import Table
from ghana_ludo.table.views.places import places
from ghana_ludo.table.views.rules_title import rules_title

SOUND: Final = 0
WRONG: Final = 1
UNREADABLE: Final = 2

_NAMES_UNSEALED: Final = "Names are not sealed: anybody could have changed them."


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
    _say(_summary(parsed, tables), sys.stdout)
    return SOUND


def _start_of(file: str) -> bytes:
    """Enough to tell that a file is too big, without reading it all."""
    if file == "-":
        return sys.stdin.buffer.read(MOST_BYTES + 1)
    with Path(file).open("rb") as source:
        return source.read(MOST_BYTES + 1)


def _summary(parsed: ParsedRecord, tables: list[Table]) -> str:
    record = parsed.record
    rolls, moves = (sum(step.verb == verb for step in record.steps) for verb in ("rolls", "moves"))
    lines = [
        "This record is sound: every roll matches the dice and every move is legal.",
        f"Table {spaced(record.code)}, {rules_title(record.rules).lower()}. "
        f"Rolls: {rolls}. Moves: {moves}.",
    ]
    if tables:
        lines += [_place_line(tables[-1], place) for place in places(tables[-1])]
    lines += [*ending_lines(record, tables), *thrown_for_people(record)]
    return "\n".join([*lines, _NAMES_UNSEALED, *parsed.renamed, f"Commitment: {record.commitment}"])


def _place_line(table: Table, place: Place) -> str:
    seat = table.seat(parse_colour(place["colour"]))
    colours = table.colours_of(seat)
    facts = [" and ".join(COLOUR_NAMES[colour] for colour in colours) or "left"]
    if seat.computer:
        titles = {it["avatar"]: it["title"].lower() for it in OPPONENTS}
        title = titles.get(seat.computer)
        facts.append(f"computer: {title}" if title else f"{seat.computer} computer")
    rank = f"{place['place']}." if place["place"] else "-"
    return f"{rank} {seat.name} ({', '.join(facts)})"


def _say(text: str, stream: TextIO) -> None:
    # An old console has no Twi letters.
    encoding = stream.encoding or "utf-8"
    print(text.encode(encoding, "replace").decode(encoding), file=stream)
