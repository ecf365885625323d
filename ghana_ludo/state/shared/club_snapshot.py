"""A club at one moment, as each screen is sent it."""

from collections.abc import Mapping, Sequence
from datetime import UTC, datetime
from functools import cached_property
from typing import Final

from sqlalchemy import Connection

from ghana_ludo.protocol.clubs import (
    ClubView,
    Honour,
    MemberView,
    MoveView,
    StandingsView,
    StandingView,
)
from ghana_ludo.protocol.lobby import LinkLine
from ghana_ludo.protocol.players import isolated
from ghana_ludo.protocol.rules_codec import rule_values
from ghana_ludo.server.clock import Clock
from ghana_ludo.server.clubs import honours, membership, standings
from ghana_ludo.server.clubs.club import Club
from ghana_ludo.server.clubs.moved_records import TOLD_SECONDS
from ghana_ludo.server.clubs.standings import Standings
from ghana_ludo.server.cups import cup_store
from ghana_ludo.server.guests import profiles
from ghana_ludo.server.tables import club_and_cup_tables
from ghana_ludo.state.lists.clubs_and_cups import club_table_line, cup_lines
from ghana_ludo.table.codes import spaced
from ghana_ludo.table.create import Person
from ghana_ludo.table.rosters import former_player, member_key, named_person, told_apart

_MOST_CUPS_SHOWN: Final = 5


class ClubSnapshot:
    def __init__(
        self, connection: Connection, club: Club, date: float, last: "ClubSnapshot | None"
    ) -> None:
        self.club, month, members = club, standings.month_of(date), _told_apart(club.members)
        self._members = members
        self._tables = [
            table
            for table in club_and_cup_tables.open_in_club(connection, club.id)
            if not any(seat.guest in club.removed for seat in table.people)
        ]
        self.places: Sequence[str] = [club.id, *(table.code for table in self._tables)]
        self.present = frozenset[str]()
        cups = cup_store.of_club(connection, club.id, _MOST_CUPS_SHOWN)
        cups = [cup for cup in cups if cup.organiser not in club.removed]
        self.cups = cup_lines(connection, cups, "", club.removed, members)
        self.honours = _honours(connection, club, members, date)
        self._recent_moves = [
            it for it, move in club.moves.items() if date - move.date < TOLD_SECONDS
        ]
        self._rules = rule_values(club.rules)
        self._keys = {guest: member_key(club.id, guest) for guest in club.members}
        # Standings are added up, and each member's view of them made, only when they change.
        self._standings_key = club.results_revision, month, list(club.members)
        self._totals: list[Standings]
        self._standings: dict[str, StandingsView]
        if last and last._standings_key == self._standings_key:
            self._totals, self._standings = last._totals, last._standings
        else:
            self._totals = [standings.read(connection, club, span) for span in (month, None)]
            self._standings = {}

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
    def here(self) -> list[str]:
        return [key for guest, key in self._keys.items() if guest in self.present]

    def tables(self, guest: str) -> list[LinkLine]:
        """Those that wait for players come first, and of them those whose host is here."""
        here = self.present
        tables = sorted(self._tables, key=lambda it: (it.status != "waiting", it.host not in here))
        return [club_table_line(table, guest) for table in tables]

    def standings(self, guest: str) -> StandingsView:
        if guest not in self._standings:
            month, ever = (_rows(it, self._keys, guest) for it in self._totals)
            self._standings[guest] = StandingsView(month=month, ever=ever)
        return self._standings[guest]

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
                key=member_key(club.id, guest),
                name=person.name,
                avatar=person.avatar,
                founder=guest == club.founder,
            )
            for guest, person in people.items()
        ]


def read_club(
    connection: Connection, club_id: str, clock: Clock, last: ClubSnapshot | None
) -> ClubSnapshot | None:
    club = membership.load(connection, club_id)
    return club and ClubSnapshot(connection, club, clock.date(), last)


def _told_apart(people: Mapping[str, Person]) -> dict[str, Person]:
    names = told_apart(person.name for person in people.values())
    return {
        guest: people[guest]._replace(name=name) for guest, name in zip(people, names, strict=True)
    }


def _honours(
    connection: Connection, club: Club, members: Mapping[str, Person], date: float
) -> list[Honour]:
    won = honours.of_club(connection, club.id, date)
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
    return list(shown.values())


def _rows(totals: Standings, keys: Mapping[str, str], viewer: str) -> list[StandingView]:
    scores = [(guest, totals.scores[guest]) for guest in keys if guest in totals.scores]
    scores.sort(key=lambda it: (-it[1].wins, it[1].games, -it[1].kicks))
    places: dict[int, int] = {}
    return [
        StandingView(
            key=keys[guest],
            place=places.setdefault(score.wins, place),
            wins=score.wins,
            games=score.games,
            kicks=score.kicks,
            my_wins=totals.head_to_head[viewer, guest],
            my_losses=totals.head_to_head[guest, viewer],
        )
        for place, (guest, score) in enumerate(scores, start=1)
    ]
