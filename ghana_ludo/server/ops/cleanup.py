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
)
from ghana_ludo.server.quick_match import tickets
from ghana_ludo.server.stats import counts
from ghana_ludo.server.voice import voice_notes
from ghana_ludo.table.policy import IDLE_SECONDS

CLEANUP_SECONDS: Final = 60
#: Long enough for the players of a no-show to get their places in the queue back.
_TICKET_SECONDS: Final = 10 * 60
#: By then every worker that was running has read it.
_TAKEDOWN_SECONDS: Final = 10 * 60
UNUSED_GUEST_DAYS: Final = 30
UNUSED_GUEST_SECONDS: Final = UNUSED_GUEST_DAYS * 24 * 3600
_GUESTS_A_STEP: Final = 500
# By then the deadline of every table that sat through it has come, and so applied it.
_OUTAGE_SECONDS: Final = 4 * IDLE_SECONDS


def delete_expired(connection: Connection, now: float) -> None:
    tickets.remove_lapsed(connection, now - _TICKET_SECONDS)
    connection.execute(delete(OUTAGES).where(OUTAGES.c.until < now - _OUTAGE_SECONDS))
    membership.remove_expired(connection, now)
    cup_store.remove_expired(connection, now)
    voice_notes.remove_expired(connection, now)
    connection.execute(delete(TAKEDOWNS).where(TAKEDOWNS.c.at < now - _TAKEDOWN_SECONDS))
    subscriptions.remove_ownerless_alerts(connection)
    counts.add_up(connection)


def delete_unused_guests(connection: Connection, now: float, after: str = "") -> str | None:
    """Those who have not been back, and have no table, club, cup, link or second browser.

    It looks at some of the guests whose ids come after this one, so that no move waits long.
    Returns the last of them, or None if there were no more.
    """
    step = select(GUESTS.c.id).where(GUESTS.c.id > after).order_by(GUESTS.c.id)
    if not (ids := connection.scalars(step.limit(_GUESTS_A_STEP)).all()):
        return None
    held = (SEATS, FORMER_IDS, PLAYER_LINKS, CLUB_MEMBERS, HONOURS, CUP_GUESTS)
    unused = delete(GUESTS).where(
        GUESTS.c.id.between(ids[0], ids[-1]),
        GUESTS.c.seen < now - UNUSED_GUEST_SECONDS,
        ~exists().where(CLUBS.c.named_after == GUESTS.c.id),
        *(~exists().where(rows.c.guest == GUESTS.c.id) for rows in held),
    )
    for guest in connection.scalars(unused.returning(GUESTS.c.id)).all():
        subscriptions.remove_all(connection, guest)
    return str(ids[-1])
