"""The store, on SQLite and on PostgreSQL."""

import asyncio

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from sqlalchemy import select, text

from ghana_ludo.protocol import commands
from ghana_ludo.server.db.database import engine_for
from ghana_ludo.server.db.migrations import migrate
from ghana_ludo.server.db.rows import CARRIES, GUESTS, METADATA, TICKETS
from ghana_ludo.server.guests import guest_transfer, profiles
from ghana_ludo.server.ops import cleanup
from ghana_ludo.server.quick_match import tickets
from ghana_ludo.server.quick_match.pairing import Queue
from ghana_ludo.server.services import Services
from ghana_ludo.server.settings import CannotStart, ServerSettings
from ghana_ludo.server.tables import repository
from ghana_ludo.table.policy import TURN_SECONDS
from tests.harness.table_driver import CODE, NOON, TableDriver, person

DAY = 24 * 3600


@pytest.fixture(params=["sqlite", "postgresql"])
def settings(request, tmp_path):
    shared = request.param == "postgresql"
    url = request.getfixturevalue("postgres").new_database() if shared else ""
    settings = ServerSettings(data_dir=tmp_path, database_url=url)
    migrate(settings)
    return settings


@pytest.fixture
def connection(settings):
    with engine_for(settings).connect() as connection:
        yield connection


def save(connection, driver, guest, sent):
    before = driver.table
    driver.do(guest, sent)
    repository.save(connection, before, [repository.Change(guest, sent, driver.table)], bytes, 0)


def test_the_migrations_make_the_rows_that_the_code_expects(connection):
    assert compare_metadata(MigrationContext.configure(connection), METADATA) == []


def test_a_table_comes_back_whole_and_its_log_replays_to_it(connection):
    driver = TableDriver.waiting()
    repository.add(connection, driver.table)
    save(connection, driver, "kofi", commands.Sit("Kɔfi 😎'); --", "kofi", "y"))
    save(connection, driver, "ama", commands.Start())
    save(connection, driver, driver.table.seat(driver.turn).guest, driver.throw(6))
    assert repository.load(connection, CODE) == repository.replay(connection, CODE) == driver.table
    assert [event.kind for event in repository.events(connection, CODE)] == ["started", "rolled"]
    assert profiles.open_revisions(connection, ["kofi"]) == {"kofi": {CODE: driver.table.revision}}


def test_of_two_writes_to_one_revision_the_second_changes_nothing(connection):
    first, second = TableDriver.friends(), TableDriver.friends()
    repository.add(connection, first.table)
    save(connection, first, "ama", first.throw(6))
    with pytest.raises(repository.Conflict):
        save(connection, second, "ama", second.throw(1))
    assert repository.load(connection, CODE) == repository.replay(connection, CODE) == first.table


def test_a_deadline_is_found_when_it_is_due_and_not_before(connection):
    repository.add(connection, TableDriver.quick().table)
    due = NOON + TURN_SECONDS
    assert repository.due(connection, due - 0.001, 10) == []
    assert repository.due(connection, due, 10) == [(CODE, due)]


def test_a_ticket_is_seated_once(connection):
    names = "ama", "kofi", "efua"
    for wait, name in enumerate(names):
        profiles.remember(connection, person(name), NOON)
        tickets.take(connection, name, Queue("hard", 2), NOON + wait)
    present = {"hard-2-full": names}
    (table,), left = tickets.seat_waiting(connection, present, NOON, NOON + 5, bytes)
    assert ([seat.guest for seat in table.seats], left[0].guest) == (["ama", "kofi"], "efua")
    assert tickets.seat_waiting(connection, present, NOON, NOON + 5, bytes) == ([], left)


def test_old_tickets_links_and_never_used_guests_go_and_players_stay(connection):
    for name, when in (("ama", NOON), ("efua", NOON), ("yaw", NOON + 31 * DAY)):
        profiles.remember(connection, person(name), when)
        tickets.take(connection, name, Queue("easy", 4), when)
        guest_transfer.make_link(connection, name, when)
    repository.add(connection, TableDriver.friends().table)
    cleanup.delete_expired(connection, NOON + 31 * DAY)
    cleanup.delete_unused_guests(connection, NOON + 31 * DAY)
    columns = GUESTS.c.id, TICKETS.c.guest, CARRIES.c.guest
    kept = [sorted(connection.scalars(select(column))) for column in columns]
    assert kept == [["ama", "yaw"], ["yaw"], ["yaw"]]


def test_the_first_releases_rows_survive_the_later_migrations(settings):
    with engine_for(settings).begin() as connection:
        for name in "alembic_version", *METADATA.tables:
            connection.execute(text(f"DROP TABLE {name}"))
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", "ghana_ludo.server.db:migrations")
        command.upgrade(config, "1")
        # Today's code writes the rows, so it is lent the columns that it names.
        connection.execute(text("ALTER TABLE seats ADD date float"))
        repository.add(connection, table := TableDriver.friends().table)
        connection.execute(text("ALTER TABLE seats DROP date"))
    migrate(settings)
    with engine_for(settings).connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), METADATA) == []
        assert profiles.open_revisions(connection, ["ama"]) == {"ama": {CODE: table.revision}}


async def test_moves_that_share_a_commit_each_get_their_own_answer(settings):
    services = Services(settings)
    drivers = [TableDriver.friends() for _ in range(3)]
    saves = []
    for number, driver in enumerate(drivers):
        driver.table = before = driver.table._replace(code=f"TABLE{number}")
        stored = before._replace(revision=99) if number == 1 else before
        await services.database.run(repository.add, stored)
        driver.do("ama", roll := driver.throw(6))
        saves.append(
            services.writer.save(before, [repository.Change("ama", roll, driver.table)], 3)
        )
    answers = await asyncio.gather(*saves, return_exceptions=True)
    assert [type(answer) for answer in answers] == [set, repository.Conflict, set]
    for driver in drivers[::2]:
        assert await services.database.run(repository.load, driver.table.code) == driver.table
    await services.tasks.stop()
    services.database.close()


def test_a_database_from_a_newer_release_is_refused_untouched(settings):
    def everything():
        with engine_for(settings).connect() as connection:
            names = "alembic_version", *METADATA.tables
            return [connection.execute(text(f"SELECT * FROM {name}")).all() for name in names]

    with engine_for(settings).begin() as connection:
        repository.add(connection, TableDriver.friends().table)
        connection.execute(text("UPDATE alembic_version SET version_num = 'future'"))
    before = everything()
    with pytest.raises(CannotStart, match="newer release"):
        migrate(settings)
    assert everything() == before
