"""How long the master takes to decide, and a review to be made: `python -m benchmarks.decisions`.

This file needs only `ghana_ludo.engine`, `ghana_ludo.computer`, `random` and `time`, so its text
can be run in Pyodide, where `measure()` gives the same games. Exits 1 if a target is missed.
"""

import time
from collections.abc import Callable
from random import Random

from ghana_ludo.computer import choose_move
from ghana_ludo.computer.review import review_at_once
from ghana_ludo.engine import COLOURS, LENGTHS, LEVELS, Game
from ghana_ludo.engine.steps import Step

MEDIAN_TARGET_MS = 10

Clock = Callable[[], float]


def timed_game(game: Game, seed: int, clock: Clock) -> tuple[list[Step], list[float]]:
    """A game between masters: its steps, and the milliseconds that each decision took."""
    dice = Random(seed)
    steps, times = [], []
    while not game.over:
        turn = game.position.turn
        if game.moves:
            began = clock()
            move = choose_move(game, "master", dice)
            times.append(1000 * (clock() - began))
            steps.append(Step(turn, "moves", str(move)) if move else Step(turn, "passes"))
        else:
            steps.append(Step(turn, "rolls", face=1 + int(6 * dice.random())))
        game = steps[-1].after(game)
    return steps, times


def fingerprint(steps: list[Step]) -> int:
    """A number that differs between hosts if any choice does."""
    text = " ".join(map(str, steps))
    return int.from_bytes(text.encode(), "big") % (2**61 - 1)


def measure(opening: Game, games: int, clock: Clock = time.perf_counter) -> dict[str, float | str]:
    """Decision times in milliseconds, the first included, and the slowest review in seconds."""
    played = [timed_game(opening, seed, clock) for seed in range(games)]
    times = sorted(taken for _, some in played for taken in some)
    reviews = []
    for steps, _ in played:
        began = clock()
        review_at_once(opening, steps)
        reviews.append((clock() - began, sum(step.verb == "rolls" for step in steps)))
    return {
        "decisions": len(times),
        "median_ms": round(times[len(times) // 2], 2),
        "p95_ms": round(times[len(times) * 95 // 100], 2),
        "slowest_ms": round(times[-1], 2),
        "review_s": round(max(reviews)[0], 2),
        "review_rolls": max(reviews)[1],
        "fingerprint": f"{fingerprint(played[0][0]):x}",
    }


def main() -> int:
    missed = False
    for players, length in [(players, length) for players in (4, 2) for length in LENGTHS]:
        for level in LEVELS:
            opening = Game.start(COLOURS[:: 4 // players], LEVELS[level].with_length(length))
            figures = measure(opening, games=3, clock=time.process_time)
            missed |= float(figures["median_ms"]) > MEDIAN_TARGET_MS
            print(f"{level}, {length}, {players} players: {figures}", flush=True)
    return int(missed)


# Pyodide runs a text as __main__ too, but gives it no file.
if __name__ == "__main__" and "__file__" in globals():
    raise SystemExit(main())
