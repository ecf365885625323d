"""Things that hang rather than stop: PostgreSQL, Redis, a request, and the system's clock."""

import asyncio
import os
import socket
import subprocess
import sys
from contextlib import suppress
from types import SimpleNamespace

import psutil
import psycopg
import pytest

from ghana_ludo.table.policy import QUICK, TURN_SECONDS
from ghana_ludo.web.http_protocol import MOST_HEADER_BYTES, REQUEST_SECONDS
from tests.harness import system_clock
from tests.harness.daemons import frozen
from tests.harness.server import Server, free_port
from tests.harness.sockets.busy_tables import Rush
from tests.harness.sockets.socket_player import LOBBY, ON_LOAD, PLAYER, play_step
from tests.harness.sockets.tabs import Tabs, all_see, assert_whole, eventually, get, roll_of

ONE_OUT = "r:10,yard,yard,yard y:30,yard,yard,yard r"
HOUR = 3600


def is_told(player):
    return "can’t save" in player.vars["problem"]


@pytest.mark.slow
async def test_a_frozen_postgresql_is_reported_and_then_nothing_is_lost(pair, postgres):
    async with Rush(pair) as rush:
        with frozen(postgres.process):
            await all_see(rush.players, is_told)
            assert [get(server, "/healthz").status for server in pair.servers] == [503, 503]
    await all_see(rush.players, lambda player: not is_told(player))
    await rush.assert_nothing_lost(pair.server)


@pytest.mark.slow
async def test_a_tab_that_goes_while_its_page_is_held_up_in_opening_is_seen_to_go(pair, postgres):
    ama, kofi = await pair.game()
    with frozen(postgres.process):
        await ama.emit(ON_LOAD)
        # Answered without the database, and after the server has begun on the page.
        await asyncio.to_thread(get, pair.server, "/nowhere")
        await ama.close()
        await all_see([kofi], is_told)
    await kofi.until(lambda: not all(seat["connected"] for seat in kofi.seating["seats"]))


@pytest.mark.slow
async def test_sigterm_ends_a_server_whose_postgresql_is_frozen(postgres, tmp_path):
    with Server(tmp_path, database_url=postgres.new_database(), metrics=True) as server:
        async with Tabs(server) as tabs:
            ama, _ = await tabs.game(position=ONE_OUT)
            with frozen(postgres.process):
                await eventually(lambda: "database_up 0.0" in get(server, "/metrics").text)
                await ama.command(ama.next_command())
                assert await asyncio.to_thread(server.stop) is not None


async def test_a_read_only_database_counts_as_away(pair, postgres):
    def set_read_only(on):
        name = pair.server.settings.database_url.rpartition("/")[2]
        with psycopg.connect(postgres.url("postgres"), autocommit=True) as admin:
            admin.execute(f"ALTER DATABASE {name} SET default_transaction_read_only = {on}")
            ending = "SELECT pg_terminate_backend(pid) FROM pg_stat_activity WHERE datname = %s"
            admin.execute(ending, [name])

    players = await pair.game()
    set_read_only(True)
    try:
        await all_see(players, is_told)
        assert get(pair.server, "/healthz").status == 503
    finally:
        set_read_only(False)
    await all_see(players, lambda player: not is_told(player))
    await play_step(players)
    await assert_whole(pair.server, players)


async def test_with_redis_frozen_play_goes_on_and_a_deleted_guest_is_gone_everywhere(pair, redis):
    gone, (here, there) = pair.server.guest("Nana Gone"), pair.servers
    players = await pair.game()
    deleting, linking = [await pair.open("/games", gone, on=server) for server in (here, there)]
    idle = await pair.open("/quick?level=medium", gone, on=there)
    with frozen(redis.process):
        assert "deleted" in await deleting.refused(deleting.emit(f"{PLAYER}.forget_me"))
        await linking.open("/keep")
        await idle.emit(f"{LOBBY}.heartbeat")
        await linking.until(lambda: linking.vars["player_link"])
        assert linking.vars["name"] != "Nana Gone"
        await idle.until(lambda: idle.vars["name"] != "Nana Gone")
        await play_step(players)
        await eventually(lambda: '"redis":"away"' in get(here, "/healthz").text)
    await assert_whole(here, players)


@pytest.mark.slow
async def test_workers_end_and_free_the_port_when_the_main_process_is_killed(
    postgres, redis, tmp_path
):
    address = SimpleNamespace(port=free_port())
    flags = "--host", "127.0.0.1", "--port", str(address.port), "--workers", "2"
    flags += "--data-dir", tmp_path
    urls = {"GHANA_LUDO_DATABASE_URL": postgres.new_database(), "GHANA_LUDO_REDIS_URL": redis.url}
    with subprocess.Popen(  # noqa: ASYNC220  Nothing else is running to be held up.
        [sys.executable, "-m", "ghana_ludo", "serve", *flags],
        env=os.environ | urls,
        stderr=subprocess.PIPE,
    ) as main:
        try:
            for _ in range(2):
                next(line for line in main.stderr if b"Redis is connected" in line)
            assert get(address, "/healthz").status == 200
            children = psutil.Process(main.pid).children()
        finally:
            main.kill()

    def port_is_free():
        with suppress(OSError), socket.create_server(("127.0.0.1", address.port)):
            return True

    try:
        await eventually(port_is_free)
    finally:
        for child in children:
            with suppress(psutil.NoSuchProcess):
                child.kill()


async def test_endless_headers_are_refused_before_they_are_all_read(alone):
    reader, writer = await asyncio.open_connection("127.0.0.1", alone.server.port)
    writer.write(b"GET /healthz HTTP/1.1\r\nhost: x\r\nlong: " + b"x" * MOST_HEADER_BYTES)
    assert await asyncio.wait_for(reader.readline(), 10) == b"HTTP/1.1 400 Bad Request\r\n"
    writer.close()


@pytest.mark.slow
async def test_a_half_sent_request_is_closed_and_a_players_socket_is_not(alone):
    players, half = await alone.game(), b"GET /healthz HTTP/1.1\r\nhost: x\r\n"

    async def closed_after(*parts):
        reader, writer = await asyncio.open_connection("127.0.0.1", alone.server.port)
        for part in parts:
            writer.write(part)
            if part.endswith(b"\r\n\r\n"):
                await reader.readuntil(b"}")
        rest = await asyncio.wait_for(reader.read(), 3 * REQUEST_SECONDS)
        writer.close()
        return rest

    ways = (), (half,), (half + b"\r\n", half)
    assert await asyncio.gather(*(closed_after(*parts) for parts in ways)) == [b""] * 3
    await play_step(players)


async def plays_a_lone_move_by_its_timer(tabs):
    # By the server's own time, as a real table is: a restart can leave that behind the test's.
    now = tabs.server.ask("call", "tests.harness.system_clock:tables_time")
    ama, kofi = await tabs.game(position=ONE_OUT, now=now)
    await ama.command(roll_of(tabs.server, ama, 2) | {"auto": True})
    await kofi.until(lambda: kofi.view.mine)
    return kofi.view.seconds <= TURN_SECONDS + 5


async def has_looked_at_the_clock(server):
    def written():
        return server.ask("call", "tests.harness.system_clock:last_contact_written")

    before = written()
    await eventually(lambda: written() > before)


@pytest.mark.slow
@pytest.mark.parametrize("error", [HOUR, -HOUR])
async def test_a_jump_of_the_system_clock_costs_no_turn_running_or_across_a_restart(
    tmp_path, error
):
    server = Server(tmp_path, setup="tests.harness.system_clock:use")
    system_clock.set_error(server, 0)
    with server:
        async with Tabs(server) as tabs:
            ama, _ = await tabs.game(position=ONE_OUT, policy=QUICK)
            for wrong_by, restart in (error, False), (0, False), (error, True), (0, True):
                system_clock.set_error(server, wrong_by)
                if restart:
                    server.restart()
                await has_looked_at_the_clock(server)
                await ama.reconnect()
                assert (ama.view.version, 0 < ama.view.seconds <= TURN_SECONDS + 5) == (0, True)
                assert await plays_a_lone_move_by_its_timer(tabs)
    assert server.errors() == []


@pytest.mark.slow
async def test_a_server_that_joins_with_its_clock_ahead_costs_no_turn(postgres, tmp_path):
    shared = {"database_url": postgres.new_database(), "setup": "tests.harness.system_clock:use"}
    right, wrong = (Server(tmp_path / str(seed), seed=seed, **shared) for seed in (1, 2))
    system_clock.set_error(right, 0)
    system_clock.set_error(wrong, HOUR)
    with right:
        async with Tabs(right) as tabs:
            ama, kofi = await tabs.game(position=ONE_OUT, policy=QUICK)
            with wrong:
                for server in right, wrong:
                    await has_looked_at_the_clock(server)
                    await ama.reconnect(server.url)
                    assert (ama.view.version, 0 < ama.view.seconds <= TURN_SECONDS + 5) == (0, True)
                # While the second server started, this process answered no pings.
                await kofi.reconnect()
                await play_step([ama, kofi])
                await assert_whole(right, [ama, kofi])
