"""Rolls played per CPU second in random four-player games, beside ludo-king-engine 0.1.3.

uv run --group benchmarks python benchmarks/engine.py
"""

import random
import statistics
import sys
import time
from collections.abc import Callable

from ludo_engine import LudoGame
from ludo_engine.models import PlayerColor

from ghana_ludo.engine import COLOURS, LEVELS, Game

ROUNDS = 7
ROLLS = 30_000
TARGET = 4


def ours(rng: random.Random) -> int:
    """Plays one Hard game; returns its rolls."""
    game, rolls = Game.start(COLOURS, LEVELS["hard"]), 0
    while not game.over:
        game = game.roll(int(rng.random() * 6) + 1)
        rolls += 1
        if game.moves:
            game = game.play(game.moves[int(rng.random() * len(game.moves))])
    return rolls


def theirs(rng: random.Random) -> int:
    """Its own play_game() doesn't pass the turn after a roll with no move, so this drives it."""
    game, rolls = LudoGame(list(PlayerColor)), 0
    while True:
        player, face = game.get_current_player(), int(rng.random() * 6) + 1
        rolls += 1
        again = False
        if moves := game.get_valid_moves(player, face):
            move = moves[int(rng.random() * len(moves))]
            again = game.execute_move(player, move.token_id, face).extra_turn
            if player.has_won():
                return rolls
        if not again:
            game.next_turn()


def rate(play: Callable[[random.Random], int], seed: int) -> float:
    rng, rolls, began = random.Random(seed), 0, time.process_time()
    while rolls < ROLLS:
        rolls += play(rng)
    return rolls / (time.process_time() - began)


def main() -> None:
    # In turns, so that both meet the same noise.
    rounds = [(rate(ours, seed), rate(theirs, seed)) for seed in range(ROUNDS)]
    ratio = statistics.median(mine / other for mine, other in rounds)
    for name, rates in zip(
        ("ghana-ludo", "ludo-king-engine"), zip(*rounds, strict=True), strict=True
    ):
        print(f"{name:18} {statistics.median(rates):9,.0f} rolls per CPU second")
    print(f"{ratio:.1f} times its rate (target: {TARGET})")
    sys.exit(ratio < TARGET)


if __name__ == "__main__":
    main()
