"""Brings a database up to this release's schema."""

from pathlib import Path

from alembic import command
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from alembic.script import ScriptDirectory
from sqlalchemy import Connection, text
from sqlalchemy.exc import DBAPIError

from ghana_ludo.server.database import engine_for, reason_for
from ghana_ludo.server.settings import CannotStart, Settings

_LOCK = int.from_bytes(b"ludo")


def migrate(settings: Settings) -> None:
    """All of it or none. A database that this release doesn't know is left untouched."""
    engine = engine_for(settings)
    try:
        with engine.connect() as connection:
            if settings.shared:
                # Servers that start together take turns, however long a migration is.
                connection.execute(text("SET LOCAL statement_timeout = 0"))
                connection.execute(text("SELECT pg_advisory_xact_lock(:key)"), {"key": _LOCK})
            else:
                # The driver begins no transaction for a change of schema.
                connection.execute(text("BEGIN IMMEDIATE"))
            _upgrade(connection)
            connection.commit()
            if not settings.shared:
                connection.execute(text("PRAGMA journal_mode = WAL"))
    except DBAPIError as error:
        where = "PostgreSQL" if settings.shared else settings.database_file
        raise CannotStart(f"Cannot use {where}: {reason_for(error)}") from None
    finally:
        engine.dispose()


def _upgrade(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", str(Path(__file__).parent).replace("%", "%%"))
    known = {script.revision for script in ScriptDirectory.from_config(config).walk_revisions()}
    if not known.issuperset(MigrationContext.configure(connection).get_current_heads()):
        raise CannotStart(
            "The database was written by a newer release of Ghana Ludo, and is untouched. "
            "Upgrade Ghana Ludo to open it."
        )
    command.upgrade(config, "head")
