"""Two servers that share PostgreSQL and Redis. Each table has a player on each."""

import asyncio
import subprocess
from collections import Counter
from contextlib import contextmanager

from ghana_ludo.cli import main
from ghana_ludo.server.db.backup import PG_DUMP
from ghana_ludo.server.tables import table_log
from ghana_ludo.table.policy import QUICK, TURN_SECONDS
from tests.harness.sockets.busy_tables import Rush
from tests.harness.sockets.socket_player import PLAYER, play_step
from tests.harness.sockets.tabs import ONE_TO_WIN, all_see, assert_whole, eventually, get, seat_of
from tests.harness.sockets.voice import WEBM, WORDS, fetch, mark_heard, notes_of, send


@contextmanager
def stopped(daemon):
    daemon.stop()
    try:
        yield
    finally:
        daemon.start()


async def advance(servers, seconds):
    """All of them at the same moment."""
    servers[0].clock.steer(seconds)
    await asyncio.gather(*(asyncio.to_thread(server.sync_clock) for server in servers))


async def test_friends_on_different_workers_meet_play_and_see_each_other_leave(pair):
    ama = await pair.host()
    kofi = await pair.guest_of(ama)
    assert ama.url != kofi.url
    await all_see([ama, kofi], lambda tab: all(s["connected"] for s in tab.seating["seats"]))
    await ama.act("start")
    await all_see([ama, kofi], lambda player: player.view.status == "playing")
    for _ in range(30):
        await play_step([ama, kofi])
    await assert_whole(pair.server, [ama, kofi])
    await kofi.close()
    await ama.until(lambda: not seat_of(ama, "y")["connected"])


async def test_every_command_sent_twice_and_from_two_tabs_counts_once(pair):
    players = await pair.game()
    twins = {
        p: await pair.open(p.path, p, on=s)
        for p, s in zip(players, pair.servers[::-1], strict=True)
    }
    assert all(player.url != twin.url for player, twin in twins.items())
    everyone, steps = [*players, *twins.values()], 60
    for version in range(steps):
        mover = next(player for player in players if player.view.mine)
        # Each tab has its own idea of the throw or the move.
        sends = [(tab, tab.next_command()) for tab in (mover, twins[mover])]
        await asyncio.gather(*(tab.command(command) for tab, command in sends * 2))
        await all_see(everyone, lambda tab, v=version: tab.view.version > v)
    for tab in everyone:
        await tab.settle()
    assert pair.server.table(players[0].code).version == steps
    await assert_whole(pair.server, everyone)


async def test_a_deadline_that_two_workers_reach_together_fires_once(pair):
    tables = [await pair.game(policy=QUICK) for _ in range(8)]
    await advance(pair.servers, TURN_SECONDS + 5)
    for players in tables:
        await all_see(players, lambda player: player.view.version)
        await assert_whole(pair.server, players)
        with pair.server.transaction() as connection:
            kinds = [event.kind for event in table_log.events(connection, players[0].code)]
        assert kinds == ["started", "skipped"]


async def test_two_workers_report_a_lost_connection_once_each_way(pair):
    ama, kofi = await pair.game(policy=QUICK, position=ONE_TO_WIN)
    server, before = pair.server, pair.server.table(ama.code)
    await ama.close()
    await eventually(lambda: server.table(kofi.code).mover.offline_since)
    await ama.reconnect()
    await eventually(lambda: not server.table(kofi.code).mover.offline_since)
    await kofi.settle()
    assert server.table(kofi.code).revision == before.revision + 2


async def test_two_workers_seat_each_ticket_exactly_once(pair):
    players = await asyncio.gather(*(pair.open("/quick?level=hard") for _ in range(24)))
    await all_see(players, lambda player: player.view and player.view.status == "playing")
    assert set(Counter(player.code for player in players).values()) == {2}
    for player in players:
        await player.open("/games")
        assert len(player.vars["open_games"]) == 1


async def test_a_guest_deleted_on_one_worker_is_gone_on_the_other(pair):
    ama, kofi = await pair.game()
    deleting = await pair.open("/games", ama, on=next(s for s in pair.servers if s.url != ama.url))
    await deleting.emit(f"{PLAYER}.forget_me")
    await all_see([ama, kofi], lambda tab: seat_of(tab, "r")["name"] == "Former player")
    await ama.until(lambda: not ama.seating["me"])
    pair.server.assert_replays(kofi.code)


async def test_play_goes_on_while_redis_is_stopped_and_after_it_starts(pair, redis):
    async with Rush(pair) as rush:
        with stopped(redis):
            await rush.goes_on(4)
            health = get(pair.server, "/healthz")
            assert (health.status, health.text) == (200, '{"database":"up","redis":"away"}')
        for server in pair.servers:
            await eventually(lambda s=server: '"redis":"up"' in get(s, "/healthz").text)
        await rush.goes_on()
    await rush.assert_nothing_lost(pair.server)


async def test_while_postgresql_restarts_players_are_told_and_lose_no_move_and_no_time(
    pair, postgres
):
    idle = await pair.game(policy=QUICK)
    async with Rush(pair) as rush:
        with stopped(postgres):
            await all_see(rush.players, lambda player: "can’t save" in player.vars["problem"])
            assert [get(server, "/healthz").status for server in pair.servers] == [503, 503]
            mover = next(player for player in idle if player.view.mine)
            assert "can’t save" in await mover.refused(mover.command(mover.next_command()))
            await advance(pair.servers, 10 * TURN_SECONDS)
    await all_see([*idle, *rush.players], lambda player: not player.vars["problem"])
    await rush.assert_nothing_lost(pair.server)
    for player in idle:
        await player.reconnect()
        assert (player.view.version, player.view.status) == (0, "playing")
        assert player.view.seconds > 10


async def test_when_a_worker_is_killed_in_mid_play_its_players_go_on_at_the_other(pair):
    survivor, doomed = pair.servers
    stays, goes = await pair.game()
    await stays.until(lambda: seat_of(stays, "y")["connected"])
    async with Rush(pair) as rush:
        await asyncio.to_thread(doomed.kill)
        await all_see(rush.players, lambda p: p.url == survivor.url or not p.connected)
    await rush.assert_nothing_lost(survivor)
    assert goes.url == doomed.url
    await stays.until(lambda: not seat_of(stays, "y")["connected"])


async def test_a_voice_note_crosses_workers_with_or_without_redis_and_is_in_no_dump(pair, redis):
    ama, kofi = await pair.game()
    first, second = pair.servers
    send(first, ama)
    (note,) = await notes_of(kofi)
    assert fetch(second, kofi, note).body == WEBM
    dump = await asyncio.to_thread(subprocess.getoutput, f"{PG_DUMP} {first.settings.database_url}")
    assert (ama.code in dump, WORDS.hex() in dump) == (True, False)
    mark_heard(first, kofi, note)
    await notes_of(kofi, 0)
    with stopped(redis):
        send(second, kofi)
        assert fetch(first, ama, *await notes_of(ama)).body == WEBM


async def test_a_bar_and_a_removal_reach_the_pages_of_every_worker(pair):
    players = await pair.game(3)
    database = "--database-url", pair.server.settings.database_url
    remove = ["remove", players[0].code, "--yes", *database]
    assert await asyncio.to_thread(main, [*remove, "--bar"]) == 0
    await all_see(players, lambda tab: seat_of(tab, "r")["name"] == "Former player")
    assert await asyncio.to_thread(main, remove) == 0
    await all_see(players, lambda tab: "owner has removed" in tab.vars["problem"])
