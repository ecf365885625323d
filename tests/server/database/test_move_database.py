"""`ghana-ludo move-database`."""

import shutil
from pathlib import Path

import psycopg
import pytest

from ghana_ludo.cli import main
from ghana_ludo.server.db.migrations import migrate
from ghana_ludo.server.settings import CannotStart, ServerSettings
from ghana_ludo.web.serving import prepared
from tests.harness.server import ROOT, Server, free_port
from tests.harness.sockets.socket_player import play_step
from tests.harness.sockets.tabs import Tabs, assert_whole, get

LOST_IN_COMMIT = """
    CREATE FUNCTION cut() RETURNS trigger LANGUAGE plpgsql
        AS 'BEGIN PERFORM pg_terminate_backend(pg_backend_pid()); RETURN NULL; END';
    CREATE CONSTRAINT TRIGGER lost AFTER INSERT ON tables INITIALLY DEFERRED
        FOR EACH ROW EXECUTE FUNCTION cut()
"""


def move_to(url, folder):
    return main(["move-database", "--data-dir", str(folder), "--database-url", url])


def back_up(folder):
    return main(["backup", str(folder / "copy"), "--data-dir", str(folder)])


def starting(folder, url=""):
    settings = ServerSettings(data_dir=folder, database_url=url, host="127.0.0.1", port=free_port())
    return prepared(settings)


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
        assert back_up(first_release) == 0
        connection.execute("ALTER TABLE seats ALTER since TYPE double precision")
    assert move_to(url, first_release) == 0


@pytest.mark.parametrize("left_by", ["move-database", "serve"])
def test_a_file_that_was_left_for_postgresql_is_neither_backed_up_nor_served(
    postgres, first_release, capsys, left_by
):
    url = postgres.new_database()
    if left_by == "serve":
        with starting(first_release, url):
            pass
    else:
        assert move_to(url, first_release) == 0
    assert back_up(first_release) == 1
    assert "pg_dump" in capsys.readouterr().err
    assert not (first_release / "copy").exists()
    with pytest.raises(CannotStart, match="--database-url") as refusal, starting(first_release):
        pass
    Path(str(refusal.value).rpartition("delete ")[2]).unlink()
    with starting(first_release):
        assert back_up(first_release) == 0


def test_a_server_on_postgresql_leaves_a_folder_that_is_in_use_or_missing_alone(postgres, tmp_path):
    url = postgres.new_database()
    with starting(tmp_path), starting(tmp_path, url), starting(tmp_path / "none", url):
        assert back_up(tmp_path) == 0
    assert not (tmp_path / "none").exists()


def test_a_move_whose_commit_is_not_answered_is_not_said_to_have_failed(
    postgres, first_release, capsys
):
    url = postgres.new_database()
    migrate(ServerSettings(data_dir=first_release, database_url=url))
    with psycopg.connect(url) as connection:
        connection.execute(LOST_IN_COMMIT)
    assert move_to(url, first_release) == 1
    assert "did not confirm" in capsys.readouterr().err
    assert back_up(first_release) == 1
