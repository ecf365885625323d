"""Asking for a seat on a new phone, as its player would and as an impostor would."""

import pytest

from ghana_ludo.server.guests.profiles import hashed
from ghana_ludo.table.policy import CUP, QUICK, SLOW
from ghana_ludo.table.referee.seat_requests import REQUEST_SECONDS, TURNED_AWAY
from tests.harness.sockets.player_links import claimed, link_of
from tests.harness.sockets.socket_player import PLAYER, play_step
from tests.harness.sockets.tabs import ONE_TO_WIN, all_see, seat_of


async def without_ama(tabs, players=3, **options):
    """Ama's closed tab, the others' tabs, and a newcomer's."""
    ama, *others = await tabs.game(players, **options)
    await ama.close()
    await all_see(others, lambda it: not seat_of(it, "r")["connected"])
    return ama, others, await tabs.open(ama.path)


async def ask(newcomer, others):
    await newcomer.act("askforseat", colour="r")
    await newcomer.until(lambda: "your number" in newcomer.seating["seat_request"]["line"])
    number = int(newcomer.seating["seat_request"]["line"][-3:])
    await all_see(others, lambda it: (it.seating["seat_request"] or {}).get("number") == number)
    return number


async def seated(newcomer, others):
    number = await ask(newcomer, others)
    for other in others:
        await other.act("answerrequest", number=number, agree=True)
    await newcomer.until(lambda: newcomer.seating["me"] == "r")


async def test_with_all_agreed_the_newcomer_has_that_seat_and_nothing_else(server, tabs):
    ama, (kofi, efua), newcomer = await without_ama(tabs)
    await tabs.host(ama)
    assert newcomer.seating["seat_request"]["colours"] == ["r"]
    number, watcher = await ask(newcomer, [kofi, efua]), await tabs.open(ama.path)
    assert watcher.seating["seat_request"]["number"] == 0
    for _ in range(2):
        await kofi.act("answerrequest", number=number, agree=True)
    await kofi.until(lambda: kofi.seating["seat_request"]["line"] == "Waiting for Efua to agree.")
    await newcomer.until(
        lambda: newcomer.seating["seat_request"]["line"].startswith("Tell Efua your")
    )
    await efua.act("answerrequest", number=number, agree=True)
    everybody = [kofi, efua, watcher, newcomer]
    await all_see(everybody, lambda it: it.notices == ["Ama is now playing on a new phone."])
    assert not seat_of(newcomer, "r")["host"]
    while not newcomer.view.mine:
        await play_step([kofi, efua, newcomer])
    await play_step([newcomer, kofi, efua])
    games = (await tabs.open("/games", newcomer)).vars
    assert ([it["code"] for it in games["open_games"]], games["name"]) == ([kofi.code], "Ama")
    server.assert_replays(kofi.code)


async def test_the_true_player_is_told_and_takes_it_back_and_the_impostor_stays_out(server, tabs):
    ama, others, impostor = await without_ama(tabs, policy=SLOW)
    await seated(impostor, others)
    assert (await tabs.open("/rules", ama)).vars["call"]["text"] == "Another phone has your seat."
    assert not (await tabs.host(ama)).vars["call"]["code"]
    line, _ = (await tabs.open("/", ama)).vars["open_games"]
    assert (line["note"], line["mine"]) == ("Another phone has your seat · 6 days left", True)
    await ama.reconnect()
    assert (ama.seating["me"], ama.seating["seat_request"]["can_keep"]) == ("", True)
    await ama.act("keepseat")
    told = "Ama has taken the seat back from the new phone."
    await all_see([ama, impostor, *others], lambda it: it.notices[-1:] == [told])
    assert (ama.seating["me"], impostor.seating["me"]) == ("r", "")
    await ama.close()
    assert await impostor.refused(impostor.act("askforseat", colour="r")) == TURNED_AWAY
    assert "no seat" in await impostor.refused(impostor.act("keepseat"))
    assert (await tabs.open("/", impostor)).vars["open_games"] == []
    server.assert_replays(impostor.code)


async def test_an_impostor_can_neither_vouch_for_himself_nor_use_anothers_number(server, tabs):
    ama, others, impostor = await without_ama(tabs)
    true_ama, accomplice = await tabs.open(ama.path), await tabs.open(ama.path)
    assert "Its player is here" in await impostor.refused(impostor.act("askforseat", colour="y"))
    number = await ask(true_ama, others)
    assert "two minutes" in await impostor.refused(impostor.act("askforseat", colour="r"))
    for tab in true_ama, accomplice:
        assert "watching" in await tab.refused(tab.act("answerrequest", number=number, agree=True))
    await others[0].act("answerrequest", number=number, agree=True)
    await others[0].until(lambda: others[0].seating["seat_request"]["line"])
    server.advance(REQUEST_SECONDS)
    other_number = await ask(impostor, others)
    late = others[1].act("answerrequest", number=number, agree=True)
    assert "Somebody else is asking" in await others[1].refused(late)
    await others[1].act("answerrequest", number=other_number, agree=False)
    await impostor.until(lambda: impostor.seating["seat_request"]["line"] == TURNED_AWAY)
    await seated(true_ama, others)


async def test_a_request_ends_when_the_player_comes_back(tabs):
    ama, others, impostor = await without_ama(tabs, 2)
    number = await ask(impostor, others)
    await ama.reconnect()
    await others[0].act("answerrequest", number=number, agree=True)
    await others[0].settle()
    assert (ama.seating["me"], others[0].seating["seat_request"]) == ("r", None)


@pytest.mark.parametrize("policy", [QUICK, CUP], ids=["quick", "cup"])
async def test_no_seat_is_asked_for_among_strangers_or_in_a_cup(tabs, policy):
    _, _, newcomer = await without_ama(tabs, 2, policy=policy)
    assert newcomer.seating["seat_request"] is None
    assert "can’t ask" in await newcomer.refused(newcomer.act("askforseat", colour="r"))


async def test_with_only_a_computer_to_agree_nobody_gets_the_seat(tabs):
    host = await tabs.host()
    await host.act("addcomputer", colour="y", computer="regular")
    await host.until(lambda: seat_of(host, "y"))
    await host.close()
    newcomer = await tabs.open(host.path)
    assert "can’t ask" in await newcomer.refused(newcomer.act("askforseat", colour="r"))


async def test_an_opponent_who_takes_the_seat_and_resigns_has_not_beaten_its_player(tabs):
    ama, (kofi,), his_other_tab = await without_ama(tabs, 2, position=ONE_TO_WIN)
    await seated(his_other_tab, [kofi])
    await his_other_tab.act("leave")
    await kofi.until(lambda: kofi.view.status == "finished")
    games = (await tabs.open("/games", ama)).vars
    assert games["finished_games"] == games["open_games"] == games["rivals"] == []


@pytest.mark.parametrize("who", ["first", "second", "refused"])
async def test_a_deleted_guest_leaves_no_id_at_a_table_whose_seat_changed_hands(server, tabs, who):
    ama, others, refused = await without_ama(tabs)
    await others[0].act("answerrequest", number=await ask(refused, others), agree=False)
    await refused.until(lambda: refused.seating["seat_request"]["line"] == TURNED_AWAY)
    await seated(second := await tabs.open(ama.path), others)
    gone = {"first": ama, "second": second, "refused": refused}[who]
    games = await tabs.open("/games", gone)
    await games.refused(games.emit(f"{PLAYER}.forget_me"))
    assert hashed(gone.key) not in server.everything_stored()
    assert (server.table(second.code).seat("r").name == "Ama") == (who != "first")
    server.assert_replays(second.code)


async def test_a_player_who_later_finds_their_link_has_one_seat(server, tabs):
    ama, others, newcomer = await without_ama(tabs)
    link = await link_of(tabs, ama)
    await seated(newcomer, others)
    games = await claimed(await tabs.open("/", newcomer), link)
    assert [it["code"] for it in games.vars["open_games"]] == [newcomer.code]
    await ama.reconnect()
    assert (ama.seating["me"], ama.seating["seat_request"]) == ("r", None)
    server.assert_replays(ama.code)
