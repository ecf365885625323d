"""How long a game usually takes: `python -m benchmarks.lengths`.

`regular` takes every seat, since it kicks and never passes, as most people play. Minutes are the
table's own pace at normal speed, plus the time that a person is taken to need for each throw and
each choice.
"""

import argparse
import statistics
from itertools import pairwise, product
from typing import NamedTuple

from benchmarks.arena import TABLES, play, rules_for
from ghana_ludo.engine import LENGTHS, LEVELS, Game
from ghana_ludo.table import pace
from ghana_ludo.table.referee.turns import is_lone_move, lone_move_seconds

SECONDS_TO_THROW = 1.0
SECONDS_TO_CHOOSE = 2.5


class Timing(NamedTuple):
    rolls: int
    #: The rolls that gave more than a lone move.
    choices: int
    seconds: float


def timing(table: str, length: str, level: str, number: int) -> Timing:
    colours = TABLES[table]
    start = Game.start(colours, rules_for(table, length, level), colours[number % len(colours)])
    seed = f"lengths {table} {length} {level} {number}"
    rolls, choices, seconds = 0, 0, 0.0
    for (_, move), (after, _) in pairwise(play(start, dict.fromkeys(colours, "regular"), seed)):
        if move:
            seconds += pace.move_seconds(move)
            continue
        rolls += 1
        seconds += SECONDS_TO_THROW + pace.THROW
        if not after.moves:
            seconds += pace.EMPTY_ROLL - pace.THROW
        elif is_lone_move(after):
            seconds += lone_move_seconds(after)
        else:
            choices += 1
            seconds += SECONDS_TO_CHOOSE
    return Timing(rolls, choices, seconds)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=100, help="of each kind")
    games = parser.parse_args().games
    if games < 2:
        parser.error("--games must be at least 2")
    for length, table, level in product(LENGTHS, TABLES, LEVELS):
        rolls, choices, seconds = zip(
            *(timing(table, length, level, number) for number in range(games)), strict=True
        )
        minutes = [tenth / 60 for tenth in statistics.quantiles(seconds, n=10)]
        print(
            f"{length:5} {table:8} {level:6} median {statistics.median(rolls):4.0f} rolls,"
            f" {minutes[4]:4.1f} minutes (8 in 10 take {minutes[0]:.1f} to {minutes[8]:.1f});"
            f" {sum(choices) / sum(rolls):.0%} of rolls give a choice",
            flush=True,
        )


if __name__ == "__main__":
    main()
