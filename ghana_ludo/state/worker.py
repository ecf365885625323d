"""What all the tabs of one server process share."""

from collections.abc import Sequence
from typing import Final

from ghana_ludo.cups.model import Cup
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.server.clubs import membership
from ghana_ludo.server.clubs.club import Club
from ghana_ludo.server.cups import cup_store
from ghana_ludo.server.services import Services
from ghana_ludo.state.shared.club_and_cup_pages import PolledPages
from ghana_ludo.state.shared.club_and_cup_results import GroupResults
from ghana_ludo.state.shared.club_snapshot import read_club
from ghana_ludo.state.shared.cup_snapshot import read_cup
from ghana_ludo.state.shared.live_tables import LiveTables
from ghana_ludo.state.shared.quick_match import Matchmaker
from ghana_ludo.state.shared.timers import TableTimers
from ghana_ludo.table.model import Table

_CLUB_POLL_SECONDS: Final = 2
_CUP_POLL_SECONDS: Final = 1


class Worker:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.tables = LiveTables(services)
        self.timers = TableTimers(services, self.tables)
        self.matchmaker = Matchmaker(services)
        self.clubs = PolledPages(services, read_club, _CLUB_POLL_SECONDS)
        self.cups = PolledPages(services, read_cup, _CUP_POLL_SECONDS)
        self.results = GroupResults(services, self.tables, self._show_result)

    def start(self) -> None:
        self.tables.start()
        self.timers.start()
        self.matchmaker.start()
        self.results.start()

    async def look_up_club(self, codes: Sequence[str], guest: str, address: str) -> Club:
        """Like `LiveTables.look_up`: finding none counts as a guess."""
        guesses = self.services.allowances.guesses
        if (club := await self.services.database.run(membership.find, codes, guest)) is None:
            guesses.spend(guest, address)
            raise Refusal(membership.NO_SUCH_CLUB)
        if guest not in club.members:
            guesses.check(guest, address)
        return club

    async def look_up_cup(self, codes: Sequence[str], guest: str, address: str) -> Cup:
        guesses = self.services.allowances.guesses
        if (cup := await self.services.database.run(cup_store.find, codes)) is None:
            guesses.spend(guest, address)
            raise Refusal(cup_store.NO_SUCH_CUP)
        if guest not in cup.guests:
            guesses.check(guest, address)
        return cup

    def _show_result(self, table: Table) -> None:
        self.clubs.refresh(table.group.club)
        self.cups.refresh(table.group.cup)
