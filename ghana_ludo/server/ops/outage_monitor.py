"""Records outages: spans in which no server could reach the database. They cost no turn its time.

Each worker writes the time to one row at every check. A server that starts goes on from that time,
and no worker's clock stays behind it. A gap in the row while a server runs is an outage.
"""

import asyncio
import logging
import math
import time
from collections.abc import Callable
from typing import Final

from sqlalchemy import Connection, bindparam, insert, select, text, update

from ghana_ludo.protocol.commands import Outage
from ghana_ludo.server.clock import Clock
from ghana_ludo.server.db.database import Database
from ghana_ludo.server.db.rows import LAST_CONTACT, OUTAGES

CHECK_SECONDS: Final = 1.5
#: A longer gap than this is an outage.
_GAP_SECONDS: Final = 3
_LAST: Final = select(LAST_CONTACT.c.at).with_for_update()
_CONTACT: Final = update(LAST_CONTACT)
_OUTAGES: Final = (
    select(OUTAGES.c.since, OUTAGES.c.until)
    .where(OUTAGES.c.until > bindparam("newest"))
    .order_by(OUTAGES.c.until)
)

log = logging.getLogger(__name__)


class OutageMonitor:
    def __init__(self, database: Database, clock: Clock) -> None:
        #: Oldest first.
        self.known: list[Outage] = []
        self.on_outage: Callable[[], None] = lambda: None
        self._database, self._clock = database, clock
        self._checked_at = -math.inf
        self._checking = asyncio.Lock()

    async def catch_up(self) -> None:
        """Call this before a table changes, so that no deadline fires for time that was lost."""
        if self._unchecked_seconds() > _GAP_SECONDS and not self._database.away:
            await self.check(only_if_overdue=True)

    async def check(self, only_if_overdue: bool = False) -> None:
        async with self._checking:
            if only_if_overdue and (
                self._unchecked_seconds() <= _GAP_SECONDS or self._database.away
            ):
                return
            now, new = await self._database.probe(self._write_contact)
            self._checked_at, self.known = time.monotonic(), self.known + new
            self._clock.advance_to(now)
            self._database.set_away(False)
            if new:
                self.on_outage()

    def _unchecked_seconds(self) -> float:
        return time.monotonic() - self._checked_at

    def _write_contact(self, connection: Connection) -> tuple[float, list[Outage]]:
        if self._database.away and self._database.disk_was_full:
            # On a full disk PostgreSQL can still rewrite one row, but can add no move.
            connection.execute(text("CREATE TEMPORARY TABLE room ON COMMIT DROP AS SELECT 1"))
        last = connection.scalar(_LAST)
        if last is not None and self._checked_at == -math.inf:
            self._clock.resume_from(last)
        now = max(self._clock.now(), last or 0)
        connection.execute(_CONTACT, {"at": now})
        away, unchecked = self._database.away, self._unchecked_seconds()
        if last is not None and (away or unchecked > _GAP_SECONDS):
            since = last if away else max(last, now - unchecked)
            if now - since > _GAP_SECONDS:
                connection.execute(insert(OUTAGES).values(since=since, until=now))
                log.info(
                    "an outage counts against no turn", extra={"seconds": round(now - since, 1)}
                )
        newest = self.known[-1].until if self.known else 0
        return now, [Outage(*row) for row in connection.execute(_OUTAGES, {"newest": newest})]
