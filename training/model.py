"""The network in floating point: its chances, its gradient, and its export."""

import math
from collections.abc import Iterator
from dataclasses import dataclass, field
from itertools import compress

import numpy as np

from ghana_ludo.computer.features import PARTS, SPOTS, SQUARES
from ghana_ludo.computer.weights import (
    GROUPS,
    HIDDEN,
    OFFSET,
    ONES,
    ROWS,
    SCORE_SHIFT,
    UNIT_BITS,
    header,
    read_groups,
)
from training.inputs import INPUTS, Array, Positions, matrix

# The output weights are fixed: with ReLU units any others could be folded into the first layer.
_GAIN = 0.25
_OUTPUT = np.repeat(np.array([-_GAIN, _GAIN], np.float32), HIDDEN // 2)
#: The weight that an exported 1 stands for.
STEP = math.log(2) / 1024 / 2**SCORE_SHIFT * PARTS / _GAIN
#: Exported weights are multiples of this, which makes the file a quarter smaller to download.
ROUNDING = 4


def first_weights(rng: np.random.Generator) -> Array:
    """Only the spots start at random, so an input that never occurs keeps weights of 0."""
    weights = np.zeros((ROWS, HIDDEN), np.float32)
    weights[:SPOTS] = rng.normal(0, 0.02, (SPOTS, HIDDEN))
    weights[:SQUARES] *= 3
    return weights


def for_styles(weights: Array, styles: dict[str, bool]) -> Array:
    """The weights of each input, with the rows of the styles in force added in."""
    merged = weights[:INPUTS].copy()
    for rows in _style_rows(weights, styles):
        merged[:SQUARES] += rows
    return merged


def _style_rows(weights: Array, styles: dict[str, bool]) -> Iterator[Array]:
    return compress(weights[INPUTS:].reshape(-1, SQUARES, HIDDEN), styles.values())


def softmax(scores: Array, partners: bool) -> Array:
    """Partners add up their scores, and each has the side's chance."""
    if partners:
        return np.tile(softmax(scores[:, :2] + scores[:, 2:], partners=False), 2)
    odds = np.exp(scores - scores.max(1, keepdims=True))
    return np.asarray(odds / odds.sum(1, keepdims=True))


def chances(merged: Array, positions: Positions, partners: bool) -> Array:
    """Each player's chance to win, in each position."""
    count, players, _ = positions.spots.shape
    # A few at a time, so that the inputs stay in the processor's cache.
    size = 384 // players
    parts = [positions.pick(slice(start, start + size)) for start in range(0, count, size)]
    scores = np.concatenate([np.maximum(matrix(part) @ merged, 0) @ _OUTPUT for part in parts])
    return softmax(scores.reshape(count, players), partners)


def add_gradient(
    gradient: Array, weights: Array, styles: dict[str, bool], positions: Positions, targets: Array
) -> float:
    """Add the gradient of the cross-entropy. Returns the mean squared error."""
    inputs = matrix(positions)
    hidden = np.maximum(inputs @ for_styles(weights, styles), 0)
    errors = softmax((hidden @ _OUTPUT).reshape(targets.shape), styles["partners"]) - targets
    slopes = inputs.T @ (errors.reshape(-1, 1).astype(hidden.dtype) * _OUTPUT * (hidden > 0))
    gradient[:INPUTS] += slopes
    for rows in _style_rows(gradient, styles):
        rows += slopes[:SQUARES]
    return float(np.square(errors).mean())


@dataclass
class Adam:
    """Adam with decoupled weight decay."""

    mean: Array = field(default_factory=lambda: np.zeros((ROWS, HIDDEN), np.float32))
    square: Array = field(default_factory=lambda: np.zeros((ROWS, HIDDEN), np.float32))
    steps: int = 0

    def step(self, weights: Array, gradient: Array, rate: float, decay: float) -> None:
        self.steps += 1
        # The tiny constants keep idle weights out of the slow, denormal range.
        self.mean += 0.1 * (gradient + 1e-20 - self.mean)
        self.square += 0.002 * (np.square(gradient) + 1e-20 - self.square)
        unbiased = math.sqrt(1 - 0.998**self.steps) / (1 - 0.9**self.steps)
        weights *= 1 - decay * rate
        weights -= rate * unbiased * self.mean / (np.sqrt(self.square) + 1e-4)


def load(data: bytes) -> Array:
    """The weights in a file."""
    rows = [row + OFFSET * ONES for group in read_groups(data).values() for row in group]
    units = b"".join(row.to_bytes(HIDDEN * UNIT_BITS // 8, "little") for row in rows)
    return ((np.frombuffer(units, "<i4").reshape(ROWS, HIDDEN) - OFFSET) * STEP).astype(np.float32)


def export(weights: Array) -> bytes:
    """The weights file that `ghana_ludo.computer.weights` reads."""
    stored = ROUNDING * np.rint(weights / (ROUNDING * STEP)).astype(np.int64).ravel() + OFFSET
    if stored.min() < 0 or stored.max() > 0xFFFF:
        raise ValueError("a weight is too large to store: training has diverged")
    return header(GROUPS) + b"".join(
        part.astype(np.uint8).tobytes() for part in (stored, stored >> 8)
    )
