"""People who wait at one level for different games are offered one."""

import asyncio

from ghana_ludo.state.lobby import OFFER_CHANGE_SECONDS
from ghana_ludo.table.policy import ARRIVAL_SECONDS
from tests.harness.sockets.socket_player import LOBBY
from tests.harness.sockets.tabs import all_see

ACCEPT = f"{LOBBY}.accept_offer"


async def queued(tabs, size, length, guest=None):
    player = await tabs.open(f"/quick?level=easy&size={size}&length={length}", guest)
    await player.until(lambda: player.seating or player.vars["ticket"]["level"])
    return player


async def is_offered(player, game, accepted=False):
    expected = game and f"Somebody is waiting: play a {game}", accepted
    ticket = player.vars
    await player.until(
        lambda: (ticket["ticket"]["offer"], ticket["ticket"]["offer_accepted"]) == expected
    )


async def game_of(server, players):
    await all_see(players, lambda it: it.view and it.view.status == "playing")
    (code,) = {player.code for player in players}
    return server.table(code).size, server.table(code).rules.length


async def test_each_is_offered_the_others_game_and_one_yes_is_enough(server, tabs):
    full, short = await queued(tabs, 2, "full"), await queued(tabs, 2, "short")
    await is_offered(full, "Short game for two")
    await is_offered(short, "Full game for two")
    await full.emit(ACCEPT)
    assert await game_of(server, [full, short]) == (2, "short")


async def test_two_who_accept_at_the_same_moment_play_each_other(server, tabs):
    players = [await queued(tabs, 2, "full"), await queued(tabs, 4, "short")]
    await is_offered(players[0], "Short game for four")
    await is_offered(players[1], "Full game for two")
    await asyncio.gather(*(player.emit(ACCEPT) for player in players))
    assert await game_of(server, players) == (2, "full")
    assert [player.notices for player in players] == [[], []]


async def test_two_who_wait_for_four_must_both_accept_a_game_for_two(server, tabs):
    ama, kofi = await queued(tabs, 4, "short"), await queued(tabs, 4, "full")
    await is_offered(ama, "Short game for two")
    await ama.emit(ACCEPT)
    await is_offered(ama, "Short game for two", accepted=True)
    await is_offered(await queued(tabs, 4, "short", ama), "Short game for two", accepted=True)
    await is_offered(kofi, "Short game for two")
    assert (ama.vars["queues"]["easy-4-short"], ama.vars["queues"]["easy-2-short"]) == (1, 0)
    await kofi.emit(ACCEPT)
    assert await game_of(server, [ama, kofi]) == (2, "short")


async def test_an_acceptance_goes_with_its_offer(tabs):
    ama, kofi = await queued(tabs, 4, "full"), await queued(tabs, 4, "short")
    await is_offered(ama, "Full game for two")
    await ama.emit(ACCEPT)
    await is_offered(ama, "Full game for two", accepted=True)
    await kofi.emit(f"{LOBBY}.cancel")
    await is_offered(ama, "")
    assert "no longer waiting" in await ama.refused(ama.emit(ACCEPT))
    efua = await queued(tabs, 2, "full")
    await is_offered(ama, "Full game for two")
    assert efua.seating is None


async def test_a_tap_just_after_the_offer_changed_accepts_nothing(server, tabs):
    ama, _ = await queued(tabs, 2, "full"), await queued(tabs, 4, "full")
    await is_offered(ama, "Full game for four")
    efua = await queued(tabs, 2, "short")
    await is_offered(ama, "Short game for two")
    assert "just changed" in await ama.refused(ama.emit(ACCEPT))
    server.advance(OFFER_CHANGE_SECONDS)
    await ama.emit(ACCEPT)
    assert await game_of(server, [ama, efua]) == (2, "short")


async def test_after_a_no_show_whoever_accepted_is_back_in_their_own_queue(server, tabs):
    ama, no_show = await queued(tabs, 4, "full"), await queued(tabs, 2, "short")
    no_show.follows_redirects = False
    await is_offered(ama, "Short game for two")
    await ama.emit(ACCEPT)
    await ama.until(lambda: ama.seating and ama.vars["is_hydrated"])
    server.advance(2 * ARRIVAL_SECONDS)
    await ama.until(lambda: ama.path.startswith("/quick") and ama.vars["ticket"]["level"])
    assert (ama.vars["ticket"]["size"], ama.vars["ticket"]["length"]) == (4, "full")
    assert ama.vars["ticket"]["seconds"] >= 2 * ARRIVAL_SECONDS
