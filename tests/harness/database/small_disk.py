"""A disk that can really be filled, which takes root on Linux."""

import asyncio
import os
import subprocess
from collections.abc import Awaitable, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from tests.harness.daemons import Missing, Postgres

_DISK = "size=1500m"


@contextmanager
def small_disk(folder: Path) -> Iterator[None]:
    folder.mkdir()
    # PostgreSQL runs as another user.
    folder.parent.chmod(0o711)
    if (
        os.geteuid()
        or subprocess.run(["mount", "-t", "tmpfs", "-o", _DISK, "tmpfs", folder]).returncode
    ):
        raise Missing("a disk to fill takes root, on Linux")
    try:
        yield
    finally:
        subprocess.run(["umount", folder], check=True)


class PostgresOnSmallDisk(Postgres):
    def __init__(self, disk: Path) -> None:
        super().__init__()
        self._disk = disk

    def prepare(self) -> None:
        self.give_up_root()
        (data := self._disk / "postgres").mkdir()
        os.chown(data, self.user["user"], self.user["group"])
        (self.folder / "data").symlink_to(data)
        super().prepare()


async def fill(disk: Path, until: Awaitable[object]) -> None:
    """It takes any room that the database gives back meanwhile, too."""
    waiting = asyncio.ensure_future(until)
    with (disk / "ballast").open("wb") as ballast:
        while not waiting.done():
            room, size = os.statvfs(disk), os.fstat(ballast.fileno()).st_size
            with suppress(OSError):
                os.posix_fallocate(ballast.fileno(), size, room.f_bavail * room.f_frsize)
            await asyncio.wait([waiting], timeout=0.1)
    (disk / "ballast").unlink()
    await waiting
