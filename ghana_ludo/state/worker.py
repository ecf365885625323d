"""What all the tabs of one server process share."""

from collections.abc import Sequence

from ghana_ludo.cups.model import Cup
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.server.clubs import membership
from ghana_ludo.server.clubs.club import Club
from ghana_ludo.server.cups import cup_store
from ghana_ludo.server.services import Services
from ghana_ludo.state.shared.club_and_cup_pages import OpenPages
from ghana_ludo.state.shared.club_and_cup_results import GroupResults
from ghana_ludo.state.shared.club_snapshot import read_club
from ghana_ludo.state.shared.cup_snapshot import read_cup
from ghana_ludo.state.shared.live_tables import LiveTables
from ghana_ludo.state.shared.quick_match import Matchmaker
from ghana_ludo.state.shared.timers import TableTimers


class Worker:
    def __init__(self, services: Services) -> None:
        self.services = services
        self.tables = LiveTables(services)
        self.timers = TableTimers(services, self.tables)
        self.matchmaker = Matchmaker(services)
        self.clubs = OpenPages(services, read_club)
        self.cups = OpenPages(services, read_cup)
        self.results = GroupResults(services, self.tables)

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
