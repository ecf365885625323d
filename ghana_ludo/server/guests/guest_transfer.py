"""Carry links: one-time links that make another browser the same guest."""

import re
import secrets
from collections.abc import Collection
from typing import Final, NamedTuple

from sqlalchemy import Connection, select, update

from ghana_ludo.protocol.commands import Handover, Leave
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.server.clubs import membership
from ghana_ludo.server.cups import matches
from ghana_ludo.server.db.database import upsert
from ghana_ludo.server.db.rows import BROWSERS, CARRIES
from ghana_ludo.server.guests import profiles
from ghana_ludo.server.push import subscriptions
from ghana_ludo.server.tables import repository
from ghana_ludo.server.tables.repository import Moment
from ghana_ludo.table.create import Person
from ghana_ludo.table.model import REFEREE, Table

LINK_MINUTES: Final = 15
_TOKEN: Final = re.compile(r"(?:^\s*|/carry/)([0-9a-f]{32})(?![0-9a-z])", re.IGNORECASE)


class TransferPlan(NamedTuple):
    """What taking a link would do."""

    maker: Person
    #: How many of the taker's open games the maker could then play.
    own_games: int
    #: The open tables at which both sit. One person cannot play both seats, so the taker's goes.
    lost: list[Table]


def token_in(text: str) -> str | None:
    """The token, from itself or from a message that holds its link."""
    found = _TOKEN.search(text)
    return found[1].lower() if found else None


def checked_token(text: str) -> str:
    if token := token_in(text):
        return token
    raise Refusal("That isn’t a whole link. Copy it again from the other browser.")


def make_link(connection: Connection, guest: str, now: float) -> str:
    """A new token. The guest's last one stops working."""
    token = secrets.token_hex(16)
    row = {"guest": guest, "token_hash": profiles.hashed(token), "expires": now + LINK_MINUTES * 60}
    upsert(connection, CARRIES, row)
    return token


def plan(connection: Connection, token: str, taker: str, now: float) -> TransferPlan | None:
    """None if this guest is the one that the link has already been used to make."""
    unused, used = profiles.hashed(token), _used_hash(token)
    live = select(CARRIES).where(CARRIES.c.token_hash.in_([unused, used]), CARRIES.c.expires > now)
    link = connection.execute(live.with_for_update()).first()
    if link and link.guest == taker:
        if link.token_hash == used:
            return None
        raise Refusal("This browser has those games already. Open the link in the other one.")
    maker = link and link.token_hash == unused and profiles.stored_person(connection, link.guest)
    if not maker:
        raise Refusal("That link has been used or is too old. Make a new one in the other browser.")
    own = repository.load_all(connection, list(profiles.open_revisions(connection, [taker])[taker]))
    lost = [table for table in own if table.seat_of(maker.guest)]
    return TransferPlan(maker, len(own) - len(lost), lost)


def claim(
    connection: Connection, token: str, browser: str, may_lose: Collection[str], moment: Moment
) -> list[str]:
    """Make this browser's guest one with the link's. Returns the tables that changed."""
    old = profiles.guest_of(connection, browser)
    if (planned := plan(connection, token, old, moment.now)) is None:
        return []
    if any(table.code not in may_lose for table in planned.lost):
        raise Refusal("Your games have changed. Read what will happen, and then try again.")
    new = planned.maker.guest
    mark_used = update(CARRIES).values(token_hash=_used_hash(token))
    connection.execute(mark_used.where(CARRIES.c.guest == new))
    connection.execute(update(BROWSERS).where(BROWSERS.c.guest == old).values(guest=new))
    upsert(connection, BROWSERS, {"id": old, "guest": new})
    subscriptions.change_guest(connection, old, new)
    profiles.remove_guest(connection, old)
    membership.change_guest(connection, old, new)
    matches.change_guest(connection, old, new, moment)
    changed = []
    for code in profiles.codes_of(connection, old):
        table = repository.load(connection, code, lock=True)
        if table and table.seat_of(old):
            actor, command = (old, Leave()) if table.seat_of(new) else (REFEREE, Handover(old, new))
            repository.apply(connection, table, actor, command, moment)
            changed.append(code)
    return changed


def _used_hash(token: str) -> str:
    """Stored in place of a used token's hash, so that a second tap is known for what it is."""
    return profiles.hashed(f"used {token}")
