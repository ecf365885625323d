"""What one guest can store, or make the server do again and again, is bounded."""

import gzip
from dataclasses import replace

import pytest
from sqlalchemy import delete

from ghana_ludo.engine import LEVELS
from ghana_ludo.server.db.rows import LOG
from ghana_ludo.server.ops.limits import Limits
from ghana_ludo.state.shared.table_snapshot import TableSnapshot
from ghana_ludo.table.views.game_view import game_view
from tests.harness.database.stored_games import log_rows
from tests.harness.sockets.socket_player import PLAYER, play_step
from tests.harness.sockets.tabs import all_see, assert_whole, get
from tests.harness.table_driver import NOON, TableDriver

MOST = Limits().changes_a_table


async def act_and_wait(player, number, do, **fields):
    await player.act(do, n=number, **fields)
    await player.until(lambda: player.vars.get("acknowledged") == number)


async def test_pauses_stop_adding_rows_and_the_game_goes_on(server, tabs):
    ama, kofi = players = await tabs.game()
    for number in range(1, MOST + 21):
        await act_and_wait(ama, number, "pause" if number % 2 else "resume")
    assert "too often" in ama.notices[0]
    assert log_rows(server, ama.code) == 1 + MOST
    await act_and_wait(kofi, 1, "pause")
    await act_and_wait(ama, 1, "resume")
    await play_step(players)
    await assert_whole(server, players)


async def test_renames_stop_adding_rows_and_leaving_does_not_start_the_count_again(server, tabs):
    host = await tabs.host()
    kofi = await tabs.guest_of(host)
    for number in range(1, MOST + 10):
        await act_and_wait(kofi, number, "sit", name=f"Kofi {number}")
    await act_and_wait(kofi, 1, "leave")
    assert "too often" in await kofi.refused(kofi.act("sit", name="K", avatar="kofi", colour="y"))
    assert log_rows(server, host.code) == 1 + MOST + 1
    await kofi.refused(kofi.emit(f"{PLAYER}.forget_me"))
    server.assert_replays(host.code)


async def test_a_record_is_made_once_and_again_only_when_a_player_is_deleted(server, tabs):
    ama, _ = await tabs.won_game()
    first = get(server, f"{ama.path}/record").text
    await ama.refused(ama.emit(f"{PLAYER}.forget_me"))
    second = get(server, f"{ama.path}/record").text
    assert ("Ama" in first, "Ama" in second) == (True, False)
    with server.transaction() as connection:
        connection.execute(delete(LOG).where(LOG.c.code == ama.code))
    kept = get(server, f"{ama.path}/record", accept_encoding="gzip")
    assert gzip.decompress(kept.body).decode() == second


def test_all_watchers_share_one_view_but_the_player_to_move_has_their_own():
    snapshot = TableSnapshot(TableDriver.friends().table, frozenset(), NOON)
    assert snapshot.view("one", 0) is snapshot.view("kofi", 0) is not snapshot.view("ama", 0)
    assert snapshot.seating("one") is snapshot.seating("another")
    assert (snapshot.seating("one")["me"], snapshot.seating("ama")["me"]) == ("", "r")


@pytest.mark.parametrize("partners", [False, True])
async def test_a_shared_view_is_the_one_that_each_player_would_have_been_sent(
    server, tabs, partners
):
    rules = replace(LEVELS["hard"].with_length("short"), partners=partners)
    players = await tabs.game(4, rules=rules)
    for step in range(40):
        if step % 10 == 9:
            await act_and_wait(players[0], step, "pause")
        table = server.table(players[0].code)
        snapshot = TableSnapshot(table, frozenset(), table.written)
        for guest in "watcher", *(seat.guest for seat in table.seats):
            assert snapshot.view(guest, 0) == game_view(table, guest, table.written, 0).to_wire()
        await act_and_wait(players[0], -step - 1, "resume")
        await all_see(players, lambda p: p.view.version == players[0].view.version)
        await play_step(players)
