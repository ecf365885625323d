"""The keys that the puzzles use. Days are counted from 1970, in Ghana's time, which is UTC."""

from typing import Final, NotRequired, TypedDict

from ghana_ludo.protocol.store.key import Key


class PuzzleAttempt(TypedDict):
    #: The day whose puzzle it is. One that was asked for is an earlier day's.
    day: int
    daily: bool
    #: The options that have been tried, by their order.
    tried: list[int]


class PuzzleProgress(TypedDict):
    #: The latest attempt at a daily puzzle.
    latest: NotRequired[PuzzleAttempt]
    #: The last day whose puzzle was solved on that day, and how many days running that made.
    solved: NotRequired[int]
    streak: NotRequired[int]
    #: The day of the last puzzle that was asked for.
    extra: NotRequired[int]


PUZZLE_PROGRESS: Final = Key[PuzzleProgress]("puzzles", {}, remembered=True)
PUZZLE: Final = Key[PuzzleAttempt | None]("puzzle", None)
