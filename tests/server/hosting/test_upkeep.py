"""The units, the nightly backup and the restore in docs/hosting.md, and the copy at an upgrade."""

import asyncio
import errno
import getpass
import os
import re
import shlex
import shutil
import sqlite3
import subprocess
import sys
import time
from contextlib import closing
from pathlib import Path

import pytest

from ghana_ludo.server.db import backup
from ghana_ludo.server.db.migrations import migrate
from ghana_ludo.server.settings import CannotStart, ServerSettings
from tests.harness.server import ROOT, Server
from tests.harness.sockets.socket_player import play_step
from tests.harness.sockets.tabs import Tabs, assert_whole
from tests.released.test_released import SECOND

DAY = 24 * 3600


def documented(folder):
    """The units by name, and the restore, with this machine's folders and user in them."""
    text = (ROOT / "docs/hosting.md").read_text("utf-8")
    text = text.replace("/opt/ghana-ludo/bin", str(Path(sys.executable).parent))
    text = text.replace("/var/lib/", f"{folder}/").replace("-o ludo", f"-o {getpass.getuser()}")
    units = re.findall(r"```systemd\n# /etc/systemd/system/(\S+)\n(.*?)```", text, re.DOTALL)
    return dict(units), re.search(r"```sh\nsystemctl stop .*?\n(.*?)systemctl start", text, re.S)[1]


@pytest.mark.skipif(not shutil.which("systemd-analyze"), reason="systemd is not installed")
def test_systemd_accepts_the_units(tmp_path):
    units, _ = documented(tmp_path)
    for name, text in units.items():
        (tmp_path / name).write_text(text)
    files = [tmp_path / name for name in units]
    verified = subprocess.run(["systemd-analyze", "verify", *files], capture_output=True, text=True)
    complaints = [line for line in verified.stderr.splitlines() if "ghana-ludo" in line]
    assert (len(units), verified.returncode, complaints) == (3, 0, [])


async def test_the_nightly_backup_keeps_a_week_and_the_restore_brings_a_game_back(tmp_path):
    units, restore = documented(tmp_path)
    (backups := tmp_path / "ghana-ludo-backups").mkdir()
    for days in 6, 8:
        (old := backups / f"{days}-days-old.sqlite3").touch()
        os.utime(old, (time.time() - days * DAY,) * 2)
    with Server(tmp_path, data_dir=tmp_path / "ghana-ludo") as server:
        async with Tabs(server) as tabs:
            await play_step(players := await tabs.game())
            for line in re.findall("ExecStart=(.*)", units["ghana-ludo-backup.service"]):
                command = shlex.split(line.replace("$$", "$").replace("%%", "%"))
                await asyncio.to_thread(subprocess.run, command, check=True)
            await play_step(players)
            tonight, kept = sorted(backups.iterdir())
            assert kept.name == "6-days-old.sqlite3"

            server.kill()
            script = re.sub(r"\d{4}-\d\d-\d\d\.sqlite3", tonight.name, restore)
            await asyncio.to_thread(subprocess.run, ["sh", "-ec", script], check=True)
            server.start()
            again = [await tabs.open(it.path, it) for it in players]
            assert (again[0].view.version, players[0].view.version) == (1, 2)
            await play_step(again)
            await assert_whole(server, again)


def dump(file):
    with closing(sqlite3.connect(f"{file.as_uri()}?immutable=1", uri=True)) as database:
        return sorted(database.iterdump())


@pytest.fixture
def released(tmp_path):
    settings = ServerSettings(data_dir=tmp_path)
    shutil.copy(SECOND / "ghana-ludo.sqlite3", settings.database_file)
    return settings


def test_an_upgrade_first_copies_the_database_and_the_copy_goes_after_a_month(released):
    migrate(released)
    (copy,) = released.data_dir.glob("before-upgrade-*")
    assert dump(copy) == dump(SECOND / "ghana-ludo.sqlite3") != dump(released.database_file)
    assert copy.stat().st_mode & 0o077 == 0
    made = copy.stat().st_mtime
    migrate(released)
    assert [it.stat().st_mtime for it in released.data_dir.glob("before-upgrade-*")] == [made]
    for days, kept in (29, True), (31, False):
        backup.delete_old_upgrade_copies(released.data_dir, made + days * DAY)
        assert copy.exists() == kept


def test_with_no_room_for_the_copy_nothing_is_upgraded(released, monkeypatch):
    def full(_file):
        raise OSError(errno.ENOSPC, "No space left on device")

    monkeypatch.setattr(backup.os, "fsync", full)
    with pytest.raises(CannotStart, match=r"No space left on device.*nothing was changed"):
        migrate(released)
    assert dump(released.database_file) == dump(SECOND / "ghana-ludo.sqlite3")
    assert [it.name for it in released.data_dir.iterdir() if "ghana-ludo" not in it.name] == []
