"""Reads a record, also after Notepad or a chat app has had it. It judges no step: see retrace."""

import codecs
import encodings.cp1252  # noqa: F401  The browser's library has only what is imported.
import re
from collections.abc import Callable, Iterable
from typing import Final, NamedTuple, NoReturn, TypeVar

from ghana_ludo.computer import STRENGTHS
from ghana_ludo.engine import COLOURS, Rules
from ghana_ludo.engine.board import COLOUR_NAMES, INDEX
from ghana_ludo.engine.position import parse_colour
from ghana_ludo.engine.rules import SWITCHES
from ghana_ludo.table.dice import MAX_STRENGTH, VALUE_DIGITS
from ghana_ludo.table.record import FORMAT, NOTHING, SEAL_DIGITS, TITLE, Record, Step, Verb
from ghana_ludo.table.refusal import Refusal
from ghana_ludo.table.seats import Seat, checked_avatar, checked_name

#: Many times the record of a very long game.
MOST_BYTES: Final = 1_000_000

TOO_BIG: Final = "This file is over 1 MB, which is too big to be a game record."
_FOREIGN: Final = f"This is not a Ghana Ludo record: a record begins with “{TITLE} {FORMAT}”."
_EMPTY: Final = "This file is empty, so it is not a Ghana Ludo record."
_HEADLESS: Final = f"The start of this record is missing: it should begin with “{TITLE} {FORMAT}”."
_CUT_SHORT: Final = "This record is cut short: it stops at line {}, before the end of its seal."
_NEWER: Final = "A newer Ghana Ludo made this record (format {}). Update the app to read it."
_SEVERAL: Final = "Another record begins at line {}. Put each in a file of its own."

# Apps slip these in unseen: a soft hyphen, joiners, direction marks, and a stray byte-order mark.
_UNSEEN: Final = "\0\x1a\xad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
_PLAIN: Final = str.maketrans("\u2010\u2011\u2012\u2013\u2014\u2212", "-" * 6, _UNSEEN)
_SQUARE: Final = "(?:[0-9]{1,2}|[rgyb][1-5]|home|yard)"
_STEP: Final = re.compile(
    f"([rgyb]) (?:rolls ([1-6]|off) ([0-9]{{1,3}}) ([0-9a-f]{{{VALUE_DIGITS}}}|{NOTHING})"
    f"|moves ({_SQUARE}[<>]{_SQUARE}x?(?:/{_SQUARE}x)?)|(passes|misses|leaves))"
)
_BARE_VERBS: Final[dict[str, Verb]] = {"passes": "passes", "misses": "misses", "leaves": "leaves"}

_Value = TypeVar("_Value")


class Unreadable(ValueError):
    """Not a whole record in a format that this release knows. Its message names the cause."""


class Reading(NamedTuple):
    record: Record
    #: As written. An edited record's differs from `record.seal`.
    seal: str
    #: Each step's line in the file.
    lines: tuple[int, ...]


class _Line(NamedTuple):
    number: int
    written: str
    #: In lower case, with single spaces and nothing unseen.
    text: str


def read_record(data: bytes) -> Reading:
    if len(data) > MOST_BYTES:
        raise Unreadable(TOO_BIG)
    lines = _Lines(_record_lines(_decoded(data)))
    code = lines.take("table", "[0-9a-z]{1,32}", "the table’s code").upper()
    rules = lines.parse("rules", _rules)
    seats = [_seat(lines, ())]
    while len(seats) < len(COLOURS) and lines.next.text.startswith("seat "):
        seats.append(_seat(lines, seats))
    commitment = lines.take("commitment", "[0-9a-f]{64}", "64 hexadecimal digits")
    secret = lines.take("secret", "[0-9a-f]{64}", "64 hexadecimal digits")
    first = lines.take("first", f"[rgyb{NOTHING}]", "a colour")
    steps = {}
    while not lines.next.text.startswith("end "):
        number = lines.next.number
        steps[number] = _step(lines)
    end = lines.take("end", "cancelled|[rgyb]( [rgyb]){1,3}", "the colours, or “cancelled”")
    record = Record(
        code,
        rules,
        tuple(seats),
        commitment,
        secret,
        None if first == NOTHING else parse_colour(first),
        tuple(steps.values()),
        () if end == "cancelled" else tuple(map(parse_colour, end.split())),
    )
    seal = lines.take("seal", f"[0-9a-f]{{{SEAL_DIGITS}}}", f"{SEAL_DIGITS} hexadecimal digits")
    return Reading(record, seal, tuple(steps))


def _decoded(data: bytes) -> str:
    if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return data.decode("utf-16", "replace")
    for mark, title in ((codecs.BOM_UTF16_BE, b"\0g\0h\0a"), (codecs.BOM_UTF16_LE, b"g\0h\0a\0")):
        if (at := data.find(title)) >= 0 and at % 2 == 0:
            return (mark + data).decode("utf-16", "replace")
    try:
        return data.decode()
    except UnicodeDecodeError:
        # What Notepad calls ANSI. Only names can suffer if it was something else.
        return data.decode("cp1252", "replace")


def _record_lines(text: str) -> list[_Line]:
    """Those after the title, as far as the seal. A message's words may stand round them."""
    lines = []
    for number, written in enumerate(re.split("\r*\n|[\r\x85\u2028\u2029]", text), start=1):
        if plain := " ".join(written.translate(_PLAIN).lower().split()).lstrip("> "):
            lines.append(_Line(number, written, plain))
    titles = [
        (index, int(title[1]))
        for index, line in enumerate(lines)
        if (title := re.search(f"{TITLE} ([1-9][0-9]{{0,5}})$", line.text))
        and not line.text.startswith("seat ")
    ]
    if not titles:
        has_steps = any(_STEP.fullmatch(line.text) for line in lines)
        raise Unreadable(_HEADLESS if has_steps else _FOREIGN if lines else _EMPTY)
    (start, format_), *others = titles
    if format_ > FORMAT:
        raise Unreadable(_NEWER.format(format_))
    if others:
        raise Unreadable(_SEVERAL.format(lines[others[0][0]].number))
    for end in range(start, len(lines)):
        if lines[end].text.startswith("seal ") and len(lines[end].text) >= 5 + SEAL_DIGITS:
            return lines[start + 1 : end + 1]
    raise Unreadable(_CUT_SHORT.format(lines[-1].number))


class _Lines:
    """The last of them is the seal, which nothing else takes, so there is always a next."""

    def __init__(self, lines: Iterable[_Line]) -> None:
        self._rest = iter(lines)
        self.next = next(self._rest, _Line(1, "", ""))

    def advance(self) -> None:
        self.next = next(self._rest, self.next)

    def refuse(self, why: str) -> NoReturn:
        # Shown on terminals too, which obey control characters.
        shown = "".join(sign if sign.isprintable() else "?" for sign in self.next.text[:80])
        raise Unreadable(f"Line {self.next.number} is damaged (“{shown}”): {why}.")

    def take(self, word: str, pattern: str, meaning: str) -> str:
        found = re.fullmatch(f"{word} ({pattern})", self.next.text)
        if found is None:
            self.refuse(f"expected “{word}”, then {meaning}")
        self.advance()
        return found[1]

    def parse(self, word: str, parser: Callable[[list[str]], _Value]) -> _Value:
        first, _, rest = self.next.text.partition(" ")
        if first != word:
            self.refuse(f"expected “{word}”")
        try:
            value = parser(rest.split())
        except ValueError as error:
            self.refuse(str(error))
        self.advance()
        return value


def _rules(words: list[str]) -> Rules:
    pieces = re.fullmatch("pieces_to_win=([1-4])", words[0]) if words else None
    if pieces is None:
        raise ValueError("the rules begin with pieces_to_win=1, 2, 3 or 4")
    if not set(words[1:]) <= set(SWITCHES):
        raise ValueError("it names a house rule that this release doesn’t have")
    return Rules(pieces_to_win=int(pieces[1]), **{name: name in words for name in SWITCHES})


def _seat(lines: _Lines, before: Iterable[Seat]) -> Seat:
    name = " ".join(lines.next.written.lstrip("> ").split(maxsplit=4)[4:])

    def parse(words: list[str]) -> Seat:
        if len(words) < 3 or words[1] not in ("person", *STRENGTHS):
            raise ValueError("a seat is a colour, who plays it, a portrait and a name")
        colour = parse_colour(words[0])
        if any(INDEX[seat.colour] >= INDEX[colour] for seat in before):
            raise ValueError("each colour has one seat, in the order r g y b")
        try:
            avatar = checked_avatar(words[2])
        except Refusal:
            raise ValueError("it names a portrait that this release doesn’t have") from None
        computer = next((strength for strength in STRENGTHS if strength == words[1]), None)
        return Seat(colour, _name(name) or COLOUR_NAMES[colour].title(), avatar, computer=computer)

    return lines.parse("seat", parse)


def _name(written: str) -> str:
    """Empty for a name that has been spoilt, which is no reason to lose the game."""
    try:
        return checked_name(re.sub(r"\s", " ", written))
    except Refusal:
        return ""


def _step(lines: _Lines) -> Step:
    found = _STEP.fullmatch(lines.next.text)
    if found is None or int(found[3] or 0) > MAX_STRENGTH:
        lines.refuse("expected a step, like “r rolls 4 35 -” or “r moves 3>7”, or “end”")
    lines.advance()
    letter, face, strength, value, move, verb = found.groups()
    colour = parse_colour(letter)
    if face:
        pips = 0 if face == "off" else int(face)
        return Step(colour, "rolls", "", pips, int(strength), "" if value == NOTHING else value)
    return Step(colour, "moves", move) if move else Step(colour, _BARE_VERBS[verb])
