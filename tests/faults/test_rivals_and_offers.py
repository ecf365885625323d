"""Rivals and quick match's offers, for people on different workers."""

import asyncio

import pytest

from ghana_ludo.server.rivals import play_again, rival_list
from tests.harness.sockets.rivals import invitations, key_of, scores, tap
from tests.harness.sockets.socket_player import LOBBY
from tests.harness.sockets.tabs import all_see

pytestmark = pytest.mark.slow


async def test_rivals_who_all_tap_at_once_end_at_one_table(pair):
    for _ in range(8):
        guests = [pair.server.guest(name) for name in ("Ama", "Kofi", "Efua")]
        pair.server.played(guests)
        tabs = [await pair.open("/", guest) for guest in (*guests, guests[0])]
        keys = map(key_of, tabs, ("Kofi", "Ama", "Kofi", "Kofi"))
        await asyncio.gather(*map(tap, tabs, list(keys)))
        assert len({tab.code for tab in tabs}) == 1
        await all_see(tabs, lambda tab: len(tab.seating["seats"]) == 3 and not tab.vars["invited"])
        pair.server.assert_replays(tabs[0].code)


async def test_games_of_one_pair_that_end_together_on_two_workers_all_count(pair):
    guests = [pair.server.guest("Ama"), pair.server.guest("Kofi")]
    games = [await pair.game(guests[:: 1 if number % 3 else -1]) for number in range(6)]
    await asyncio.gather(*(game[number % 2].act("leave") for number, game in enumerate(games)))
    await all_see([game[0] for game in games], lambda tab: tab.view.status == "finished")
    assert scores(await pair.open("/", guests[0])) == [("Kofi", 3, 3)]


async def test_a_home_page_finds_an_invitation_of_which_no_message_told(pair):
    server = pair.server
    ama, kofi = guests = [server.guest("Ama"), server.guest("Kofi")]
    server.played(guests)
    key, home = key_of(await pair.open("/", ama), "Kofi"), await pair.open("/", kofi)
    with server.transaction() as connection:
        code, *_ = play_again.find_or_set(connection, ama.id, key, server.now(), server.entropy)
    await home.until(lambda: invitations(home) == {"Ama": code})
    with server.transaction() as connection:
        rival_list.remove(connection, ama.id, key)
    await home.until(lambda: home.vars["rivals"] == [])


@pytest.mark.parametrize("sizes", [(2, 2), (2, 4), (4, 4)])
async def test_two_who_accept_at_once_on_two_workers_are_matched_once(pair, sizes):
    players = [
        await pair.open(f"/quick?level=medium&size={size}&length={length}")
        for size, length in zip(sizes, ("full", "short"), strict=True)
    ]
    await all_see(players, lambda player: player.vars["ticket"]["offer"])
    await asyncio.gather(*(player.emit(f"{LOBBY}.accept_offer") for player in players))
    await all_see(players, lambda player: player.view and player.view.status == "playing")
    code = players[0].code
    for player in players:
        assert [line["code"] for line in (await player.open("/")).vars["open_games"]] == [code]
