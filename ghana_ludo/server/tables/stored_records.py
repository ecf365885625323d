"""A finished game's record. It is made from the log when first asked for, and then kept."""

import asyncio
import gzip

from sqlalchemy import Connection, select

from ghana_ludo.records.format import record_of, steps_in
from ghana_ludo.server.db.database import Database, upsert
from ghana_ludo.server.db.rows import RECORDS
from ghana_ludo.server.tables import repository
from ghana_ludo.table.model import Table


class StoredRecords:
    def __init__(self, database: Database) -> None:
        self._database = database
        # So that requests which come together make a record once.
        self._making = asyncio.Lock()

    async def gzipped(self, code: str) -> bytes | None:
        """None if the game has not ended."""
        async with self._making:
            if kept := await self._database.read(_kept, code):
                return kept
            table = await self._database.read(repository.load, code)
            if table is None or not table.ended:
                return None
            record = await self._database.read(_make, table)
            await self._database.run(_keep, table, record)
            return record


def _kept(connection: Connection, code: str) -> bytes | None:
    row = connection.execute(select(RECORDS).where(RECORDS.c.code == code)).first()
    return bytes(row.gzipped) if row else None


def _make(connection: Connection, table: Table) -> bytes:
    steps = steps_in(repository.events(connection, table.code))
    record = record_of(table, steps, repository.record_format(connection, table.code))
    return gzip.compress(str(record).encode(), 6)


def _keep(connection: Connection, table: Table, record: bytes) -> None:
    """Unless a player has been deleted meanwhile, whose name it holds."""
    latest = repository.load(connection, table.code, lock=True)
    if latest and [it.name for it in latest.seats] == [it.name for it in table.seats]:
        upsert(connection, RECORDS, {"code": table.code, "gzipped": record})
