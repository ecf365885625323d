"""Calls the referee when a table's deadline comes: a turn runs out, or a computer is to play.

The deadline is a column of the table's row. Any worker may fire it: the conditional write lets
exactly one succeed. Near ones get a timer, and a sweep finds those that are becoming near.
"""

import asyncio
from contextlib import suppress
from typing import Final

from sqlalchemy import exists

from ghana_ludo.protocol.commands import Command
from ghana_ludo.server.db.rows import TABLES
from ghana_ludo.server.services import Services
from ghana_ludo.server.tables import repository
from ghana_ludo.server.wakeups.wakeups import NOW
from ghana_ludo.state.shared.live_table import NoSuchTable
from ghana_ludo.state.shared.live_tables import LiveTables
from ghana_ludo.table.model import REFEREE, Table
from ghana_ludo.table.referee.deadlines import due_command, next_deadline, thinks_hard

_SWEEP_SECONDS: Final = 1
_NEAR_SECONDS: Final = 3
_MOST_A_SWEEP: Final = 200
# Timers are only good to a millisecond, and one that fires early finds nothing due.
_MARGIN_SECONDS: Final = 0.002


class TableTimers:
    def __init__(self, services: Services, tables: LiveTables) -> None:
        self._services, self._tables, self._clock = services, tables, services.clock
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._firing: set[str] = set()
        self._tables.on_change = lambda table: self._set_timer(table.code, next_deadline(table))
        near = exists().where(TABLES.c.deadline <= NOW + _SWEEP_SECONDS)
        self._services.wakeups.job(self._sweep, when=near)

    async def fire(self, code: str) -> None:
        """Do what is due at this table, if anything is and the table still exists."""
        with suppress(NoSuchTable):
            await self._act(code)

    async def _act(self, code: str) -> None:
        to_search: list[tuple[Table, frozenset[str]]] = []

        def unless_slow(table: Table, present: frozenset[str]) -> Command | None:
            if not thinks_hard(table):
                return due_command(table, self._clock.now(), present)
            to_search.append((table, present))
            return None

        await self._tables.change(code, REFEREE, unless_slow)
        if not to_search:
            return
        # The table takes commands during the search. If one comes, the result is dropped.
        searched, present = to_search[-1]
        command = await self._services.bot_pool.due_command(searched, self._clock.now(), present)
        await self._tables.change(
            code, REFEREE, lambda table, _: command if table.revision == searched.revision else None
        )

    async def _sweep(self) -> None:
        database = self._services.database
        due = await database.run(repository.due, self._clock.now() + _SWEEP_SECONDS, _MOST_A_SWEEP)
        for code, deadline in due:
            if code in self._tables.by_code or not database.shared:
                self._set_timer(code, deadline)
            # A worker that has the table open gets the first chance.
            elif deadline < self._clock.now() - _SWEEP_SECONDS:
                self._fire_once(code)

    def _set_timer(self, code: str, deadline: float | None) -> None:
        if timer := self._timers.pop(code, None):
            timer.cancel()
        if deadline is None:
            return
        seconds = deadline - self._clock.now()
        if seconds <= _NEAR_SECONDS:
            loop = asyncio.get_running_loop()
            self._timers[code] = loop.call_later(seconds + _MARGIN_SECONDS, self._fire_once, code)

    def _fire_once(self, code: str) -> None:
        self._timers.pop(code, None)
        if code not in self._firing:
            self._firing.add(code)
            task = self._services.tasks.start(self.fire(code))
            task.add_done_callback(lambda _: self._firing.discard(code))
