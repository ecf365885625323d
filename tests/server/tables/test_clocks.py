"""Deadlines are stored with the table, and fire with nobody asking."""

import pytest

from ghana_ludo.table.policy import IDLE_SECONDS, PATIENCE_SECONDS, QUICK, TURN_SECONDS
from tests.harness.sockets.socket_player import play_step
from tests.harness.sockets.tabs import all_see, assert_whole, eventually, roll_of, seat_of

ONE_OUT = "r:10,yard,yard,yard y:30,yard,yard,yard r"
# Real time passes too, so tests keep well to either side of a deadline.
MARGIN = 30
A_WHOLE_TURN = TURN_SECONDS + MARGIN


async def test_among_friends_a_clock_at_zero_suspends_until_the_late_player_acts(server, tabs):
    ama, kofi = players = await tabs.game(position=ONE_OUT, die=3)
    server.advance(TURN_SECONDS - MARGIN)
    await kofi.reconnect()
    assert kofi.view.status == "playing"
    assert 0 < kofi.view.seconds <= MARGIN

    server.advance(2 * MARGIN)
    await kofi.until(lambda: (kofi.seating["late"] or {}).get("name") == "Ama")
    assert (kofi.view.status, kofi.view.position) == ("paused", ONE_OUT)
    await ama.until(lambda: ama.view.status == "paused")
    await play_step(players)
    assert kofi.view.status == "playing"
    await assert_whole(server, players)


async def test_a_pause_keeps_the_die_and_the_time_left(server, tabs):
    ama, kofi = players = await tabs.game(position=ONE_OUT, die=3)
    server.advance(MARGIN)
    await kofi.act("pause")
    await ama.until(lambda: ama.view.prompt == "Paused by Kofi")
    left = ama.view.seconds
    server.advance(3600)
    await ama.act("resume")
    await all_see(players, lambda player: player.view.story == "Ama resumed the game.")
    assert (ama.view.face, ama.view.task) == (3, "move")
    assert ama.view.seconds == pytest.approx(left, abs=5)
    assert left <= TURN_SECONDS - MARGIN


async def test_after_five_minutes_all_the_others_can_go_on_without_a_late_player(server, tabs):
    start = "r:10,yard,yard,yard g:20,yard,yard,yard y:30,yard,yard,yard"
    _, kofi, efua = await tabs.game(3, position=f"{start} r")
    server.advance(A_WHOLE_TURN)
    assert "five minutes" in await kofi.refused(kofi.act("goon"))
    server.advance(PATIENCE_SECONDS + MARGIN)
    await kofi.act("goon")
    await kofi.until(lambda: "to agree" in kofi.seating["late"]["note"])
    await efua.act("goon")
    await kofi.until(lambda: kofi.view.status == "playing")
    assert kofi.view.position.endswith("g:20,yard,yard,yard y:30,yard,yard,yard g")


async def test_in_a_quick_match_three_turns_that_run_out_forfeit_the_seat(server, tabs):
    ama, kofi = players = await tabs.game(
        position="r:yard,yard,yard,yard y:yard,yard,yard,yard r", policy=QUICK
    )
    assert "among friends" in await ama.refused(ama.act("pause"))
    for warning in "You missed a turn", "Last warning":
        server.advance(A_WHOLE_TURN)
        await ama.until(lambda w=warning: ama.seating["warning"].startswith(w))
        await kofi.until(lambda: kofi.view.mine)
        await kofi.command(roll_of(server, kofi, 2))
        await ama.until(lambda: ama.view.mine)
    server.advance(A_WHOLE_TURN)
    await kofi.until(lambda: kofi.view.prompt == "Kofi wins!")
    await assert_whole(server, players)


async def test_a_game_or_a_waiting_table_untouched_for_a_week_is_cancelled(server, tabs):
    players = await tabs.game()
    host = await tabs.host()
    for player in *players, host:
        await player.close()
    server.advance(IDLE_SECONDS - 3600)
    assert not any(server.table(tab.code).ended for tab in (players[0], host))
    server.advance(2 * 3600)
    for tab in players[0], host:
        await tab.reconnect()
        assert tab.view.status == "cancelled"
        assert "for a week" in tab.view.story
        assert tab.seating["places"] == []
        assert tab.seating["secret"] == server.table(tab.code).dice.secret


async def test_the_referee_plays_a_lone_move_by_its_own_timer(server, tabs):
    ama, kofi = await tabs.game(position=ONE_OUT)
    await ama.command(roll_of(server, ama, 2) | {"auto": True})
    await kofi.until(lambda: kofi.view.mine)
    assert kofi.events[-1][1:4] == ("moved", "r", "10>12")
    await assert_whole(server, [ama, kofi])


async def test_autoplay_is_public_plays_the_seat_and_gives_it_back(server, tabs):
    ama, kofi = await tabs.game(position=ONE_OUT, die=3)
    await ama.act("autoplay", on=True)
    await kofi.until(lambda: seat_of(kofi, "r")["autoplay"])
    server.advance(5)
    await kofi.until(lambda: kofi.view.mine)
    await ama.act("autoplay", on=False)
    await kofi.until(lambda: not seat_of(kofi, "r")["autoplay"])


async def test_the_computer_never_steps_in_for_a_lost_connection(server, tabs):
    ama, kofi = await tabs.game(position=ONE_OUT, die=3)
    await ama.close()
    for _ in range(3):
        server.advance(PATIENCE_SECONDS)
    await kofi.settle()
    assert (kofi.view.position, seat_of(kofi, "r")["autoplay"]) == (ONE_OUT, False)


@pytest.mark.parametrize("strength", ["regular", "master"])
async def test_a_computer_plays_only_while_a_person_is_connected(server, tabs, strength):
    guests = server.guest("Ama"), server.guest("Kofi")
    table = server.game(guests, position="r:10,yard,yard,yard y:30,35,yard,yard y", die=3)
    computer = table.seat("y")._replace(guest="", computer=strength)
    code = server.put(table.with_seat(computer).with_clock(auto_action_at=server.now())).code
    await eventually(lambda: server.table(code).clock.resting)
    server.advance(3600)
    assert server.table(code).game == table.game

    ama = await tabs.open(f"/t/{code}", guests[0])
    server.advance(5)
    await ama.until(lambda: ama.view.mine)
    server.assert_replays(code)
