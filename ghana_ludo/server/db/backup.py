"""Copying a SQLite database while it is in use."""

import sqlite3
import tempfile
from contextlib import closing
from pathlib import Path

from ghana_ludo.server.db.data_folder import existing_database, refuse_if_stale
from ghana_ludo.server.settings import CannotStart


def back_up(data_dir: Path, target: Path) -> None:
    """Write one consistent, self-contained file, which appears whole or not at all."""
    source = existing_database(data_dir)
    refuse_if_stale(data_dir, "Back them up with pg_dump.")
    try:
        if target.exists():
            raise CannotStart(f"{target} already exists. Name a new file.")
        with tempfile.TemporaryDirectory(prefix=".partial-", dir=target.parent) as folder:
            partial = Path(folder, "backup")
            # It holds the dice's secrets of games in play.
            partial.touch(mode=0o600)
            with (
                closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as live,
                closing(sqlite3.connect(partial)) as copy,
            ):
                live.backup(copy)
                copy.execute("PRAGMA journal_mode = DELETE")
            partial.rename(target)
    except (OSError, sqlite3.Error) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise CannotStart(f"Cannot copy {source} to {target}: {reason}.") from None
