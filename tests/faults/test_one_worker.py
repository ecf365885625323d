"""One process on SQLite, and all that can befall it."""

import asyncio
import shutil
import signal
import sqlite3
from contextlib import closing, contextmanager

import psutil
import pytest

from ghana_ludo import cli
from ghana_ludo.table.policy import IDLE_SECONDS, QUICK, TURN_SECONDS
from ghana_ludo.web.socket_pings import PING_SECONDS, PONG_SECONDS
from tests.harness.server import Server
from tests.harness.sockets.busy_tables import Rush
from tests.harness.sockets.socket_player import TABLE, play_step
from tests.harness.sockets.tabs import (
    Tabs,
    all_see,
    assert_whole,
    eventually,
    get,
    roll_of,
    seat_of,
)

KICK_OR_SPARE = "r:10,yard,yard,yard y:13,yard,yard,yard r"


def told_of_the_database(player):
    return "can’t save" in player.vars["problem"]


@contextmanager
def locked(server):
    with closing(sqlite3.connect(server.settings.database_file, timeout=30)) as intruder:
        intruder.execute("BEGIN EXCLUSIVE")
        yield


@contextmanager
def full(server):
    if not hasattr(psutil, "RLIMIT_FSIZE"):
        pytest.skip("this system cannot limit another process's files")
    process = psutil.Process(server.process.pid)
    usual = process.rlimit(psutil.RLIMIT_FSIZE)
    # No file may be written past its first byte, as if the disk had no block to give.
    process.rlimit(psutil.RLIMIT_FSIZE, (1, usual[1]))
    try:
        yield
    finally:
        process.rlimit(psutil.RLIMIT_FSIZE, usual)


@pytest.mark.parametrize("how", [signal.SIGKILL, signal.SIGTERM], ids=lambda how: how.name)
@pytest.mark.slow
async def test_a_server_ended_in_mid_play_loses_no_move_that_anyone_saw(alone, how):
    server = alone.server
    ama, _ = await alone.game(position=KICK_OR_SPARE)
    await ama.command(roll_of(server, ama, 3))
    question = await ama.until(lambda: ama.view.choices)
    async with Rush(alone) as rush:
        end = server.kill if how == signal.SIGKILL else server.stop
        assert await asyncio.to_thread(end) == -how
        await all_see(rush.players, lambda player: not player.connected)
    server.start()
    await rush.assert_nothing_lost(server)
    await ama.reconnect()
    assert (ama.seating["me"], ama.view.face, ama.view.choices) == ("r", 3, question)


async def test_time_during_which_the_server_was_down_costs_nobody_a_turn_or_a_table(alone):
    server = alone.server
    quick, friends = await alone.game(policy=QUICK), await alone.game()
    server.advance(30)
    server.kill()
    server.advance(2 * IDLE_SECONDS)
    server.start()
    for players in quick, friends:
        for player in players:
            await player.reconnect()
            assert (player.view.status, player.view.version) == ("playing", 0)
            assert 30 < player.view.seconds <= TURN_SECONDS - 28

    server.advance(TURN_SECONDS)
    await quick[0].until(lambda: quick[0].view.story.endswith("ran out of time."))
    await friends[0].until(lambda: friends[0].view.status == "paused")
    await assert_whole(server, quick)


@pytest.mark.parametrize("trouble", [locked, full])
async def test_while_the_file_cannot_be_written_players_are_told_and_nothing_is_half_done(
    alone, trouble
):
    server = alone.server
    ama, kofi = players = await alone.game(position=KICK_OR_SPARE, policy=QUICK)
    before, roll = server.table(ama.code), ama.next_command()
    with trouble(server):
        assert "can’t save" in await ama.refused(ama.command(roll))
        await all_see(players, told_of_the_database)
        assert get(server, "/healthz").status == 503
        latecomer = await alone.open(ama.path)
        assert told_of_the_database(latecomer)
        assert (ama.view.throws, kofi.view.throws) == (0, 0)
        assert server.table(ama.code) == server.replayed(ama.code) == before

    await all_see([*players, latecomer], lambda tab: tab.view and not tab.vars["problem"])
    assert get(server, "/healthz").status == 200
    await ama.command(roll)
    await kofi.until(lambda: kofi.view.throws == 1)
    await assert_whole(server, [*players, latecomer])


async def test_a_move_sent_just_before_the_link_drops_counts_once(alone):
    ama, kofi = players = await alone.game(position=KICK_OR_SPARE)
    roll = ama.next_command()
    await ama.command(roll)
    await ama.reconnect()
    await ama.command(roll)
    await ama.settle()
    await kofi.until(lambda: kofi.view.throws)
    assert (alone.server.table(ama.code).dice.throws, ama.notices) == (1, [])
    await assert_whole(alone.server, players)


async def test_a_client_that_stops_reading_is_cut_off_and_its_table_plays_on(alone):
    server = alone.server
    ama, kofi = players = await alone.game()
    # So that it is the backlog that cuts it off, and no missed ping.
    server.ask("set_pings", 3600, 3600)
    try:
        stuck = await alone.open(ama.path)
    finally:
        server.ask("set_pings", PING_SECONDS, PONG_SECONDS)
    stuck.stop_reading()

    async def is_cut_off():
        await play_step(players)
        if server.ask("held")["tabs"] == len(players):
            return True
        for _ in range(150):
            await stuck.emit(f"{TABLE}.refresh")

    await eventually(is_cut_off, seconds=120)
    await stuck.reconnect()
    await assert_whole(server, [ama, kofi, stuck])


async def test_a_phone_that_stops_answering_pings_is_shown_as_absent_and_forgotten(alone):
    server = alone.server
    ama, kofi = await alone.game()
    server.ask("set_pings", 0.1, 0.5)
    try:
        await kofi.reconnect()
        kofi.stop_reading()
        await ama.until(lambda: not seat_of(ama, "y")["connected"])
    finally:
        server.ask("set_pings", PING_SECONDS, PONG_SECONDS)
    await ama.close()
    await eventually(lambda: not any(server.ask("held").values()))


async def test_a_table_idle_past_reflexs_state_expiry_goes_on_over_the_same_sockets(alone):
    server, hours = alone.server, 3 * 3600
    players = await alone.game()
    server.advance(hours)
    server.ask("age_states", hours)
    await all_see(players, lambda player: player.view.status == "paused")
    for player in players:
        await player.settle()
    await play_step(players)
    await assert_whole(server, players)
    assert [player.notices for player in players] == [[], []]


async def test_a_backup_taken_in_mid_play_restores_to_a_server_that_plays_on(alone, tmp_path):
    backup = tmp_path / "monday.sqlite3"
    async with Rush(alone) as rush:
        seen = [players[0].view.version for players in rush.tables]
        command = ["backup", str(backup), "--data-dir", str(alone.server.settings.data_dir)]
        assert await asyncio.to_thread(cli.main, command) == 0
        await rush.goes_on()
    assert backup.stat().st_mode & 0o077 == 0

    restored = Server(tmp_path, clock=alone.server.clock)
    restored.settings.data_dir.mkdir()
    shutil.copy(backup, restored.settings.database_file)
    with restored:
        async with Tabs(restored) as tabs:
            for old, version in zip(rush.tables, seen, strict=True):
                players = [await tabs.open(player.path, player) for player in old]
                assert players[0].view.version >= version
                await play_step(players)
                await assert_whole(restored, players)
