"""`ghana-ludo move-database`."""

import shutil

import psycopg
import pytest

from ghana_ludo.cli import main
from ghana_ludo.server.db.migrations import migrate
from ghana_ludo.server.settings import ServerSettings
from tests.harness.server import ROOT, Server
from tests.harness.socket_player import play_step
from tests.harness.tabs import Tabs, assert_whole, get


def move_to(url, folder):
    return main(["move-database", "--data-dir", str(folder), "--database-url", url])


@pytest.fixture
def first_release(tmp_path):
    shutil.copy(ROOT / "tests/released/format-1/ghana-ludo.sqlite3", tmp_path)
    return tmp_path


@pytest.mark.slow
async def test_games_guests_and_records_go_on_in_postgresql(postgres, tmp_path, capsys):
    url = postgres.new_database()
    with Server(tmp_path) as old:
        async with Tabs(old) as tabs:
            players, (winner, _) = await tabs.game(), await tabs.won_game()
            await play_step(players)
            record = get(old, f"{winner.path}/record").text
            assert move_to(url, old.settings.data_dir) == 1
            assert "Another server" in capsys.readouterr().err
    assert move_to(url, old.settings.data_dir) == 0
    with Server(tmp_path, database_url=url, clock=old.clock) as new:
        async with Tabs(new) as tabs:
            players = [await tabs.open(player.path, player) for player in players]
            await play_step(players)
            await assert_whole(new, players)
            assert players[0].vars["name"] == "Ama"
        assert get(new, f"{winner.path}/record").text == record


def test_the_first_releases_database_moves_but_only_once(postgres, first_release, capsys):
    url = postgres.new_database()
    assert [move_to(url, first_release) for _ in range(2)] == [0, 1]
    assert "is not empty" in capsys.readouterr().err


def test_another_programs_database_is_left_untouched(postgres, first_release):
    url = postgres.new_database()
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute("CREATE TABLE shopping (item text)")
        assert move_to(url, first_release) == 1
        ours = "SELECT tablename FROM pg_tables WHERE schemaname = 'public'"
        assert connection.execute(ours).fetchall() == [("shopping",)]


def test_a_copy_that_differs_leaves_the_target_empty(postgres, first_release, capsys):
    url = postgres.new_database()
    migrate(ServerSettings(data_dir=first_release, database_url=url))
    with psycopg.connect(url, autocommit=True) as connection:
        connection.execute("ALTER TABLE seats ALTER since TYPE real")
        assert move_to(url, first_release) == 1
        assert "differs" in capsys.readouterr().err
        connection.execute("ALTER TABLE seats ALTER since TYPE double precision")
    assert move_to(url, first_release) == 0
