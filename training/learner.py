"""The state of a training run: the weights, the halls, and the positions kept for replay."""

import math
import pickle
from pathlib import Path

import numpy as np

from ghana_ludo.engine import LEVELS
from training import model
from training.inputs import distances
from training.replay import Replay
from training.selfplay import Hall, Lesson, open_hall

#: Rolls that each game is played on by in a round.
ROLLS = 24

# How each level's games are shared out, by number of players.
_EIGHTHS = {2: 3, 3: 1, 4: 4}
_ROUNDS_KEPT = 8
# For two players who can kick back or across. Elsewhere far returns add more noise than they cure.
_FAR_SHARE = 0.05
_STEPS_A_ROUND = 96
# Learning is rough and quick for so many rounds, and smoother after them.
_ROUGH_ROUNDS = 50
# The first rounds learn a plain race in place of their own targets, for a sensible start.
_WARM_ROUNDS = 2
_STEPS_A_LOGIT = 35


def trace(round_: int) -> float:
    """The lambda of TD(lambda). Long traces carry news far; short ones then sharpen tactics."""
    return float(np.interp(round_, (100, 350), (0.92, 0.6)))


class Learner:
    def __init__(self, seed: int, games: int) -> None:
        """`games` are played side by side at each level."""
        self.seed = seed
        self.round = 0
        self.rng = np.random.default_rng(seed)
        self.weights = model.first_weights(self.rng)
        #: A running average of the weights. It is less noisy, so it plays.
        self.average = self.weights.copy()
        #: An average over the last twelfth or so of the run, which is exported.
        self.settled = self.weights.copy()
        self.adam = model.Adam()
        self.halls = [
            open_hall(level, players, games * eighths // 8, seed)
            for players, eighths in _EIGHTHS.items()
            for level in LEVELS
        ]
        self.replays = [
            Replay(_FAR_SHARE if hall.players == 2 and hall.level != "easy" else 0)
            for hall in self.halls
        ]

    @property
    def games(self) -> int:
        return sum(len(hall.games) for hall in self.halls) // len(LEVELS)

    def take_in(self, played: list[tuple[Hall, Lesson]]) -> None:
        """End a round with what was played in it."""
        self.halls = [hall for hall, _ in played]
        for replay, (_, lesson) in zip(self.replays, played, strict=True):
            if self.round < _WARM_ROUNDS:
                race = model.softmax(distances(lesson.positions) / -_STEPS_A_LOGIT)
                lesson.near[...] = lesson.far[...] = race.reshape(lesson.near.shape)
            # Early targets go stale quickly, so the memory starts short.
            replay.add(lesson, min(_ROUNDS_KEPT, 1 + self.round // 8))
        self.round += 1

    def learn(self, slowing: float) -> float:
        """Fit the weights to the rounds so far. Returns the root mean squared error."""
        if not self.round:
            return 0
        drawn = [
            replay.draw(self.rng, _STEPS_A_ROUND * len(hall.games))
            for hall, replay in zip(self.halls, self.replays, strict=True)
        ]
        rough = self.round < _ROUGH_ROUNDS
        rate, decay, memory = (0.002, 0.01, 0.0) if rough else (0.001, 0.06, 0.99)
        squared = 0.0
        for step in range(_STEPS_A_ROUND):
            gradient = np.zeros_like(self.weights)
            for hall, (positions, targets) in zip(self.halls, drawn, strict=True):
                batch = slice(step * len(hall.games), (step + 1) * len(hall.games))
                squared += model.add_gradient(
                    gradient, self.weights, hall.styles, positions.pick(batch), targets[batch]
                )
            self.adam.step(self.weights, gradient, rate * (0.05 + 0.95 * slowing), decay)
            self.average = memory * self.average + (1 - memory) * self.weights
        self.settled += (self.average - self.settled) / max(1, self.round / 12)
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
