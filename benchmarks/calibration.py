"""Whether win chances are honest: `python -m benchmarks.calibration`.

Masters play each other with dice not used in training, at every level and length, with 2, 3 and 4
players and with partners. Every fifth state is rated, for every player. Exits 1 if, in any tenth of
the range, the share won is more than five points from the mean rating.
"""

import argparse
import math
from concurrent.futures import ProcessPoolExecutor
from itertools import islice, product
from typing import NamedTuple

from benchmarks.arena import TABLES, play, rules_for
from ghana_ludo.computer import win_chances
from ghana_ludo.engine import LENGTHS, LEVELS, Game

TOLERANCE = 0.05

_KINDS = list(product(("two", *TABLES), LENGTHS, LEVELS))


class Tally(NamedTuple):
    """One game's ratings in one tenth: how many, their sum, and how many were the winner's."""

    ratings: int = 0
    rated: float = 0.0
    won: int = 0


def tallies(number: int) -> list[Tally]:
    table, length, level = _KINDS[number % len(_KINDS)]
    colours = TABLES[table]
    first = colours[number // len(_KINDS) % len(colours)]
    start = Game.start(colours, rules_for(table, length, level), first)
    *states, (end, _) = play(start, dict.fromkeys(colours, "master"), f"calibration {number}")
    tenths = [Tally()] * 10
    for game, _ in islice(states, 0, None, 5):
        for colour, chance in win_chances(game).items():
            tenth = min(9, int(10 * chance))
            ratings, rated, won = tenths[tenth]
            tenths[tenth] = Tally(ratings + 1, rated + chance, won + (colour in end.winners))
    return tenths


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--games", type=int, default=3600)
    parser.add_argument("--workers", type=int, default=2)
    args = parser.parse_args()
    if args.games < 1 or args.workers < 1:
        parser.error("--games and --workers must be at least 1")
    with ProcessPoolExecutor(args.workers) as pool:
        games = list(pool.map(tallies, range(args.games), chunksize=12))

    missed = False
    for tenth, column in enumerate(zip(*games, strict=True)):
        ratings, rated, won = map(sum, zip(*column, strict=True))
        if not ratings:
            print(f"{10 * tenth:2}% to {10 * tenth + 10:3}%: no ratings; play more games")
            missed = True
            continue
        gap = (won - rated) / ratings
        # Ratings from one game stand or fall together, so the interval counts games.
        spread = sum((game.won - game.rated - gap * game.ratings) ** 2 for game in column)
        missed |= abs(gap) > TOLERANCE
        print(
            f"{10 * tenth:2}% to {10 * tenth + 10:3}%: rated {rated / ratings:.1%},"
            f" won {won / ratings:.1%}, gap {100 * gap:+.1f}"
            f" ± {196 * math.sqrt(spread) / ratings:.1f} points, {ratings} ratings"
        )
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())
