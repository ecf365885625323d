"""Whether the puzzles' rollouts can be believed: `python -m benchmarks.puzzles [SAMPLE]`.

It matches the rollouts' quick player against `regular`. Then the master plays both sides of a
seeded sample, with new dice, after the answer and after the next best option.
"""

import sys
from collections.abc import Iterator
from functools import partial
from math import sqrt
from random import Random
from statistics import mean, stdev

from benchmarks.parts.figure import Figure, report
from ghana_ludo.computer import choose_move
from ghana_ludo.engine import Game, Move, Rules
from ghana_ludo.puzzles.mined import Puzzle, read_puzzles
from mining.options import after_each_option
from mining.policy import quick_player
from mining.rollouts import LEAD, TrialDice, red_wins

GAMES, TRIALS = 400, 40


def quick_against_regular(game: Game) -> Move | None:
    if game.position.turn == "r":
        return quick_player(game.rules).move(game)
    return choose_move(game, "regular", Random(0))


def masters_lead(puzzle: Puzzle) -> float:
    options = after_each_option(puzzle.game)
    next_best = max(options.keys() - {puzzle.answer}, key=lambda it: (puzzle.wins[it], it))
    master = partial(choose_move, strength="master", rng=Random(0))
    return mean(
        red_wins(options[puzzle.answer], dice, master) - red_wins(options[next_best], dice, master)
        for trial in range(TRIALS)
        for dice in [TrialDice(f"check {puzzle.position} {trial}")]
    )


def figures(sample: int) -> Iterator[Figure]:
    rules = Rules().with_level("hard").with_length("short")
    wins = sum(
        red_wins(Game.start("ry", rules, "ry"[n % 2]), TrialDice(str(n)), quick_against_regular)
        for n in range(GAMES)
    )
    yield Figure(f"The quick player's wins against regular, % of {GAMES}", 100 * wins / GAMES)
    leads = [100 * masters_lead(it) for it in Random(0).sample(read_puzzles(), sample)]
    yield Figure("The answer's mean lead between masters, points", mean(leads), least=100 * LEAD)
    yield Figure("Half its 95% interval", 1.96 * stdev(leads) / sqrt(sample))
    yield Figure(f"Answers that were ahead, of {sample}", sum(lead > 0 for lead in leads))


if __name__ == "__main__":
    sys.exit(report(figures(int(sys.argv[1]) if sys.argv[1:] else 30)))
