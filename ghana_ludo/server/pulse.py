"""Notices outages: spans in which no server could reach the database."""

import asyncio
import logging
import time
from typing import Final

from sqlalchemy import Connection, insert, select, update

from ghana_ludo.server.clock import Clock
from ghana_ludo.server.database import Database
from ghana_ludo.server.rows import OUTAGES, PULSE
from ghana_ludo.table.commands import Outage

PULSE_SECONDS: Final = 1
#: A longer silence than this is an outage.
_SILENCE_SECONDS: Final = 3

log = logging.getLogger(__name__)


class Pulse:
    def __init__(self, database: Database, clock: Clock) -> None:
        #: Oldest first.
        self.outages: list[Outage] = []
        self._database, self._clock = database, clock
        # By the wall clock, because the monotonic one stops while a laptop sleeps.
        self._last_beat = 0.0
        self._beating = asyncio.Lock()

    @property
    def missed(self) -> bool:
        """Whether there may be an outage that is not yet in `outages`."""
        return time.time() - self._last_beat > _SILENCE_SECONDS

    async def catch_up(self) -> None:
        """Call this before a table changes, so that no deadline fires for time that was lost."""
        if self.missed and not self._database.away:
            async with self._beating:
                if self.missed:
                    await self._beat()

    async def beat(self) -> None:
        async with self._beating:
            await self._beat()

    async def _beat(self) -> None:
        outages = await self._database.probe(self._write)
        self._last_beat = time.time()
        self.outages = self.outages + outages
        self._database.set_away(False)

    def _write(self, connection: Connection) -> list[Outage]:
        heard = connection.scalar(select(PULSE.c.at).with_for_update())
        now, speed = self._clock.now(), self._clock.speed
        connection.execute(update(PULSE).values(at=max(now, heard or now)))
        if heard is not None and (self.missed or self._database.away):
            silent = now - (time.time() - self._last_beat) * speed
            since = heard if self._database.away else max(heard, silent)
            # Alone, even the quickest restart was an outage. Among others it was not.
            if now - since > (_SILENCE_SECONDS * speed if self._database.shared else 0):
                connection.execute(insert(OUTAGES).values(since=since, until=now))
                log.info("clocks are excused an outage", extra={"seconds": round(now - since, 1)})
        known = self.outages[-1].until if self.outages else 0
        news = select(OUTAGES.c.since, OUTAGES.c.until).where(OUTAGES.c.until > known)
        return [Outage(*row) for row in connection.execute(news.order_by(OUTAGES.c.until))]
