"""Copying everything from SQLite to PostgreSQL."""

import hashlib
from typing import Final

from sqlalchemy import Connection, Table, delete, insert, inspect, select, text
from sqlalchemy.exc import DBAPIError

from ghana_ludo.server.db.data_folder import data_folder_locked, existing_database, mark_stale
from ghana_ludo.server.db.database import engine_for, lift_time_limits, reason_for
from ghana_ludo.server.db.migrations import migrate
from ghana_ludo.server.db.rows import LAST_CONTACT, METADATA, PUSH_KEYS, TABLES
from ghana_ludo.server.settings import CannotStart, ServerSettings

_ROWS_AT_ONCE: Final = 2000


def move_database(target: ServerSettings) -> int:
    """One transaction, which commits only if the copy reads back the same. Counts the games."""
    source = ServerSettings(data_dir=target.data_dir)
    existing_database(source.data_dir)
    try:
        with data_folder_locked(source.data_dir):
            with engine_for(target).connect() as new:
                _refuse_unless_empty(new)
            migrate(source)
            migrate(target)
            with engine_for(source).connect() as old, engine_for(target).connect() as new:
                lift_time_limits(new)
                new.execute(text(f"LOCK TABLE {', '.join(METADATA.tables)}"))
                _refuse_unless_empty(new)
                for rows in METADATA.sorted_tables:
                    _copy(rows, old, new)
                games = _summary(TABLES, new)[0]
                # First, so that no crash leaves two databases that both look live.
                mark_stale(source.data_dir)
                _commit(new)
                return games
    except DBAPIError as error:
        raise CannotStart(f"Nothing was moved: {reason_for(error)}") from None


def _commit(connection: Connection) -> None:
    try:
        connection.commit()
    except DBAPIError as error:
        raise CannotStart(
            f"PostgreSQL did not confirm the move ({reason_for(error)}). Run this again: "
            "if the database is then not empty, the move is done."
        ) from None


def _refuse_unless_empty(connection: Connection) -> None:
    """A schema with no rows, as a server that nobody has played on leaves it, is empty."""
    made_at_start = {"alembic_version", LAST_CONTACT.name, PUSH_KEYS.name}
    names = set(inspect(connection).get_table_names()) - made_at_start
    for name in sorted(names):
        if name not in METADATA.tables or connection.scalar(text(f"SELECT 1 FROM {name} LIMIT 1")):
            raise CannotStart(
                f"The PostgreSQL database is not empty: it has {name}. Nothing was moved."
            )


def _copy(rows: Table, old: Connection, new: Connection) -> None:
    new.execute(delete(rows))
    for part in old.execute(select(rows)).mappings().partitions(_ROWS_AT_ONCE):
        new.execute(insert(rows), [dict(row) for row in part])
    if _summary(rows, old) != _summary(rows, new):
        raise CannotStart(f"The copy of {rows.name} differs from the original. Nothing was moved.")


def _summary(rows: Table, connection: Connection) -> tuple[int, int]:
    """The number of rows, and a checksum that doesn't depend on their order."""
    count = checksum = 0
    for row in connection.execute(select(rows).execution_options(yield_per=_ROWS_AT_ONCE)):
        count += 1
        checksum += int.from_bytes(hashlib.sha256(repr(tuple(row)).encode()).digest())
    return count, checksum
