"""Nothing that runs on a timer, or as a page opens, reads the whole of a table that grows."""

import pytest

from ghana_ludo.routes import PageRoute
from ghana_ludo.server.db.database import engine_for
from ghana_ludo.server.db.migrations import migrate
from ghana_ludo.server.db.rows import METADATA
from ghana_ludo.server.settings import ServerSettings
from ghana_ludo.server.tables import table_log
from ghana_ludo.server.takedowns import news
from ghana_ludo.table.policy import QUICK, SLOW
from tests.harness.database.query_plans import scanned_tables
from tests.harness.server import Server
from tests.harness.sockets.clubs_and_cups import league_game, started_cup, started_league
from tests.harness.sockets.socket_player import TABLE, play_step
from tests.harness.sockets.tabs import Tabs, all_see, get

#: Rows of these go within minutes, or with what is in play, so their size follows the load alone.
BOUNDED = {"pulse", "workers", "tickets", "takedowns", "push_outbox", "group_tables", "presence"}
#: They are read only by a browser's request for alerts.
UNREAD = {"push_keys"}


@pytest.fixture(params=["sqlite", "postgresql"])
def database_url(request):
    return "" if request.param == "sqlite" else request.getfixturevalue("postgres").new_database()


async def test_no_timer_and_no_page_scans_a_table_that_grows(database_url, tmp_path, site):
    options = {
        "database_url": database_url,
        "setup": "tests.harness.database.query_plans:note_statements",
    }
    with Server(tmp_path, site=site, **options) as server:
        async with Tabs(server) as tabs:
            await use_everything(server, tabs)
        scans = server.ask("call", "tests.harness.database.query_plans:scans_so_far")
        assert server.errors() == []
    assert {sql: tables for sql, tables in scans.items() if set(tables) - BOUNDED} == {}
    unseen = {name for name in METADATA.tables if not any(f" {name}" in sql for sql in scans)}
    assert unseen == UNREAD | (set() if database_url else {"workers", "presence"})


async def use_everything(server, tabs):
    club, (ama, kofi, *_) = await started_league(tabs, 3)
    fixture = await league_game(tabs, ama, kofi)
    await all_see(fixture, lambda it: it.view.status == "playing")
    await fixture[1].act("leave")
    await club.until(lambda: club.vars["standings"]["ever"])
    organiser, _ = await started_cup(tabs, 3)
    slow, friends = await tabs.game(policy=SLOW), await tabs.won_game()
    await play_step(slow)
    await slow[0].emit(f"{TABLE}.report_looking", looking=True)
    strangers, winner = await tabs.won_game(policy=QUICK), friends[0]
    rival = (await winner.open("/games")).vars["rivals"][0]["key"]
    await tabs.open(f"/new?rival={rival}", winner)
    queueing = [await tabs.open("/quick?level=easy") for _ in range(3)]
    await queueing[0].until(lambda: queueing[0].seating)
    await winner.open("/games?games=1&rivals=1")

    places = club.path, organiser.path, ama.path, slow[0].path, strangers[0].path, fixture[0].path
    pages = [it.path for it in PageRoute if not it.parameter]
    for guest in ama, friends[1], strangers[0], None:
        tab = tabs.new(guest)
        tab.follows_redirects = False
        for path in *pages, *places, f"/replay?table={fixture[0].code}":
            assert get(server, path, guest).status in (200, 404)
            await tab.open(path)
    assert get(server, f"{fixture[0].path}/record").status == 200

    await tabs.open("/", ama)
    with server.transaction() as connection:
        news.announce(connection, news.Takedown([slow[0].code], [], "nobody"), server.now())
    for seconds in 0, 200, table_log.KEPT_SECONDS, 40 * 24 * 3600, 400 * 24 * 3600:
        server.advance(seconds)
        server.ask("run_every_job")


def test_a_scan_is_seen_for_what_it_is(database_url, tmp_path):
    migrate(settings := ServerSettings(data_dir=tmp_path, database_url=database_url))
    with engine_for(settings).begin() as connection:
        found = [
            scanned_tables(connection, f"SELECT guest FROM {rows} WHERE {column} = 'a'", ())
            for rows, column in (("seats", "level"), ("rivals", "rival"), ("seats", "code"))
        ]
    assert found == [{"seats"}, {"rivals"}, set()]
