"""Learn the master's weights by self-play.

The result depends on --start, --seed, --games, --rounds and --cooldown, but not on --workers or on
resuming.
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
from training.learner import ROLLS, Learner

SHIPPED = Path(__file__).parents[1] / "ghana_ludo" / "computer" / "weights.bin"
START = Path(__file__).with_name("start.bin")


def main() -> None:
    parser = argparse.ArgumentParser(prog="python -m training", description=__doc__)
    starts = parser.add_mutually_exclusive_group()
    starts.add_argument("--start", type=Path, default=START, help="the weights to begin from")
    starts.add_argument("--from-scratch", action="store_true", help="begin from random weights")
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--games", type=int, default=256, help="side by side at each level")
    parser.add_argument("--rounds", type=int, default=100)
    parser.add_argument("--cooldown", type=int, default=150, help="last rounds, as learning slows")
    parser.add_argument("--workers", type=int, default=2)
    parser.add_argument("--out", type=Path, default=SHIPPED, help="the weights file to write")
    parser.add_argument("--checkpoint", type=Path, help="saved as it goes; resumed if it exists")
    args = parser.parse_args()
    if min(args.games, args.rounds, args.cooldown, args.workers) < 1 or args.seed < 0:
        parser.error("--seed must be at least 0, and the other numbers at least 1")
    if not (args.from_scratch or args.start.is_file()):
        parser.error(f"there is no file {args.start}")
    for path in (args.out, args.checkpoint):
        if path and not path.parent.is_dir():
            parser.error(f"there is no folder {path.parent}")

    start = None if args.from_scratch else args.start.read_bytes()
    resume = args.checkpoint and args.checkpoint.exists()
    learner = Learner.load(args.checkpoint) if resume else Learner(args.seed, args.games, start)
    if (learner.seed, learner.games) != (args.seed, args.games):
        parser.error(f"the checkpoint was made with --seed {learner.seed} --games {learner.games}")
    if learner.start != start:
        parser.error("the checkpoint began from other weights")
    if learner.round > args.rounds:
        parser.error(f"the checkpoint is already at round {learner.round}")
    began, first = time.monotonic(), learner.round
    # Games are tuples that form no cycles, and the collector would spend long looking for some.
    gc.disable()
    with ProcessPoolExecutor(args.workers, initializer=gc.disable) as pool:
        spread = pool.map if args.workers > 1 else map
        while learner.round < args.rounds:
            slowing = min(1, (args.rounds - learner.round) / args.cooldown)
            play = partial(selfplay.play, weights=learner.average, rolls=ROLLS, trace=learner.trace)
            # The workers play this round while the earlier ones are learned from.
            playing = spread(play, learner.batches)
            error = learner.learn(slowing)
            learner.take_in(list(playing))
            pace = (time.monotonic() - began) / (learner.round - first)
            print(
                f"round {learner.round}/{args.rounds}:"
                f" {sum(batch.finished for batch in learner.batches)} games, error {error:.4f},"
                f" {pace * (args.rounds - learner.round) / 60:.1f} min left",
                flush=True,
            )
            if args.checkpoint and (learner.round % 10 == 0 or learner.round == args.rounds):
                learner.save(args.checkpoint)
    args.out.write_bytes(model.export(learner.settled))
    print(f"wrote {args.out}")


if __name__ == "__main__":
    main()
