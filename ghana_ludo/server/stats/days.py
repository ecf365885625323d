"""Days and weeks in Ghana's time, which is UTC. A day is counted from 1970."""

import time
from typing import Final

_DAY: Final = 24 * 3600
#: 1970 began on a Thursday.
_FIRST_MONDAY: Final = 4


def today() -> int:
    """By the system's clock."""
    return int(time.time() // _DAY)


def monday_of(day: int) -> int:
    return day - (day - _FIRST_MONDAY) % 7


def date_of(day: int) -> str:
    return time.strftime("%Y-%m-%d", time.gmtime(day * _DAY))
