"""A club's results, and the standings that they add up to."""

from collections import Counter
from collections.abc import Mapping, Sequence
from datetime import UTC, datetime, timedelta
from operator import add
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, delete, func, select, update

from ghana_ludo.server.clubs import honours, membership
from ghana_ludo.server.clubs.club import Club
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
    members = [it.guest for it in table.people if club and club.holder_of(it.guest) in club.members]
    if club is None or table.status != "finished" or len(members) < 2:
        return
    kicks = {seat.guest: kicks_of(table, seat)[0] for seat in table.people}
    date = select(func.max(SEATS.c.date)).where(
        SEATS.c.guest.in_(members), SEATS.c.code == table.code
    )
    game = {"club": club.id, "code": table.code, "at": (at := connection.scalar(date))}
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
    note_change(connection, club, at or 0)


def strike(connection: Connection, club_id: str, code: str) -> None:
    """For a league's game whose result the organiser has set aside."""
    if club := membership.load(connection, club_id, lock=True):
        game = delete(CLUB_RESULTS).where(
            CLUB_RESULTS.c.club == club.id, CLUB_RESULTS.c.code == code
        )
        for date in set(connection.scalars(game.returning(CLUB_RESULTS.c.at))):
            note_change(connection, club, date)


def note_change(connection: Connection, club: Club, date: float) -> None:
    """For a change to the results of this date's month. The club's row is locked."""
    month = month_of(date)
    scores = _scores(connection, club, _counted(club, month))
    wins = {guest: scores[guest].wins for guest in club.members if guest in scores}
    most = max(wins.values(), default=0)
    honours.keep_leaders(connection, club.id, month, [it for it in wins if wins[it] == most > 0])
    mine = update(CLUBS).where(CLUBS.c.id == club.id)
    connection.execute(mine.values(results_revision=CLUBS.c.results_revision + 1))


def read(connection: Connection, club: Club, month: tuple[float, float] | None = None) -> Standings:
    results, lost, counted = CLUB_RESULTS, CLUB_RESULTS.alias(), _counted(club, month)
    same_game = (lost.c.club == results.c.club) & (lost.c.code == results.c.code)
    pairs = (
        select(results.c.guest, lost.c.guest, func.count())
        .join_from(results, lost, same_game)
        .where(*counted, results.c.won > lost.c.won)
        .group_by(results.c.guest, lost.c.guest)
    )
    head_to_head: Counter[tuple[str, str]] = Counter()
    for winner, loser, count in connection.execute(pairs):
        head_to_head[club.holder_of(winner), club.holder_of(loser)] += count
    return Standings(_scores(connection, club, counted), head_to_head)


def _counted(club: Club, month: tuple[float, float] | None) -> list[ColumnElement[bool]]:
    at = CLUB_RESULTS.c.at
    return [CLUB_RESULTS.c.club == club.id, *([at >= month[0], at < month[1]] if month else [])]


def _scores(
    connection: Connection, club: Club, counted: Sequence[ColumnElement[bool]]
) -> dict[str, Score]:
    results = CLUB_RESULTS.c
    sums = select(results.guest, func.sum(results.won), func.count(), func.sum(results.kicks))
    scores: dict[str, Score] = {}
    for guest, *more in connection.execute(sums.where(*counted).group_by(results.guest)):
        holder = club.holder_of(guest)
        scores[holder] = Score(*map(add, scores.get(holder, (0, 0, 0)), more))
    return scores
