"""The puzzles as the page carries them: worked out when it is built, and packed small."""

import string
from collections.abc import Hashable
from typing import Final, NamedTuple, TypedDict, TypeVar

from ghana_ludo.engine.board import SQUARE_NAMES
from ghana_ludo.learn.outcomes import practice_table
from ghana_ludo.protocol.views import Choice, SeatingView
from ghana_ludo.puzzles.mined import PASS, Puzzle, read_puzzles
from ghana_ludo.puzzles.reasons import reason, rival
from ghana_ludo.puzzles.schedule import read_schedule, scheduled, shifts
from ghana_ludo.table.model import THIS_DEVICE
from ghana_ludo.table.views.move_labels import choices
from ghana_ludo.table.views.piece_layout import slots
from ghana_ludo.table.views.seating_view import seating_view
from ghana_ludo.table.views.status_line import plain

#: A number is packed as the character that has its place here.
DIGITS: Final = (
    string.digits
    + string.ascii_letters
    + "!#%&()*+,-./:;<=>?@[]^_{}~"
    + "".join(map(chr, range(0xC0, 0x180)))
)
#: Between a puzzle's fields, and between its options.
FIELD, OPTION = "|", " "
#: Trials are packed in units of this many.
TRIALS_UNIT: Final = 100

T = TypeVar("T", bound=Hashable)


class Head(NamedTuple):
    """A puzzle's first field has a character for each of these, and then one for each piece."""

    table: int
    face: int
    #: 0 with no limit.
    turns_left: int
    trials: int
    #: Options, by their order. The pass is the last.
    answer: int
    rival: int


class PackedPuzzles(TypedDict):
    """Each puzzle is its head, its slots, the options, their wins in percent, and the reason.

    An option is its `words`, and then the `places` on its way.
    """

    puzzles: list[str]
    #: As `schedule.shifts` gives them.
    shifts: list[tuple[int, int, int]]
    seatings: list[SeatingView]
    #: A square's name, and a point of a route.
    places: list[tuple[str, str]]
    #: A Choice's label, detail, question and kick; and 2 if it ends across from its landing, or 1.
    words: list[tuple[str, str, str, str, int]]


def in_daily_order() -> list[Puzzle]:
    return scheduled(read_puzzles(), read_schedule())


def options_of(puzzle: Puzzle) -> list[str]:
    """In the order of the page's buttons."""
    return [*(choice.move for choice in choices(practice_table(puzzle.game))), PASS]


def packed_puzzles() -> PackedPuzzles:
    packed = PackedPuzzles(
        puzzles=[], shifts=shifts(read_schedule()), seatings=[], places=[], words=[]
    )
    for puzzle in in_daily_order():
        packed["puzzles"].append(_packed(puzzle, packed))
    return packed


def _packed(puzzle: Puzzle, shared: PackedPuzzles) -> str:
    game, names = puzzle.game, options_of(puzzle)
    table = practice_table(game)
    seating = seating_view(table, THIS_DEVICE, [THIS_DEVICE])
    if seating not in shared["seatings"]:
        shared["seatings"].append(seating)
    head = Head(
        shared["seatings"].index(seating),
        puzzle.face,
        game.turns_left("r") or 0,
        puzzle.trials // TRIALS_UNIT,
        names.index(puzzle.answer),
        names.index(rival(puzzle)),
    )

    def option(choice: Choice) -> str:
        move = game.move_named(choice.move)
        squares = [move.origin, *move.path, *([] if move.across is None else [move.across])]
        way = zip(map(SQUARE_NAMES.__getitem__, squares), choice.route.split(), strict=True)
        words = plain(choice.label), choice.detail, choice.question, choice.kick
        return _digits(
            _index(shared["words"], (*words, 1 if move.across is None else 2)),
            *(_index(shared["places"], place) for place in way),
        )

    fields = (
        _digits(*head, *game.position.squares("r"), *game.position.squares("y")),
        slots(game.position.pieces),
        OPTION.join(map(option, choices(table))),
        _digits(*map(puzzle.percent_won, names)),
        reason(puzzle),
    )
    return FIELD.join(fields)


def _index(known: list[T], item: T) -> int:
    if item not in known:
        known.append(item)
    return known.index(item)


def _digits(*numbers: int) -> str:
    return "".join(DIGITS[number] for number in numbers)
