"""Brings a database up to this release's schema, and gives a new one its key for alerts."""

import sqlite3
from contextlib import suppress
from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, text
from sqlalchemy.exc import DBAPIError

from ghana_ludo.server.alerts import signing_key
from ghana_ludo.server.db.backup import copy_before_upgrade
from ghana_ludo.server.db.database import NOT_THIS_RELEASE, engine_for, lift_time_limits, unusable
from ghana_ludo.server.settings import CannotStart, ServerSettings

_LOCK = int.from_bytes(b"ludo")
_OLDEST_SQLITE = 3, 35


def migrate(settings: ServerSettings) -> None:
    """All of it or none. A database that this release doesn't know is left untouched."""
    if not settings.shared and sqlite3.sqlite_version_info < _OLDEST_SQLITE:
        raise CannotStart(
            f"Ghana Ludo needs SQLite {'.'.join(map(str, _OLDEST_SQLITE))} or newer. "
            f"This Python has {sqlite3.sqlite_version}."
        )
    engine = engine_for(settings)
    try:
        with engine.connect() as connection:
            if settings.shared:
                # Servers that start together take turns, however long a migration is.
                lift_time_limits(connection)
                connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _LOCK})
            else:
                # The driver begins no transaction for a change of schema.
                connection.execute(text("BEGIN IMMEDIATE"))
            _upgrade(connection, settings)
            signing_key.make_if_missing(connection)
            connection.commit()
            if not settings.shared:
                connection.execute(text("PRAGMA journal_mode = WAL"))
                _shrink_if_mostly_empty(connection)
    except DBAPIError as error:
        raise unusable(settings, error) from None
    finally:
        engine.dispose()


def refuse_unless_current(settings: ServerSettings) -> None:
    """For a command that may run beside a server, whose schema it must not change."""
    try:
        with engine_for(settings).connect() as connection:
            found = MigrationContext.configure(connection).get_current_revision()
            current = ScriptDirectory.from_config(_config(connection)).get_current_head()
    except DBAPIError as error:
        raise unusable(settings, error) from None
    if found != current:
        raise CannotStart(NOT_THIS_RELEASE)


def _config(connection: Connection) -> Config:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    return config


def _upgrade(connection: Connection, settings: ServerSettings) -> None:
    config = _config(connection)
    scripts = ScriptDirectory.from_config(config)
    found = MigrationContext.configure(connection).get_current_heads()
    if not {script.revision for script in scripts.walk_revisions()}.issuperset(found):
        raise CannotStart(
            "The database was written by a newer release of Ghana Ludo, and is untouched. "
            "Upgrade Ghana Ludo to open it."
        )
    if found and found != (scripts.get_current_head(),) and not settings.shared:
        copy_before_upgrade(settings.data_dir, found[0])
    command.upgrade(config, "head")


def _shrink_if_mostly_empty(connection: Connection) -> None:
    """SQLite uses again the room that compaction frees, but gives none back to the disk."""
    counts = "SELECT freelist_count, page_count FROM pragma_freelist_count, pragma_page_count"
    free, pages = connection.execute(text(counts)).one()
    if free > pages / 2:
        # It needs room for a copy of what is left, and can wait for another start.
        with suppress(DBAPIError):
            connection.execute(text("VACUUM"))
            connection.execute(text("PRAGMA wal_checkpoint(TRUNCATE)"))
