"""A founder joins a member on a new phone to their old record, rightly or for an impostor."""

import pytest

from ghana_ludo.server.guests.profiles import hashed
from tests.harness.sockets.clubs_and_cups import join_club, league_game, started_league, visit
from tests.harness.sockets.player_links import claimed, link_of
from tests.harness.sockets.socket_player import CLUB, PLAYER


def key(club, name):
    return next(it["key"] for it in club.vars["members"] if it["name"] == name)


def wins(club):
    names = {it["key"]: it["name"] for it in club.vars["members"]}
    return {names.get(it["key"]): it["wins"] for it in club.vars["standings"]["ever"]}


def joining(by, club, old, new):
    return by.emit(f"{CLUB}.join_record", old_key=key(club, old), new_key=key(club, new))


@pytest.fixture
async def moved(tabs):
    """The club, Player 1's old phone, the new one with its record, and the game that it is in."""
    club, (founder, old, third) = await started_league(tabs, 3)
    _, resigning = await league_game(tabs, old, third)
    await resigning.act("leave")
    _, game = await league_game(tabs, old, founder, slow=True)
    new = await join_club(tabs, club.path, "New phone")
    await club.until(lambda: len(club.vars["members"]) == 4 and wins(club).get("Player 1"))
    assert "Only the founder" in await new.refused(joining(new, club, "Player 1", "New phone"))
    assert "two people" in await club.refused(joining(club, club, "Player 1", "Player 2"))
    assert "another member" in await club.refused(joining(club, club, "Player 0", "New phone"))
    keys = {"old_key": key(club, "Player 1"), "new_key": key(club, "New phone")}
    for _ in range(2):
        await club.emit(f"{CLUB}.join_record", **keys)
    await club.until(lambda: wins(club) == {"New phone": 1, "Player 2": 0})
    return club, old, new, game


async def test_the_new_phone_has_the_record_and_the_league_and_everybody_is_told(tabs, moved):
    club, old, new, game = moved
    told = "The founder has given Player 1’s record to New phone, on a new phone."
    await new.until(lambda: [it["text"] for it in new.vars["club"]["moves"]] == [told])
    assert (len(club.notices), club.vars["club"]["size"]) == (2, 3)
    assert (await visit(tabs, old.path, new)).vars["my_cup"]["number"] == 1
    assert (await tabs.open(game.path, new)).seating["me"]
    (line,) = (await tabs.open("/", old)).vars["groups"]
    assert (line["note"], line["mine"]) == ("Club · Your record has gone to another phone", True)


@pytest.mark.parametrize("how", ["old member", "founder", "removal"])
async def test_it_is_all_given_back(tabs, server, moved, how):
    club, old, new, game = moved
    page = await visit(tabs, club.path, old)
    (move,) = page.vars["club"]["moves"]
    assert "Only the founder, or" in await new.refused(
        new.emit(f"{CLUB}.undo_move", key=move["key"])
    )
    if how == "removal":
        await club.emit(f"{CLUB}.remove_member", who=key(club, "New phone"))
    else:
        await (club if how == "founder" else page).emit(f"{CLUB}.undo_move", key=move["key"])
    await page.until(
        lambda: page.vars["club"]["me"] and wins(page) == {"Player 1": 1, "Player 2": 0}
    )
    await old.until(lambda: old.vars["my_cup"]["standing"] == "You have 1 game to play.")
    assert [(await tabs.open(game.path, it)).seating["has_turns"] for it in (old, new)] == [
        True,
        False,
    ]
    server.advance(32 * 24 * 3600)
    await club.until(
        lambda: ("month", "Player 1") in [(it["kind"], it["name"]) for it in club.vars["honours"]]
    )
    server.assert_replays(game.code)


@pytest.mark.parametrize("who", [1, 2], ids=["old", "new"])
async def test_either_can_be_deleted_and_leaves_no_id(tabs, server, moved, who):
    club, game = moved[0], moved[3]
    games = await tabs.open("/games", moved[who])
    await games.refused(games.emit(f"{PLAYER}.forget_me"))
    await club.until(lambda: not club.vars["club"]["moves"])
    assert hashed(games.key) not in server.everything_stored()
    assert club.vars["club"]["size"] == 3
    server.assert_replays(game.code)


async def test_finding_the_link_afterwards_makes_them_one_member(tabs, moved):
    club, old, new, game = moved
    await claimed(await tabs.open("/", new), await link_of(tabs, old))
    await club.until(lambda: wins(club) == {"Player 1": 1, "Player 2": 0})
    assert (club.vars["club"]["size"], club.vars["club"]["moves"]) == (3, [])
    assert (await tabs.open(game.path, new)).seating["has_turns"]
