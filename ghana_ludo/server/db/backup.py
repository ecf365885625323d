"""Copying a SQLite database while it is in use."""

import os
import sqlite3
from contextlib import closing
from pathlib import Path

from ghana_ludo.server.settings import CannotStart


def back_up(source: Path, target: Path) -> None:
    """Write one consistent, self-contained file, which appears whole or not at all."""
    if not source.is_file():
        raise CannotStart(f"There is no database at {source}. Is --data-dir right?")
    if target.exists():
        raise CannotStart(f"{target} already exists. Name a new file.")
    partial = target.with_name(f".{target.name}.{os.getpid()}.partial")
    try:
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
    finally:
        if partial.exists():
            partial.unlink()
