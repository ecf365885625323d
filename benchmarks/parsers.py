"""Whether any parser's time grows faster than its input: `python -m benchmarks.parsers`.

Each is given hostile shapes, and seeded repeats of pieces of a sound input, at sizes that double up
to its limit. Exits 1 if a byte costs much more at the limit than at an eighth of it.
"""

import gc
import json
import sys
import time
import zlib
from collections.abc import Callable, Iterator
from contextlib import suppress
from random import Random
from typing import NamedTuple

from benchmarks.parts.figure import Figure, report
from ghana_ludo.browser.local_game.saves import Save, read_save, save_text
from ghana_ludo.engine import LEVELS, Position
from ghana_ludo.protocol.commands import GENTLE, parse_command
from ghana_ludo.protocol.players import PlayerChoice
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.records.format import record_of
from ghana_ludo.records.parser import MOST_BYTES, parse_record
from ghana_ludo.records.validate import validate
from ghana_ludo.server.ops.limits import MESSAGE_BYTES
from ghana_ludo.table.codes import LONGEST_MESSAGE, codes_in
from ghana_ludo.table.create import device_table
from ghana_ludo.table.model import FORMAT
from ghana_ludo.table.referee.turns import end

#: Sizes are the limit divided by these. A quadratic parser's byte would cost 8 times as much.
SHARES = (8, 4, 2, 1)
MOST_GROWTH = 3
#: What browsers let one site keep.
STORAGE_BYTES = 5_000_000
_RANDOM_SHAPES = 12
_TRIES = 3
#: A shorter time is mostly the clock's noise.
_SHORTEST_SECONDS = 20e-6


class Shape(NamedTuple):
    """An input that grows by repeating its middle."""

    head: str
    middle: str
    tail: str = ""

    def of_size(self, size: int) -> str:
        room = size - len(f"{self.head}{self.tail}".encode())
        return self.head + self.middle * (room // len(self.middle.encode())) + self.tail


class Parser(NamedTuple):
    name: str
    read: Callable[[str], object]
    limit: int
    sound: str
    hostile: list[Shape]


def inserted(text: str, after: str, middle: str) -> Shape:
    cut = text.index(after) + len(after)
    return Shape(text[:cut], middle, text[cut:])


def parsers() -> Iterator[Parser]:
    players = [PlayerChoice(name=it, avatar="ama", colour=it, who="person") for it in ("r", "y")]
    table = device_table("3ACD4EFH6JKM", bytes(32), LEVELS["hard"], players, 0)
    record, turn = str(record_of(end(table, "idle"), ())), table.game_in_play.position.turn
    misses = f"{turn} misses\n{'y' if turn == 'r' else 'r'} misses\n"
    yield Parser(
        "Record",
        lambda text: validate(parse_record(text.encode())),
        MOST_BYTES,
        record,
        [
            *(Shape("", it) for it in ("\n", " ", "> ", "\u200b", "a\n", record, record[:12])),
            *(inserted(record, "rules ", it) for it in ("a", "a=1 ", "kicks ", "1")),
            inserted(record, "ama ", "\u0301"),
            inserted(record, f"first {turn}\n", misses),
            inserted(record, f"first {turn}\n", f"r rolls 1 {GENTLE} -\n"),
        ],
    )
    save = save_text(Save(table)).partition("\n")[2]
    yield Parser(
        "Save",
        lambda body: read_save(f"{FORMAT} {zlib.crc32(body.encode())}\n{body}"),
        STORAGE_BYTES,
        save,
        [
            *(Shape("", it) for it in ("[", "9", " ", '{"a":')),
            Shape('{"steps":[', '["r","passes"],', '["r","passes"]]}'),
            inserted(save, '"rules":[', '"kicks",'),
            inserted(save, '"game":["r:', "1,"),
        ],
    )
    position = "r:3,g2,home,yard g:15,15,y4,yard y:1,2,3,4 r"
    yield Parser(
        "Position",
        Position.parse,
        MOST_BYTES,
        position,
        [
            Shape("", " "),
            Shape("", "r:1 ", "r"),
            Shape("r:", "1,", "1 y:1,2,3,4 r"),
            Shape("", ":"),
        ],
    )
    yield Parser(
        "Command",
        lambda text: parse_command(json.loads(text)),
        MESSAGE_BYTES,
        '{"do":"play","version":3,"move":"3>7x"}',
        [
            Shape('{"do":"play","version":1,"move":"', "x", '"}'),
            Shape('{"do":"play","move":"","version":', "9", "}"),
            Shape('{"do":"play","version":1,"move":[', "[],", "0]}"),
            Shape("{", '"do":"play",', '"a":0}'),
        ],
    )
    yield Parser(
        "Code",
        codes_in,
        LONGEST_MESSAGE,
        "Come to 3ACD-4EFH 6JKM now",
        [Shape("", it) for it in ("3", "3 ", "3 - ", "3A ", " ", "-", "3AAAAAAAAAA0", "ß")],
    )


def shapes(parser: Parser) -> Iterator[Shape]:
    yield from parser.hostile
    rng, text = Random(parser.name), parser.sound
    for _ in range(_RANDOM_SHAPES):
        start = rng.randrange(len(text))
        stop = start + rng.choice((1, 2, 5, 20))
        yield Shape(text[:start], text[start:stop], text[stop:])


def seconds(parser: Parser, text: str) -> float:
    """The best of a few tries. Any error but a refusal is a fault, and stops the run."""
    times = []
    for _ in range(_TRIES):
        gc.collect()
        began = time.process_time()
        with suppress(ValueError, Refusal):
            parser.read(text)
        times.append(time.process_time() - began)
    return min(times)


def figures(parser: Parser) -> Iterator[Figure]:
    timings = [
        [seconds(parser, shape.of_size(parser.limit // share)) for share in SHARES]
        for shape in shapes(parser)
    ]
    growth = max(
        times[-1] / (share * max(taken, _SHORTEST_SECONDS))
        for times in timings
        for share, taken in zip(SHARES[:-1], times, strict=False)
    )
    yield Figure(f"{parser.name}: growth in a byte's cost, worst shape", growth, most=MOST_GROWTH)
    slowest = 1000 * max(times[-1] for times in timings)
    yield Figure(f"{parser.name}: slowest answer at {parser.limit:,} bytes, ms", slowest)


if __name__ == "__main__":
    sys.exit(report(figure for parser in parsers() for figure in figures(parser)))
