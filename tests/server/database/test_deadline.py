"""What the caller of a transaction is told when the database is too slow, and that it is true."""

import asyncio
import threading
from contextlib import closing

import pytest
from sqlalchemy import event, text

from ghana_ludo.server.db.database import DATABASE_AWAY, Database, DatabaseAway, engine_for
from ghana_ludo.server.settings import ServerSettings
from tests.harness.sockets.socket_player import PATIENCE_SECONDS
from tests.harness.sockets.tabs import eventually

#: Makes a commit wait for a lock, as it might for a disk or a standby.
HELD_COMMITS = """
    CREATE FUNCTION wait() RETURNS trigger LANGUAGE plpgsql
        AS 'BEGIN PERFORM pg_advisory_xact_lock(1); RETURN NULL; END';
    CREATE CONSTRAINT TRIGGER held AFTER INSERT ON notes INITIALLY DEFERRED
        FOR EACH ROW EXECUTE FUNCTION wait()
"""


@pytest.fixture
def settings(request, tmp_path, monkeypatch):
    monkeypatch.setattr("ghana_ludo.server.db.database._DEADLINE_SECONDS", 0.5)
    monkeypatch.setattr("ghana_ludo.server.db.database._COMMIT_SECONDS", 0.1)
    url = request.getfixturevalue("postgres").new_database() if request.param == "postgres" else ""
    settings = ServerSettings(data_dir=tmp_path, database_url=url)
    with engine_for(settings).begin() as connection:
        connection.execute(text("CREATE TABLE notes (note integer)"))
    return settings


def write_note(connection):
    connection.execute(text("INSERT INTO notes VALUES (1)"))


def notes(settings):
    with engine_for(settings).connect() as connection:
        return connection.scalar(text("SELECT count(*) FROM notes"))


@pytest.mark.parametrize("settings", ["sqlite", "postgres"], indirect=True)
@pytest.mark.parametrize("way", ["run", "read", "probe"])
async def test_work_that_was_given_up_on_never_commits(settings, way):
    told = threading.Event()

    def slow(connection):
        write_note(connection)
        told.wait(PATIENCE_SECONDS)

    with closing(Database(settings)) as database:
        with pytest.raises(DatabaseAway) as failure:
            await getattr(database, way)(slow)
        database.set_away(False)
        told.set()
    assert notes(settings) == 0
    assert str(failure.value) == DATABASE_AWAY


@pytest.mark.parametrize("settings", ["sqlite"], indirect=True)
async def test_a_commit_that_outlasts_the_deadline_is_reported_as_saved(settings):
    disk_answers = threading.Event()

    def with_slow_commit(connection):
        event.listen(connection, "commit", lambda _: disk_answers.wait(PATIENCE_SECONDS))
        write_note(connection)
        return "saved"

    with closing(Database(settings)) as database:
        saving = asyncio.create_task(database.run(with_slow_commit))
        await eventually(lambda: database.away)
        disk_answers.set()
        assert (await saving, notes(settings)) == ("saved", 1)


@pytest.mark.parametrize("settings", ["postgres"], indirect=True)
async def test_a_commit_that_is_never_answered_is_not_said_to_have_failed(settings):
    with engine_for(settings).begin() as connection:
        connection.exec_driver_sql(HELD_COMMITS)
    with closing(Database(settings)) as database, engine_for(settings).begin() as holder:
        holder.execute(text("SELECT pg_advisory_xact_lock(1)"))
        with pytest.raises(DatabaseAway, match="can’t tell whether"):
            await database.run(write_note)
    await eventually(lambda: notes(settings) == 1)
