"""Reads the counts of recent days and weeks. It imports no rows, which would double its time."""

from collections import Counter, defaultdict
from enum import StrEnum
from typing import Final, TypedDict

from sqlalchemy import Connection, text

from ghana_ludo.server.stats.days import date_of, monday_of

DAYS: Final = 14
WEEKS: Final = 8
KINDS: Final = "friends", "slow", "quick", "cup", "league"


class Count(StrEnum):
    """These are stored."""

    NEW = "new players"
    RETURNING = "returning players"
    #: Those of them who had not yet come that week.
    RETURNING_IN_WEEK = "returning in the week"
    INVITES = "invites"
    INVITES_SEATED = "invites that seated"
    MATCHED = "matched"
    MATCHED_MS = "ms until matched"
    GAVE_UP = "gave up"
    GAVE_UP_MS = "ms until giving up"


class Players(TypedDict):
    all: int
    new: int
    returning: int


class Games(TypedDict):
    started: int
    finished: int


class Invites(TypedDict):
    made: int
    seated_somebody: int


class QuickMatch(TypedDict):
    matched: int
    mean_wait_seconds: float | None
    gave_up: int
    mean_seconds_before_giving_up: float | None


class Span(TypedDict):
    #: Its first day.
    date: str
    players: Players
    games: dict[str, Games]
    invites: Invites
    quick_match: QuickMatch


class Report(TypedDict):
    #: Newest first, and none from before the first count.
    days: list[Span]
    weeks: list[Span]
    database_bytes: int


def started(kind: str) -> str:
    """The name of a count. A slow league's game is a league's."""
    return f"started {kind.removeprefix('slow_')}"


def finished(kind: str) -> str:
    return f"finished {kind.removeprefix('slow_')}"


def read(connection: Connection, today: int) -> Report:
    mondays = range(monday_of(today), monday_of(today) - 7 * WEEKS, -7)
    days: dict[int, Counter[str]] = defaultdict(Counter)
    weeks: dict[int, Counter[str]] = defaultdict(Counter)
    query = text("SELECT day, name, amount FROM counts WHERE day >= :first")
    for day, name, amount in connection.execute(query, {"first": mondays[-1]}):
        days[day][name] += amount
        weeks[monday_of(day)][name] += amount
    first = min(today, connection.scalar(text("SELECT min(day) FROM counts")) or today)
    recent = range(today, max(first - 1, today - DAYS), -1)
    return Report(
        days=[_span(it, days[it], Count.RETURNING) for it in recent],
        weeks=[_span(it, weeks[it], Count.RETURNING_IN_WEEK) for it in mondays if it + 7 > first],
        database_bytes=_size(connection),
    )


def _span(day: int, counts: Counter[str], returning: Count) -> Span:
    def mean_seconds(milliseconds: Count, people: Count) -> float | None:
        return round(counts[milliseconds] / counts[people] / 1000, 1) if counts[people] else None

    new, back = counts[Count.NEW], counts[returning]
    return Span(
        date=date_of(day),
        players=Players(all=new + back, new=new, returning=back),
        games={
            it: Games(started=counts[started(it)], finished=counts[finished(it)]) for it in KINDS
        },
        invites=Invites(made=counts[Count.INVITES], seated_somebody=counts[Count.INVITES_SEATED]),
        quick_match=QuickMatch(
            matched=counts[Count.MATCHED],
            mean_wait_seconds=mean_seconds(Count.MATCHED_MS, Count.MATCHED),
            gave_up=counts[Count.GAVE_UP],
            mean_seconds_before_giving_up=mean_seconds(Count.GAVE_UP_MS, Count.GAVE_UP),
        ),
    )


def _size(connection: Connection) -> int:
    on_sqlite = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
    on_postgresql = "SELECT pg_database_size(current_database())"
    query = on_sqlite if connection.dialect.name == "sqlite" else on_postgresql
    return int(connection.execute(text(query)).scalar_one())
