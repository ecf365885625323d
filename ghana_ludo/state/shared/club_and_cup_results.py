"""Takes the results of clubs' and cups' tables: into the standings, and on through the bracket.

It also ends each league whose time has come.

A table's end is noted in the transaction that ends it. One transaction then strikes that note and
does all that follows from it, so a result counts exactly once, whichever worker takes it.
"""

from sqlalchemy import Connection, exists

from ghana_ludo.server.clubs import standings
from ghana_ludo.server.cups import cup_store, fixtures, matches
from ghana_ludo.server.db.rows import CUPS
from ghana_ludo.server.services import Services
from ghana_ludo.server.tables import club_and_cup_tables
from ghana_ludo.server.tables.repository import Moment
from ghana_ludo.server.wakeups.wakeups import NOW
from ghana_ludo.state.shared.live_tables import LiveTables
from ghana_ludo.state.shared.topics import RESULTS, announce_group
from ghana_ludo.table.model import Table


class GroupResults:
    def __init__(self, services: Services, tables: LiveTables) -> None:
        self._services, self._tables = services, tables
        due = exists().where(club_and_cup_tables.ENDED) | exists().where(CUPS.c.deadline <= NOW)
        services.wakeups.job(self.sweep, topic=RESULTS, when=due)

    async def sweep(self) -> None:
        now, start = self._services.clock.now(), self._services.tasks.start
        tables, leagues = await self._services.database.run(
            lambda it: (club_and_cup_tables.ended(it), cup_store.leagues_due(it, now))
        )
        # Each in a task of its own, so that one that fails holds up no other.
        for code in tables:
            await start(self._take(code))
        for code in leagues:
            await start(self._close(code))

    async def _close(self, league: str) -> None:
        moment = await self._services.moment()
        for code in await self._services.database.run(fixtures.close, league, moment):
            await self._tables.announce(code)
        announce_group(self._services, cup=league)

    async def _take(self, code: str) -> None:
        moment = await self._services.moment()
        if table := await self._services.database.run(take_result, code, moment):
            announce_group(self._services, *table.group)


def take_result(connection: Connection, code: str, moment: Moment) -> Table | None:
    table = club_and_cup_tables.take(connection, code)
    if table and table.group.club:
        standings.take_result(connection, table)
    if table and table.group.cup:
        matches.take_result(connection, table, moment)
    return table
