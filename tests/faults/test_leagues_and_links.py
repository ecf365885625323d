"""Leagues, links and moved records on two workers with PostgreSQL, where taps truly race."""

import asyncio

from tests.harness.sockets.clubs_and_cups import (
    fixture_between,
    join_club,
    league_game,
    started_league,
    stored_cup,
)
from tests.harness.sockets.player_links import claimed, link_of
from tests.harness.sockets.socket_player import CLUB, CUP, PLAYER_LINK
from tests.harness.sockets.tabs import all_see, eventually


async def test_two_who_set_one_fixture_at_once_get_one_table(pair):
    _, (ama, kofi, _) = await started_league(pair, 3)
    key = fixture_between(ama, kofi)["key"]
    await asyncio.gather(*(it.emit(f"{CUP}.set_table", match=key, slow=True) for it in (ama, kofi)))
    await eventually(lambda: any(it.view and it.view.status == "playing" for it in (ama, kofi)))
    lists = [(await pair.open("/games", it)).vars["open_games"] for it in (ama, kofi)]
    assert [len(games) for games in lists] == [1, 1]


async def test_a_result_counts_once_and_the_end_comes_once_with_a_worker_killed(pair):
    club, (ama, kofi, efua) = await started_league(pair, 3)
    new = await join_club(pair, club.path, "New phone")
    _, resigning = await league_game(pair, kofi, ama)
    unfinished, _ = await league_game(pair, kofi, efua, slow=True)
    await resigning.act("leave")
    await club.until(lambda: club.vars["standings"]["ever"] and len(club.vars["members"]) == 4)
    keys = {it["name"]: it["key"] for it in club.vars["members"]}
    await club.emit(f"{CLUB}.join_record", old_key=keys["Player 1"], new_key=keys["New phone"])
    await new.until(lambda: new.vars["club"]["moves"])
    first, second = pair.servers
    await ama.emit(f"{CUP}.set_date", date=round(first.now()) + 600)
    await ama.until(lambda: ama.vars["bracket"]["decisions"])
    second.kill()
    first.advance(700)
    second.start()
    await eventually(lambda: stored_cup(first, ama).stage == "ended")
    await club.reconnect()
    await club.until(lambda: [it["name"] for it in club.vars["honours"]] == ["New phone"])
    assert [it["wins"] for it in club.vars["standings"]["ever"]] == [1, 0]
    assert first.table(unfinished.code).ending.cause == "called_off"
    first.assert_replays(unfinished.code)


async def test_of_two_browsers_that_sign_each_other_out_at_once_one_stays(pair):
    ama = pair.server.guest("Ama Twice")
    second = await claimed(await pair.open("/"), await link_of(pair, ama))
    tabs = [
        await pair.open("/keep", it, on=on)
        for it, on in zip((ama, second), pair.servers, strict=True)
    ]
    await asyncio.gather(*(tab.emit(f"{PLAYER_LINK}.replace_link") for tab in tabs))
    await all_see(tabs, lambda tab: tab.notices or tab.path == "/games")
    names = [(await pair.open("/games", it)).vars["name"] for it in (ama, second)]
    assert names.count("Ama Twice") == 1
