"""Saves changes to tables. Moves that come close together share one commit."""

import asyncio
from collections.abc import Sequence
from typing import Final, NamedTuple

from sqlalchemy import Connection, update

from ghana_ludo.protocol import commands
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.server.alerts.table_alerts import queue_alerts
from ghana_ludo.server.clock import Clock
from ghana_ludo.server.db.database import Database
from ghana_ludo.server.db.rows import SEATS
from ghana_ludo.server.ops.limits import Limits
from ghana_ludo.server.tables import repository
from ghana_ludo.server.tables.repository import Change, Conflict, Entropy
from ghana_ludo.server.wakeups.background_tasks import BackgroundTasks
from ghana_ludo.table.model import REFEREE, Table

# The more tables are open, the longer the wait between commits, and the more each one holds.
_GAP_SECONDS_A_TABLE: Final = 0.00025
_LONGEST_GAP_SECONDS: Final = 0.06
#: A commit to PostgreSQL costs a worker more, so its gaps are so many times as long.
_SHARED_FACTOR: Final = 1.75
#: A game can be played to its end without these.
_OPTIONAL: Final = (
    *(commands.Sit, commands.Swap, commands.Arrange, commands.AddComputer, commands.FreeSeat),
    *(commands.Pause, commands.Say, commands.AskForSeat),
)
#: The other commands have so many times the limit.
_ESSENTIAL_FACTOR: Final = 10


class _Save(NamedTuple):
    before: Table
    changes: Sequence[Change]
    done: "asyncio.Future[set[str]]"


class TableWriter:
    def __init__(
        self,
        database: Database,
        tasks: BackgroundTasks,
        clock: Clock,
        entropy: Entropy,
        limits: Limits,
    ) -> None:
        self._database, self._tasks, self._entropy, self._limits = database, tasks, entropy, limits
        self._clock = clock
        self._waiting: list[_Save] = []
        self._writing = False
        self._gap = 0.0

    async def save(self, before: Table, changes: Sequence[Change], open_tables: int) -> set[str]:
        """Like `repository.save`, and returns once the changes are committed."""
        actor, command, _ = changes[-1]
        if actor != REFEREE and not isinstance(command, commands.TurnCommand | commands.Leave):
            return await self._database.run(self._save_and_count, before, changes)
        self._gap = min(_LONGEST_GAP_SECONDS, open_tables * _GAP_SECONDS_A_TABLE)
        self._gap *= _SHARED_FACTOR if self._database.shared else 1
        self._waiting.append(_Save(before, changes, asyncio.get_running_loop().create_future()))
        if not self._writing:
            self._writing = True
            self._tasks.start(self._write_batches())
        return await self._waiting[-1].done

    def _save_and_count(
        self, connection: Connection, before: Table, changes: Sequence[Change]
    ) -> set[str]:
        """A game's length bounds its moves. This bounds the other log rows that a guest can add."""
        news = repository.save(connection, before, changes, self._entropy, self._clock.date())
        guest, command, after = changes[-1]
        queue_alerts(connection, [(before, after)])
        optional = isinstance(command, _OPTIONAL) or command == commands.Autoplay(on=True)
        most = self._limits.changes_a_table * (1 if optional else _ESSENTIAL_FACTOR)
        seat = update(SEATS).where(SEATS.c.guest == guest, SEATS.c.code == before.code)
        count = connection.scalar(
            seat.values(changes=SEATS.c.changes + 1).returning(SEATS.c.changes)
        )
        if count and count > most:
            raise Refusal("You have changed this table too often. You can still play, or leave.")
        return news

    async def _write_batches(self) -> None:
        while self._waiting:
            # In one order, so that two workers' batches cannot deadlock.
            batch, self._waiting = sorted(self._waiting, key=lambda it: it.before.code), []
            await self._write(batch)
            await asyncio.sleep(self._gap)
        self._writing = False

    async def _write(self, batch: list[_Save]) -> None:
        news: dict[str, set[str]] = {}
        failure: Exception = Conflict()
        try:
            try:
                news = await self._database.run(self._save_all, batch)
            except Conflict:
                news = await self._database.run(self._save_current, batch) if batch[1:] else {}
        except Exception as error:
            if len(batch) > 1:
                # One table's fault must not fail the others. While the database is away, all do.
                for save in batch:
                    await self._write([save])
                return
            failure = error
        for before, _, done in batch:
            if done.cancelled():
                continue
            if before.code in news:
                done.set_result(news[before.code])
            else:
                done.set_exception(failure)

    def _save_all(self, connection: Connection, batch: list[_Save]) -> dict[str, set[str]]:
        """By code."""
        saves = [(before, changes) for before, changes, _ in batch]
        news = repository.save_all(connection, saves, self._entropy, self._clock.date())
        queue_alerts(connection, [(before, changes[-1].table) for before, changes in saves])
        return {before.code: it for (before, _), it in zip(saves, news, strict=True)}

    def _save_current(self, connection: Connection, batch: list[_Save]) -> dict[str, set[str]]:
        """Leaves out each table that somebody else has written first."""
        stored = repository.lock_revisions(connection, [it.before.code for it in batch])
        current = [it for it in batch if stored.get(it.before.code) == it.before.revision]
        return self._save_all(connection, current)
