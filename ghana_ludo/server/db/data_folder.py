"""The folder in which SQLite keeps the games."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Final

import filelock

from ghana_ludo.server.settings import DATABASE_FILE, CannotStart, ServerSettings

#: While it is there, the SQLite file beside it is not the live data.
_STALE_MARK: Final = "moved-to-postgresql.txt"
_STALE_TEXT: Final = (
    f"The games are now in PostgreSQL, so {DATABASE_FILE} is out of date.\n"
    "Ghana Ludo will neither serve it nor back it up until this note is deleted.\n"
)


@contextmanager
def data_folder_locked(folder: Path) -> Iterator[None]:
    """Makes the folder if need be, and keeps other servers out of it."""
    with ExitStack() as held:
        try:
            folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            held.enter_context(filelock.FileLock(folder / "server.lock", blocking=False))
        except filelock.Timeout:
            raise CannotStart(
                f"Another server is using the data folder {folder}. "
                "Stop it, or pick another with --data-dir."
            ) from None
        except OSError as error:
            raise CannotStart(
                f"Cannot write to the data folder {folder}: {error.strerror}. "
                "Pick another with --data-dir."
            ) from None
        yield


def existing_database(folder: Path) -> Path:
    file = folder / DATABASE_FILE
    try:
        file.stat()
    except OSError as error:
        raise CannotStart(f"Cannot read {file}: {error.strerror}. Is --data-dir right?") from None
    return file


def mark_stale(folder: Path) -> None:
    """The caller holds the folder's lock."""
    try:
        (folder / _STALE_MARK).write_text(_STALE_TEXT, "utf-8")
    except OSError as error:
        raise CannotStart(f"Cannot write to the data folder {folder}: {error.strerror}.") from None


def mark_stale_if_idle(folder: Path) -> None:
    """For a server on PostgreSQL. A file that another server is using is that server's own."""
    with suppress(CannotStart):
        existing_database(folder)
        with data_folder_locked(folder):
            mark_stale(folder)


def refuse_if_stale(folder: Path, remedy: str) -> None:
    if (mark := folder / _STALE_MARK).exists():
        raise CannotStart(
            f"The games are now in PostgreSQL, and the SQLite file is out of date. {remedy} "
            f"To use the old file all the same, delete {mark}"
        )


def refuse_unless_live(settings: ServerSettings) -> None:
    """For a command that works on a server's database, and must not make a new file."""
    if not settings.shared:
        existing_database(settings.data_dir)
        refuse_if_stale(settings.data_dir, "Name that database with --database-url.")
