"""The store, on SQLite and on PostgreSQL."""

import asyncio
import json

import pytest
from alembic import command
from alembic.autogenerate import compare_metadata
from alembic.config import Config
from alembic.runtime.migration import MigrationContext
from sqlalchemy import MetaData, create_engine, select, text

from ghana_ludo.protocol import commands
from ghana_ludo.server.clubs import honours, membership, totals
from ghana_ludo.server.cups import cup_store
from ghana_ludo.server.db.database import engine_for
from ghana_ludo.server.db.migrations import migrate
from ghana_ludo.server.db.rows import GUESTS, METADATA, TICKETS
from ghana_ludo.server.guests import player_links, profiles
from ghana_ludo.server.ops import cleanup
from ghana_ludo.server.quick_match import tickets
from ghana_ludo.server.quick_match.pairing import Queue
from ghana_ludo.server.services import Services
from ghana_ludo.server.settings import CannotStart, ServerSettings
from ghana_ludo.server.tables import repository, table_log
from ghana_ludo.table.policy import TURN_SECONDS
from tests.harness.database.stored_games import add_to_old_schema
from tests.harness.table_driver import CODE, NOON, TableDriver, person
from tests.released.test_released import AMA, FIRST, SECOND, THIRD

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
    assert repository.load(connection, CODE) == table_log.replay(connection, CODE) == driver.table
    assert [event.kind for event in table_log.events(connection, CODE)] == ["started", "rolled"]
    assert profiles.open_revisions(connection, ["kofi"]) == {"kofi": {CODE: driver.table.revision}}


def test_of_two_writes_to_one_revision_the_second_changes_nothing(connection):
    first, second = TableDriver.friends(), TableDriver.friends()
    repository.add(connection, first.table)
    save(connection, first, "ama", first.throw(6))
    with pytest.raises(repository.Conflict):
        save(connection, second, "ama", second.throw(1))
    assert repository.load(connection, CODE) == table_log.replay(connection, CODE) == first.table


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


def test_old_tickets_and_never_used_guests_go_and_those_with_a_seat_or_a_link_stay(connection):
    for name, when in (("ama", NOON), ("efua", NOON), ("ebo", NOON), ("yaw", NOON + 31 * DAY)):
        profiles.remember(connection, person(name), when)
        tickets.take(connection, name, Queue("easy", 4), when)
    player_links.find_or_make(connection, "ebo", "ebo", "key")
    repository.add(connection, TableDriver.friends().table)
    cleanup.delete_expired(connection, NOON + 31 * DAY)
    cleanup.delete_unused_guests(connection, NOON + 31 * DAY)
    columns = GUESTS.c.id, TICKETS.c.guest
    kept = [sorted(connection.scalars(select(column))) for column in columns]
    assert kept == [["ama", "ebo", "yaw"], ["yaw"]]


def test_the_first_releases_rows_survive_the_later_migrations(settings):
    with engine_for(settings).begin() as connection:
        for name in "alembic_version", *METADATA.tables:
            connection.execute(text(f"DROP TABLE {name}"))
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", "ghana_ludo.server.db:migrations")
        command.upgrade(config, "1")
        add_to_old_schema(connection, table := TableDriver.friends().table)
    migrate(settings)
    with engine_for(settings).connect() as connection:
        assert compare_metadata(MigrationContext.configure(connection), METADATA) == []
        assert profiles.open_revisions(connection, ["ama"]) == {"ama": {CODE: table.revision}}


def restore(release, settings):
    """Puts a released SQLite file's rows in either database, under that release's schema."""
    old = create_engine(f"sqlite:///file:{release / 'ghana-ludo.sqlite3'}?immutable=1&uri=true")
    with old.connect() as source, engine_for(settings).begin() as connection:
        for name in "alembic_version", *METADATA.tables:
            connection.execute(text(f"DROP TABLE {name}"))
        config = Config(attributes={"connection": connection})
        config.set_main_option("script_location", "ghana_ludo.server.db:migrations")
        command.upgrade(config, MigrationContext.configure(source).get_current_revision())
        (schema := MetaData()).reflect(connection)
        for rows in (it for it in schema.sorted_tables if it.name != "alembic_version"):
            connection.execute(rows.delete())
            for row in source.execute(select(rows)):
                connection.execute(rows.insert().values(row._asdict()))


@pytest.mark.parametrize("release", [FIRST, SECOND, THIRD], ids=lambda it: it.name)
def test_a_released_database_keeps_its_games_and_the_browsers_that_were_moved(settings, release):
    restore(release, settings)
    ama, second = profiles.hashed(AMA), profiles.hashed("second browser")
    with engine_for(settings).begin() as connection:
        connection.execute(
            text("INSERT INTO browsers VALUES (:id, :ama)"), {"id": second, "ama": ama}
        )
    migrate(settings)
    with engine_for(settings).begin() as connection:
        assert compare_metadata(MigrationContext.configure(connection), METADATA) == []
        assert profiles.ids_of(connection, ama) == [ama, second]
        assert player_links.keeping(connection, ama, second)["browsers"] == 2
        player_links.replace(connection, ama, second, "key")
        assert [profiles.guest_of(connection, it) == ama for it in (ama, second)] == [False, True]
        codes = profiles.codes_of(connection, ama)
        assert len(repository.load_all(connection, codes)) == len(codes) > 0


def test_a_released_club_has_the_honours_that_it_had_won(settings):
    restore(SECOND, settings)
    with engine_for(settings).begin() as connection:
        club = connection.scalar(text("SELECT id FROM clubs"))
        (winner,) = connection.scalars(text("SELECT guest FROM club_results WHERE won = 1"))
        cup = json.loads(connection.scalar(text("SELECT data FROM cups")))
        for matches in cup["rounds"]:
            for match in matches:
                match[3:5] = "played", 1
        ended = {"club": club, "data": json.dumps(cup | {"club": club})}
        connection.execute(text("UPDATE cups SET club = :club, data = :data"), ended)
    migrate(settings)
    with engine_for(settings).begin() as connection:
        won = {it.kind: it.guest for it in honours.of_club(connection, club, 1_900_000_000).rows}
        ever = totals.read(connection, membership.load(connection, club), totals.EVER)
        assert (ever.pop(winner)[:2], [it[:2] for it in ever.values()]) == ((1, 1), [(0, 1)])
        assert won == {"month": winner, "cup": cup["entrants"][1][0]}
        stored = cup_store.load(connection, cup["code"])
        assert (stored.rules.level, stored.rules.length) == (cup["level"], cup["length"])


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
