"""Games that earlier releases stored make rivals."""

import shutil

import pytest

from tests.harness.server import Server
from tests.harness.sockets.rivals import invitations, key_of, scores, tap
from tests.harness.sockets.socket_player import SocketPlayer
from tests.released.test_released import AMA, FIRST, KOFI, SECOND, THIRD

pytestmark = pytest.mark.slow


def server_of(release, folder):
    # The default seed made the release's codes, and would make them again.
    server = Server(folder, seed=2)
    server.settings.data_dir.mkdir()
    shutil.copy(release / "ghana-ludo.sqlite3", server.settings.database_file)
    return server


@pytest.mark.parametrize(
    ("release", "score", "kind"), [(FIRST, (0, 1), "friends"), (SECOND, (2, 0), "slow")]
)
async def test_an_old_friend_is_listed_and_can_be_played_again(release, score, kind, tmp_path):
    with server_of(release, tmp_path) as server:
        async with SocketPlayer(server.url, AMA) as ama, SocketPlayer(server.url, KOFI) as kofi:
            assert scores(await kofi.open("/")) == [("Ama", *score)]
            await tap(kofi, key_of(kofi, "Ama"))
            assert server.table(kofi.code).policy.kind == kind
            assert list(invitations(await ama.open("/")).values()) == [kofi.code]
        assert server.errors() == []


async def test_an_old_quick_matchs_stranger_is_not_listed(tmp_path):
    with server_of(THIRD, tmp_path) as server:
        async with SocketPlayer(server.url, KOFI) as kofi:
            await kofi.open("/games")
            assert (len(kofi.vars["finished_games"]), scores(kofi)) == (1, [])
