"""At a slow table, a move counts as seen only once a page has said that it showed it."""

import pytest

from ghana_ludo.table.policy import SLOW
from ghana_ludo.table.views.status_line import plain
from tests.harness.sockets.socket_player import TABLE, play_step

POSITION = "r:3,9,yard,yard y:yard,yard,yard,yard r"


async def tell(player, request, **arguments):
    await player.emit(f"{TABLE}.{request}", **arguments)
    await player.refused(player.act("nothing"))


async def missed(tabs, player):
    """What a new page of the player's is told, and that page."""
    page = await tabs.open(player.path, player)
    await tell(page, "report_looking", looking=True)
    return [plain(it["text"]) for it in (page.vars.get("catch_up") or {}).get("lines", [])], page


@pytest.fixture
async def kofi(tabs):
    """His page is in sight as Ama moves, and has been sent her move."""
    ama, kofi = await tabs.game(position=POSITION, die=2, policy=SLOW)
    await tell(kofi, "report_looking", looking=True)
    await tell(
        kofi, "report_seen", code=kofi.code, number=kofi.vars["catch_up"]["number"], listed=True
    )
    await play_step([ama, kofi])
    return kofi


async def test_a_move_that_the_page_showed_is_not_listed_again(tabs, kofi):
    await tell(kofi, "report_seen", code=kofi.code, number=kofi.events[-1][0], listed=False)
    assert (await missed(tabs, kofi))[0] == []


async def test_a_move_sent_down_a_dead_line_is_listed_until_the_list_has_been_closed(tabs, kofi):
    await kofi.close()
    lines, page = await missed(tabs, kofi)
    assert lines == ["Ama moved."]
    number = page.vars["catch_up"]["number"]
    # The board is drawn behind the list, which is still open at the reload.
    await tell(page, "report_seen", code=page.code, number=number, listed=False)
    await page.close()
    lines, page = await missed(tabs, kofi)
    assert lines == ["Ama moved."]
    await tell(page, "report_seen", code=page.code, number=number, listed=True)
    assert (await missed(tabs, kofi))[0] == []
