"""Finds the tables of clubs and cups. A table is listed until its result has been taken.

`repository` keeps the list, in the transaction that changes the table.
"""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, Connection, delete, select

from ghana_ludo.server.db.rows import GROUP_TABLES, SEATS
from ghana_ludo.server.tables import repository
from ghana_ludo.table.model import Table

_ENDED = GROUP_TABLES.c.status.in_(("finished", "cancelled"))


def open_in_club(connection: Connection, club: str) -> list[Table]:
    return _tables(connection, GROUP_TABLES.c.club == club, GROUP_TABLES.c.cup == "", ~_ENDED)


def not_started_in_cup(connection: Connection, cup: str) -> list[Table]:
    """Those that are waiting, and those that never started, until their results are taken."""
    unplayed = GROUP_TABLES.c.status.in_(("waiting", "cancelled"))
    return _tables(connection, GROUP_TABLES.c.cup == cup, unplayed)


def ended(connection: Connection) -> Sequence[str]:
    return connection.scalars(select(GROUP_TABLES.c.code).where(_ENDED)).all()


def take(connection: Connection, code: str) -> Table | None:
    """Strikes an ended table off the list. Only one transaction is ever given it."""
    struck = connection.execute(delete(GROUP_TABLES).where(GROUP_TABLES.c.code == code, _ENDED))
    return repository.load(connection, code) if struck.rowcount else None


def cup_matches_by_guest(connection: Connection) -> dict[str, str]:
    """The newest table at which each guest has a cup match to play."""
    query = (
        select(SEATS.c.guest, SEATS.c.code)
        .join_from(GROUP_TABLES, SEATS, GROUP_TABLES.c.code == SEATS.c.code)
        .where(GROUP_TABLES.c.cup > "", SEATS.c.standing == "open")
        .order_by(SEATS.c.since)
    )
    return dict(connection.execute(query).tuples().all())


def _tables(connection: Connection, *which: ColumnElement[bool]) -> list[Table]:
    codes = connection.scalars(select(GROUP_TABLES.c.code).where(*which)).all()
    return sorted(repository.load_all(connection, codes), key=lambda table: table.code)
