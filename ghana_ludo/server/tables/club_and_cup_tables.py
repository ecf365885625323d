"""Finds the tables of clubs and cups. A table is listed until its result has been taken.

`repository` keeps the list, in the transaction that changes the table.
"""

from collections.abc import Sequence

from sqlalchemy import ColumnElement, Connection, case, delete, select

from ghana_ludo.server.db.among import among
from ghana_ludo.server.db.rows import GROUP_TABLES, SEATS, TABLES
from ghana_ludo.server.tables import repository
from ghana_ludo.table.model import Table

ENDED = GROUP_TABLES.c.status.in_(("finished", "cancelled"))


def open_in_club(connection: Connection, club: str) -> list[Table]:
    return _tables(connection, GROUP_TABLES.c.club == club, GROUP_TABLES.c.cup == "", ~ENDED)


def in_cup(connection: Connection, cup: str) -> list[Table]:
    return _tables(connection, GROUP_TABLES.c.cup == cup)


def waiting_in_cup(connection: Connection, cup: str) -> list[Table]:
    return _tables(connection, GROUP_TABLES.c.cup == cup, GROUP_TABLES.c.status == "waiting")


def ended(connection: Connection) -> Sequence[str]:
    return connection.scalars(select(GROUP_TABLES.c.code).where(ENDED)).all()


def take(connection: Connection, code: str) -> Table | None:
    """Strikes an ended table off the list. Only one transaction is ever given it."""
    struck = connection.execute(delete(GROUP_TABLES).where(GROUP_TABLES.c.code == code, ENDED))
    return repository.load(connection, code) if struck.rowcount else None


def cup_matches(connection: Connection) -> set[tuple[str, str, int]]:
    """Each guest who has a cup match to play, its table, and a number that changes as players
    arrive and when it starts."""
    progress = case((GROUP_TABLES.c.status == "waiting", TABLES.c.revision), else_=-1)
    tables = (
        select(GROUP_TABLES.c.code, progress)
        .join_from(GROUP_TABLES, TABLES, TABLES.c.code == GROUP_TABLES.c.code)
        .where(GROUP_TABLES.c.cup > "")
    )
    if not (found := dict(connection.execute(tables).all())):
        return set()
    seats = select(SEATS.c.guest, SEATS.c.code).where(
        among(SEATS.c.code, found.keys()), SEATS.c.standing == "open"
    )
    return {(guest, code, found[code]) for guest, code in connection.execute(seats)}


def _tables(connection: Connection, *which: ColumnElement[bool]) -> list[Table]:
    codes = connection.scalars(select(GROUP_TABLES.c.code).where(*which)).all()
    return sorted(repository.load_all(connection, codes), key=lambda table: table.code)
