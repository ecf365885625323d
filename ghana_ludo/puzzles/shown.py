"""The puzzles as the page carries them: each with the view that a table would send of it."""

from collections.abc import Sequence
from typing import Any, NamedTuple

from ghana_ludo.learn.outcomes import practice_table
from ghana_ludo.protocol.views import SeatingView
from ghana_ludo.puzzles.mined import PASS, read_puzzles
from ghana_ludo.puzzles.reasons import reason, rival
from ghana_ludo.puzzles.schedule import read_schedule, scheduled
from ghana_ludo.table.model import THIS_DEVICE
from ghana_ludo.table.views.game_view import game_view
from ghana_ludo.table.views.seating_view import seating_view

#: A list for each field of a record, with an item for each puzzle. It compresses better than rows.
Columns = list[Sequence[Any]]


class Solution(NamedTuple):
    #: Options, by their order among the view's choices. The pass comes after them all.
    answer: int
    rival: int
    #: For each option, the percentage of so many trials that it won.
    wins: list[int]
    trials: int
    reason: str


class ShownPuzzles(NamedTuple):
    """In their daily order."""

    views: Columns
    solutions: Columns
    #: Many puzzles share each seating, so a puzzle has only its place among them.
    seatings: list[SeatingView]
    seating_numbers: list[int]


def shown_puzzles() -> ShownPuzzles:
    views, solutions, seating_numbers = [], [], []
    seatings: list[SeatingView] = []
    for puzzle in scheduled(read_puzzles(), read_schedule()):
        table = practice_table(puzzle.game)
        seating = seating_view(table, THIS_DEVICE, [THIS_DEVICE])
        # A puzzle has no dice to check, and no game to leave.
        seating.update({"commitment": "", "leave_warning": ""})
        if seating not in seatings:
            seatings.append(seating)
        seating_numbers.append(seatings.index(seating))
        view = game_view(table, THIS_DEVICE, 0)._replace(story="", prompt="", leader="", events=[])
        views.append(view.to_wire())
        options = [*(choice.move for choice in view.choices), PASS]
        answer, second = options.index(puzzle.answer), options.index(rival(puzzle))
        wins = [puzzle.percent_won(option) for option in options]
        solutions.append(Solution(answer, second, wins, puzzle.trials, reason(puzzle)))
    return ShownPuzzles(
        list(zip(*views, strict=True)),
        list(zip(*solutions, strict=True)),
        seatings,
        seating_numbers,
    )
