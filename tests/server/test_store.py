"""The store, on SQLite and on PostgreSQL."""

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext
from sqlalchemy import select, text

from ghana_ludo.server import carrying, guests, store, tickets, tidying
from ghana_ludo.server.database import engine_for
from ghana_ludo.server.migrations import migrate
from ghana_ludo.server.pairing import Queue
from ghana_ludo.server.rows import CARRIES, GUESTS, METADATA, TICKETS
from ghana_ludo.server.settings import CannotStart, Settings
from ghana_ludo.table import commands
from ghana_ludo.table.policy import TURN_SECONDS
from tests.harness.sitting import CODE, NOON, Sitting, person

DAY = 24 * 3600


@pytest.fixture(params=["sqlite", "postgresql"])
def settings(request, tmp_path):
    shared = request.param == "postgresql"
    url = request.getfixturevalue("postgres").new_database() if shared else ""
    settings = Settings(data_dir=tmp_path, database_url=url)
    migrate(settings)
    return settings


@pytest.fixture
def connection(settings):
    with engine_for(settings).connect() as connection:
        yield connection


def save(connection, sitting, guest, command):
    before = sitting.table
    sitting.do(guest, command)
    store.save(connection, before, [store.Change(guest, command, sitting.table)], bytes)


def test_the_migrations_make_the_rows_that_the_code_expects(connection):
    assert compare_metadata(MigrationContext.configure(connection), METADATA) == []


def test_a_table_comes_back_whole_and_its_log_replays_to_it(connection):
    sitting = Sitting.waiting()
    store.add(connection, sitting.table)
    save(connection, sitting, "kofi", commands.Sit("Kɔfi 😎'); --", "kofi", "y"))
    save(connection, sitting, "ama", commands.Start())
    save(connection, sitting, sitting.table.seat(sitting.turn).guest, sitting.throw(6))
    assert store.load(connection, CODE) == store.replay(connection, CODE) == sitting.table
    assert [event.kind for event in store.events(connection, CODE)] == ["started", "rolled"]
    assert guests.open_tables(connection, "kofi") == [sitting.table]


def test_of_two_writes_to_one_revision_the_second_changes_nothing(connection):
    first, second = Sitting.friends(), Sitting.friends()
    store.add(connection, first.table)
    save(connection, first, "ama", first.throw(6))
    with pytest.raises(store.Conflict):
        save(connection, second, "ama", second.throw(1))
    assert store.load(connection, CODE) == store.replay(connection, CODE) == first.table


def test_a_deadline_is_found_when_it_is_due_and_not_before(connection):
    store.add(connection, Sitting.quick().table)
    due = NOON + TURN_SECONDS
    assert store.due(connection, due - 0.001, 10) == []
    assert store.due(connection, due, 10) == [(CODE, due)]


def test_a_ticket_is_seated_once(connection):
    names = "ama", "kofi", "efua"
    for wait, name in enumerate(names):
        tickets.take(connection, person(name), Queue("hard", 2), NOON + wait)
    present = {"hard-2": names}
    (table,), left = tickets.seat_waiting(connection, present, NOON, NOON + 5, bytes)
    assert ([seat.guest for seat in table.seats], left["hard-2"]) == (["ama", "kofi"], 1)
    assert tickets.seat_waiting(connection, present, NOON, NOON + 5, bytes) == ([], left)


def test_old_tickets_links_and_never_used_guests_go_and_players_stay(connection):
    for name, when in (("ama", NOON), ("efua", NOON), ("yaw", NOON + 31 * DAY)):
        guests.remember(connection, person(name), when)
        tickets.take(connection, person(name), Queue("easy", 4), when)
        carrying.make_link(connection, name, when)
    store.add(connection, Sitting.friends().table)
    tidying.tidy(connection, NOON + 31 * DAY)
    tidying.drop_unused_guests(connection, NOON + 31 * DAY)
    columns = GUESTS.c.id, TICKETS.c.guest, CARRIES.c.guest
    kept = [sorted(connection.scalars(select(column))) for column in columns]
    assert kept == [["ama", "yaw"], ["yaw"], ["yaw"]]


def test_a_database_from_a_newer_release_is_refused_untouched(settings):
    def everything():
        with engine_for(settings).connect() as connection:
            names = "alembic_version", *METADATA.tables
            return [connection.execute(text(f"SELECT * FROM {name}")).all() for name in names]

    with engine_for(settings).begin() as connection:
        store.add(connection, Sitting.friends().table)
        connection.execute(text("UPDATE alembic_version SET version_num = 'future'"))
    before = everything()
    with pytest.raises(CannotStart, match="newer release"):
        migrate(settings)
    assert everything() == before
