"""A finished game's record. It is made from the log when first needed, and outlasts the log."""

import asyncio
import gzip

from sqlalchemy import Connection, select

from ghana_ludo.records.format import record_of, steps_in, with_names_of
from ghana_ludo.server.db.database import Database, upsert
from ghana_ludo.server.db.rows import RECORDS
from ghana_ludo.server.tables import repository, table_log
from ghana_ludo.table.model import Table


class StoredRecords:
    def __init__(self, database: Database) -> None:
        self._database = database
        # So that requests which come together make a record once.
        self._making = asyncio.Lock()

    async def gzipped(self, code: str) -> bytes | None:
        """None if the game has not ended."""
        async with self._making:
            if record := await self._database.read(kept, code):
                return record
            made = await self._database.read(_make, code)
            return await self._database.run(_keep, code, made)


def kept(connection: Connection, code: str) -> bytes | None:
    record = connection.scalar(select(RECORDS.c.gzipped).where(RECORDS.c.code == code))
    return None if record is None else bytes(record)


def rename(connection: Connection, code: str, table: Table) -> None:
    """Gives a kept record the table's present names. The table's row is locked."""
    if record := kept(connection, code):
        _save(connection, code, gzip.decompress(record).decode(), table)


def _make(connection: Connection, code: str) -> str:
    """Empty if the game has not ended, or if another worker has just compacted it."""
    table = repository.load(connection, code)
    if table is None or not table.ended:
        return ""
    steps = steps_in(table_log.events(connection, code))
    # Last: a log that still has its first row was whole when it was read.
    began_in = table_log.record_format(connection, code)
    return str(record_of(table, steps, began_in)) if began_in else ""


def _keep(connection: Connection, code: str, text: str) -> bytes | None:
    table, record = repository.load(connection, code, lock=True), kept(connection, code)
    # With the names as they are now, since a player may have been deleted meanwhile.
    return _save(connection, code, text, table) if table and text and not record else record


def _save(connection: Connection, code: str, text: str, table: Table) -> bytes:
    record = gzip.compress(with_names_of(table, text).encode(), 6, mtime=0)
    upsert(connection, RECORDS, {"code": code, "gzipped": record})
    return record
