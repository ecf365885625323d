"""The puzzles as the page carries them: each with the view that a table would send of it."""

from typing import TypedDict

from ghana_ludo.learn.outcomes import practice_table
from ghana_ludo.protocol.views import SeatingView
from ghana_ludo.puzzles.mined import PASS, read_puzzles
from ghana_ludo.puzzles.reasons import reason, rival
from ghana_ludo.puzzles.schedule import read_schedule, scheduled
from ghana_ludo.table.model import THIS_DEVICE
from ghana_ludo.table.views.game_view import game_view
from ghana_ludo.table.views.seating_view import seating_view


class ShownPuzzle(TypedDict):
    #: In its wire form.
    view: list[object]
    #: Its place among the seatings, which many puzzles share.
    seating: int
    #: Options, by their order among the view's choices. The pass comes after them all.
    answer: int
    rival: int
    #: For each option, the percentage of so many trials that it won.
    wins: list[int]
    trials: int
    reason: str


def shown_puzzles() -> tuple[list[SeatingView], list[ShownPuzzle]]:
    """The puzzles are in their daily order."""
    seatings: list[SeatingView] = []
    shown = []
    for puzzle in scheduled(read_puzzles(), read_schedule()):
        table = practice_table(puzzle.game)
        if (seating := seating_view(table, THIS_DEVICE, [THIS_DEVICE])) not in seatings:
            seatings.append(seating)
        view = game_view(table, THIS_DEVICE, 0)._replace(story="", prompt="", leader="", events=[])
        options = [*(choice.move for choice in view.choices), PASS]
        shown.append(
            ShownPuzzle(
                view=view.to_wire(),
                seating=seatings.index(seating),
                answer=options.index(puzzle.answer),
                rival=options.index(rival(puzzle)),
                wins=[puzzle.percent_won(option) for option in options],
                trials=puzzle.trials,
                reason=reason(puzzle),
            )
        )
    return seatings, shown
