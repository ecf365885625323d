"""Leagues, as their screens see them."""

from ghana_ludo.protocol.groups.cups import LEAGUE_DAYS
from tests.harness.sockets.clubs_and_cups import (
    entry,
    fixture_between,
    key_of,
    league_game,
    matches,
    set_fixture,
    started_league,
    visit,
)
from tests.harness.sockets.socket_player import CUP, PLAYER, play_step
from tests.harness.sockets.tabs import all_see

DAY = 24 * 3600


def standings(tab):
    return [(it["player"], it["won"], it["played"]) for it in tab.vars["bracket"]["standings"]]


async def beat(tabs, winner, loser):
    _, resigning = await league_game(tabs, winner, loser)
    key = fixture_between(winner, loser)["key"]
    await resigning.act("leave")
    await all_see([winner, loser], lambda it: key in [m.key for m in matches(it, "decided")])


async def test_a_league_of_three_reaches_its_champion_who_stays_among_the_honours(tabs, server):
    club, (ama, kofi, efua) = await started_league(tabs, 3)
    assert ama.vars["my_cup"]["standing"] == "You have 2 games to play."
    for winner, loser in (kofi, ama), (efua, ama), (kofi, efua):
        await beat(tabs, winner, loser)
    await ama.until(lambda: ama.vars["bracket"]["champion"] == 1)
    assert standings(ama) == [(1, 2, 2), (2, 1, 2), (0, 0, 2)]
    await club.until(lambda: [it["kind"] for it in club.vars["honours"]] == ["league"])
    assert [it["wins"] for it in club.vars["standings"]["ever"]] == [2, 1, 0]
    server.advance(120 * DAY)
    server.ask("clean_up")
    await ama.until(lambda: ama.vars["cup_problem"])
    await club.until(lambda: len(club.vars["honours"]) == 2)
    assert {(it["kind"], it["name"]) for it in club.vars["honours"]} == {
        ("league", "Player 1"),
        ("month", "Player 1"),
    }
    await kofi.emit(f"{PLAYER}.forget_me")
    await club.until(lambda: {it["name"] for it in club.vars["honours"]} == {"Former player"})


async def test_one_tap_sets_the_table_and_tells_the_other_who_loses_nothing_by_staying_away(
    tabs, server
):
    _, (ama, kofi, _) = await started_league(tabs, 3)
    elsewhere = await tabs.open("/rules", kofi)
    code = await set_fixture(ama, kofi, slow=True)
    await elsewhere.until(
        lambda: elsewhere.vars["call"]["text"] == "Player 0 has set your league game."
    )
    await kofi.until(lambda: kofi.vars["my_cup"]["fixtures"][0]["note"] == "Slow · waiting for you")
    (line,) = (await tabs.open("/", kofi)).vars["open_games"]
    assert (line["code"], line["mine"]) == (code, True)
    server.advance(8 * DAY)
    await ama.until(lambda: not fixture_between(ama, kofi)["code"])
    assert {row[1:] for row in standings(ama)} == {(0, 0)}


async def test_two_who_tap_at_once_get_one_table_and_it_has_no_rematch(tabs, server):
    _, (ama, kofi, efua) = await started_league(tabs, 3)
    key = fixture_between(ama, kofi)["key"]
    assert "isn’t a fixture of yours" in await efua.refused(
        efua.emit(f"{CUP}.set_table", match=key, slow=False)
    )
    code = await set_fixture(ama, kofi)
    await ama.emit(f"{CUP}.set_table", match=key, slow=True)
    await kofi.emit(f"{CUP}.set_table", match=key, slow=True)
    await kofi.until(lambda: kofi.view and kofi.view.status == "playing")
    assert (kofi.code, kofi.seating["slow"], kofi.seating["can_pause"]) == (code, False, True)
    await ama.until(
        lambda: (ama.vars["my_cup"]["code"], ama.vars["my_cup"]["stage"]) == (code, "playing")
    )
    await ama.open(kofi.path)
    await play_step([ama, kofi])
    await ama.act("leave")
    await kofi.until(lambda: kofi.view.status == "finished")
    assert "no rematch" in await kofi.refused(kofi.act("rematch"))
    server.assert_replays(code)


async def test_either_player_can_call_off_a_table_that_has_not_started(tabs):
    _, (ama, kofi, _) = await started_league(tabs, 3)
    for who in ama, kofi:
        await who.emit(f"{PLAYER}.leave_table", code=await set_fixture(ama, kofi))
        await ama.until(lambda: not fixture_between(ama, kofi)["code"])
    assert matches(ama, "decided") == []


async def test_the_organiser_awards_voids_and_withdraws_and_everybody_sees_it(tabs, server):
    _, (ama, kofi, efua, yaw) = await started_league(tabs, 4)
    game, _ = await league_game(tabs, kofi, efua)
    key, other = fixture_between(kofi, efua)["key"], fixture_between(ama, kofi)["key"]
    assert "Only the organiser" in await kofi.refused(kofi.emit(f"{CUP}.void", match=key))
    assert "no such match" in await ama.refused(ama.emit(f"{CUP}.void", match="9.9"))
    await ama.emit(f"{CUP}.void", match=key)
    await game.until(
        lambda: game.view.story == "This match was called off, so it counts for nobody."
    )
    await ama.emit(f"{CUP}.decide", match=other, winner=key_of(ama, 1))
    losing, _ = await league_game(tabs, yaw, efua)
    await ama.emit(f"{CUP}.withdraw", player=key_of(ama, 3))
    await losing.until(lambda: losing.view.status == "finished")
    await kofi.until(lambda: len(matches(kofi, "decided")) == 5)
    assert sorted(standings(kofi)) == [(0, 0, 1), (1, 1, 1), (2, 1, 1), (3, 0, 1)]
    voided, awarded, withdrew = kofi.vars["bracket"]["decisions"]
    assert (voided[-5:], awarded[-12:], withdrew) == ("void.", "to Player 1.", "Withdrew Player 3.")
    server.assert_replays(game.code)


async def test_a_void_game_leaves_the_clubs_standings_and_a_last_award_can_be_changed(tabs):
    club, (ama, kofi, efua) = await started_league(tabs, 3)
    keys = [fixture_between(*pair)["key"] for pair in ((ama, kofi), (ama, efua), (kofi, efua))]
    await beat(tabs, ama, kofi)
    await club.until(lambda: club.vars["standings"]["ever"])
    for key in keys[:2]:
        await ama.emit(f"{CUP}.void", match=key)
    await club.until(lambda: not club.vars["standings"]["ever"])
    for winner in 1, 2:
        await ama.emit(f"{CUP}.decide", match=keys[2], winner=key_of(ama, winner))
        await club.until(
            lambda n=winner: [it["name"] for it in club.vars["honours"]] == [f"Player {n}"]
        )


async def test_at_its_end_games_are_called_off_and_the_leader_is_champion(tabs, server):
    _, (ama, kofi, efua) = await started_league(tabs, 3)
    assert abs(ama.vars["cup"]["date"] - server.now() - LEAGUE_DAYS * DAY) < 120
    end = round(server.now() / 60) * 60 + DAY
    await ama.emit(f"{CUP}.set_date", date=end)
    await efua.until(lambda: efua.vars["cup"]["date"] == end)
    assert efua.vars["bracket"]["decisions"] == ["Moved the league’s end."]
    await beat(tabs, efua, ama)
    game, _ = await league_game(tabs, ama, kofi, slow=True)
    assert game.view.seconds <= DAY + 30
    await ama.emit(f"{CUP}.set_date", date=end + DAY)
    await game.until(lambda: DAY + 30 < game.view.seconds <= 2 * DAY + 30)
    server.advance(2 * DAY + 60)
    await game.until(lambda: "called off" in game.view.story)
    server.assert_replays(game.code)
    await kofi.until(lambda: kofi.vars["bracket"]["champion"] == 2)
    assert sorted(it.note for it in matches(kofi)) == ["", "Not played", "Not played"]


async def test_only_members_enter_and_a_deleted_organiser_hands_it_on(tabs):
    _, (ama, kofi, efua) = await started_league(tabs, 3)
    outsider = await visit(tabs, ama.path)
    assert "members of its club" in await outsider.refused(entry(outsider, "Yaw"))
    await set_fixture(ama, efua)
    await ama.emit(f"{PLAYER}.forget_me")
    await kofi.until(lambda: kofi.vars["my_cup"]["organises"])
    await efua.until(lambda: [it["opponent"] for it in efua.vars["my_cup"]["fixtures"]] == [1])


async def test_honours_tell_two_members_of_one_name_apart(tabs, server):
    club, (_, kofi, efua) = await started_league(tabs, 3)
    await beat(tabs, efua, kofi)
    await efua.emit(f"{PLAYER}.rename", name="Player 1", avatar="ama")
    server.advance(32 * DAY)
    await club.until(lambda: [it["name"] for it in club.vars["honours"]] == ["Player 1 (2)"] * 2)
    assert club.vars["club_games"][0]["note"] == "League · Player 1 (2) won"
