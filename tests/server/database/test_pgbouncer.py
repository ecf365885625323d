"""The server behind a real PgBouncer, which pools by transaction."""

import shutil
from contextlib import closing

import psycopg
import pytest

from ghana_ludo.cli import main
from ghana_ludo.server.db.database import Database
from ghana_ludo.server.settings import ServerSettings
from tests.harness.backends import running
from tests.harness.daemons import PgBouncer
from tests.harness.server import ROOT, Server
from tests.harness.sockets.socket_player import play_step
from tests.harness.sockets.tabs import Tabs, assert_whole

LIMITS = (
    "SELECT current_setting('statement_timeout'), "
    "current_setting('idle_in_transaction_session_timeout')"
)


@pytest.fixture(scope="module")
def pgbouncer(postgres):
    with running(PgBouncer(postgres)) as daemon:
        yield daemon


def limits(connection):
    return tuple(connection.exec_driver_sql(LIMITS).one())


@pytest.mark.parametrize("way", ["postgres", "pgbouncer"])
async def test_every_transaction_has_the_time_limits(request, tmp_path, way):
    url = request.getfixturevalue(way).new_database()
    with closing(Database(ServerSettings(data_dir=tmp_path, database_url=url))) as database:
        assert [await database.read(limits) for _ in range(3)] == [("5s", "4s")] * 3


async def test_nothing_is_left_on_a_pooled_connection_and_a_restart_is_survived(
    pgbouncer, tmp_path
):
    url = pgbouncer.new_database()
    with closing(Database(ServerSettings(data_dir=tmp_path, database_url=url))) as database:
        for _ in range(10):
            await database.read(limits)
        with psycopg.connect(url) as next_client:
            assert next_client.execute(LIMITS).fetchone() == ("0", "0")
            assert next_client.execute("SELECT * FROM pg_prepared_statements").fetchall() == []
        pgbouncer.stop()
        pgbouncer.start()
        assert await database.read(limits) == ("5s", "4s")


@pytest.mark.slow
async def test_a_database_is_moved_and_two_workers_play_through_it(pgbouncer, tmp_path):
    url = pgbouncer.new_database()
    shutil.copy(ROOT / "tests/released/format-2/ghana-ludo.sqlite3", tmp_path)
    assert main(["move-database", "--data-dir", str(tmp_path), "--database-url", url]) == 0
    with (
        Server(tmp_path, database_url=url) as one,
        Server(tmp_path, database_url=url, clock=one.clock, seed=2) as two,
    ):
        async with Tabs(one, two) as tabs:
            players = await tabs.game()
            for _ in range(8):
                await play_step(players)
            await assert_whole(one, players)
        assert one.errors() == two.errors() == []
