"""Runs background tasks, and logs their failures."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from typing import Any

from ghana_ludo.server.db.database import DatabaseAway

log = logging.getLogger(__name__)


class BackgroundTasks:
    def __init__(self) -> None:
        self.stopping = False
        self._tasks: set[asyncio.Task[None]] = set()

    def start(self, work: Coroutine[Any, Any, object]) -> "asyncio.Task[None]":
        task = asyncio.create_task(_log_failure(work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        # A task that is cancelled before its first step never awaits its work.
        task.add_done_callback(lambda _: work.close())
        if self.stopping:
            task.cancel()
        return task

    async def stop(self) -> None:
        self.stopping = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)


class Job:
    """Work that never overlaps itself. However often it is woken as it runs, it runs once more."""

    def __init__(
        self, tasks: BackgroundTasks, work: Callable[[], Awaitable[object]], gap: float = 0
    ) -> None:
        """`gap` is the least time between two runs, so that a rush of changes costs few."""
        self._tasks, self._work, self._gap = tasks, work, gap
        self._due = self._running = False

    def wake(self, _message: str = "") -> None:
        self._due = True
        if not self._running:
            self._running = True
            self._tasks.start(self._run())

    async def _run(self) -> None:
        while self._due:
            self._due = False
            await _log_failure(self._work())
            if self._gap:
                await asyncio.sleep(self._gap)
        self._running = False


async def _log_failure(work: Awaitable[object]) -> None:
    try:
        await work
    except DatabaseAway:
        # Already logged, and the polls catch up when it is back.
        pass
    except Exception:
        log.exception("a background task failed")
