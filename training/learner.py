"""The state of a training run: the weights, the batches, and the positions kept for replay."""

import math
import pickle
from dataclasses import replace
from pathlib import Path

import numpy as np

from ghana_ludo.engine import LEVELS
from training import model
from training.inputs import distances
from training.replay import ReplayBuffer
from training.selfplay import Batch, Samples, new_batch

#: Rolls that each game is played on by in a round.
ROLLS = 24

# How each level's games are shared out, in 32nds, by length, number of players and partners.
_SHARES = {
    ("full", 2, False): 11,
    ("full", 3, False): 2,
    ("full", 4, False): 7,
    ("full", 4, True): 3,
    ("short", 2, False): 3,
    ("short", 3, False): 1,
    ("short", 4, False): 3,
    ("short", 4, True): 2,
}
_ROUNDS_KEPT = 8
_STEPS_A_ROUND = 64
# How often a position is learned from, on average.
_REPEATS = 4
# A run that starts from trained weights skips this many rounds of the schedule.
_ROUNDS_SKIPPED = 270
# Learning is rough and quick for so many rounds, and smoother after them.
_ROUGH_ROUNDS = 50
# The first rounds learn a plain race in place of their own targets, for a sensible start.
_WARM_ROUNDS = 2
_STEPS_A_LOGIT = 35


def _far_share(batch: Batch) -> float:
    """Far returns help where errors add up over a game. Elsewhere they only add noise."""
    if batch.rules.turn_limit or batch.rules.partners:
        return 0.1
    return 0.05 if batch.players == 2 and batch.rules.level != "easy" else 0


class Learner:
    def __init__(self, seed: int, games: int, start: bytes | None) -> None:
        """About `games` are played side by side at each level. `start` is a weights file."""
        self.seed, self.games, self.start = seed, games, start
        self.round = 0
        self.rng = np.random.default_rng(seed)
        self.weights = model.load(start) if start else model.first_weights(self.rng)
        #: A running average of the weights. It is less noisy, so it plays.
        self.average = self.weights.copy()
        #: An average over the last twelfth or so of the run, which is exported.
        self.settled = self.weights.copy()
        self.adam = model.Adam()
        self.batches = [
            new_batch(
                replace(rules.with_length(length), partners=partners),
                players,
                math.ceil(games * share / 32),
                seed,
            )
            for (length, players, partners), share in _SHARES.items()
            for rules in LEVELS.values()
        ]
        self.replays = [ReplayBuffer(_far_share(batch)) for batch in self.batches]

    @property
    def stage(self) -> int:
        """The round of the schedule."""
        return self.round + (_ROUNDS_SKIPPED if self.start else 0)

    @property
    def trace(self) -> float:
        """The lambda of TD(lambda). Long traces carry news far; short ones then sharpen tactics."""
        return float(np.interp(self.stage, (100, 350), (0.92, 0.6)))

    def take_in(self, played: list[tuple[Batch, Samples]]) -> None:
        """End a round with what was played in it."""
        self.batches = [batch for batch, _ in played]
        for replay, (batch, samples) in zip(self.replays, played, strict=True):
            if self.stage < _WARM_ROUNDS:
                scores = distances(samples.positions) / -_STEPS_A_LOGIT
                race = model.softmax(scores, batch.rules.partners)
                samples.near[...] = samples.far[...] = race.reshape(samples.near.shape)
            # Early targets go stale quickly, so the memory starts short.
            replay.add(samples, min(_ROUNDS_KEPT, 1 + self.stage // 8))
        self.round += 1

    def learn(self, slowing: float) -> float:
        """Fit the weights to the rounds so far. Returns the root mean squared error."""
        if not self.round:
            return 0
        sizes = [_REPEATS * ROLLS * len(batch.games) // _STEPS_A_ROUND for batch in self.batches]
        drawn = [
            replay.draw(self.rng, _STEPS_A_ROUND * size)
            for size, replay in zip(sizes, self.replays, strict=True)
        ]
        rough = self.stage < _ROUGH_ROUNDS
        rate, decay, memory = (0.002, 0.01, 0.0) if rough else (0.001, 0.06, 0.99)
        squared = 0.0
        for step in range(_STEPS_A_ROUND):
            gradient = np.zeros_like(self.weights)
            for batch, size, (positions, targets) in zip(self.batches, sizes, drawn, strict=True):
                part = slice(step * size, (step + 1) * size)
                squared += model.add_gradient(
                    gradient, self.weights, batch.styles, positions.pick(part), targets[part]
                )
            self.adam.step(self.weights, gradient, rate * (0.05 + 0.95 * slowing), decay)
            self.average = memory * self.average + (1 - memory) * self.weights
        self.settled += (self.average - self.settled) / max(1, self.round / 12)
        return math.sqrt(squared / _STEPS_A_ROUND / len(self.batches))

    def save(self, path: Path) -> None:
        unfinished = path.with_name(path.name + ".part")
        unfinished.write_bytes(pickle.dumps(self))
        unfinished.replace(path)

    @staticmethod
    def load(path: Path) -> "Learner":
        """Read a checkpoint. It is a pickle, so it must be one of your own."""
        learner: Learner = pickle.loads(path.read_bytes())
        return learner
