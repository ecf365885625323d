"""Counts what happens, in the transaction in which it does.

Each count is a new row, so that no transaction waits for another's. The clean-up adds them up.
"""

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TypeVar
from uuid import uuid4

from sqlalchemy import Connection, delete, func, insert, select, update

from ghana_ludo.server.db.database import upsert
from ghana_ludo.server.db.rows import COUNTS, GUESTS, SEATS
from ghana_ludo.server.stats.days import monday_of, today
from ghana_ludo.server.stats.report import Count, finished, started
from ghana_ludo.table.model import Table

_Name = TypeVar("_Name", bound=str)


def count_visit(connection: Connection, guest: str, last_counted: int) -> None:
    """A stored guest counts once a day. `last_counted` is from their row: 0 for a new guest."""
    if last_counted == (day := today()):
        return
    uncounted = update(GUESTS).where(GUESTS.c.id == guest, GUESTS.c.counted == last_counted)
    if connection.execute(uncounted.values(counted=day)).rowcount:
        first_this_week = monday_of(last_counted) != monday_of(day)
        returning = {Count.RETURNING: 1, Count.RETURNING_IN_WEEK: int(first_this_week)}
        _add(connection, returning if last_counted else {Count.NEW: 1})


def count_new_tables(connection: Connection, tables: Sequence[Table]) -> None:
    games = (started(it.policy.kind) for it in tables if it.game)
    invites = sum(it.policy.hosted and not it.game for it in tables)
    _add(connection, {**Counter(games), Count.INVITES: invites})


def count_change(connection: Connection, before: Table, after: Table) -> None:
    """Call this before the change's seats are written."""
    joined = before.policy.hosted and len(after.people) > len(before.people)
    amounts = {
        started(after.policy.kind): int(after.game is not None and before.game is None),
        finished(after.policy.kind): int(after.status == "finished" != before.status),
        Count.INVITES_SEATED: int(joined and _only_host_has_sat(connection, after.code)),
    }
    _add(connection, amounts)


def count_matches(connection: Connection, waits: Sequence[float]) -> None:
    """Each wait is a seated ticket's, in seconds."""
    _add(connection, {Count.MATCHED: len(waits), Count.MATCHED_MS: int(1000 * sum(waits))})


def count_give_ups(connection: Connection, waits: Sequence[float]) -> None:
    _add(connection, {Count.GAVE_UP: len(waits), Count.GAVE_UP_MS: int(1000 * sum(waits))})


def add_up(connection: Connection) -> None:
    loose = delete(COUNTS).where(COUNTS.c.batch > "")
    sums: Counter[tuple[int, str]] = Counter()
    for row in connection.execute(loose.returning(COUNTS)).all():
        sums[row.day, row.name] += row.amount
    rows = (
        {"batch": "", "day": day, "name": name, "amount": amount}
        for (day, name), amount in sorted(sums.items())
    )
    upsert(connection, COUNTS, *rows, adding=True)


def _only_host_has_sat(connection: Connection, code: str) -> bool:
    """Whoever stands up keeps their row, so a table counts once."""
    return connection.scalar(select(func.count()).where(SEATS.c.code == code)) == 1


def _add(connection: Connection, amounts: Mapping[_Name, int]) -> None:
    shared = {"batch": uuid4().hex, "day": today()}
    rows = [shared | {"name": str(name), "amount": it} for name, it in amounts.items() if it]
    if rows:
        connection.execute(insert(COUNTS), rows)
