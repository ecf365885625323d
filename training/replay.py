"""The last rounds of one hall, kept to learn from."""

from collections import deque

import numpy as np

from training.inputs import Array, Positions
from training.selfplay import Lesson


class Replay:
    """Positions and their targets, which go on taking in how their games turned out.

    A game lasts hundreds of rolls. Targets that looked only a few rolls ahead would let a small
    error in each roll add up to a large one in, say, the worth of a piece that is home. So a share
    of each target is the far return, which reaches as far as the game has been played.
    """

    def __init__(self, far_share: float) -> None:
        self.far_share = far_share
        self.lessons: deque[Lesson] = deque()

    def add(self, lesson: Lesson, rounds_kept: int) -> None:
        if self.lessons:
            news = lesson.far[0] - self.lessons[-1].reached
            for earlier in self.lessons:
                earlier.far[...] += news * earlier.unfinished[:, :, None]
                earlier.unfinished[...] &= lesson.unfinished[0]
        self.lessons.append(lesson)
        while len(self.lessons) > rounds_kept:
            self.lessons.popleft()

    def draw(self, rng: np.random.Generator, count: int) -> tuple[Positions, Array]:
        """So many positions at random, and their targets."""
        parts = []
        for lesson, share in zip(
            self.lessons, np.array_split(np.arange(count), len(self.lessons)), strict=True
        ):
            which = rng.integers(len(lesson.positions.spots), size=len(share))
            targets = lesson.near + self.far_share * (lesson.far - lesson.near)
            parts.append((*lesson.positions.pick(which), np.concatenate(targets)[which]))
        order = rng.permutation(count)
        *positions, targets = (np.concatenate(part)[order] for part in zip(*parts, strict=True))
        return Positions(*positions), targets
