"""A player's puzzles and streak. Days are counted from 1970, by the player's own date."""

from typing import Final, TypedDict

from ghana_ludo.protocol.store.key import Key
from ghana_ludo.puzzles.schedule import puzzle_number, read_schedule


class Attempt(TypedDict):
    #: The day whose puzzle it is. One that was asked for is an earlier day's.
    day: int
    daily: bool
    #: The options that have been tried, by their order. The pass is the last.
    tried: list[int]


class Progress(TypedDict, total=False):
    #: The latest attempt at a daily puzzle.
    latest: Attempt
    #: The days whose daily puzzles were solved.
    days: list[int]
    #: Format 2 kept the last such day, and how many days running that made.
    solved: int
    streak: int
    #: The day of the last puzzle that was asked for.
    extra: int


PUZZLE_PROGRESS: Final = Key[Progress]("puzzles", {}, remembered=True)
SCHEDULE: Final = read_schedule()


def days_solved(progress: Progress) -> list[int]:
    last = progress.get("solved", 0)
    return [*range(last - progress.get("streak", 0) + 1, last + 1), *progress.get("days", [])]


def streak(progress: Progress, today: int) -> int:
    """Yesterday's stands until today is over. Days that a wrong clock gave take nothing from it."""
    days = days_solved(progress)
    first = last = today if today in days else today - 1
    while first in days:
        first -= 1
    return last - first


def daily_attempt(progress: Progress, today: int) -> Attempt:
    """A puzzle that was begun before midnight can be finished after it."""
    latest = progress.get("latest")
    if latest and latest["day"] == today:
        return latest
    unfinished = latest and latest["tried"] and latest["day"] not in days_solved(progress)
    if latest and unfinished and latest["day"] == today - 1:
        return latest
    return Attempt(day=today, daily=True, tried=[])


def extra_day(progress: Progress, today: int) -> int:
    """They go back through the days that were missed, so that tomorrow's is not given away."""
    seen = [puzzle_number(it, SCHEDULE) for it in [today, *days_solved(progress)]]
    start = min(progress.get("extra", today), today)
    earlier = range(start - 1, start - 1 - SCHEDULE[-1].puzzles, -1)
    return next((day for day in earlier if puzzle_number(day, SCHEDULE) not in seen), start - 1)
