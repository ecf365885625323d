"""Learn the master's weights by self-play.

The result depends on --seed, --games, --rounds and --cooldown, but not on --workers or on resuming.
"""

import os

# Each worker is to use one core. This must be said before NumPy loads.
os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")

import argparse
import gc
import time
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from pathlib import Path

from training import model, selfplay
from training.learner import ROLLS, Learner, trace

SHIPPED = Path(__file__).parents[1] / "ghana_ludo" / "computer" / "weights.bin"


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--games", type=int, default=256, help="side by side at each level")
    parser.add_argument("--rounds", type=int, default=1400)
    parser.add_argument("--cooldown", type=int, default=1200, help="last rounds, as learning slows")
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--out", type=Path, default=SHIPPED, help="the weights file to write")
    parser.add_argument("--checkpoint", type=Path, help="saved as it goes; resumed if it exists")
    args = parser.parse_args()
    if min(args.rounds, args.cooldown, args.workers) < 1 or args.seed < 0:
        parser.error("--rounds, --cooldown and --workers must be at least 1, and --seed at least 0")
    if args.games < 8 or args.games % 8:
        parser.error("--games must be 8 or a multiple of it")
    for path in (args.out, args.checkpoint):
        if path and not path.parent.is_dir():
            parser.error(f"there is no folder {path.parent}")

    resume = args.checkpoint and args.checkpoint.exists()
    learner = Learner.load(args.checkpoint) if resume else Learner(args.seed, args.games)
    if (learner.seed, learner.games) != (args.seed, args.games):
        parser.error(f"the checkpoint was made with --seed {learner.seed} --games {learner.games}")
    if learner.round > args.rounds:
        parser.error(f"the checkpoint is already at round {learner.round}")
    began, first = time.monotonic(), learner.round
    # Games are tuples that form no cycles, and the collector would spend long looking for some.
    gc.disable()
    with ProcessPoolExecutor(args.workers, initializer=gc.disable) as pool:
        spread = pool.map if args.workers > 1 else map
        while learner.round < args.rounds:
            slowing = min(1, (args.rounds - learner.round) / args.cooldown)
            play = partial(
                selfplay.play, weights=learner.average, rolls=ROLLS, trace=trace(learner.round)
            )
            # The workers play this round while the earlier ones are learned from.
            playing = spread(play, learner.halls)
            error = learner.learn(slowing)
            learner.take_in(list(playing))
            pace = (time.monotonic() - began) / (learner.round - first)
            print(
                f"round {learner.round}/{args.rounds}:"
                f" {sum(hall.finished for hall in learner.halls)} games, error {error:.4f},"
                f" {pace * (args.rounds - learner.round) / 60:.1f} min left",
                flush=True,
            )
            if args.checkpoint and (learner.round % 10 == 0 or learner.round == args.rounds):
                learner.save(args.checkpoint)
    args.out.write_bytes(model.export(learner.settled))
    print(f"wrote {args.out}")


if __name__ == "__main__":
    main()
