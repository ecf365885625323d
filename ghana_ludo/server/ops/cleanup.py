"""Deletes the rows that nobody will read again."""

from typing import Final

from sqlalchemy import Connection, delete, exists, select

from ghana_ludo.server.alerts import subscriptions
from ghana_ludo.server.clubs import membership
from ghana_ludo.server.cups import cup_store
from ghana_ludo.server.db.rows import (
    CLUB_MEMBERS,
    CLUBS,
    CUP_GUESTS,
    FORMER_IDS,
    GUESTS,
    HONOURS,
    OUTAGES,
    PLAYER_LINKS,
    SEATS,
    TAKEDOWNS,
    TICKETS,
)
from ghana_ludo.server.voice import voice_notes
from ghana_ludo.table.policy import IDLE_SECONDS

CLEANUP_SECONDS: Final = 60
#: Long enough for the players of a no-show to get their places in the queue back.
_TICKET_SECONDS: Final = 10 * 60
#: By then every worker that was running has read it.
_TAKEDOWN_SECONDS: Final = 10 * 60
UNUSED_GUEST_DAYS: Final = 30
UNUSED_GUEST_SECONDS: Final = UNUSED_GUEST_DAYS * 24 * 3600
# By then the deadline of every table that sat through it has come, and so applied it.
_OUTAGE_SECONDS: Final = 4 * IDLE_SECONDS


def delete_expired(connection: Connection, now: float) -> None:
    connection.execute(delete(TICKETS).where(TICKETS.c.seen < now - _TICKET_SECONDS))
    connection.execute(delete(OUTAGES).where(OUTAGES.c.until < now - _OUTAGE_SECONDS))
    membership.remove_expired(connection, now)
    cup_store.remove_expired(connection, now)
    voice_notes.remove_expired(connection, now)
    connection.execute(delete(TAKEDOWNS).where(TAKEDOWNS.c.at < now - _TAKEDOWN_SECONDS))


def delete_unused_guests(connection: Connection, now: float) -> None:
    """Those who have not been back, and have no table, club, cup, link or second browser."""
    connection.execute(
        delete(GUESTS).where(
            GUESTS.c.seen < now - UNUSED_GUEST_SECONDS,
            GUESTS.c.id.not_in(select(CLUBS.c.named_after)),
            *(
                ~exists().where(rows.c.guest == GUESTS.c.id)
                for rows in (SEATS, FORMER_IDS, PLAYER_LINKS, CLUB_MEMBERS, HONOURS, CUP_GUESTS)
            ),
        )
    )
    subscriptions.remove_ownerless(connection)
