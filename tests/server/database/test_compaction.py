"""An ended table's record takes the place of its log, and nobody can tell."""

import pytest
from sqlalchemy import update

from ghana_ludo.engine import LEVELS
from ghana_ludo.records.format import record_of, steps_in
from ghana_ludo.records.parser import parse_record
from ghana_ludo.records.validate import validate
from ghana_ludo.server.db.rows import LOG, RECORDS
from ghana_ludo.server.tables import table_log
from ghana_ludo.server.tables.table_log import KEPT_SECONDS
from ghana_ludo.table.policy import IDLE_SECONDS, SLOW
from tests.harness.database.stored_games import log_rows, played_out
from tests.harness.server import Server
from tests.harness.sockets.socket_player import PLAYER, TABLE, play_step
from tests.harness.sockets.tabs import NAMES, assert_whole, eventually, get

SHORT = LEVELS["hard"].with_length("short")


@pytest.fixture(
    scope="module", params=["sqlite", pytest.param("postgresql", marks=pytest.mark.slow)]
)
def _server(request, tmp_path_factory):
    url = "" if request.param == "sqlite" else request.getfixturevalue("postgres").new_database()
    with Server(tmp_path_factory.mktemp("compaction"), database_url=url) as server:
        yield server


def served(server, table):
    return get(server, f"/t/{table.code}/record").body


async def test_a_game_is_compacted_by_itself_and_its_result_and_record_stay(server, tabs):
    guests = [server.guest(name) for name in NAMES]
    table, playing = played_out(server, guests, rules=SHORT), await tabs.game()
    before = await tabs.open(f"/t/{table.code}", guests[0])
    with server.holding(table.code) as (connection, _):
        steps = steps_in(table_log.events(connection, table.code))
    expected = str(record_of(table, steps))
    server.advance(KEPT_SECONDS - 30)
    server.ask("compact")
    assert log_rows(server, table.code) == table.revision + 1

    server.advance(60)
    await eventually(lambda: not log_rows(server, table.code))
    after = await tabs.open(before.path, guests[0])
    assert (after.seating, after.view[:9]) == (before.seating, before.view[:9])
    assert served(server, table) == expected.encode()
    assert validate(parse_record(expected.encode()))[-1].game == server.table(table.code).game
    await assert_whole(server, playing)


async def test_a_deleted_guest_goes_from_a_compacted_game_which_still_verifies(server, tabs):
    guests = [server.guest(name) for name in ("Ama", "Kɔfi  seat r")]
    table = played_out(server, guests, rules=SHORT)
    server.advance(KEPT_SECONDS + 1)
    server.ask("compact")
    before = served(server, table).decode()
    kofi = await tabs.open("/games", guests[1])
    await kofi.refused(kofi.emit(f"{PLAYER}.forget_me"))
    server.advance(KEPT_SECONDS + 1)
    server.ask("compact")
    after = served(server, table)
    assert after.decode() == before.replace("Kɔfi  seat r", "Former player") != before
    assert validate(parse_record(after))[-1].game == table.game
    assert log_rows(server, table.code) == 0
    assert guests[1].id not in server.everything_stored()


async def test_a_rematch_can_be_played_from_a_compacted_table(server, tabs):
    players = await tabs.won_game()
    server.advance(KEPT_SECONDS + 1)
    server.ask("compact")
    assert log_rows(server, players[0].code) == 0
    for player in players:
        await player.act("rematch")
    code = await players[0].until(lambda: players[0].seating["next_code"])
    await play_step([await it.open(f"/t/{code}") for it in players])


async def test_a_slow_games_end_can_be_caught_up_on_for_a_week(server, tabs):
    table = server.played(guests := [server.guest("Ama"), server.guest("Kofi")], policy=SLOW)
    server.advance(IDLE_SECONDS - 60)
    server.ask("compact")
    kofi = await tabs.open(f"/t/{table.code}", guests[1])
    await kofi.emit(f"{TABLE}.report_looking", looking=True)
    assert await kofi.until(lambda: kofi.vars["catch_up"]["lines"])
    server.advance(IDLE_SECONDS)
    server.ask("compact")
    assert log_rows(server, table.code) == 0


async def test_a_log_that_makes_no_record_is_kept_and_holds_up_no_other(tmp_path):
    with Server(tmp_path, setup="tests.harness.database.stored_games:keep_logs") as server:
        broken, sound = (server.played([server.guest("Ama"), server.guest("Kofi")]) for _ in "ab")
        with server.transaction() as connection:
            last = LOG.c.code == broken.code, LOG.c.revision == broken.revision
            connection.execute(update(LOG).where(*last).values(events='[[2,"moved","r","?"]]'))
        server.advance(KEPT_SECONDS + 1)
        server.ask("compact")
        assert [log_rows(server, it.code) for it in (broken, sound)] == [2, 0]
        assert ["log is kept" in line for line in server.errors()] == [True]


@pytest.mark.slow
async def test_compaction_goes_on_through_kills_and_the_next_start_shrinks_the_file(tmp_path):
    with Server(tmp_path, setup="tests.harness.database.stored_games:keep_logs") as first:
        guests = [first.guest(name) for name in NAMES]
        tables = [played_out(first, guests) for _ in range(30)]
        expected = [served(first, it) for it in tables]
        with first.transaction() as connection:
            connection.execute(RECORDS.delete())
        first.stop()
    size, server = first.settings.database_file.stat().st_size, Server(tmp_path, clock=first.clock)
    server.clock.steer(KEPT_SECONDS + 60)

    def left():
        return [rows for it in tables if (rows := log_rows(server, it.code))]

    kills = 0
    while before := len(left()):
        with server:
            await eventually(lambda n=before: len(left()) <= max(0, n - 8))
        kills += 1
        assert set(left()) <= {it.revision + 1 for it in tables}
    with server:
        assert kills > 1
        assert [served(server, it) for it in tables] == expected
        assert server.settings.database_file.stat().st_size < size / 5
