"""What the lists of games say of a slow table."""

import pytest

from ghana_ludo.protocol.commands import Rematch
from ghana_ludo.state.lists.games import OpenGames
from ghana_ludo.table.policy import IDLE_SECONDS, SLOW
from ghana_ludo.table.referee.rematch import SLOW_OFFER_SECONDS
from tests.harness.sockets.player_links import claimed, link_of
from tests.harness.sockets.tabs import ONE_TO_WIN
from tests.harness.table_driver import TableDriver

HOUR, DAY = 3600, 24 * 3600
ASKED = [("Ama asked for a rematch · 1 day left", True)]


def notes(tab, games="open_games"):
    return [(line["note"], line["mine"]) for line in tab.vars[games]]


@pytest.mark.parametrize(
    ("left", "words"),
    [
        (2 * DAY, "2 days"),
        (2 * DAY - 1, "1 day"),
        (DAY - 1, "23 hours"),
        (HOUR - 1, "under an hour"),
    ],
)
def test_the_time_left_is_rounded_down_and_an_open_list_falls_behind_it(left, words):
    table = TableDriver.friends().table._replace(policy=SLOW)
    listed, revisions = OpenGames(table.mover.guest, False), {table.code: table.revision}
    listed.update(revisions, [table])
    assert listed.lines(table.touched + 1)[0]["note"] == "Your turn · 6 days left"
    now = table.touched + IDLE_SECONDS - left
    assert listed.is_behind(revisions, now)
    assert listed.lines(now)[0]["note"] == f"Your turn · {words} left"
    assert not listed.is_behind(revisions, now)


async def test_only_a_slow_tables_line_has_its_days(server, tabs):
    players = [server.guest("Ama"), server.guest("Kofi")]
    server.put(server.game(players, position=ONE_TO_WIN, policy=SLOW, now=server.now() - 2.5 * DAY))
    server.put(server.game(players, position=ONE_TO_WIN))
    home = await tabs.open("/", players[1])
    assert notes(home) == [("Ama’s turn", False), ("Ama’s turn · 4 days left", False)]


async def test_the_offer_of_a_rematch_waits_among_the_open_games_until_it_ends(server, tabs):
    ama, kofi = await tabs.won_game(policy=SLOW)
    await kofi.open("/games")
    assert notes(kofi) == []
    await ama.act("rematch")
    await kofi.until(lambda: notes(kofi) == ASKED)
    await kofi.settle()
    assert notes(kofi, "finished_games") == [("Ama won", False)]
    assert notes(await tabs.open("/", ama)) == []
    server.advance(SLOW_OFFER_SECONDS)
    await kofi.until(lambda: notes(kofi) == [])


async def test_the_offer_follows_a_guest_to_another_browser_and_ends_when_taken(server, tabs):
    ama, kofi, new_phone = server.guest("Ama"), server.guest("Kofi"), server.guest("Kofi")
    code = server.played([ama, kofi], policy=SLOW).code
    server.apply(code, ama, Rematch())
    tab = await claimed(await tabs.open("/", kofi), await link_of(tabs, new_phone))
    assert notes(tab) == ASKED
    await (await tab.open(f"/t/{code}")).act("rematch")
    next_code = await tab.until(lambda: tab.seating["next_code"])
    assert [line["code"] for line in (await tab.open("/")).vars["open_games"]] == [next_code]
