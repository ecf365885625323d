"""A club's results, and the standings that they add up to."""

from datetime import UTC, datetime, timedelta
from operator import add
from typing import Final, NamedTuple

from sqlalchemy import Connection, bindparam, case, delete, func, insert, select, update

from ghana_ludo.server.clubs import honours, membership, totals
from ghana_ludo.server.clubs.club import Club
from ghana_ludo.server.clubs.totals import Result
from ghana_ludo.server.db.rows import CLUB_RESULTS, CLUBS, SEATS
from ghana_ludo.server.tables import repository
from ghana_ludo.table.model import Table
from ghana_ludo.table.views.places import kicks_of

_OWN, _THEIRS = CLUB_RESULTS.alias("own"), CLUB_RESULTS.alias("theirs")
_IN_MONTH: Final = case(
    ((_OWN.c.at >= bindparam("start")) & (_OWN.c.at < bindparam("end")), 1), else_=0
)
_MEETINGS: Final = (
    select(
        _THEIRS.c.guest,
        func.sum(_OWN.c.won),
        func.sum(_THEIRS.c.won),
        func.sum(_OWN.c.won * _IN_MONTH),
        func.sum(_THEIRS.c.won * _IN_MONTH),
    )
    .join_from(_OWN, _THEIRS, (_THEIRS.c.club == _OWN.c.club) & (_THEIRS.c.code == _OWN.c.code))
    .where(_OWN.c.guest == bindparam("guest"), _OWN.c.club == bindparam("club"))
    .where(_OWN.c.won != _THEIRS.c.won)
    .group_by(_THEIRS.c.guest)
)


class HeadToHead(NamedTuple):
    """The games in which one member beat another, and lost to them."""

    won: int = 0
    lost: int = 0
    won_in_month: int = 0
    lost_in_month: int = 0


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
    found: dict[str, HeadToHead] = {}
    start, end = month_of(date)
    for own in (it for it in (member, *club.moves) if club.holder_of(it) == member):
        asked = {"guest": own, "club": club.id, "start": start, "end": end}
        for other, *sums in connection.execute(_MEETINGS, asked).all():
            holder = club.holder_of(other)
            found[holder] = HeadToHead(*map(add, found.get(holder, HeadToHead()), sums))
    return found
