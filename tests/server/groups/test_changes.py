"""The pages of clubs and cups are sent what changed, and long lists come in pages."""

import json
import random

import pytest

from ghana_ludo.page_scripts.groups import lists
from ghana_ludo.protocol.groups.changes import Changes, Edit, edited
from ghana_ludo.server.clubs import honours, membership, standings, totals
from ghana_ludo.server.db.paging import PAGE_SIZE
from ghana_ludo.server.guests import profiles
from ghana_ludo.state.shared.differences import Differences
from ghana_ludo.table.model import Group
from tests.harness.sockets.clubs_and_cups import first_match, key_of, matches, started_cup, visit
from tests.harness.sockets.socket_player import CLUB, CUP, play_step
from tests.harness.sockets.tabs import ONE_TO_WIN
from tests.page_scripts.cases import some_lists


@pytest.mark.parametrize("seed", range(5))
def test_the_edits_make_the_new_lists_out_of_the_old(seed):
    rng = random.Random(seed)
    for _ in range(200):
        old, new = some_lists(rng), some_lists(rng)
        kept = json.dumps(old)
        edits = json.loads(json.dumps(Differences().between(old, new)))
        assert (edited(old, edits), json.dumps(old), bool(edits)) == (new, kept, old != new)


def test_a_page_that_misses_a_change_keeps_what_it_has_and_asks_for_the_whole():
    asked = []

    def after(since, version, *edits):
        changes = Changes(since=since, version=version, edits=list(edits))
        return lists.after("test", changes, lambda: asked.append(version))

    assert after("", "a", Edit([], 0, 0, {"here": [1]})) == {"here": [1]}
    for _ in range(2):
        assert after("a", "b", Edit(["here"], 1, 1, [2])) == {"here": [1, 2]}
    assert (after("c", "d", Edit(["here"], 0, 1, [])), asked) == ({"here": [1, 2]}, ["d"])
    assert lists.after("test", None, list) is None


@pytest.fixture
def club(server):
    """Of forty members, each of whom has played."""
    members = [server.guest(f"Player {number}") for number in range(40)]
    with server.transaction() as connection:
        code = membership.create(connection, members[0].id, server.now(), server.entropy)
        key = membership.find(connection, [code], "").id
        for member in members:
            membership.join(connection, key, code, member.id, server.now())
    for pair in zip(members[::2], members[1::2], strict=True):
        table = server.played(pair)._replace(group=Group(key))
        with server.transaction() as connection:
            standings.take_result(connection, table)
    return key, f"/club/{code}", members


async def test_one_result_sends_a_member_its_rows_alone(server, tabs, club):
    key, path, members = club
    table = server.game(members[-1:] + members[:1], position=ONE_TO_WIN, die=1)
    server.put(table._replace(group=Group(key)))
    players = [await tabs.open(f"/t/{table.code}", it) for it in (members[-1], members[0])]
    onlooker, loser = [await visit(tabs, path, it) for it in (members[5], members[0])]
    await onlooker.until(lambda: onlooker.vars["club_games"] and len(onlooker.vars["here"]) == 3)
    whole, onlooker.bytes = onlooker.bytes, 0
    await play_step(players)
    await loser.until(lambda: len(loser.vars["meetings"]) == 2)
    await onlooker.until(lambda: onlooker.vars["standings"] == loser.vars["standings"])
    assert onlooker.bytes < 1500 < whole / 5

    fresh = await visit(tabs, path, members[0])
    for name in "members", "standings", "meetings", "club_games", "honours":
        assert fresh.vars[name] == loser.vars[name]
    await loser.emit(f"{CLUB}.send_whole")
    await loser.until(lambda: not loser.vars["club_changes"]["since"])


def test_totals_follow_a_deletion_a_merge_and_a_result_that_is_struck(server, club):
    key, _, (ama, kofi, efua, yaw, abena, *_) = club
    with server.transaction() as connection:
        membership.forget_guest(connection, kofi.id)
        membership.change_guest(connection, efua.id, ama.id)
        (game,) = profiles.codes_of(connection, abena.id)
        standings.strike(connection, key, game)
        found = membership.load(connection, key)
        for period in totals.EVER, totals.period_of(server.now()):
            scores = totals.read(connection, found, period)
            assert (scores[ama.id], scores[yaw.id], len(scores)) == ((2, 2, 0), (0, 1, 0), 36)


async def test_a_decided_match_sends_a_watcher_that_match_alone(tabs):
    organiser, players = await started_cup(tabs, 16)
    watcher = await visit(tabs, organiser.path)
    _, (winner, _), _ = await first_match(organiser, players)
    whole, watcher.bytes = len(json.dumps(watcher.vars["bracket"])), 0
    match = matches(organiser, "waiting")[0].key
    await organiser.emit(f"{CUP}.decide", match=match, winner=key_of(organiser, winner))
    await watcher.until(lambda: matches(watcher, "decided"))
    assert watcher.bytes < whole / 2
    assert watcher.vars["bracket"] == (await visit(tabs, organiser.path)).vars["bracket"]


async def test_honours_come_in_pages_for_each_tab(server, tabs, club):
    key, path, members = club
    with server.transaction() as connection:
        for number in range(PAGE_SIZE + 3):
            month = standings.month_of(server.now() - (number + 2) * 31 * 24 * 3600)
            honours.keep_leaders(connection, key, month, [members[number].id])
    reader, other = [await visit(tabs, path + it, members[0]) for it in ("?honours=1", "")]
    await reader.until(lambda: reader.vars["honours_page"] == {"number": 1, "more": False})
    names = [it["name"] for tab in (other, reader) for it in tab.vars["honours"]]
    assert names == [f"Player {number}" for number in range(PAGE_SIZE + 3)]


async def test_finished_games_come_in_pages_and_a_new_visit_begins_at_the_first(server, tabs):
    ama, codes = server.guest("Ama"), []
    for _ in range(PAGE_SIZE + 2):
        codes.insert(0, server.played([ama, server.guest("Kofi")]).code)
    tab = await tabs.open("/games", ama)

    async def page(number):
        await tab.open(f"/games?games={number}")
        return [it["code"] for it in tab.vars["finished_games"]]

    assert [await page(it) for it in (-1, 2**70, "x", 2, 0)] == [codes[:PAGE_SIZE]] * 5
    assert await page(1) == codes[PAGE_SIZE:]
    assert tab.vars["wins"][1] == {"level": "medium", "won": len(codes), "played": len(codes)}
    assert (await tab.open("/games")).vars["finished_page"] == {"number": 0, "more": True}
