"""The sums of a club's results, kept as they come, so that no page adds up years of games."""

from collections.abc import Iterable
from datetime import UTC, datetime
from operator import add
from typing import Final, NamedTuple

from sqlalchemy import Connection, delete, select

from ghana_ludo.server.clubs.club import Club
from ghana_ludo.server.db.database import upsert
from ghana_ludo.server.db.rows import CLUB_RESULTS, CLUB_TOTALS

EVER: Final = "ever"


class Result(NamedTuple):
    """A row of `club_results`."""

    club: str
    code: str
    guest: str
    at: float
    won: int
    kicks: int


class Score(NamedTuple):
    wins: int
    games: int
    kicks: int


def period_of(date: float) -> str:
    """Its month, in Ghana's time, which is UTC."""
    return f"{datetime.fromtimestamp(date, UTC):%Y-%m}"


def count(connection: Connection, results: Iterable[Result], times: int = 1) -> None:
    """With `times` of -1 it takes them off again."""
    rows = (
        {"club": it.club, "period": period, "guest": it.guest}
        | {"wins": it.won * times, "games": times, "kicks": it.kicks * times}
        for it in sorted(results)
        for period in (period_of(it.at), EVER)
    )
    upsert(connection, CLUB_TOTALS, *rows, adding=True)


def count_again(connection: Connection, guest: str) -> None:
    """For a guest whose results have been deleted, or joined to another's."""
    connection.execute(delete(CLUB_TOTALS).where(CLUB_TOTALS.c.guest == guest))
    results = connection.execute(select(CLUB_RESULTS).where(CLUB_RESULTS.c.guest == guest))
    count(connection, [Result(*row) for row in results])


def read(connection: Connection, club: Club, period: str) -> dict[str, Score]:
    """By whoever holds each record now."""
    totals = CLUB_TOTALS.c
    query = select(totals.guest, totals.wins, totals.games, totals.kicks).where(
        totals.club == club.id, totals.period == period, totals.games > 0
    )
    scores: dict[str, Score] = {}
    for guest, *sums in connection.execute(query).all():
        holder = club.holder_of(guest)
        scores[holder] = Score(*map(add, scores[holder], sums) if holder in scores else sums)
    return scores
