"""Who has a place open: a table, by its code, or a queue, by its name.

A worker knows its own guests. Where the database is shared it also writes them down, under a
lease, so that those of a worker that died soon look absent.
"""

import asyncio
import time
from collections import Counter, defaultdict
from collections.abc import Sequence
from typing import Final

from sqlalchemy import Connection, delete, insert, select, tuple_, update

from ghana_ludo.server.bus import Bus
from ghana_ludo.server.database import Database, in_batches, upsert
from ghana_ludo.server.rows import PRESENCE, WORKERS

RENEW_SECONDS: Final = 2
LEASE_SECONDS: Final = 8


class Presence:
    def __init__(self, database: Database, bus: Bus, worker: str) -> None:
        self._database, self._bus, self._worker = database, bus, worker
        self._tabs: dict[str, Counter[str]] = {}
        self._unwritten: set[tuple[str, str]] = set()
        self._writing = asyncio.Lock()

    def here(self, place: str) -> frozenset[str]:
        return frozenset(self._tabs.get(place, ()))

    def elsewhere(self, connection: Connection, places: Sequence[str]) -> dict[str, set[str]]:
        """The guests of the other workers, by place."""
        found: dict[str, set[str]] = defaultdict(set)
        if self._database.shared:
            alive = select(WORKERS.c.id).where(
                WORKERS.c.id != self._worker, WORKERS.c.seen > time.time() - LEASE_SECONDS
            )
            query = select(PRESENCE.c.place, PRESENCE.c.guest).where(PRESENCE.c.worker.in_(alive))
            for batch in in_batches(places):
                for place, guest in connection.execute(query.where(PRESENCE.c.place.in_(batch))):
                    found[place].add(guest)
        return found

    def enter(self, place: str, guest: str) -> None:
        self._tabs.setdefault(place, Counter())[guest] += 1
        self._note(place, guest)

    def leave(self, place: str, guest: str) -> None:
        tabs = self._tabs[place]
        tabs[guest] -= 1
        if not tabs[guest]:
            del tabs[guest]
        if not tabs:
            del self._tabs[place]
        self._note(place, guest)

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
            for place in {place for place, _ in changed}:
                self._bus.publish(place)

    async def renew(self) -> None:
        if not await self._database.run(self._extend_lease):
            self._unwritten.update((p, guest) for p, tabs in self._tabs.items() for guest in tabs)
        await self.share()

    async def resign(self) -> None:
        await self._database.run(strike_off, [self._worker])

    def _note(self, place: str, guest: str) -> None:
        if self._database.shared:
            self._unwritten.add((place, guest))

    def _write(
        self, connection: Connection, come: list[tuple[str, str]], gone: list[tuple[str, str]]
    ) -> None:
        rows = [{"place": place, "guest": guest, "worker": self._worker} for place, guest in come]
        upsert(connection, PRESENCE, *rows)
        mine = delete(PRESENCE).where(PRESENCE.c.worker == self._worker)
        for batch in in_batches(gone):
            connection.execute(mine.where(tuple_(PRESENCE.c.place, PRESENCE.c.guest).in_(batch)))

    def _extend_lease(self, connection: Connection) -> bool:
        """False if there was none to extend: this worker is new, or was struck off."""
        mine = update(WORKERS).where(WORKERS.c.id == self._worker)
        if connection.execute(mine.values(seen=time.time())).rowcount:
            return True
        connection.execute(insert(WORKERS).values(id=self._worker, seen=time.time()))
        return False


def strike_off(connection: Connection, workers: Sequence[str]) -> None:
    if workers:
        connection.execute(delete(WORKERS).where(WORKERS.c.id.in_(workers)))
        connection.execute(delete(PRESENCE).where(PRESENCE.c.worker.in_(workers)))
