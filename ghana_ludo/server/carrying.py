"""One-time links that make another browser the same guest."""

import re
import secrets
from collections.abc import Sequence
from typing import Final

from sqlalchemy import Connection, delete, update

from ghana_ludo.server import guests, store
from ghana_ludo.server.database import upsert
from ghana_ludo.server.rows import BROWSERS, CARRIES, GUESTS, TICKETS
from ghana_ludo.server.store import Change, Entropy
from ghana_ludo.table import referee
from ghana_ludo.table.commands import Command, Handover, Leave, Outage
from ghana_ludo.table.refusal import Refusal
from ghana_ludo.table.table import REFEREE, Table

LINK_MINUTES: Final = 15
_TOKEN: Final = re.compile(r"(?:^\s*|/carry/)([0-9a-f]{32})(?![0-9a-z])", re.IGNORECASE)


def token_in(text: str) -> str | None:
    """The token, from itself or from a message that holds its link."""
    found = _TOKEN.search(text)
    return found[1].lower() if found else None


def make_link(connection: Connection, guest: str, now: float) -> str:
    """A new token. The guest's last one stops working."""
    token = secrets.token_hex(16)
    row = {"guest": guest, "token_hash": guests.hashed(token), "expires": now + LINK_MINUTES * 60}
    upsert(connection, CARRIES, row)
    return token


def claim(
    connection: Connection,
    token: str,
    old: str,
    now: float,
    outages: Sequence[Outage],
    entropy: Entropy,
) -> list[str]:
    """Make the guest `old` one with the link's guest. Returns the tables that changed."""
    live = CARRIES.c.token_hash == guests.hashed(token), CARRIES.c.expires > now
    new = connection.scalar(delete(CARRIES).where(*live).returning(CARRIES.c.guest))
    if new is None:
        raise Refusal("That link has been used or is too old. Make a new one in the other browser.")
    if new == old:
        # Raising also undoes the deletion.
        raise Refusal("This browser has those games already. Open the link in the other one.")
    connection.execute(update(BROWSERS).where(BROWSERS.c.guest == old).values(guest=new))
    upsert(connection, BROWSERS, {"id": old, "guest": new})
    remove_guest(connection, old)
    changed = []
    for code in guests.codes_of(connection, old):
        table = store.load(connection, code, lock=True)
        if table is None or table.seat_of(old) is None:
            continue
        # One person cannot play two seats, and nobody would be left to play this one.
        actor, command = (old, Leave()) if table.seat_of(new) else (REFEREE, Handover(old, new))
        apply(connection, table, actor, command, now, outages, entropy)
        changed.append(code)
    return changed


def remove_guest(connection: Connection, guest: str) -> None:
    for column in GUESTS.c.id, CARRIES.c.guest, TICKETS.c.guest:
        connection.execute(delete(column.table).where(column == guest))


def apply(
    connection: Connection,
    table: Table,
    actor: str,
    command: Command,
    now: float,
    outages: Sequence[Outage],
    entropy: Entropy,
) -> Table:
    """Give a command to a table whose row this transaction has locked."""
    changes = store.excusing(table, outages)
    excused = changes[-1].table if changes else table
    after = referee.act(excused, actor, command, now)
    if after is not excused:
        changes.append(Change(actor, command, after))
    if changes:
        store.save(connection, table, changes, entropy)
    return after
