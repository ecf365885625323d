"""The chart of chances to win: a stacked area for each colour."""

from collections.abc import Sequence
from typing import Final

from ghana_ludo.engine import Colour
from ghana_ludo.protocol.review import Band

_MOST_COLUMNS: Final = 90
# Out of 100, on the narrowest phone.
_PIN_WIDTH: Final = 9


def bands(chances: Sequence[dict[Colour, float]]) -> list[Band]:
    """From everyone's chances at each of two or more moments."""
    columns = _smoothed(chances)
    across = [round(100 * index / (len(columns) - 1), 1) for index in range(len(columns))]
    top, drawn = [0.0] * len(columns), []
    for colour in chances[0]:
        bottom = [y + 100 * column[colour] for y, column in zip(top, columns, strict=True)]
        upper, lower = (
            [(x, round(y, 1)) for x, y in zip(across, edge, strict=True)] for edge in (top, bottom)
        )
        middle = round((top[0] + bottom[0]) / 2, 1)
        drawn.append(Band(colour=colour, corners=upper + lower[::-1], label=middle))
        top = bottom
    return drawn


def pin_rows(places: Sequence[float]) -> list[int]:
    """For pins at these places from left to right: the highest row in which each covers none."""
    rows: list[int] = []
    for place in places:
        taken = {row for row, at in zip(rows, places, strict=False) if place - at < _PIN_WIDTH}
        rows.append(min(set(range(len(places))) - taken))
    return rows


def _smoothed(chances: Sequence[dict[Colour, float]]) -> list[dict[Colour, float]]:
    """The first and the last, and means of those between: a phone can't show every roll."""
    middle = chances[1:-1]
    count = min(len(middle), _MOST_COLUMNS)
    runs = (middle[len(middle) * n // count : len(middle) * (n + 1) // count] for n in range(count))
    means = [{c: sum(moment[c] for moment in run) / len(run) for c in chances[0]} for run in runs]
    return [chances[0], *means, chances[-1]]
