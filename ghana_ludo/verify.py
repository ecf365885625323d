"""`ghana-ludo verify`: checks a game's record, and says what it found."""

import sys
from pathlib import Path
from typing import Final, TextIO

from ghana_ludo.engine.board import COLOUR_NAMES
from ghana_ludo.table.codes import spaced
from ghana_ludo.table.reading import MOST_BYTES, Unreadable, read_record
from ghana_ludo.table.record import Record
from ghana_ludo.table.retrace import Wrong, retrace

SOUND: Final = 0
WRONG: Final = 1
UNREADABLE: Final = 2


def verify(file: str) -> int:
    """The exit status. A file named "-" is standard input."""
    try:
        reading = read_record(_start_of(file))
        retrace(reading)
    except OSError as error:
        _say(f"ghana-ludo: Cannot read {file}: {error.strerror}.", sys.stderr)
        return UNREADABLE
    except (Unreadable, Wrong) as error:
        _say(f"ghana-ludo: {error}", sys.stderr)
        return WRONG if isinstance(error, Wrong) else UNREADABLE
    _say(_summary(reading.record), sys.stdout)
    return SOUND


def _start_of(file: str) -> bytes:
    """Enough to tell that a file is too big, without reading it all."""
    if file == "-":
        return sys.stdin.buffer.read(MOST_BYTES + 1)
    with Path(file).open("rb") as source:
        return source.read(MOST_BYTES + 1)


def _summary(record: Record) -> str:
    seats = {seat.colour: seat for seat in record.seats}
    rolls, moves = (sum(step.verb == verb for step in record.steps) for verb in ("rolls", "moves"))
    lines = [
        "This record is sound: every roll matches the dice and every move is legal.",
        f"Table {spaced(record.code)}, {record.rules.level or 'house'} rules. "
        f"Rolls: {rolls}. Moves: {moves}.",
    ]
    for place, colour in enumerate(record.ranking, start=1):
        computer = f", {seats[colour].computer} computer" if seats[colour].computer else ""
        lines.append(f"{place}. {seats[colour].name} ({COLOUR_NAMES[colour]}{computer})")
    if not record.ranking:
        lines.append("The game was cancelled, with no winner.")
    return "\n".join([*lines, f"Commitment: {record.commitment}"])


def _say(text: str, stream: TextIO) -> None:
    # An old console has no Twi letters.
    encoding = stream.encoding or "utf-8"
    print(text.encode(encoding, "replace").decode(encoding), file=stream)
