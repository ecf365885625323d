"""Another process for the master's search. A thread would hold the interpreter from the tables."""

import asyncio
import multiprocessing
import os
import signal
import threading
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from typing import Final

from ghana_ludo.table.commands import Command
from ghana_ludo.table.deadlines import due_command
from ghana_ludo.table.table import Table

_MOST_PROCESSES: Final = 2


class Thinker:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None

    async def due_command(
        self, table: Table, now: float, present: frozenset[str]
    ) -> Command | None:
        if self._pool is None:
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(_MOST_PROCESSES, context, _settle_in)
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


def _settle_in() -> None:
    # Ctrl-C reaches the whole process group; the server ends this one in its own time.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    threading.Thread(target=_end_with_parent, daemon=True).start()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)
