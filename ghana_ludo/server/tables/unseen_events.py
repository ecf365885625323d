"""How much of a table each of its players has seen."""

import json

from sqlalchemy import Connection, Select, select, update

from ghana_ludo.protocol.events import Event
from ghana_ludo.server.db.rows import LOG, SEATS
from ghana_ludo.server.tables import table_log
from ghana_ludo.table.serialization import event_from


def mark_seen(connection: Connection, code: str, guest: str, number: int) -> None:
    """The guest's page has shown the events up to this one."""
    shown = [it for it, events in _unseen(connection, code, guest) if events[-1].number <= number]
    if shown:
        seat = SEATS.c.guest == guest, SEATS.c.code == code, SEATS.c.seen < shown[-1]
        connection.execute(update(SEATS).where(*seat).values(seen=shown[-1]))


def has_seen(connection: Connection, code: str, guest: str) -> bool:
    """Whether a page of the guest's has shown any event."""
    return bool(connection.scalar(_seen(code, guest)))


def unseen_events(connection: Connection, code: str, guest: str) -> list[Event]:
    """Since those that the guest's page last said it had shown, or since the guest last played."""
    return [event for _, events in _unseen(connection, code, guest) for event in events]


def _seen(code: str, guest: str) -> Select[tuple[int]]:
    return select(SEATS.c.seen).where(SEATS.c.guest == guest, SEATS.c.code == code)


def _unseen(connection: Connection, code: str, guest: str) -> list[tuple[int, list[Event]]]:
    """Each revision that has events, with them."""
    shown = connection.scalar(_seen(code, guest))
    seen = max(shown or -1, table_log.last_action(connection, code, guest) or -1)
    later = LOG.c.code == code, LOG.c.revision > seen, LOG.c.events != "[]"
    query = select(LOG.c.revision, LOG.c.events).where(*later).order_by(LOG.c.revision)
    return [
        (revision, [event_from(fields) for fields in json.loads(events)])
        for revision, events in connection.execute(query)
    ]
