"""Reads a list of names, one to a line, as it is pasted from a chat or a spreadsheet."""

import csv
import re
import unicodedata
from collections.abc import Sequence
from itertools import islice
from typing import Final

from ghana_ludo.protocol.groups.cups import LIST_TOO_LONG, LONGEST_LIST
from ghana_ludo.protocol.players import isolated
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.table.seats import checked_name
from ghana_ludo.table.views.status_line import counted, listed

#: What chat apps put round mentions, and after the numbers of a list.
_UNSEEN: Final = re.compile("[\ufeff\u200b\u200e\u200f\u202a-\u202e\u2060\u2066-\u2069]")
#: Before each message, when several are copied: "[12/01, 10:15] Kofi: ".
_SENDER: Final = re.compile(r"\[[^\]]*\d:\d\d[^\]]*\] [^:]*: |\d+/\d+/\d+, [^-]*- [^:]*: ")
_BULLET: Final = re.compile("[-*•·–—>✅✔☑\ufe0f ]+")
_NUMBER: Final = re.compile("[(#]?\\d{1,3}(?:\ufe0f?\u20e3| ?[.):,;–—-]+|$)|#\\d{1,3}")
#: A phone number, a tick or a comma.
_ENDING: Final = re.compile("(?:[ ,;:(–-]+\\+?\\d[\\d ()-]{7,20})?[ ,;✅✔☑\ufe0f]*$")
_BARE_NUMBER: Final = re.compile(r"\d{1,3} ")
#: A spreadsheet's row number, or a phone number.
_FIGURES: Final = re.compile(r"[\d\s+().-]*")
_HEADING: Final = re.compile(r"((first|full|player) )?(names?|players)\b\D*", re.I)
#: The head of a spreadsheet's columns, which may have a few lines of title above it.
_COLUMNS: Final = re.compile(rf"(no\.?|#|s/n)[ ,]{_HEADING.pattern}|(full )?names?", re.I)
_TITLE_LINES: Final = 3


def names_in(text: str) -> list[str]:
    """In order, repeats included. If one line is no name, all are refused."""
    if len(text) > LONGEST_LIST:
        raise Refusal(LIST_TOO_LONG)
    lines = unicodedata.normalize("NFC", _UNSEEN.sub("", text)).splitlines()
    # In a numbered list, what comes before the first number is its heading.
    numbered = [n for n, line in enumerate(lines) if _NUMBER.match(line.strip())]
    first = numbered[0] if numbered[1:] and lines[numbered[0]].strip(" (#")[:1] == "1" else 0
    cleaned = enumerate(map(_cleaned, lines[first:]), first + 1)
    found = {number: name for number, name in cleaned if any(map(str.isalpha, name))}
    # Alone, "50 Cent" is a name.
    if len(found) > 1 and all(_BARE_NUMBER.match(name) for name in found.values()):
        found = {number: name.partition(" ")[2] for number, name in found.items()}
    found = _below_heading(found)
    if not found:
        raise Refusal("Type or paste the names, one to a line.")
    return [_checked(number, name) for number, name in found.items()]


def added_words(added: Sequence[str], repeats: Sequence[str]) -> str:
    words = f"Added {counted(len(added), 'player')}."
    if not repeats:
        return words
    more = [f"{len(repeats) - 3} more"] if repeats[3:] else []
    names = listed([*map(isolated, repeats[:3]), *more])
    return f"{words} Already in: {names}. For another person of that name, add a surname."


def _cleaned(line: str) -> str:
    cells = next(csv.reader([_without(_SENDER, line.strip())], delimiter="\t"), [])
    if len(cells) > 1:
        cells = [cell for cell in cells if not _FIGURES.fullmatch(cell)]
    name = " ".join(" ".join(cells).split())
    name = _ENDING.sub("", _without(_NUMBER, _without(_BULLET, name)))
    return name.strip(" *_~").removeprefix("@").lstrip("~")


def _without(start: re.Pattern[str], text: str) -> str:
    found = start.match(text)
    return text[found.end() :] if found else text


def _below_heading(found: dict[int, str]) -> dict[int, str]:
    for place, (number, line) in enumerate(islice(found.items(), _TITLE_LINES + 1)):
        opens = place == 0 and (line.endswith(":") or _HEADING.fullmatch(line))
        if opens or _COLUMNS.fullmatch(line):
            return {below: name for below, name in found.items() if below > number}
    return found


def _checked(number: int, name: str) -> str:
    where = f"Line {number}, “{name[:24]}{'…' if name[24:] else ''}”"
    if name.count(",") > 1:
        raise Refusal(f"{where}: put each name on a line of its own. Nobody was added.")
    try:
        return checked_name(name)
    except Refusal as refusal:
        raise Refusal(f"{where}: {refusal} Nobody was added.") from None
