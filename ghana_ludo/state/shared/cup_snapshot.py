"""A cup at one moment, as each screen is sent it."""

from collections.abc import Sequence
from functools import cached_property

from sqlalchemy import Connection

from ghana_ludo.cups.model import Cup
from ghana_ludo.cups.views import CupViews
from ghana_ludo.protocol.groups.cups import CupLists, MyCupView
from ghana_ludo.server.clock import Clock
from ghana_ludo.server.clubs import membership
from ghana_ludo.server.clubs.club import Club
from ghana_ludo.server.cups import cup_store
from ghana_ludo.server.guests import profiles
from ghana_ludo.server.tables import club_and_cup_tables


def why_shut_out(cup: Cup, club: Club | None, guest: str) -> str:
    """What the cup's club has against this guest's entry; empty if nothing."""
    if club and guest in club.removed:
        return f"This {cup.kind} belongs to a club that has removed you. You can watch."
    is_member = club is not None and guest in club.members
    if cup.kind == "league" and not is_member and guest not in cup.guests:
        return (
            "This league is for the members of its club. If you are one, on a new phone, join the "
            "club again and ask its founder."
        )
    return ""


class CupSnapshot:
    """Makes each shared view once."""

    def __init__(self, connection: Connection, cup: Cup, clock: Clock) -> None:
        self.now = clock.now()
        self.places: Sequence[str] = [cup.code] if cup.stage == "open" else []
        self.present = frozenset[str]()
        in_league = cup.kind == "league"
        read = club_and_cup_tables.in_cup if in_league else club_and_cup_tables.waiting_in_cup
        tables = {it.code: it for it in read(connection, cup.code)}
        self._cup = cup
        self._club = club = membership.load(connection, cup.club) if cup.club else None
        named = cup.guests.difference(club.removed if club else ())
        self._views = CupViews(
            cup, profiles.people(connection, named), tables, self.now, clock.date()
        )
        self._overview = self._views.overview()
        self._known = cup.guests.union(*([club.members, club.removed] if club else []))
        self._onlooker: MyCupView | None = None
        self.avatars = {player["avatar"] for player in self._overview["players"]}

    @cached_property
    def lists(self) -> CupLists:
        return CupLists(cup=self._overview, bracket=self._views.bracket(self.present))

    def mine(self, guest: str) -> MyCupView:
        if guest in self._known:
            return self._mine(guest)
        self._onlooker = self._onlooker or self._mine(guest)
        return self._onlooker

    def _mine(self, guest: str) -> MyCupView:
        club = self._club
        if why := why_shut_out(self._cup, club, guest):
            return self._views.mine(guest) | {"can_enter": False, "standing": why}
        if club is None or guest not in club.members:
            return self._views.mine(guest)
        return self._views.mine(guest, club.id, founder=guest == club.founder)


def read_cup(
    connection: Connection, code: str, clock: Clock, _last: object, _tabs: object
) -> CupSnapshot | None:
    cup = cup_store.load(connection, code)
    return cup and CupSnapshot(connection, cup, clock)
