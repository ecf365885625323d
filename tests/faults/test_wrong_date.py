"""A system clock that is wrong by weeks deletes nothing, and dates follow it once it is right."""

import time

import pytest

from ghana_ludo.server.db.database import engine_for
from ghana_ludo.server.ops import cleanup
from tests.harness import system_clock
from tests.harness.server import Server
from tests.harness.sockets.clubs_and_cups import new_group, visit
from tests.harness.sockets.tabs import Tabs

DAY = 24 * 3600


def clean_up(services):
    """Runs in the server."""
    with engine_for(services.settings).begin() as connection:
        cleanup.delete_expired(connection, services.clock.now())
        cleanup.delete_unused_guests(connection, services.clock.now())


async def date_of_a_new_game(tabs):
    ama, _ = await tabs.won_game()
    return (await ama.open("/games")).vars["finished_games"][0]["date"]


@pytest.mark.slow
async def test_a_start_400_days_ahead_loses_nothing_and_leaves_no_wrong_date(tmp_path):
    server = Server(tmp_path, setup="tests.harness.system_clock:use")
    system_clock.set_error(server, 0)
    with server:
        async with Tabs(server) as tabs:
            club, cup = [await new_group(tabs, what) for what in ("club", "cup")]
            table = await tabs.host()
        system_clock.set_error(server, 400 * DAY)
        server.restart().ask("call", f"{__name__}:clean_up")
        async with Tabs(server) as tabs:
            assert (await visit(tabs, club.path, club)).vars.get("club")
            assert (await visit(tabs, cup.path, cup)).vars.get("cup")
            assert (await tabs.open(table.path, table)).view.status == "waiting"

            # Put right; and then as after a sleep, which the running time doesn't count.
            for error in 0, 40 * DAY:
                system_clock.set_error(server, error)
                date = await date_of_a_new_game(tabs)
                assert date == pytest.approx(time.time() + error, abs=600)
        assert server.errors() == []
