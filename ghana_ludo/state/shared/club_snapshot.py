"""A club at one moment, as each screen is sent it."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from functools import cached_property
from typing import Final

from sqlalchemy import Connection

from ghana_ludo.protocol.groups.clubs import (
    ClubLists,
    ClubView,
    Honour,
    MemberView,
    MoveView,
)
from ghana_ludo.protocol.lobby import LinkLine
from ghana_ludo.protocol.players import isolated
from ghana_ludo.protocol.rules_codec import rule_values
from ghana_ludo.server.clock import Clock
from ghana_ludo.server.clubs import honours, membership
from ghana_ludo.server.clubs.club import Club
from ghana_ludo.server.clubs.moved_records import TOLD_SECONDS
from ghana_ludo.server.cups import cup_store
from ghana_ludo.server.db.paging import Paged
from ghana_ludo.server.guests import profiles
from ghana_ludo.server.tables import club_and_cup_tables
from ghana_ludo.state.lists.clubs_and_cups import club_table_line, cup_lines
from ghana_ludo.state.shared.club_and_cup_pages import Subscription
from ghana_ludo.state.shared.club_standings import ClubStandings
from ghana_ludo.table.codes import spaced
from ghana_ludo.table.create import Person
from ghana_ludo.table.rosters import former_player, member_key, named_person, told_apart

_MOST_CUPS_SHOWN: Final = 5


class ClubSnapshot:
    def __init__(
        self,
        connection: Connection,
        club: Club,
        date: float,
        last: "ClubSnapshot | None",
        tabs: Sequence[Subscription],
    ) -> None:
        self.club, members = club, _told_apart(club.members)
        self._members = members
        self._tables = [
            table
            for table in club_and_cup_tables.open_in_club(connection, club.id)
            if not any(seat.guest in club.removed for seat in table.people)
        ]
        self.places: Sequence[str] = [club.id, *(table.code for table in self._tables)]
        self.present = frozenset[str]()
        self._seated = {seat.guest for table in self._tables for seat in table.people}
        cups = cup_store.of_club(connection, club.id, _MOST_CUPS_SHOWN)
        cups = [cup for cup in cups if cup.organiser not in club.removed]
        self._cups = cup_lines(connection, cups, "", club.removed, members)
        tabs = [it for it in tabs if it.guest in club.members]
        pages = {tab: tab.honours_page for tab in tabs}
        by_page = {it: _honours(connection, club, members, date, it) for it in set(pages.values())}
        self._honours = {tab: by_page[page] for tab, page in pages.items()}
        self._recent_moves = [
            it for it, move in club.moves.items() if date - move.date < TOLD_SECONDS
        ]
        self._rules = rule_values(club.rules)
        self._keys = {guest: member_key(club.id, guest) for guest in club.members}
        self._standings: ClubStandings = ClubStandings(
            connection, club, self._keys, date, last._standings if last else None
        )
        self._standings.read_meetings(connection, {tab.guest for tab in tabs})

    def lists(self, tab: Subscription) -> ClubLists:
        """For a member."""
        seated = tab.guest in self._seated
        honours, page = self._honours[tab]
        return ClubLists(
            members=self.members,
            here=self._here,
            club_games=self._games(tab.guest) if seated else self._onlookers_games,
            standings=self._standings.view,
            meetings=self._standings.meetings[tab.guest],
            honours=honours,
            honours_page=page,
        )

    def overview(self, guest: str) -> ClubView:
        club = self.club
        return ClubView(
            code=club.code,
            spaced_code=spaced(club.code),
            name=club.name,
            founder=club.founder_name,
            size=len(club.members),
            rules=self._rules,
            level=club.rules.level or "",
            length=club.rules.length or "",
            me=self._keys.get(guest, ""),
            is_founder=guest == club.founder,
            new_founder=club.new_founder and guest == club.founder,
            removed=self._listed(_told_apart(club.removed)) if guest == club.founder else [],
            closed="" if guest in club.members else club.why_closed(guest),
            moves=self._moves(guest),
        )

    @cached_property
    def members(self) -> list[MemberView]:
        return self._listed(self._members)

    @cached_property
    def _here(self) -> list[str]:
        return [key for guest, key in self._keys.items() if guest in self.present]

    @cached_property
    def _onlookers_games(self) -> list[LinkLine]:
        return self._games("")

    def _games(self, guest: str) -> list[LinkLine]:
        """Those that wait for players come first, and of them those whose host is here."""
        here = self.present
        tables = sorted(self._tables, key=lambda it: (it.status != "waiting", it.host not in here))
        return [club_table_line(table, guest) for table in tables] + self._cups

    def _moves(self, guest: str) -> list[MoveView]:
        club = self.club

        def told(old: str) -> MoveView:
            new = isolated(self._members.get(club.holder_of(old), former_player()).name)
            whose = "your" if old == guest else f"{isolated(club.moves[old].old.name)}’s"
            text = f"The founder has given {whose} record to {new}, on a new phone."
            return MoveView(key=member_key(club.id, old), text=text)

        if guest in club.moves:
            return [told(guest)]
        return [told(old) for old in self._recent_moves] if guest in club.members else []

    def _listed(self, people: Mapping[str, Person]) -> list[MemberView]:
        club = self.club
        return [
            MemberView(
                key=self._keys.get(guest) or member_key(club.id, guest),
                name=person.name,
                avatar=person.avatar,
                founder=guest == club.founder,
            )
            for guest, person in people.items()
        ]


def read_club(
    connection: Connection,
    club_id: str,
    clock: Clock,
    last: ClubSnapshot | None,
    tabs: Sequence[Subscription],
) -> ClubSnapshot | None:
    club = membership.load(connection, club_id)
    return club and ClubSnapshot(connection, club, clock.date(), last, tabs)


def _told_apart(people: Mapping[str, Person]) -> dict[str, Person]:
    names = told_apart(person.name for person in people.values())
    return {
        guest: people[guest]._replace(name=name) for guest, name in zip(people, names, strict=True)
    }


def _honours(
    connection: Connection, club: Club, members: Mapping[str, Person], date: float, number: int
) -> Paged[Honour]:
    won, page = honours.of_club(connection, club.id, date, number)
    gone = {club.holder_of(it.guest) for it in won}.difference(club.members, club.removed, [""])
    people = {**profiles.people(connection, gone), **members}
    shown = {}
    for it in won:
        holder = club.holder_of(it.guest)
        person = named_person(it.name) if it.name else people.get(holder, former_player())
        # A month's date is its end.
        month = f"{datetime.fromtimestamp(it.date - 1, UTC):%B %Y}"
        title = month if it.kind == "month" else f"{isolated(it.title or it.kind.title())}, {month}"
        shown[it.key, holder] = Honour(
            title=title, kind=it.kind, name=person.name, avatar=person.avatar
        )
    return Paged(list(shown.values()), page)
