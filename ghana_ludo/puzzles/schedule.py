"""Which puzzle each day has. Days are counted from 1970.

The schedule only grows, by cycles that begin in the future, so no day's puzzle changes once given.
"""

import json
from collections.abc import Sequence
from pathlib import Path
from random import Random
from typing import Final, NamedTuple

from ghana_ludo.puzzles.mined import Puzzle

FILE: Final = Path(__file__).with_name("schedule.jsonl")


class Cycle(NamedTuple):
    """From its first day until the next cycle's, the first so many mined puzzles go round."""

    first_day: int
    puzzles: int


def read_schedule(file: Path = FILE) -> list[Cycle]:
    return [Cycle(**json.loads(line)) for line in file.read_text().splitlines()]


def scheduled(puzzles: Sequence[Puzzle], schedule: Sequence[Cycle]) -> list[Puzzle]:
    """The puzzles that have days, in order. A cycle's new ones are shuffled, after the older."""
    ordered: list[Puzzle] = []
    draw = Random(0).random
    for cycle in schedule:
        ordered += sorted(puzzles[len(ordered) : cycle.puzzles], key=lambda _: draw())
    return ordered


def puzzle_number(day: int, schedule: Sequence[Cycle]) -> int:
    """The place of a day's puzzle in the daily order. A cycle opens with its new ones."""
    begun = [it for it in schedule if it.first_day <= day] or schedule[:1]
    older = sum(it.puzzles for it in begun[-2:-1])
    return (day - begun[-1].first_day + older) % begun[-1].puzzles
