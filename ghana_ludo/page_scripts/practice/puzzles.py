"""Opens a puzzle, and answers each try."""

from typing import Final, Literal

from ghana_ludo.page_scripts.board.painting import OWN_ARROWS
from ghana_ludo.page_scripts.dom import Date, document, navigator, window
from ghana_ludo.page_scripts.effects import in_background, listen
from ghana_ludo.page_scripts.practice.host import answer_with, show
from ghana_ludo.page_scripts.practice.puzzle_days import (
    PUZZLE_PROGRESS,
    SCHEDULE,
    Attempt,
    daily_attempt,
    days_solved,
    extra_day,
    streak,
)
from ghana_ludo.page_scripts.store import read, reset_on_leaving, write
from ghana_ludo.page_scripts.ui.notices import keep
from ghana_ludo.page_scripts.ui.sharing import can_share
from ghana_ludo.page_scripts.ui.sheets import open_sheet
from ghana_ludo.protocol.commands import Play, TurnCommand
from ghana_ludo.protocol.store.board import Arrow
from ghana_ludo.protocol.store.key import Key
from ghana_ludo.protocol.store.table import SEATING
from ghana_ludo.protocol.views import Choice, View
from ghana_ludo.puzzles.schedule import puzzle_number
from ghana_ludo.puzzles.shown import Solution, shown_puzzles
from ghana_ludo.table.views.arrows import arrow_path

ATTEMPT: Final = Key[Attempt]("puzzle", Attempt(day=0, daily=True, tried=[]))
_PUZZLES: Final = shown_puzzles()
_DAY_MS: Final = 86_400_000


def today() -> int:
    return (Date.now() - Date.new().getTimezoneOffset() * 60_000) // _DAY_MS


def solution() -> Solution:
    return Solution(*[column[_number()] for column in _PUZZLES.solutions])


def is_solved() -> bool:
    return solution().answer in read(ATTEMPT)["tried"]


def current_streak() -> int:
    return streak(read(PUZZLE_PROGRESS), today())


def title() -> str:
    return f"Puzzle, {_date()}" if read(ATTEMPT)["daily"] else "Extra puzzle"


def goal() -> str:
    left = _start().turns_left
    return f"Two home wins, {left} turns left." if left else ""


def task() -> str:
    tried = read(ATTEMPT)["tried"]
    if tried:
        return f"Try again: that wins {percent_won(tried[-1])}% of the time."
    return f"You rolled {_start().face}. Find the best move."


def percent_won(option: int) -> int:
    return solution().wins[option]


def label(option: int) -> str:
    return next((it.label for it in _choices_at(option)), "Pass")


def message() -> str:
    """It tells how many tries the daily puzzle took, and nothing of the position."""
    tries = len(read(ATTEMPT)["tried"])
    took = f"{'🟥' * (tries - 1)}🟩 {'first try' if tries == 1 else f'{tries} tries'}"
    return (
        f"Ghana Ludo puzzle, {_date()}: {took}, {current_streak()}-day streak. "
        f"Can you find the best move? {window.location.origin}/puzzle"
    )


def share() -> None:
    if can_share():
        in_background(navigator.share({"text": message()}))
    else:
        open_sheet("send")


def start() -> None:
    def came_back() -> None:
        # One that is being thought about stays, though midnight has passed.
        if is_solved() and _daily_is_waiting():
            _open(daily_attempt(read(PUZZLE_PROGRESS), today()))

    _open(daily_attempt(read(PUZZLE_PROGRESS), today()))
    listen(document, "visibilitychange", came_back)
    answer_with(_answer)
    reset_on_leaving(OWN_ARROWS)


def open_another() -> None:
    progress = read(PUZZLE_PROGRESS)
    if _daily_is_waiting():
        _open(daily_attempt(progress, today()))
        return
    day = extra_day(progress, today())
    write(PUZZLE_PROGRESS, progress | {"extra": day})
    _open(Attempt(day=day, daily=False, tried=[]))


def _daily_is_waiting() -> bool:
    return today() not in days_solved(read(PUZZLE_PROGRESS))


def _date() -> str:
    parts = {"day": "numeric", "month": "short", "timeZone": "UTC"}
    return Date.new(read(ATTEMPT)["day"] * _DAY_MS).toLocaleString("en-GB", parts)


def _number() -> int:
    return puzzle_number(read(ATTEMPT)["day"], SCHEDULE)


def _start() -> View:
    return View.from_wire([column[_number()] for column in _PUZZLES.views])


def _choices_at(option: int) -> list[Choice]:
    """Empty for the pass."""
    return _start().choices[option : option + 1]


def _open(attempt: Attempt) -> None:
    write(ATTEMPT, attempt)
    write(SEATING, _PUZZLES.seatings[_PUZZLES.seating_numbers[_number()]])
    first, tried = _start(), attempt["tried"]
    if is_solved():
        show(first._replace(task="", mine=0, choices=[]))
        write(OWN_ARROWS, _arrows("played", [solution().rival]) + _arrows("better", tried[-1:]))
    else:
        show(first._replace(choices=[it for n, it in enumerate(first.choices) if n not in tried]))
        write(OWN_ARROWS, _arrows("played", tried[-1:]))


def _arrows(kind: Literal["played", "better"], options: list[int]) -> list[Arrow]:
    def middles(route: str) -> list[tuple[float, float]]:
        corners = [point.split(",") for point in route.split(" ")]
        return [(float(x) + 0.5, float(y) + 0.5) for x, y in corners]

    choices = [it for option in options for it in _choices_at(option)]
    return [Arrow(kind=kind, path=arrow_path(middles(it.route), 0.5)) for it in choices]


def _answer(command: TurnCommand) -> None:
    moves, before = [it.move for it in _start().choices], read(ATTEMPT)
    option = moves.index(command.move) if isinstance(command, Play) else len(moves)
    attempt: Attempt = {
        **before,
        "tried": [*[it for it in before["tried"] if it != option], option],
    }
    _open(attempt)
    if attempt["daily"]:
        progress = read(PUZZLE_PROGRESS)
        days = progress.get("days", []) + ([attempt["day"]] if is_solved() else [])
        keep(PUZZLE_PROGRESS, progress | {"latest": attempt, "days": days})
