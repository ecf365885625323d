"""A cup at one moment, as each screen is sent it."""

from collections.abc import Sequence
from functools import cached_property
from typing import Final

from sqlalchemy import Connection

from ghana_ludo.cups.model import Cup
from ghana_ludo.cups.views import CupViews
from ghana_ludo.protocol.cups import BracketView, MyCupView
from ghana_ludo.server.clock import Clock
from ghana_ludo.server.clubs import membership
from ghana_ludo.server.cups import cup_store
from ghana_ludo.server.guests import profiles
from ghana_ludo.server.tables import club_and_cup_tables

REMOVED_FROM_CLUB: Final = "This cup belongs to a club that has removed you. You can watch."


class CupSnapshot:
    """Makes each shared view once."""

    def __init__(self, connection: Connection, cup: Cup, now: float) -> None:
        self.now = now
        self.places: Sequence[str] = [cup.code] if cup.stage == "open" else []
        self.present = frozenset[str]()
        waiting = {it.code: it for it in club_and_cup_tables.waiting_in_cup(connection, cup.code)}
        self._club = club = membership.load(connection, cup.club) if cup.club else None
        named = cup.guests.difference(club.removed if club else ())
        self._views = CupViews(cup, profiles.people(connection, named), waiting, now)
        self.overview = self._views.overview()
        self.avatars = {player["avatar"] for player in self.overview["players"]}

    @cached_property
    def bracket(self) -> BracketView:
        return self._views.bracket(self.present)

    def mine(self, guest: str) -> MyCupView:
        club = self._club
        if club and guest in club.removed:
            return self._views.mine(guest) | {"can_enter": False, "standing": REMOVED_FROM_CLUB}
        if club is None or guest not in club.members:
            return self._views.mine(guest)
        return self._views.mine(guest, club.id, founder=guest == club.founder)


def read_cup(connection: Connection, code: str, clock: Clock, _last: object) -> CupSnapshot | None:
    cup = cup_store.load(connection, code)
    return cup and CupSnapshot(connection, cup, clock.now())
