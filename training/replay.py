"""The last rounds of one batch, kept to learn from."""

from collections import deque

import numpy as np

from training.inputs import Array, Positions
from training.selfplay import Samples


class ReplayBuffer:
    """Positions and their targets, which go on taking in how their games turned out.

    A game lasts hundreds of rolls. Targets that looked only a few rolls ahead would let a small
    error in each roll add up to a large one in, say, the worth of a piece that is home. So a share
    of each target is the far return, which reaches as far as the game has been played.
    """

    def __init__(self, far_share: float) -> None:
        self.far_share = far_share
        self.rounds: deque[Samples] = deque()

    def add(self, samples: Samples, rounds_kept: int) -> None:
        if self.rounds:
            news = samples.far[0] - self.rounds[-1].reached
            for earlier in self.rounds:
                earlier.far[...] += news * earlier.unfinished[:, :, None]
                earlier.unfinished[...] &= samples.unfinished[0]
        self.rounds.append(samples)
        while len(self.rounds) > rounds_kept:
            self.rounds.popleft()

    def draw(self, rng: np.random.Generator, count: int) -> tuple[Positions, Array]:
        """So many positions at random, and their targets."""
        parts = []
        for samples, share in zip(
            self.rounds, np.array_split(np.arange(count), len(self.rounds)), strict=True
        ):
            which = rng.integers(len(samples.positions.spots), size=len(share))
            targets = samples.near + self.far_share * (samples.far - samples.near)
            parts.append((*samples.positions.pick(which), np.concatenate(targets)[which]))
        order = rng.permutation(count)
        *positions, targets = (np.concatenate(part)[order] for part in zip(*parts, strict=True))
        return Positions(*positions), targets
