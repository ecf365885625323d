"""How long games usually take. `python -m benchmarks.lengths` measures it."""

from typing import Final

_TABLES: Final = ("2", "3", "4", "partners")
_MEDIANS: Final = {
    "full": {"easy": (14, 23, 36, 35), "medium": (13, 17, 21, 29), "hard": (15, 20, 23, 30)},
    "short": {"easy": (7, 11, 14, 14), "medium": (7, 6, 7, 12), "hard": (7, 7, 8, 13)},
}
#: By length, by level, and by the number of players or "partners".
USUAL_MINUTES: Final = {
    length: {level: dict(zip(_TABLES, minutes, strict=True)) for level, minutes in levels.items()}
    for length, levels in _MEDIANS.items()
}
