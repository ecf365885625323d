"""Who has a place open: a table, by its code, or a queue, by its name.

A worker knows its own guests. Where the database is shared it also writes them down, under a
lease, so that those of a worker that died soon look absent.
"""

import asyncio
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Final

from sqlalchemy import (
    ColumnElement,
    Connection,
    bindparam,
    delete,
    func,
    insert,
    select,
    update,
)

from ghana_ludo.server.db.among import among
from ghana_ludo.server.db.database import Database, upsert
from ghana_ludo.server.db.rows import PRESENCE, WORKERS
from ghana_ludo.server.wakeups.wakeups import Wakeups

RENEW_SECONDS: Final = 2
LEASE_SECONDS: Final = 8
_DEAD_SECONDS: Final = 10 * 60
_LOOKING: Final = " looking"
# Leases go by PostgreSQL's clock, which all workers share. If it steps back, they look old too.
_DATABASE_TIME: Final = func.date_part("epoch", func.clock_timestamp())
_LEASE_AGE: Final = func.abs(_DATABASE_TIME - WORKERS.c.seen)


def looking_at(code: str) -> str:
    """The place of those who have a table on their screens, and not in a hidden tab."""
    return code + _LOOKING


class Presence:
    def __init__(self, database: Database, wakeups: Wakeups, worker: str) -> None:
        self._database, self._wakeups, self._worker = database, wakeups, worker
        self._tabs: dict[str, Counter[str]] = {}
        self._unwritten: set[tuple[str, str]] = set()
        self._writing = asyncio.Lock()

    def here(self, place: str) -> frozenset[str]:
        return frozenset(self._tabs.get(place, ()))

    def is_here(self, place: str, guest: str) -> bool:
        """Unlike `here`, this is safe on any thread."""
        return guest in self._tabs.get(place, ())

    def elsewhere(self, connection: Connection, places: Sequence[str]) -> dict[str, set[str]]:
        """The guests of the other workers, by place."""
        found: dict[str, set[str]] = defaultdict(set)
        if self._database.shared:
            alive = select(WORKERS.c.id).where(
                WORKERS.c.id != self._worker, _LEASE_AGE < LEASE_SECONDS
            )
            query = select(PRESENCE.c.place, PRESENCE.c.guest).where(PRESENCE.c.worker.in_(alive))
            for place, guest in connection.execute(query.where(among(PRESENCE.c.place, places))):
                found[place].add(guest)
        return found

    def enter(self, place: str, guest: str) -> None:
        self._tabs.setdefault(place, Counter())[guest] += 1
        self._mark_unwritten(place, guest)

    def leave(self, place: str, guest: str) -> None:
        tabs = self._tabs[place]
        tabs[guest] -= 1
        if not tabs[guest]:
            del tabs[guest]
        if not tabs:
            del self._tabs[place]
        self._mark_unwritten(place, guest)

    async def share(self) -> None:
        """Tell the other workers who has entered and left."""
        async with self._writing:
            if not self._unwritten:
                return
            changed, self._unwritten = self._unwritten, set()
            come = [pair for pair in changed if pair[1] in self._tabs.get(pair[0], ())]
            try:
                await self._database.run(self._write, come, list(changed.difference(come)))
            except BaseException:
                self._unwritten |= changed
                raise
            for place in {place.removesuffix(_LOOKING) for place, _ in changed}:
                self._wakeups.tell_others(place)

    async def renew(self) -> None:
        if not await self._database.run(self._extend_lease):
            self._unwritten.update((p, guest) for p, tabs in self._tabs.items() for guest in tabs)
        await self.share()

    async def end_lease(self) -> None:
        await self._database.run(_remove_workers, WORKERS.c.id == self._worker)

    def _mark_unwritten(self, place: str, guest: str) -> None:
        if self._database.shared:
            self._unwritten.add((place, guest))

    def _write(
        self, connection: Connection, come: list[tuple[str, str]], gone: list[tuple[str, str]]
    ) -> None:
        upsert(connection, PRESENCE, *(self._row(*it) for it in come))
        if gone:
            row = delete(PRESENCE).where(*(it == bindparam(it.name) for it in PRESENCE.c))
            connection.execute(row, [self._row(*it) for it in gone])

    def _row(self, place: str, guest: str) -> dict[str, str]:
        return {"place": place, "guest": guest, "worker": self._worker}

    def _extend_lease(self, connection: Connection) -> bool:
        """False if there was none to extend: this worker is new, or was taken for dead."""
        _remove_workers(connection, _LEASE_AGE > _DEAD_SECONDS)
        mine = update(WORKERS).where(WORKERS.c.id == self._worker)
        if connection.execute(mine.values(seen=_DATABASE_TIME)).rowcount:
            return True
        connection.execute(insert(WORKERS).values(id=self._worker, seen=_DATABASE_TIME))
        return False


def _remove_workers(connection: Connection, which: ColumnElement[bool]) -> None:
    if removed := connection.scalars(delete(WORKERS).where(which).returning(WORKERS.c.id)).all():
        connection.execute(delete(PRESENCE).where(PRESENCE.c.worker.in_(removed)))
