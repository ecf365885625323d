"""Unpacks one day's puzzle on the page. puzzles/packed.py has the format."""

from typing import Any, TypedDict

from ghana_ludo.engine.board import PIECES, SQUARE_NAMES
from ghana_ludo.protocol.views import Choice, SeatingView
from ghana_ludo.puzzles.packed import (
    DIGITS,
    FIELD,
    OPTION,
    TRIALS_UNIT,
    Head,
    PackedPuzzles,
    packed_puzzles,
)
from ghana_ludo.reflex_adapter.expressions import Expression, dynamic, function, let, shared


class OpenPuzzle(TypedDict):
    seating: SeatingView
    position: str
    slots: str
    face: int
    turns_left: int
    #: A choice's `move` is its place here. The pass comes after them all.
    choices: list[Choice]
    answer: int
    rival: int
    #: For each option, the percentage of so many trials that it won.
    wins: list[int]
    trials: int
    reason: str


@shared
def _all_packed() -> Expression:
    return dynamic(packed_puzzles())


@shared
def _numbers(digits: Expression) -> Expression:
    return digits.split("").map(lambda digit: dynamic(DIGITS).indexOf(digit))


@shared
def _unpacked(day: Expression) -> Expression:
    def unpack(packed: Expression, fields: Expression) -> Any:
        numbers = _numbers(fields[0])
        head = {name: numbers[index] for index, name in enumerate(Head._fields)}
        red, yellow = (
            numbers.slice(start, start + PIECES).map(lambda it: dynamic(SQUARE_NAMES)[it]).join()
            for start in (len(head), len(head) + PIECES)
        )
        return OpenPuzzle(
            seating=packed.seatings[head["table"]],
            position=f"r:{red} y:{yellow} r",
            slots=fields[1],
            face=head["face"],
            turns_left=head["turns_left"],
            choices=_choices(packed, fields[2].split(OPTION)),
            answer=head["answer"],
            rival=head["rival"],
            wins=_numbers(fields[3]),
            trials=head["trials"].to(int) * TRIALS_UNIT,
            reason=fields[4],
        )

    def of_the_day(packed: Expression) -> Expression:
        shifts = dynamic(packed.shifts, Any)
        cycle = shifts.find(lambda it: it[0].to(int) <= day.to(int)) | shifts.at(-1)
        line = packed.puzzles.at((day.to(int) + cycle[2].to(int)) % cycle[1].to(int))
        return function(unpack, PackedPuzzles)(packed, line.split(FIELD))

    return let(dynamic(_all_packed(), PackedPuzzles), of_the_day)


def _choices(packed: Expression, options: Expression) -> Expression:
    origins = options.map(lambda it: it[1]).filter(lambda it, n, every: every.indexOf(it) == n)

    def choice(option: Expression, index: Expression) -> Expression:
        words = dynamic(packed.words[_numbers(option)[0]], Any)
        way = dynamic(_numbers(option.slice(1)).map(lambda it: packed.places[it]), Any)
        made = Choice(
            move=index.toString(),
            colour="r",
            number=origins.indexOf(option[1]).to(int) + 1,
            origin=way[0][0],
            spot=way.at(-1)[0],
            landing=way.at(-words[4].to(int))[0],
            kick=words[3],
            route=way.map(lambda it: it[1]).join(" "),
            label=words[0],
            detail=words[1],
            question=words[2],
        )
        return dynamic(list(made))

    return options.map(choice)


def puzzle_of(day: Any) -> Expression:
    """As `schedule.puzzle_number`."""
    return dynamic(_unpacked(day), OpenPuzzle)
