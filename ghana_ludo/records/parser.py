"""Reads a record, also after Notepad or a chat app has had it. It judges no step: see validate."""

# The browser's library has only what is imported.
import encodings.utf_8_sig
import encodings.utf_16
import encodings.utf_16_be
import encodings.utf_16_le
import encodings.utf_32
import encodings.utf_32_be
import encodings.utf_32_le  # noqa: F401
import json
import re
from collections.abc import Callable, Iterable
from typing import Final, NamedTuple, NoReturn, TypeVar, get_args

from ghana_ludo.engine import COLOURS
from ghana_ludo.engine.board import COLOUR_NAMES, INDEX
from ghana_ludo.engine.position import parse_colour
from ghana_ludo.engine.steps import GOING, NOTHING, Departure, Step
from ghana_ludo.ladder.characters import COMPUTERS
from ghana_ludo.protocol.commands import MAX_POWER, VALUE_DIGITS
from ghana_ludo.protocol.players import NAME_LENGTH
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.protocol.rules_codec import rules_from_words
from ghana_ludo.records.format import (
    AWARDED,
    CHECKSUM_DIGITS,
    PARTNER_PLAYER,
    PERSON,
    TITLE,
    Record,
)
from ghana_ludo.table.model import FORMAT
from ghana_ludo.table.seats import Seat, checked_avatar, checked_name

#: Many times the record of a very long game.
MOST_BYTES: Final = 1_000_000

TOO_BIG: Final = "This file is over 1 MB, which is too big to be a game record."
_FOREIGN: Final = f"This is not a Ghana Ludo record: a record begins with “{TITLE}”."
_EMPTY: Final = "This file is empty, so it is not a Ghana Ludo record."
_HEADLESS: Final = f"The start of this record is missing: it should begin with “{TITLE}”."
_CUT_SHORT: Final = (
    "This record is cut short: it stops at line {}, before the end of its “seal” line."
)
_NEWER: Final = "A newer Ghana Ludo made this record (format {}). Update the app to read it."
_SEVERAL: Final = "Another record begins at line {}. Put each in a file of its own."

# Apps slip these in unseen: a soft hyphen, joiners, direction marks, and a stray byte-order mark.
_UNSEEN: Final = "\0\x1a\xad\u200b\u200c\u200d\u200e\u200f\u2060\ufeff"
_PLAIN: Final = str.maketrans("\u2010\u2011\u2012\u2013\u2014\u2212", "-" * 6, _UNSEEN)
#: The steps that have nothing after their words, by those words.
_BARE_STEPS: Final = {
    str(step).removeprefix("r "): step
    for step in (
        *(Step("r", "passes"), Step("r", "misses")),
        *(Step("r", verb, why=why) for verb in GOING for why in get_args(Departure)),
    )
}
_SQUARE: Final = "(?:[0-9]{1,2}|[rgyb][1-5]|home|yard)"
_STEP: Final = re.compile(
    f"([rgyb]) (?:rolls ([1-6]|off) ([0-9]{{1,3}})(?: ([0-9a-f]{{{VALUE_DIGITS}}})| {NOTHING})?"
    f"|moves ({_SQUARE}[<>]{_SQUARE}x?(?:/{_SQUARE}x)?)|({'|'.join(_BARE_STEPS)}))"
)

_Value = TypeVar("_Value")


class UnreadableRecord(ValueError):
    """Not a whole record in a format that this release knows. Its message names the cause."""


class ParsedRecord(NamedTuple):
    record: Record
    #: As written. An edited record's differs from `record.checksum`.
    checksum: str
    #: Each step's line in the file.
    lines: tuple[int, ...]
    #: A sentence for each name that could not be taken as it was written.
    renamed: tuple[str, ...]


class _TextLine(NamedTuple):
    number: int
    written: str
    #: In lower case, with single spaces and nothing unseen.
    text: str


def parse_record(data: bytes) -> ParsedRecord:
    if len(data) > MOST_BYTES:
        raise UnreadableRecord(TOO_BIG)
    format_, body = _record_lines(data.decode(json.detect_encoding(data), "replace"))
    lines = _LineReader(body)
    code = lines.take("table", "[0-9a-z]{1,32}", "the table’s code").upper()
    rules = lines.parse("rules", rules_from_words)
    seats: list[Seat] = []
    renamed = []
    while not seats or (len(seats) < len(COLOURS) and lines.next.text.startswith("seat ")):
        name, fault = _name(lines.next.written)
        seats.append(seat := _seat(lines, seats, name))
        if fault:
            owner = COLOUR_NAMES[seat.colour].title()
            renamed.append(f"{owner}’s name {fault}, so it is shown as “{seat.name}”.")
    commitment = lines.take("commitment", "[0-9a-f]{64}", "64 hexadecimal digits")
    secret = lines.take("secret", "[0-9a-f]{64}", "64 hexadecimal digits")
    first = lines.take("first", f"[rgyb{NOTHING}]?", "a colour")
    steps = {}
    while not lines.next.text.startswith("end "):
        number = lines.next.number
        steps[number] = _step(lines)
    endings = f"cancelled|{AWARDED} [rgyb]|[rgyb]( [rgyb]){{1,3}}"
    end = lines.take(
        "end", endings, f"the colours, “cancelled”, or “{AWARDED}” and a colour"
    ).split()
    record = Record(
        code,
        rules,
        tuple(seats),
        commitment,
        secret,
        None if first in (NOTHING, "") else parse_colour(first),
        tuple(steps.values()),
        () if end[0] in ("cancelled", AWARDED) else tuple(map(parse_colour, end)),
        format_,
        parse_colour(end[1]) if end[0] == AWARDED else None,
    )
    checksum = lines.take(
        "seal", f"[0-9a-f]{{{CHECKSUM_DIGITS}}}", f"{CHECKSUM_DIGITS} hexadecimal digits"
    )
    return ParsedRecord(record, checksum, tuple(steps), tuple(renamed))


def _record_lines(text: str) -> tuple[int, list[_TextLine]]:
    """The format, and the lines after the title up to the checksum. A message may surround them."""
    lines = []
    # A byte that didn't decode is most often Notepad's no-break space or dash.
    for number, written in enumerate(text.replace("\ufffd", " ").splitlines(), start=1):
        if plain := " ".join(written.translate(_PLAIN).lower().split()).lstrip("> "):
            lines.append(_TextLine(number, written, plain))
    titles = [
        (index, int(title[1]))
        for index, line in enumerate(lines)
        if (title := re.search(f"{TITLE} ([1-9][0-9]{{0,5}})$", line.text))
        and not line.text.startswith("seat ")
    ]
    if not titles:
        has_steps = any(_STEP.fullmatch(line.text) for line in lines)
        raise UnreadableRecord(_HEADLESS if has_steps else _FOREIGN if lines else _EMPTY)
    (start, format_), *others = titles
    if format_ > FORMAT:
        raise UnreadableRecord(_NEWER.format(format_))
    if others:
        raise UnreadableRecord(_SEVERAL.format(lines[others[0][0]].number))
    for end in range(start, len(lines)):
        if lines[end].text.startswith("seal ") and len(lines[end].text) >= 5 + CHECKSUM_DIGITS:
            return format_, lines[start + 1 : end + 1]
    raise UnreadableRecord(_CUT_SHORT.format(lines[-1].number))


class _LineReader:
    """The last of them is the checksum, which nothing else takes, so there is always a next."""

    def __init__(self, lines: Iterable[_TextLine]) -> None:
        self._rest = iter(lines)
        self.next = next(self._rest, _TextLine(1, "", ""))

    def advance(self) -> None:
        self.next = next(self._rest, self.next)

    def refuse(self, why: str) -> NoReturn:
        # Shown on terminals too, which handle control characters.
        shown = "".join(sign if sign.isprintable() else "?" for sign in self.next.text[:80])
        raise UnreadableRecord(f"Line {self.next.number} is damaged (“{shown}”): {why}.")

    def take(self, word: str, pattern: str, meaning: str) -> str:
        found = re.fullmatch(f"{word}(?: |$)({pattern})", self.next.text)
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


def _seat(lines: _LineReader, before: Iterable[Seat], name: str) -> Seat:
    def parse(words: list[str]) -> Seat:
        if len(words) < 3 or words[1] not in (PERSON, PARTNER_PLAYER, *COMPUTERS):
            raise ValueError("a seat is a colour, who plays it, an avatar and a name")
        colour = parse_colour(words[0])
        if any(INDEX[seat.colour] >= INDEX[colour] for seat in before):
            raise ValueError("each colour has one seat, in the order r g y b")
        try:
            avatar = checked_avatar(words[2])
        except Refusal:
            raise ValueError("it names an avatar that this release doesn’t have") from None
        computer = words[1] if words[1] in COMPUTERS else None
        shown, by_partner = name or COLOUR_NAMES[colour].title(), words[1] == PARTNER_PLAYER
        return Seat(colour, shown, avatar, computer=computer, by_partner=by_partner)

    return lines.parse("seat", parse)


def _name(seat_line: str) -> tuple[str, str]:
    """As much of the name as can be shown, and what was wrong with it, if anything.

    A spoilt name is no reason to lose the game.
    """
    written = re.sub(r"\s", " ", " ".join(seat_line.lstrip("> ").split(maxsplit=4)[4:])).strip()
    if _is_a_name(written):
        return written, ""
    # Beside a letter, a character is refused only if no name may hold it.
    allowed = {sign for sign in set(written) if _is_a_name(f"A{sign}A")}
    showable = "".join(sign for sign in written if sign in allowed).strip()
    name = showable[:NAME_LENGTH].strip()
    if not _is_a_name(name):
        return "", "is missing or cannot be shown"
    if len(showable) > NAME_LENGTH:
        return name, f"is over {NAME_LENGTH} characters long"
    return name, "has a character that cannot be shown"


def _is_a_name(text: str) -> bool:
    try:
        checked_name(text)
    except Refusal:
        return False
    return True


def _step(lines: _LineReader) -> Step:
    found = _STEP.fullmatch(lines.next.text)
    if found is None or int(found[3] or 0) > MAX_POWER:
        lines.refuse("expected a step, like “r rolls 4 35 -” or “r moves 3>7”, or “end”")
    lines.advance()
    letter, face, power, value, move, verb = found.groups()
    colour = parse_colour(letter)
    if face:
        pips = 0 if face == "off" else int(face)
        return Step(colour, "rolls", "", pips, int(power), value or "")
    return Step(colour, "moves", move) if move else _BARE_STEPS[verb]._replace(colour=colour)
