"""Runs background tasks. It logs their failures, and repeats a task even after one."""

import asyncio
import logging
from collections.abc import Awaitable, Callable, Coroutine
from contextlib import suppress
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

    def repeat(
        self,
        work: Callable[[], Awaitable[object]],
        seconds: float,
        sooner: asyncio.Event | None = None,
    ) -> None:
        """Do the work now, then after every so many seconds, or as soon as `sooner` is set."""
        wake = sooner or asyncio.Event()

        async def forever() -> None:
            while not self.stopping:
                wake.clear()
                await _log_failure(work())
                with suppress(TimeoutError):
                    async with asyncio.timeout(seconds):
                        await wake.wait()

        self.start(forever())

    async def stop(self) -> None:
        self.stopping = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)


async def _log_failure(work: Awaitable[object]) -> None:
    try:
        await work
    except DatabaseAway:
        # Already logged, and the sweeps catch up when it is back.
        pass
    except Exception:
        log.exception("a background task failed")
