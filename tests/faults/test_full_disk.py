"""PostgreSQL on a disk that is really full, where it can still rewrite a row but can add none."""

import tempfile
from pathlib import Path

import pytest

from tests.harness.daemons import Missing
from tests.harness.database.small_disk import PostgresOnSmallDisk, fill, small_disk
from tests.harness.server import Server
from tests.harness.sockets.socket_player import play_step
from tests.harness.sockets.tabs import Tabs, all_see, assert_whole, get


@pytest.fixture
def disk(tmp_path):
    # Not under pytest's folder, which only its owner may enter.
    with tempfile.TemporaryDirectory() as folder:
        try:
            with (
                small_disk(disk := Path(folder, "disk")),
                PostgresOnSmallDisk(disk) as postgres,
                Server(tmp_path, database_url=postgres.new_database()) as server,
            ):
                yield disk, server
        except Missing as reason:
            pytest.skip(str(reason))


@pytest.mark.slow
async def test_players_are_told_until_there_is_room_and_then_play_resumes(disk):
    folder, server = disk

    async def play_until_told():
        while not players[0].vars["problem"]:
            mover = next(it for it in players if it.view.mine)
            await mover.command(command := mover.next_command())
            version = command["version"]
            await all_see(players, lambda it, v=version: it.view.version > v or it.vars["problem"])
        # Each of these checks the database.
        for _ in range(3):
            server.advance(0)
            assert get(server, "/healthz").status == 503

    async with Tabs(server) as tabs:
        players = await tabs.game(4)
        await fill(folder, play_until_told())
        await all_see(players, lambda it: not it.vars["problem"])
        await play_step(players)
        await assert_whole(server, players)
