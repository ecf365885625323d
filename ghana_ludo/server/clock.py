"""The tables' time."""

import time


class Clock:
    """Seconds since 1970. It reads the system's clock once, so later jumps in that don't reach it.

    `OutageMonitor` keeps it up with the other workers, and with the time before a restart.
    """

    #: The tables' seconds in one real second.
    speed: float = 1

    def __init__(self) -> None:
        self._offset = time.time() - time.monotonic()

    def now(self) -> float:
        return time.monotonic() + self._offset

    def advance_to(self, moment: float) -> None:
        self._offset += max(0, moment - self.now())
