"""The tables' time, and the date."""

import time


class Clock:
    """Every deadline and expiry is in the tables' time, which passes only while a server runs.

    It is read from the system's clock once in a database's life, so a wrong date cancels and
    deletes nothing. `OutageMonitor` carries it over a restart, and keeps the workers in step.
    """

    def __init__(self) -> None:
        self._offset = time.time() - time.monotonic()

    def now(self) -> float:
        return time.monotonic() + self._offset

    def date(self) -> float:
        """Seconds since 1970, by the system's clock. It dates games, and nothing else."""
        return time.time()

    def resume_from(self, moment: float) -> None:
        self._offset = moment - time.monotonic()

    def advance_to(self, moment: float) -> None:
        self._offset += max(0, moment - self.now())
