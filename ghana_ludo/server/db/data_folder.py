"""The folder in which SQLite keeps the games."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path

import filelock

from ghana_ludo.server.settings import CannotStart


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
