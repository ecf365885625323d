"""Runs the master's search in other processes. In a thread it would slow every table."""

import asyncio
import multiprocessing
import os
import signal
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Final

from ghana_ludo.protocol.commands import Command
from ghana_ludo.server.ops.processes import when_parent_dies
from ghana_ludo.table.model import Table
from ghana_ludo.table.referee.deadlines import due_command

_MOST_PROCESSES: Final = 2


class BotPool:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def due_command(
        self, table: Table, now: float, present: frozenset[str]
    ) -> Command | None:
        if self._pool is None:
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(_MOST_PROCESSES, context, _prepare_process)
        pool = self._pool
        try:
            return await asyncio.wrap_future(pool.submit(due_command, table, now, present))
        except BrokenProcessPool:
            # The deadline still stands, so the next sweep asks a new process.
            if pool is self._pool:
                self.close()
            raise

    def close(self) -> None:
        if self._pool:
            self._pool.shutdown(cancel_futures=True)
            self._pool = None


def _prepare_process() -> None:
    # Ctrl-C reaches the whole process group; the server ends this one in its own time.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    when_parent_dies(lambda: os._exit(0))
