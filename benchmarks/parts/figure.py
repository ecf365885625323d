"""A measurement beside its target."""

from collections.abc import Iterable
from typing import NamedTuple


class Figure(NamedTuple):
    what: str
    value: float
    most: float | None = None
    least: float | None = None

    @property
    def missed(self) -> bool:
        too_high = self.most is not None and self.value > self.most
        return too_high or (self.least is not None and self.value < self.least)

    def __str__(self) -> str:
        limits = ("at most", self.most), ("at least", self.least)
        target = "".join(f"{words} {limit}" for words, limit in limits if limit is not None)
        return f"  {self.what:58} {self.value:8.2f}  {target} {'MISSED' * self.missed}".rstrip()


def report(figures: Iterable[Figure]) -> bool:
    """Prints them; whether any missed its target."""
    missed = False
    for figure in figures:
        print(figure, flush=True)
        missed |= figure.missed
    return missed
