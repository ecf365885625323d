"""Wakes the referee when a table's deadline comes.

The deadline is a column of the table's row. Any worker may fire it: the conditional write lets
exactly one succeed. Near ones get a timer, and a sweep finds those that are becoming near.
"""

import asyncio
from typing import Final

from ghana_ludo.server import store
from ghana_ludo.server.chores import Chores
from ghana_ludo.server.clock import Clock
from ghana_ludo.server.database import Database
from ghana_ludo.server.tables import Tables
from ghana_ludo.server.thinker import Thinker
from ghana_ludo.table.commands import Command
from ghana_ludo.table.deadlines import due_command, next_deadline, thinks_hard
from ghana_ludo.table.table import REFEREE, Table

SWEEP_SECONDS: Final = 1
_NEAR_SECONDS: Final = 3
_MOST_A_SWEEP: Final = 200
# Timers are only good to a millisecond, and one that fires early finds nothing due.
_MARGIN_SECONDS: Final = 0.002


class Deadlines:
    def __init__(self, database: Database, tables: Tables, chores: Chores, clock: Clock) -> None:
        self.thinker = Thinker()
        self._database, self._tables, self._chores, self._clock = database, tables, chores, clock
        self._timers: dict[str, asyncio.TimerHandle] = {}
        self._firing: set[str] = set()
        tables.on_change = self._note

    async def sweep(self) -> None:
        # Tables that are open on some worker have timers there. The others can wait a moment.
        soon = self._clock.now() + SWEEP_SECONDS * self._clock.speed
        for code, deadline in await self._database.run(store.due, soon, _MOST_A_SWEEP):
            if code in self._tables.rooms or not self._database.shared:
                self._set_timer(code, deadline)
            elif deadline < self._clock.now() - SWEEP_SECONDS:
                self._wake(code)

    async def fire(self, code: str) -> None:
        """Do what is due at this table, if anything is."""
        to_ponder: list[tuple[Table, frozenset[str]]] = []

        def at_once(table: Table, present: frozenset[str]) -> Command | None:
            if not thinks_hard(table):
                return due_command(table, self._clock.now(), present)
            to_ponder.append((table, present))
            return None

        await self._tables.change(code, REFEREE, at_once)
        if not to_ponder:
            return
        # The table stays open to commands meanwhile, and one of them may overtake the thought.
        pondered, present = to_ponder[-1]
        command = await self.thinker.due_command(pondered, self._clock.now(), present)
        await self._tables.change(
            code, REFEREE, lambda table, _: command if table.revision == pondered.revision else None
        )

    def _note(self, table: Table) -> None:
        self._set_timer(table.code, next_deadline(table))

    def _set_timer(self, code: str, deadline: float | None) -> None:
        if timer := self._timers.pop(code, None):
            timer.cancel()
        if deadline is None:
            return
        seconds = (deadline - self._clock.now()) / self._clock.speed
        if seconds <= _NEAR_SECONDS:
            loop = asyncio.get_running_loop()
            self._timers[code] = loop.call_later(seconds + _MARGIN_SECONDS, self._wake, code)

    def _wake(self, code: str) -> None:
        self._timers.pop(code, None)
        if code not in self._firing:
            self._firing.add(code)
            task = self._chores.start(self.fire(code))
            task.add_done_callback(lambda _: self._firing.discard(code))
