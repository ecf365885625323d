"""Copying a SQLite database while it is in use, and before it is upgraded."""

import os
import shutil
import sqlite3
import sys
import tempfile
from contextlib import closing
from pathlib import Path
from typing import Final

from ghana_ludo.server.db.data_folder import existing_database, refuse_if_stale
from ghana_ludo.server.settings import CannotStart

#: The table of voice notes is the one that is unlogged.
PG_DUMP: Final = "pg_dump --no-unlogged-table-data"
UPGRADE_COPY_DAYS: Final = 30
_PARTIAL: Final = ".partial-"
_UPGRADE_COPY: Final = "before-upgrade-from-{}.sqlite3"


def back_up(data_dir: Path, target: Path) -> None:
    source = existing_database(data_dir)
    refuse_if_stale(data_dir, f"Back them up with {PG_DUMP}.")
    _copy(source, target, replacing=False)


def copy_before_upgrade(data_dir: Path, revision: str) -> None:
    """A copy from the same revision is older, and is replaced."""
    target = data_dir / _UPGRADE_COPY.format(revision)
    print(f"Copying the database to {target}, and then upgrading it.", file=sys.stderr, flush=True)
    # What a start that was killed in mid-copy left behind.
    for partial in data_dir.glob(f"{_PARTIAL}*"):
        shutil.rmtree(partial)
    try:
        _copy(existing_database(data_dir), target, replacing=True)
    except CannotStart as error:
        raise CannotStart(f"{error} An upgrade needs that copy, so nothing was changed.") from None


def delete_old_upgrade_copies(data_dir: Path, date: float) -> None:
    """They hold the names of guests who have since been deleted."""
    for copy in data_dir.glob(_UPGRADE_COPY.format("*")):
        if date - copy.stat().st_mtime > UPGRADE_COPY_DAYS * 24 * 3600:
            copy.unlink()


def _copy(source: Path, target: Path, replacing: bool) -> None:
    """Write one consistent, self-contained file, which appears whole or not at all."""
    try:
        if target.is_dir():
            raise CannotStart(f"{target} is a folder. Name a new file in it.")
        if target.exists() and not replacing:
            raise CannotStart(f"{target} already exists. Name a new file.")
        with tempfile.TemporaryDirectory(prefix=_PARTIAL, dir=target.parent) as folder:
            partial = Path(folder, "backup")
            # It holds the dice's secrets of games in play.
            partial.touch(mode=0o600)
            with closing(sqlite3.connect(f"{source.resolve().as_uri()}?mode=ro", uri=True)) as live:
                live.execute("VACUUM INTO ?", [partial.resolve().as_uri()])
            with closing(sqlite3.connect(partial)) as copy:
                _erase_voice_notes(copy)
            with partial.open("r+b") as written:
                os.fsync(written.fileno())
            partial.replace(target)
    except (OSError, sqlite3.Error) as error:
        reason = error.strerror if isinstance(error, OSError) else error
        raise CannotStart(f"Cannot copy {source} to {target}: {reason}.") from None


def _erase_voice_notes(copy: sqlite3.Connection) -> None:
    """A database that an earlier release last served has no table for them."""
    if copy.execute("SELECT 1 FROM sqlite_master WHERE name = 'voice_notes'").fetchone():
        copy.execute("PRAGMA secure_delete = ON")
        with copy:
            copy.execute("DELETE FROM voice_notes")
