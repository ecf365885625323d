"""Cups, as their screens see them."""

from ghana_ludo.server.cups import cup_store
from ghana_ludo.server.ops import cleanup
from ghana_ludo.table.policy import CUP_ARRIVAL_SECONDS
from ghana_ludo.table.views.status_line import plain
from tests.harness.sockets.clubs_and_cups import (
    enter_cup,
    entry,
    first_match,
    key_of,
    matches,
    new_group,
    sit_down,
    started_cup,
    stored_cup,
    visit,
)
from tests.harness.sockets.player_links import claimed, link_of, offer_of, opening
from tests.harness.sockets.socket_player import CUP, LOBBY, PLAYER, play_out
from tests.harness.sockets.tabs import all_see, get


async def test_a_cup_of_three_is_played_to_its_champion(tabs, server):
    organiser, players = await started_cup(tabs, 3)
    assert (organiser.vars["cup"]["length"], organiser.vars["my_cup"]["number"]) == ("short", -1)
    for decided in 2, 3:
        pair, numbers, code = await first_match(organiser, players)
        await all_see(pair, lambda player, c=code: player.vars["call"]["code"] == c)
        await sit_down(pair, code)
        assert pair[0].seating["rules"]["turn_limit"] == 40
        await play_out(pair)
        await organiser.until(lambda n=decided: len(matches(organiser, "decided")) == n)
        winner = numbers["ry".index(server.table(code).game.winner)]
    assert organiser.vars["bracket"]["champion"] == winner
    await all_see(players, lambda player: not player.vars["call"]["code"])
    page = get(server, organiser.path).text
    assert f'content="Player {winner} won ' in plain(page)


async def test_a_no_show_loses_after_the_wait_which_the_organiser_can_extend(tabs, server):
    organiser, players = await started_cup(tabs, 3)
    (came, absent), numbers, code = await first_match(organiser, players)
    await came.until(lambda: came.vars["my_cup"]["code"])
    await came.emit(f"{CUP}.arrive")
    await came.until(lambda: came.vars["my_cup"]["standing"].endswith(f"for Player {numbers[1]}."))
    assert 0 < came.vars["my_cup"]["seconds"] <= CUP_ARRIVAL_SECONDS

    assert "Only the organiser" in await came.refused(came.emit(f"{CUP}.extend_wait", table=code))
    await organiser.emit(f"{CUP}.extend_wait", table="")
    await came.until(lambda: came.vars["my_cup"]["seconds"] > CUP_ARRIVAL_SECONDS)
    (decision,) = await absent.until(lambda: absent.vars["bracket"]["decisions"])
    assert decision.endswith("3 more minutes.")
    server.advance(CUP_ARRIVAL_SECONDS + 1)
    assert server.table(code).status == "waiting"
    server.advance(CUP_ARRIVAL_SECONDS)
    await absent.until(lambda: "didn’t come in time" in absent.vars["my_cup"]["standing"])
    await came.until(lambda: came.vars["my_cup"]["standing"].startswith("Final"))
    server.assert_replays(code)

    await absent.open(f"/t/{code}")
    await absent.until(lambda: absent.path == organiser.path)


async def test_a_page_that_leaves_a_cup_keeps_no_old_match_to_act_on(tabs):
    organiser, players = await started_cup(tabs, 3)
    (player, _), _, code = await first_match(organiser, players)
    await player.open("/")
    await player.until(lambda: player.vars["cup"] is None)
    await player.open(organiser.path)
    await player.until(lambda: player.vars["cup"] and player.vars["my_cup"]["code"] == code)


async def test_everybody_sees_an_award_and_a_withdrawal(tabs, server):
    organiser, players = await started_cup(tabs, 4)
    watcher = await visit(tabs, organiser.path)
    pair, numbers, code = await first_match(organiser, players)
    await sit_down(pair, code)
    match = matches(organiser)[0].key
    award = {"match": match, "winner": key_of(organiser, numbers[1])}
    assert "Only the organiser" in await watcher.refused(watcher.emit(f"{CUP}.decide", **award))
    for _ in range(2):
        await organiser.emit(f"{CUP}.decide", **award)
    await all_see(pair, lambda it: it.view.prompt == f"Player {numbers[1]} wins!")
    assert pair[0].view.story == f"The organiser awarded this match to Player {numbers[1]}."
    loser, winner = [await tabs.open("/games", it) for it in pair]
    assert [(it["code"], it["note"]) for it in winner.vars["finished_games"]] == [
        (code, "Awarded to you")
    ]
    assert loser.vars["finished_games"][0]["note"] == f"Awarded to Player {numbers[1]}"
    assert [sum(it["won"] for it in tab.vars["wins"]) for tab in (loser, winner)] == [0, 1]
    other = {"match": match, "winner": key_of(organiser, numbers[0])}
    assert "been decided" in await organiser.refused(organiser.emit(f"{CUP}.decide", **other))

    gone, through = matches(organiser)[1][0]
    await organiser.emit(f"{CUP}.withdraw", player=key_of(organiser, gone))
    await watcher.until(lambda: matches(watcher)[2][:3] == ([numbers[1], through], -1, "waiting"))
    assert watcher.vars["bracket"]["decisions"] == [
        f"Semi-finals: awarded a match to Player {numbers[1]}.",
        f"Withdrew Player {gone}.",
    ]
    assert [match[4] for match in matches(watcher)[:2]] == ["Awarded by the organiser", "Walkover"]


async def test_five_play_at_tables_of_three_and_two_and_a_game_can_be_watched(tabs):
    organiser, players = await started_cup(tabs, 5, table_size=4)
    assert [len(match[0]) for match in matches(organiser)] == [2, 3, 2]
    numbers, _, _, code, *_ = matches(organiser)[1]
    await sit_down([players[number] for number in numbers], code)
    await organiser.until(lambda: matches(organiser, "playing"))
    await organiser.open(f"/t/{code}")
    assert (organiser.view.status, organiser.seating["me"]) == ("playing", "")


async def test_a_no_show_at_a_table_of_four_is_out_while_the_others_play(tabs, server):
    organiser, players = await started_cup(tabs, 4, table_size=4)
    (absent, *came), numbers, code = await first_match(organiser, players)
    for player in came:
        await player.open(f"/t/{code}")
    server.advance(CUP_ARRIVAL_SECONDS + 1)
    await absent.until(lambda: "didn’t come in time" in absent.vars["my_cup"]["standing"])
    assert not absent.vars["my_cup"]["code"]
    assert matches(absent)[0].marks == ["Didn’t come", "", "", ""]
    assert sorted(absent.vars["bracket"]["still_in"]) == sorted(numbers[1:])
    award = organiser.emit(f"{CUP}.decide", match="0.0", winner=key_of(organiser, numbers[0]))
    assert await organiser.refused(award) == "That player is out of this match."

    await sit_down(came, code)
    await came[0].act("leave")
    await absent.until(lambda: matches(absent)[0].marks == ["Didn’t come", "Out", "", ""])


async def test_a_player_withdrawn_in_mid_game_is_told_so_and_it_is_the_latest_decision(tabs):
    organiser, players = await started_cup(tabs, 3)
    pair, numbers, code = await first_match(organiser, players)
    await organiser.emit(f"{CUP}.extend_wait", table=code)
    await organiser.until(lambda: organiser.vars["bracket"]["decisions"])
    await sit_down(pair, code)
    await organiser.emit(f"{CUP}.withdraw", player=key_of(organiser, numbers[0]))
    places = await pair[0].until(lambda: pair[0].seating["places"])
    assert places[1]["note"] == "Was withdrawn by the organiser"
    await organiser.until(lambda: len(organiser.vars["bracket"]["decisions"]) == 2)
    assert organiser.vars["bracket"]["decisions"][-1] == f"Withdrew Player {numbers[0]}."


async def test_a_player_who_is_withdrawn_after_a_bye_is_marked(tabs):
    organiser, _ = await started_cup(tabs, 3)
    (bye,) = matches(organiser, "decided")
    await organiser.emit(f"{CUP}.withdraw", player=key_of(organiser, bye.winner))
    await organiser.until(lambda: matches(organiser)[-1].marks == ["Withdrawn", ""])
    assert bye.winner not in organiser.vars["bracket"]["still_in"]


async def test_bad_entries_and_dead_links_get_their_reasons(tabs, server):
    organiser = await new_group(tabs, "cup")
    ama = await enter_cup(tabs, organiser.path, "Ama")
    second_tab = await visit(tabs, organiser.path, ama)
    assert "already in" in await second_tab.refused(entry(second_tab, "Ama again"))
    assert second_tab.vars["name"] == "Ama"
    late = await visit(tabs, organiser.path)
    assert "too long" in await late.refused(entry(late, "A" * 21))
    assert "3 players" in await organiser.refused(organiser.emit(f"{CUP}.start"))
    assert "Only the organiser" in await ama.refused(ama.emit(f"{CUP}.start"))
    wrong = organiser.emit(f"{CUP}.change_rules", changes={"secret": "00"})
    assert "could not be read" in await organiser.refused(wrong)

    await started_cup(tabs, 3, organiser=organiser)
    assert "has started" in await late.refused(entry(late, "Late"))
    assert "can’t be deleted" in await organiser.refused(organiser.emit(f"{CUP}.delete"))
    dead = await visit(tabs, "/cup/3ACDEFHJKMNP")
    assert "No cup or league has that link" in dead.vars["cup_problem"]
    assert not any(stored_cup(server, ama).entrants[0].guest in frame for frame in late.frames)


async def test_a_pasted_link_opens_a_cup_and_its_name_stays_text(tabs, server):
    organiser = await new_group(tabs, "cup")
    await organiser.emit(f"{CUP}.rename", name='"><b>Kumasi')
    await organiser.until(lambda: organiser.vars["cup"]["name"] == '"><b>Kumasi')
    friend = await tabs.open("/")
    await friend.emit(f"{LOBBY}.join", text=f"Enter! {organiser.vars['cup_link']['url']}")
    await friend.until(lambda: friend.path == organiser.path)
    assert "Enter &quot;&gt;&lt;b&gt;Kumasi" in plain(get(server, organiser.path).text)


async def test_one_guest_organises_five_cups_at_most_and_each_has_its_own_link(tabs, server):
    ama = server.guest("Ama")
    cups = [await new_group(tabs, "cup", ama) for _ in range(cup_store.MOST_CUPS)]
    assert len({tab.path for tab in cups}) == cup_store.MOST_CUPS
    tab = cups[0]
    assert "5 cups and leagues at a time" in await tab.refused(tab.open("/new?what=cup"))
    await tab.until(lambda: len(tab.vars["groups"]) == cup_store.MOST_CUPS)


async def test_a_deleted_guest_leaves_the_bracket_with_no_name_and_the_opponent_goes_on(
    tabs, server
):
    organiser, players = await started_cup(tabs, 3)
    (gone, _), numbers, _ = await first_match(organiser, players)
    guest = stored_cup(server, organiser).entrants[numbers[0]].guest
    await gone.emit(f"{PLAYER}.forget_me")
    await organiser.until(lambda: numbers[1] in matches(organiser)[-1][0])
    assert organiser.vars["cup"]["players"][numbers[0]]["name"] == "Former player"
    assert guest not in stored_cup(server, organiser).guests


async def test_a_deleted_organiser_hands_an_open_cup_to_its_first_entrant(tabs):
    organiser = await new_group(tabs, "cup")
    ama = await enter_cup(tabs, organiser.path, "Nana")
    await organiser.emit(f"{PLAYER}.forget_me")
    await ama.until(lambda: ama.vars["my_cup"]["organises"])
    assert ama.vars["cup"]["name"] == "Nana’s cup"


async def test_an_entry_and_its_match_move_with_a_players_link(tabs):
    organiser, players = await started_cup(tabs, 3)
    (old, _), numbers, code = await first_match(organiser, players)
    new = await tabs.open("/games")
    await claimed(old, await link_of(tabs, new))
    await new.until(lambda: new.vars["call"]["code"] == code)
    await new.open(organiser.path)
    await new.until(lambda: new.vars["my_cup"]["number"] == numbers[0])


async def test_a_players_link_is_not_opened_at_the_cost_of_a_live_match(tabs, server):
    organiser, players = await started_cup(tabs, 4)
    pair, _, code = await first_match(organiser, players)
    await sit_down(pair, code)
    maker = next(player for player in players if player not in pair)
    taker = await tabs.open("/", pair[0])
    offer = await offer_of(taker, link := await link_of(tabs, maker))
    (clash,) = offer["clashes"]
    assert f"both have a place in {organiser.vars['cup']['name']}." in clash
    assert await taker.refused(opening(taker, link)) == clash
    assert server.table(code).status == "playing"


async def test_a_players_link_of_a_player_who_is_out_costs_no_live_match(tabs, server):
    organiser, players = await started_cup(tabs, 4)
    pair, numbers, code = await first_match(organiser, players)
    await sit_down(pair, code)
    maker = next(player for player in players if player not in pair)
    await maker.emit(f"{CUP}.leave")
    await maker.until(lambda: "You left" in maker.vars["my_cup"]["standing"])
    taker, link = await tabs.open("/", pair[0]), await link_of(tabs, maker)
    assert (await offer_of(taker, link))["clashes"] == []
    await claimed(taker, link)
    await maker.until(lambda: maker.vars["my_cup"]["number"] == numbers[0])
    assert (await taker.open(f"/t/{code}")).seating["has_turns"]


async def test_a_cup_that_is_never_started_expires(tabs, server):
    organiser = await new_group(tabs, "cup")
    for days, kept in (cup_store.OPEN_DAYS - 1, True), (cup_store.OPEN_DAYS + 1, False):
        with server.transaction() as connection:
            cleanup.delete_expired(connection, server.now() + days * 24 * 3600)
            assert bool(cup_store.load(connection, organiser.path[5:])) == kept
    await organiser.until(lambda: "expired" in organiser.vars["cup_problem"])
