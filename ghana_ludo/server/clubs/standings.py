"""A club's results, and the standings that they add up to."""

from collections import defaultdict
from datetime import UTC, datetime, timedelta
from typing import Final, NamedTuple

from sqlalchemy import Connection, bindparam, delete, func, insert, select, update

from ghana_ludo.server.clubs import honours, membership, totals
from ghana_ludo.server.clubs.club import Club
from ghana_ludo.server.clubs.totals import Result
from ghana_ludo.server.db.among import among
from ghana_ludo.server.db.rows import CLUB_RESULTS, CLUBS, SEATS
from ghana_ludo.server.tables import repository
from ghana_ludo.table.model import Table
from ghana_ludo.table.views.places import kicks_of

_IN_CLUB: Final = CLUB_RESULTS.c.club == bindparam("club")
_OWN_GAMES: Final = select(*CLUB_RESULTS.c["code", "won", "at"]).where(
    _IN_CLUB, CLUB_RESULTS.c.guest == bindparam("guest")
)
_PLAYERS: Final = select(*CLUB_RESULTS.c["code", "guest", "won"]).where(
    _IN_CLUB, among(CLUB_RESULTS.c.code)
)


class HeadToHead(NamedTuple):
    """The games in which one member beat another, and lost to them."""

    won: int
    lost: int
    won_in_month: int
    lost_in_month: int


def month_of(date: float) -> tuple[float, float]:
    """Its start and its end, in Ghana's time, which is UTC."""
    today = datetime.fromtimestamp(date, UTC)
    start = datetime(today.year, today.month, 1, tzinfo=UTC)
    return start.timestamp(), (start + timedelta(days=31)).replace(day=1).timestamp()


def take_result(connection: Connection, table: Table) -> None:
    """A game counts if it has a winner, and two of its players or more are members."""
    club = membership.load(connection, table.group.club, lock=True)
    members = [it.guest for it in table.people if club and club.holder_of(it.guest) in club.members]
    if club is None or table.status != "finished" or len(members) < 2:
        return
    kicks = {seat.guest: kicks_of(table, seat)[0] for seat in table.people}
    date = select(func.max(SEATS.c.date)).where(
        SEATS.c.guest.in_(members), SEATS.c.code == table.code
    )
    at = connection.scalar(date) or 0
    results = [
        Result(club.id, table.code, guest, at, int(repository.has_won(table, guest)), kicks[guest])
        for guest in members
    ]
    connection.execute(insert(CLUB_RESULTS), [it._asdict() for it in results])
    totals.count(connection, results)
    note_change(connection, club, at)


def strike(connection: Connection, club_id: str, code: str) -> None:
    """For a league's game whose result the organiser has set aside."""
    if club := membership.load(connection, club_id, lock=True):
        game = delete(CLUB_RESULTS).where(
            CLUB_RESULTS.c.club == club.id, CLUB_RESULTS.c.code == code
        )
        results = [Result(*row) for row in connection.execute(game.returning(CLUB_RESULTS))]
        totals.count(connection, results, times=-1)
        for date in {it.at for it in results}:
            note_change(connection, club, date)


def note_change(connection: Connection, club: Club, date: float) -> None:
    """For a change to the results of this date's month. The club's row is locked."""
    month = month_of(date)
    scores = totals.read(connection, club, totals.period_of(date))
    wins = {guest: scores[guest].wins for guest in club.members if guest in scores}
    most = max(wins.values(), default=0)
    honours.keep_leaders(connection, club.id, month, [it for it in wins if wins[it] == most > 0])
    mine = update(CLUBS).where(CLUBS.c.id == club.id)
    connection.execute(mine.values(results_revision=CLUBS.c.results_revision + 1))


def head_to_head(
    connection: Connection, club: Club, member: str, date: float
) -> dict[str, HeadToHead]:
    """The member's, against the holder of each other record."""
    start, end = month_of(date)
    games = {
        code: (won, start <= at < end)
        for own in (member, *club.moves)
        if club.holder_of(own) == member
        for code, won, at in connection.execute(_OWN_GAMES, {"club": club.id, "guest": own}).all()
    }
    found: dict[str, list[int]] = defaultdict(lambda: [0, 0, 0, 0])
    for code, other, they_won in connection.execute(
        _PLAYERS, {"club": club.id, "texts": games}
    ).all():
        won, in_month = games[code]
        if won != they_won:
            counts = found[club.holder_of(other)]
            counts[they_won] += 1
            counts[2 + they_won] += in_month
    return {other: HeadToHead(*counts) for other, counts in found.items()}
