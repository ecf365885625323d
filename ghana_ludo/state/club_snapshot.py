"""A club at one moment, as each screen is sent it."""

from collections.abc import Mapping, Sequence
from dataclasses import asdict
from functools import cached_property
from typing import Final

from sqlalchemy import Connection

from ghana_ludo.protocol.clubs import ClubView, MemberView, StandingsView, StandingView
from ghana_ludo.protocol.lobby import LinkLine
from ghana_ludo.server.clubs import membership, standings
from ghana_ludo.server.clubs.membership import Club
from ghana_ludo.server.clubs.standings import Standings
from ghana_ludo.server.cups import cup_store
from ghana_ludo.server.tables import group_tables
from ghana_ludo.state.group_lists import club_table_line, cup_lines
from ghana_ludo.table.codes import spaced
from ghana_ludo.table.rosters import member_key, told_apart

_MOST_CUPS_SHOWN: Final = 5


class ClubSnapshot:
    def __init__(
        self, connection: Connection, club: Club, now: float, last: "ClubSnapshot | None"
    ) -> None:
        self.club, month = club, standings.month_start(now)
        self._tables = group_tables.open_in_club(connection, club.id)
        self.places: Sequence[str] = [club.id, *(table.code for table in self._tables)]
        self.present = frozenset[str]()
        cups = cup_store.of_club(connection, club.id, _MOST_CUPS_SHOWN)
        self.cups = cup_lines(connection, cups, guest="")
        self._keys = {guest: member_key(club.id, guest) for guest in club.members}
        #: Equal for two snapshots whose standings are equal, so that they are added up seldom.
        self.standings_key = club.results_revision, month, list(club.members)
        self._standings: tuple[Standings, Standings] = (
            last._standings
            if last and last.standings_key == self.standings_key
            else (
                standings.read(connection, club.id, month),
                standings.read(connection, club.id, 0),
            )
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
            closed="" if guest in club.members else club.why_closed(guest),
        )

    @cached_property
    def members(self) -> list[MemberView]:
        people = self.club.members.values()
        return [
            MemberView(key=self._keys[person.guest], name=name, avatar=person.avatar)
            for person, name in zip(people, told_apart(it.name for it in people), strict=True)
        ]

    @cached_property
    def here(self) -> list[str]:
        return [key for guest, key in self._keys.items() if guest in self.present]

    def tables(self, guest: str) -> list[LinkLine]:
        """Those that wait for players come first."""
        # A table whose host only looked at it, and went, is nobody's game.
        tables = [it for it in self._tables if it.version or it.host in self.present]
        tables.sort(key=lambda table: table.status != "waiting")
        return [club_table_line(table, guest) for table in tables]

    def standings(self, guest: str) -> StandingsView:
        month, ever = (_rows(it, self._keys, guest) for it in self._standings)
        return StandingsView(month=month, ever=ever)

    @cached_property
    def _rules(self) -> dict[str, object]:
        return asdict(self.club.rules)


def read_club(
    connection: Connection, club_id: str, now: float, last: ClubSnapshot | None
) -> ClubSnapshot | None:
    club = membership.load(connection, club_id)
    return club and ClubSnapshot(connection, club, now, last)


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
