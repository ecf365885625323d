"""Marks the seats for which a slow table's rematch waits, so that their guests' lists find it."""

from sqlalchemy import Connection, update

from ghana_ludo.server.db.rows import SEATS
from ghana_ludo.table.model import Table
from ghana_ludo.table.referee import rematch


def asked_guests(table: Table) -> set[str]:
    """Those who have yet to answer the offer of a slow table's rematch."""
    if not (table.rematch.keen and table.policy.slow and rematch.is_open(table)):
        return set()
    return {seat.guest for seat in rematch.people(table, (), "offline")}


def mark_asked(connection: Connection, before: Table, after: Table) -> set[str]:
    """Returns the guests for whom the offer has come or gone."""
    asked = asked_guests(after)
    changed = asked ^ asked_guests(before)
    for guest in sorted(changed):
        seat = update(SEATS).where(SEATS.c.guest == guest, SEATS.c.code == after.code)
        connection.execute(seat.values(rematch_asked=guest in asked))
    return changed
