"""The tables' time."""

import time


class Clock:
    #: The tables' seconds in one real second.
    speed: float = 1

    def now(self) -> float:
        return time.time()
