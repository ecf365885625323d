"""Each result goes through a cup's bracket exactly once, whatever happens to the workers."""

import asyncio
import os
import signal
from collections import Counter

import pytest
from sqlalchemy import select

from ghana_ludo.cups import formats
from ghana_ludo.server.cups import matches as cup_matches
from ghana_ludo.server.db.rows import GROUP_TABLES, TABLES
from ghana_ludo.server.tables import repository
from tests.harness.sockets.clubs_and_cups import (
    first_match,
    matches,
    sit_down,
    started_cup,
    stored_cup,
)
from tests.harness.sockets.tabs import eventually


def die_with_the_next_result(_services):
    """In the server: kill -9 with the next match made, and not yet committed."""
    take_result = cup_matches.take_result

    def take_and_die(*arguments):
        take_result(*arguments)
        os.kill(os.getpid(), signal.SIGKILL)

    cup_matches.take_result = take_and_die


def tables_of(server, cup):
    with server.transaction() as connection:
        tables = repository.load_all(connection, connection.scalars(select(TABLES.c.code)).all())
        made = {table.code for table in tables if table.group.cup == cup.code}
        listed = select(GROUP_TABLES.c.code).where(GROUP_TABLES.c.cup == cup.code)
        return made, set(connection.scalars(listed))


@pytest.mark.slow
async def test_two_workers_take_a_rush_of_results_once_each(pair):
    organiser, players = await started_cup(pair, 16)

    async def give_up(numbers, code):
        seated = [players[number] for number in numbers]
        await sit_down(seated, code)
        await seated[0].act("leave")

    for count in 8, 4, 2, 1:
        await organiser.until(lambda n=count: len(matches(organiser, "waiting")) == n)
        waiting = matches(organiser, "waiting")
        await asyncio.gather(*(give_up(match[0], match[3]) for match in waiting))
        await organiser.until(lambda n=count: len(matches(organiser, "decided")) == 16 - n)
    cup = stored_cup(pair.server, organiser)
    assert formats.champion(cup) == cup.drawn[-1]
    assert Counter(match.outcome for match in cup.matches.values()) == {"played": 15}
    assert tables_of(pair.server, cup) == ({it.code for it in cup.matches.values()}, set())


@pytest.mark.slow
async def test_a_result_survives_kill_9_in_the_middle_of_being_taken(alone):
    server = alone.server
    organiser, players = await started_cup(alone, 3)
    pair, numbers, code = await first_match(organiser, players)
    await sit_down(pair, code)
    server.ask("call", f"{__name__}:die_with_the_next_result")
    await players[numbers[0]].act("leave")
    await eventually(lambda: server.process.poll() is not None)
    cup = stored_cup(server, organiser)
    assert (server.table(code).status, tables_of(server, cup)) == ("finished", ({code}, {code}))

    server.restart()
    await organiser.reconnect()
    await organiser.until(lambda: matches(organiser)[-1][2] == "waiting")
    finalists, _, _, final, *_ = matches(organiser)[-1]
    assert numbers[1] in finalists
    assert tables_of(server, cup) == ({code, final}, {final})
