"""The strangers with whom a guest has asked not to be matched again. They are never told."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Final

from sqlalchemy import Connection, delete, select

from ghana_ludo.protocol.lobby import AvoidedPlayer
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.server.db.among import among
from ghana_ludo.server.db.database import upsert
from ghana_ludo.server.db.rows import AVOIDED
from ghana_ludo.server.guests import profiles
from ghana_ludo.table.model import Table
from ghana_ludo.table.policy import QUICK
from ghana_ludo.table.rosters import member_key

MOST_AVOIDED: Final = 100


def avoid(
    connection: Connection, table: Table, guest: str, colour: str, on: bool, date: float
) -> None:
    """Begin or stop avoiding whoever has this colour at the guest's quick match."""
    table.own_seat(guest)
    seat = next((it for it in table.others(guest) if it.colour == colour), None)
    if table.policy != QUICK or seat is None:
        raise Refusal("That is for the other players of a quick match.")
    other = profiles.guest_of(connection, seat.guest)
    if not on:
        _remove(connection, guest, other)
    elif len(_others(connection, guest) - {other}) >= MOST_AVOIDED:
        raise Refusal(f"You can avoid {MOST_AVOIDED} players. Undo one in My games first.")
    elif other != guest:
        row = {"guest": guest, "other": other, "avatar": seat.avatar, "date": date}
        upsert(connection, AVOIDED, row)


def stop_avoiding(connection: Connection, guest: str, key: str) -> None:
    for other in _others(connection, guest):
        if member_key(guest, other) == key:
            _remove(connection, guest, other)


def colours_at(connection: Connection, table: Table, guest: str) -> list[str]:
    """Of this table's players whom the guest avoids."""
    avoided = _others(connection, guest)
    seats = table.others(guest) if avoided else []
    return [it.colour for it in seats if profiles.guest_of(connection, it.guest) in avoided]


def of_guest(connection: Connection, guest: str) -> list[AvoidedPlayer]:
    """The latest first."""
    query = select(AVOIDED).where(AVOIDED.c.guest == guest).order_by(AVOIDED.c.date.desc())
    return [
        AvoidedPlayer(key=member_key(guest, row.other), avatar=row.avatar, date=row.date)
        for row in connection.execute(query)
    ]


def kept_apart(connection: Connection, guests: Sequence[str]) -> dict[str, set[str]]:
    """For each of these guests, those of them whom they avoid or who avoid them."""
    apart: dict[str, set[str]] = defaultdict(set)
    query, asked = select(AVOIDED.c.guest, AVOIDED.c.other), set(guests)
    for guest, other in connection.execute(query.where(among(AVOIDED.c.guest, guests))):
        if other in asked:
            apart[guest].add(other)
            apart[other].add(guest)
    return apart


def forget_guest(connection: Connection, guest: str) -> None:
    """Others go on avoiding the guest, whose browser would be the same guest again."""
    connection.execute(delete(AVOIDED).where(AVOIDED.c.guest == guest))


def change_guest(connection: Connection, old: str, new: str) -> None:
    """For two guests who turn out to be one person."""
    theirs = (AVOIDED.c.guest == old) | (AVOIDED.c.other == old)
    for row in connection.execute(delete(AVOIDED).where(theirs).returning(AVOIDED)).all():
        guest, other = (new if it == old else it for it in (row.guest, row.other))
        if guest != other:
            upsert(connection, AVOIDED, row._asdict() | {"guest": guest, "other": other})


def _others(connection: Connection, guest: str) -> set[str]:
    return set(connection.scalars(select(AVOIDED.c.other).where(AVOIDED.c.guest == guest)))


def _remove(connection: Connection, guest: str, other: str) -> None:
    connection.execute(delete(AVOIDED).where(AVOIDED.c.guest == guest, AVOIDED.c.other == other))
