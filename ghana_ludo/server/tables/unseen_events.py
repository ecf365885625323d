"""How much of a table each of its players has seen."""

import json

from sqlalchemy import Connection, func, select, update

from ghana_ludo.protocol.events import Event
from ghana_ludo.server.db.rows import LOG, SEATS
from ghana_ludo.table.model import Table


def mark_seen(connection: Connection, table: Table, guest: str) -> None:
    seat = SEATS.c.guest == guest, SEATS.c.code == table.code, SEATS.c.seen < table.revision
    connection.execute(update(SEATS).where(*seat).values(seen=table.revision))


def unseen_events(connection: Connection, table: Table, guest: str) -> list[Event]:
    """Since the guest last looked, or last gave a command, which a crash cannot lose."""
    here = LOG.c.code == table.code
    looked = select(SEATS.c.seen).where(SEATS.c.guest == guest, SEATS.c.code == table.code)
    acted = select(func.max(LOG.c.revision)).where(here, LOG.c.actor == guest, LOG.c.events != "[]")
    seen = max(connection.scalar(looked) or -1, connection.scalar(acted) or -1)
    query = select(LOG.c.events).where(here, LOG.c.revision.between(seen + 1, table.revision))
    rows = connection.scalars(query.order_by(LOG.c.revision))
    return [Event(*fields) for row in rows for fields in json.loads(row)]
