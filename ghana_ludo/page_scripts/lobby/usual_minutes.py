"""How long games usually take. `python -m benchmarks.lengths` measures it."""

from typing import Final

_TABLES: Final = ("2", "3", "4", "partners")
_MEDIANS: Final = {
    "full": {"easy": (15, 25, 39, 38), "medium": (15, 19, 24, 33), "hard": (16, 22, 26, 33)},
    "short": {"easy": (8, 11, 15, 15), "medium": (8, 7, 8, 13), "hard": (8, 8, 8, 14)},
}
#: By length, by level, and by the number of players or "partners".
USUAL_MINUTES: Final = {
    length: {level: dict(zip(_TABLES, minutes, strict=True)) for level, minutes in levels.items()}
    for length, levels in _MEDIANS.items()
}
