"""Gives new puzzles their days."""

import json
from collections.abc import Sequence
from pathlib import Path
from typing import Final

from ghana_ludo.puzzles.schedule import FILE, Cycle

#: Time for a release to reach hosts and phones before its new puzzles are due.
NOTICE_DAYS: Final = 90


def write_schedule(schedule: Sequence[Cycle], file: Path = FILE) -> None:
    file.write_text("".join(f"{json.dumps(cycle._asdict())}\n" for cycle in schedule))


def extended(schedule: Sequence[Cycle], puzzles: int, today: int) -> list[Cycle]:
    """With a cycle of this many puzzles, if that is more. It begins as a round of the last ends."""
    last = schedule[-1]
    if puzzles <= last.puzzles:
        return list(schedule)
    rounds = max(0, today + NOTICE_DAYS - last.first_day) // last.puzzles + 1
    return [*schedule, Cycle(last.first_day + rounds * last.puzzles, puzzles)]
