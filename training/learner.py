"""The state of a training run: the weights, the halls, and the positions kept for replay."""

import math
import pickle
from pathlib import Path

import numpy as np

from ghana_ludo.engine import LEVELS
from training import model
from training.inputs import Array, Positions, distances
from training.selfplay import Hall, open_hall

#: Rolls that each game is played on by in a round.
ROLLS = 24

# How each level's games are shared out, by number of players.
_EIGHTHS = {2: 3, 3: 1, 4: 4}
_ROUNDS_KEPT = 8
_STEPS_A_ROUND = 96
# Learning is rough and quick for so many rounds, and smoother after them.
_ROUGH_ROUNDS = 50
# The first rounds learn a plain race in place of their own targets, for a sensible start.
_WARM_ROUNDS = 2
_STEPS_A_LOGIT = 35


def trace(slowing: float) -> float:
    """The lambda of TD(lambda). Long traces carry news far; short ones sharpen tactics last."""
    return 0.92 - 0.32 * (1 - slowing)


class Learner:
    def __init__(self, seed: int, games: int) -> None:
        """`games` are played side by side at each level."""
        self.seed = seed
        self.round = 0
        self.rng = np.random.default_rng(seed)
        self.weights = model.first_weights(self.rng)
        #: A running average of the weights. It is less noisy, so it plays and is exported.
        self.average = self.weights.copy()
        self.adam = model.Adam()
        self.halls = [
            open_hall(level, players, games * eighths // 8, seed)
            for players, eighths in _EIGHTHS.items()
            for level in LEVELS
        ]
        self.kept: list[list[tuple[Array, ...]]] = [[] for _ in self.halls]

    @property
    def games(self) -> int:
        return sum(len(hall.games) for hall in self.halls) // len(LEVELS)

    def learn(self, played: list[tuple[Hall, Positions, Array]], slowing: float) -> float:
        """Take in a round of play and fit the weights. Returns the root mean squared error."""
        self.halls = [hall for hall, _, _ in played]
        for kept, (_, positions, targets) in zip(self.kept, played, strict=True):
            if self.round < _WARM_ROUNDS:
                targets = model.softmax(distances(positions).astype(np.float32) / -_STEPS_A_LOGIT)
            kept.append((*positions, targets))
            # Early targets go stale quickly, so the memory starts short.
            del kept[: -min(_ROUNDS_KEPT, 1 + self.round // 8)]
        replays = [[np.concatenate(part) for part in zip(*kept, strict=True)] for kept in self.kept]

        rough = self.round < _ROUGH_ROUNDS
        rate, decay, memory = (0.002, 0.01, 0.0) if rough else (0.001, 0.06, 0.99)
        squared = 0.0
        for _ in range(_STEPS_A_ROUND):
            gradient = np.zeros_like(self.weights)
            for hall, replay in zip(self.halls, replays, strict=True):
                batch = self.rng.integers(len(replay[0]), size=len(hall.games))
                *parts, targets = (part[batch] for part in replay)
                squared += model.add_gradient(
                    gradient, self.weights, hall.styles, Positions(*parts), targets
                )
            self.adam.step(self.weights, gradient, rate * (0.1 + 0.9 * slowing), decay)
            self.average = memory * self.average + (1 - memory) * self.weights
        self.round += 1
        return math.sqrt(squared / _STEPS_A_ROUND / len(self.halls))

    def save(self, path: Path) -> None:
        unfinished = path.with_name(path.name + ".part")
        unfinished.write_bytes(pickle.dumps(self))
        unfinished.replace(path)

    @staticmethod
    def load(path: Path) -> "Learner":
        """Read a checkpoint. It is a pickle, so it must be one of your own."""
        learner: Learner = pickle.loads(path.read_bytes())
        return learner
