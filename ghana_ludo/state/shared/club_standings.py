"""A club's standings at one moment. What no result has changed is taken from the last ones."""

from collections.abc import Iterable, Mapping

from sqlalchemy import Connection

from ghana_ludo.protocol.groups.clubs import Meetings, ScoreView, StandingsView
from ghana_ludo.server.clubs import standings, totals
from ghana_ludo.server.clubs.club import Club
from ghana_ludo.server.clubs.totals import Score
from ghana_ludo.table.rosters import member_key


class ClubStandings:
    def __init__(
        self,
        connection: Connection,
        club: Club,
        keys: Mapping[str, str],
        date: float,
        last: "ClubStandings | None",
    ) -> None:
        """`keys` are the members', by guest."""
        self._club, self._date, self._month = club, date, totals.period_of(date)
        self._keys = keys
        self._ever: dict[str, Score]
        self.view: StandingsView
        #: By viewer.
        self.meetings: dict[str, list[Meetings]] = {}
        if last and not self._continues(last):
            last = None
        self._revision: tuple[int, int] = club.results_revision, len(club.members)
        if last and last._revision == self._revision:
            self._ever, self.view, self.meetings = last._ever, last.view, dict(last.meetings)
            return
        self._ever = totals.read(connection, club, totals.EVER)
        month = totals.read(connection, club, self._month)
        self.view = StandingsView(month=_rows(month, keys), ever=_rows(self._ever, keys))
        if last:
            unplayed = (it for it in last.meetings if last._ever.get(it) == self._ever.get(it))
            self.meetings = {guest: last.meetings[guest] for guest in unplayed}

    def read_meetings(self, connection: Connection, viewers: Iterable[str]) -> None:
        club = self._club
        for viewer in (it for it in viewers if it not in self.meetings):
            met = standings.head_to_head(connection, club, viewer, self._date)
            self.meetings[viewer] = [
                Meetings(
                    key=self._keys.get(other) or member_key(club.id, other),
                    month=[it.won_in_month, it.lost_in_month],
                    ever=[it.won, it.lost],
                )
                for other, it in sorted(met.items())
            ]

    def _continues(self, last: "ClubStandings") -> bool:
        """Whether the month is the same, and every record that was there has the same holder."""
        same = (last._month, last._club.moves) == (self._month, self._club.moves)
        return same and last._club.members.keys() <= self._club.members.keys()


def _rows(scores: Mapping[str, Score], keys: Mapping[str, str]) -> list[ScoreView]:
    rows = [
        ScoreView(key=key, wins=it.wins, games=it.games, kicks=it.kicks)
        for guest, key in keys.items()
        if (it := scores.get(guest))
    ]
    return sorted(rows, key=lambda it: (-it["wins"], it["games"], -it["kicks"]))
