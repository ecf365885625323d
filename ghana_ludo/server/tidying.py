"""Clears away the rows that nobody will read again."""

import time
from typing import Final

from sqlalchemy import Connection, delete, exists, select

from ghana_ludo.server import presence
from ghana_ludo.server.rows import BROWSERS, CARRIES, GUESTS, OUTAGES, SEATS, TICKETS, WORKERS
from ghana_ludo.table.policy import IDLE_SECONDS

TIDY_SECONDS: Final = 60
#: Long enough for the players of a no-show to get their places in the queue back.
_TICKET_SECONDS: Final = 10 * 60
_WORKER_SECONDS: Final = 10 * 60
UNUSED_GUEST_SECONDS: Final = 30 * 24 * 3600
# By then the deadline of every table that sat through it has come, and so applied it.
_OUTAGE_SECONDS: Final = 4 * IDLE_SECONDS


def tidy(connection: Connection, now: float) -> None:
    connection.execute(delete(TICKETS).where(TICKETS.c.seen < now - _TICKET_SECONDS))
    connection.execute(delete(CARRIES).where(CARRIES.c.expires < now))
    connection.execute(delete(OUTAGES).where(OUTAGES.c.until < now - _OUTAGE_SECONDS))
    dead = select(WORKERS.c.id).where(WORKERS.c.seen < time.time() - _WORKER_SECONDS)
    presence.strike_off(connection, connection.scalars(dead).all())


def drop_unused_guests(connection: Connection, now: float) -> None:
    """Those who never sat at a table, nor joined two browsers, and have not been back."""
    connection.execute(
        delete(GUESTS).where(
            GUESTS.c.seen < now - UNUSED_GUEST_SECONDS,
            ~exists().where(SEATS.c.guest == GUESTS.c.id),
            ~exists().where(BROWSERS.c.guest == GUESTS.c.id),
        )
    )
