"""A rival's invitation to a waiting table, and its alert. It is held in the invited guest's row."""

from collections import defaultdict
from collections.abc import Sequence
from typing import Final

from sqlalchemy import ColumnElement, Connection, and_, select, text, update

from ghana_ludo.server.alerts import subscriptions
from ghana_ludo.server.alerts.outbox import change_alerts
from ghana_ludo.server.alerts.table_alerts import queue_invitation
from ghana_ludo.server.db.among import among
from ghana_ludo.server.db.rows import INVITED, RIVALS
from ghana_ludo.server.rivals.scores import pair_row
from ghana_ludo.table.model import Table

#: The least time between two alerts from one rival.
ALERT_GAP_SECONDS: Final = 3600
#: After so many alerts with no game finished together, the gap is the longer one.
ALERTS_AT_SHORT_GAP: Final = 3
LONG_ALERT_GAP_SECONDS: Final = 7 * 24 * 3600


def stands(table: Table, host: str, guest: str) -> bool:
    """Whether the host's invitation still leads the guest to a free seat."""
    has_room = table.status == "waiting" and len(table.seats) < table.size
    return has_room and table.host == host and table.seat_of(guest) is None


def invite(connection: Connection, table: Table, guest: str, now: float) -> None:
    """From the table's host. Doing it again adds only an alert, and only if one is due."""
    theirs = pair_row(guest, table.host)
    inviting = update(RIVALS).where(theirs).values(invitation=table.code)
    row = connection.execute(inviting.returning(RIVALS)).one()
    gap = ALERT_GAP_SECONDS if row.alerts < ALERTS_AT_SHORT_GAP else LONG_ALERT_GAP_SECONDS
    is_due = not row.alerts or now - row.alerted >= gap
    if is_due and subscriptions.subscribed(connection, [guest]):
        queue_invitation(connection, table, guest, row.won, row.lost, now)
        connection.execute(update(RIVALS).where(theirs).values(alerts=row.alerts + 1, alerted=now))


def end_overtaken(connection: Connection, before: Table, after: Table) -> set[str]:
    """Ends the invitations that this change to a table has overtaken. Returns their guests."""
    same = (before.status, before.seats, before.size) == (after.status, after.seats, after.size)
    if same or before.status != "waiting" or not before.policy.hosted:
        return set()
    here = RIVALS.c.invitation == after.code
    invited = connection.execute(select(RIVALS.c.guest, RIVALS.c.rival).where(here, text(INVITED)))
    over = [guest for guest, host in invited if not stands(after, host, guest)]
    return end(connection, here, RIVALS.c.guest.in_(over)) if over else set()


def end(connection: Connection, *which: ColumnElement[bool]) -> set[str]:
    """Ends the invitations in these rows, and withdraws their alerts. Returns their guests."""
    held = and_(*which, text(INVITED))
    query = select(RIVALS.c.guest, RIVALS.c.invitation).where(held)
    ended = connection.execute(query.order_by(*RIVALS.primary_key).with_for_update()).all()
    connection.execute(update(RIVALS).where(held).values(invitation=""))
    change_alerts(connection, (), ended)
    return {guest for guest, _ in ended}


def codes_for(connection: Connection, guests: Sequence[str]) -> dict[str, set[str]]:
    """The tables to which each of these guests is invited."""
    found: dict[str, set[str]] = defaultdict(set)
    query = select(RIVALS.c.guest, RIVALS.c.invitation).where(RIVALS.c.invitation != "")
    for guest, code in connection.execute(query.where(among(RIVALS.c.guest, guests))):
        found[guest].add(code)
    return {guest: found[guest] for guest in guests}
