"""Takes down a club, a cup or a table, or bars a guest. A server may be running meanwhile."""

import time
from collections.abc import Iterable
from secrets import token_bytes

from sqlalchemy import Connection, delete, select

from ghana_ludo.protocol.commands import Outage
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.server.clubs import honours, membership
from ghana_ludo.server.cups import cup_store
from ghana_ludo.server.db import rows
from ghana_ludo.server.db.database import Database, upsert
from ghana_ludo.server.guests import profiles
from ghana_ludo.server.guests.guest_deletion import delete_guest
from ghana_ludo.server.rivals import invitations
from ghana_ludo.server.tables import club_and_cup_tables, repository
from ghana_ludo.server.tables.repository import Moment
from ghana_ludo.server.takedowns import news
from ghana_ludo.server.takedowns.news import Takedown
from ghana_ludo.server.takedowns.targets import Target


def refuse_if_needed(connection: Connection, target: Target) -> None:
    """A cup would wait for ever for a match that was removed."""
    table = repository.load(connection, target.key) if target.kind == "table" else None
    cup = cup_store.load(connection, table.group.cup) if table else None
    if cup and any(it.live_code == target.key for it in cup.matches.values()):
        raise Refusal(
            f"That match is yet to be decided. Wait for it, or remove its cup, {cup.code}."
        )


def take_down(connection: Connection, target: Target) -> None:
    removals = {"club": _remove_club, "cup": _remove_cup, "table": _remove_table}
    news.announce(connection, removals[target.kind](connection, target.key), _now(connection))


async def bar(database: Database, guest: str) -> None:
    """The guest is deleted, and their browsers can never be a guest again."""
    changed: list[str] = []

    async def note_change(code: str) -> None:
        changed.append(code)

    await database.run(_mark_barred, guest)
    others = await delete_guest(database, guest, lambda: database.run(_moment), note_change)
    await database.run(news.announce, Takedown(changed, others, guest), await database.run(_now))


def _mark_barred(connection: Connection, guest: str) -> None:
    upsert(connection, rows.BARRED, *({"guest": it} for it in profiles.ids_of(connection, guest)))


def _remove_club(connection: Connection, key: str) -> Takedown:
    club = membership.load(connection, key, lock=True)
    cups = [_remove_cup(connection, code) for code in cup_store.codes_in_club(connection, key)]
    membership.remove(connection, key)
    return _together(cups, club.members if club else ())


def _remove_cup(connection: Connection, code: str) -> Takedown:
    cup = cup_store.load(connection, code, lock=True)
    in_play = club_and_cup_tables.in_cup(connection, code)
    tables = [_remove_table(connection, table.code) for table in in_play]
    cup_store.remove(connection, code)
    honours.remove(connection, cup.club if cup else "", code)
    return _together(tables, cup.guests if cup else ())


def _remove_table(connection: Connection, code: str) -> Takedown:
    repository.load(connection, code, lock=True)
    seats = delete(rows.SEATS).where(rows.SEATS.c.code == code)
    guests = set(connection.scalars(seats.returning(rows.SEATS.c.guest)))
    connection.execute(delete(rows.PUSH_OUTBOX).where(rows.PUSH_OUTBOX.c.tag == code))
    for held in (
        rows.TICKETS,
        rows.VOICE_NOTES,
        rows.GROUP_TABLES,
        rows.RECORDS,
        rows.LOG,
        rows.TABLES,
    ):
        connection.execute(delete(held).where(held.c.code == code))
    return Takedown([code], guests | invitations.end(connection, rows.RIVALS.c.invitation == code))


def _together(parts: list[Takedown], guests: Iterable[str]) -> Takedown:
    tables = [code for part in parts for code in part.tables]
    return Takedown(tables, set(guests).union(*(part.guests for part in parts)))


def _now(connection: Connection) -> float:
    """The tables' time, as a server last wrote it."""
    return connection.scalar(select(rows.LAST_CONTACT.c.at)) or time.time()


def _moment(connection: Connection) -> Moment:
    query = select(rows.OUTAGES.c.since, rows.OUTAGES.c.until).order_by(rows.OUTAGES.c.until)
    outages = [Outage(*row) for row in connection.execute(query)]
    return Moment(_now(connection), time.time(), outages, token_bytes)
