"""A club's results, and the standings that they add up to."""

from collections import Counter
from collections.abc import Mapping
from datetime import UTC, datetime, timedelta
from typing import NamedTuple

from sqlalchemy import Connection, func, select, update

from ghana_ludo.server.clubs import membership
from ghana_ludo.server.db.database import upsert
from ghana_ludo.server.db.rows import CLUB_RESULTS, CLUBS, SEATS
from ghana_ludo.server.tables import repository
from ghana_ludo.table.model import Table
from ghana_ludo.table.views.places import kicks_of


class Score(NamedTuple):
    wins: int
    games: int
    kicks: int


class Standings(NamedTuple):
    #: By guest.
    scores: Mapping[str, Score]
    #: By winner and loser.
    head_to_head: Counter[tuple[str, str]]


def month_of(date: float) -> tuple[float, float]:
    """Its start and its end, in Ghana's time, which is UTC."""
    today = datetime.fromtimestamp(date, UTC)
    start = datetime(today.year, today.month, 1, tzinfo=UTC)
    return start.timestamp(), (start + timedelta(days=31)).replace(day=1).timestamp()


def take_result(connection: Connection, table: Table) -> None:
    """A game counts if it has a winner, and two of its players or more are members."""
    club = membership.load(connection, table.group.club, lock=True)
    members = [seat.guest for seat in table.people if club and seat.guest in club.members]
    if table.status != "finished" or len(members) < 2:
        return
    kicks = {seat.guest: kicks_of(table, seat)[0] for seat in table.people}
    date = select(func.max(SEATS.c.date)).where(
        SEATS.c.guest.in_(members), SEATS.c.code == table.code
    )
    game = {"club": table.group.club, "code": table.code, "at": connection.scalar(date)}
    rows = [
        {
            **game,
            "guest": guest,
            "won": int(repository.has_won(table, guest)),
            "kicks": kicks[guest],
        }
        for guest in members
    ]
    upsert(connection, CLUB_RESULTS, *rows)
    mine = update(CLUBS).where(CLUBS.c.id == table.group.club)
    connection.execute(mine.values(results_revision=CLUBS.c.results_revision + 1))


def read(connection: Connection, club: str, month: tuple[float, float] | None = None) -> Standings:
    results, lost = CLUB_RESULTS, CLUB_RESULTS.alias()
    counted = [results.c.club == club]
    if month:
        counted += [results.c.at >= month[0], results.c.at < month[1]]
    sums = func.sum(results.c.won), func.count(), func.sum(results.c.kicks)
    scores = select(results.c.guest, *sums).where(*counted).group_by(results.c.guest)
    same_game = (lost.c.club == results.c.club) & (lost.c.code == results.c.code)
    pairs = (
        select(results.c.guest, lost.c.guest, func.count())
        .join_from(results, lost, same_game)
        .where(*counted, results.c.won > lost.c.won)
        .group_by(results.c.guest, lost.c.guest)
    )
    return Standings(
        {guest: Score(*score) for guest, *score in connection.execute(scores)},
        Counter({(winner, loser): count for winner, loser, count in connection.execute(pairs)}),
    )
