"""Puts an ended table's record in the place of its log, which is twenty times the size.

Each table is one step. Its log goes in one transaction, and only beside its record, so a crash at
any moment loses nothing, and the next start goes on from there.
"""

import gzip
import logging
from typing import Final

from sqlalchemy import Connection, delete, exists, select, update

from ghana_ludo.records.parser import parse_record
from ghana_ludo.server.clock import Clock
from ghana_ludo.server.db.database import Database, DatabaseAway
from ghana_ludo.server.db.rows import LOG, TABLES
from ghana_ludo.server.tables import repository, stored_records, table_log
from ghana_ludo.server.tables.stored_records import StoredRecords
from ghana_ludo.server.wakeups.background_tasks import Job
from ghana_ludo.server.wakeups.wakeups import NOW, Wakeups

#: Between two steps, so that an old database's backlog leaves most of a core for play.
_GAP_SECONDS: Final = 0.04
_RETRY_SECONDS: Final = 24 * 3600
_DUE: Final = TABLES.c.log_expires <= NOW
_NEXT: Final = select(TABLES.c.code).where(_DUE).order_by(TABLES.c.log_expires).limit(1)

log = logging.getLogger(__name__)


class Compaction:
    def __init__(self, database: Database, records: StoredRecords, clock: Clock) -> None:
        self._database, self._records, self._clock = database, records, clock
        self._job: Job

    def start(self, wakeups: Wakeups) -> None:
        self._job = wakeups.job(self._keep_stepping, when=exists().where(_DUE), gap=_GAP_SECONDS)

    async def step(self) -> bool:
        """False if no table was due."""
        now, run = self._clock.now(), self._database.run
        if (code := await run(lambda it: it.scalar(_NEXT, {"now": now}))) is None:
            return False
        try:
            if record := await self._records.gzipped(code):
                await self._database.read(_check_readable, code, record)
            await run(_drop_log, code, now)
        except DatabaseAway:
            raise
        except Exception:
            log.exception("a table has no readable record, so its log is kept")
            await run(_set_expiry, code, now + _RETRY_SECONDS)
        return True

    async def _keep_stepping(self) -> None:
        if await self.step():
            self._job.wake()


def _check_readable(connection: Connection, code: str, record: bytes) -> None:
    """A table that never began has nothing to lose, and may have too few seats for a record."""
    if (table := repository.load(connection, code)) and table.game:
        parse_record(gzip.decompress(record))


def _drop_log(connection: Connection, code: str, now: float) -> None:
    table = repository.load(connection, code, lock=True)
    expires = table_log.expiry(table) if table else None
    if expires is not None and expires <= now and stored_records.kept(connection, code):
        connection.execute(delete(LOG).where(LOG.c.code == code))
        expires = None
    _set_expiry(connection, code, expires)


def _set_expiry(connection: Connection, code: str, expires: float | None) -> None:
    connection.execute(update(TABLES).where(TABLES.c.code == code).values(log_expires=expires))
