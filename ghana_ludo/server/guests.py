"""Guests in the database: who a browser is, what they are called, and their games.

A guest's id is the hash of a random cookie, so a visitor who only looks has no row at all.
"""

import hashlib
import json
from collections.abc import Collection
from typing import Final, NamedTuple

from sqlalchemy import Connection, func, select, update

from ghana_ludo.server import store
from ghana_ludo.server.database import upsert
from ghana_ludo.server.rows import BROWSERS, GUESTS, SEATS, TABLES
from ghana_ludo.server.store import Entropy
from ghana_ludo.table.codes import code_from
from ghana_ludo.table.dice import SECRET_BYTES
from ghana_ludo.table.opening import Person, friends_table
from ghana_ludo.table.seats import AVATARS
from ghana_ludo.table.stored import table_from
from ghana_ludo.table.table import Table

MOST_LISTED: Final = 30
#: Asking for a new table again within this time gives the same one, if it is still untouched.
REPEAT_SECONDS: Final = 30
_SEEN_STEP_SECONDS: Final = 24 * 3600


class Profile(NamedTuple):
    person: Person
    #: False until the guest does something worth remembering.
    stored: bool


class History(NamedTuple):
    finished: list[Table]
    #: By level, then by "won" or "lost".
    results: dict[tuple[str, str], int]


def hashed(secret: str) -> str:
    """What is stored for a cookie or a carry link."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()[:32]


def guest_of(connection: Connection, browser: str) -> str:
    return connection.scalar(select(BROWSERS.c.guest).where(BROWSERS.c.id == browser)) or browser


def identify(connection: Connection, browser: str, now: float) -> Profile:
    guest = guest_of(connection, browser)
    row = connection.execute(select(GUESTS).where(GUESTS.c.id == guest)).first()
    if row is None:
        return newcomer(guest)
    if now - row.seen > _SEEN_STEP_SECONDS:
        connection.execute(update(GUESTS).where(GUESTS.c.id == guest).values(seen=now))
    return Profile(Person(guest, row.name, row.avatar), stored=True)


def newcomer(guest: str, taken: Collection[str] = ()) -> Profile:
    """A name and portrait that are good enough to play with, the same on every visit."""
    free = [avatar for avatar in AVATARS if avatar not in taken] or AVATARS
    avatar = free[int(guest, 16) % len(free)]
    return Profile(Person(guest, avatar.title(), avatar), stored=False)


def remember(connection: Connection, person: Person, now: float) -> None:
    row = {"id": person.guest, "name": person.name, "avatar": person.avatar, "seen": now}
    upsert(connection, GUESTS, row)


def host_table(connection: Connection, host: Person, now: float, entropy: Entropy) -> str:
    """Open a friends' table, and return its code."""
    # This write also locks the guest's row, so that two workers don't open one each.
    remember(connection, host, now)
    for table in _tables(connection, host.guest, ("open",), 1):
        untouched = table.policy.hosted and table.game is None and len(table.seats) == 1
        if untouched and table.version == 0 and now - table.touched < REPEAT_SECONDS:
            return table.code
    table = friends_table(code_from(entropy(16)), entropy(SECRET_BYTES), host, now)
    store.add(connection, table)
    return table.code


def open_tables(connection: Connection, guest: str) -> list[Table]:
    return _tables(connection, guest, ("open",), MOST_LISTED)


def history(connection: Connection, guest: str) -> History:
    keys = SEATS.c.level, SEATS.c.standing
    counts = select(*keys, func.count()).where(SEATS.c.guest == guest).group_by(*keys)
    return History(
        _tables(connection, guest, ("won", "lost"), MOST_LISTED),
        {(level, standing): count for level, standing, count in connection.execute(counts)},
    )


def codes_of(connection: Connection, guest: str) -> list[str]:
    """Every table at which the guest ever sat."""
    query = select(SEATS.c.code).where(SEATS.c.guest == guest)
    return list(connection.scalars(query.order_by(SEATS.c.code)))


def _tables(
    connection: Connection, guest: str, standings: tuple[store.Standing, ...], most: int
) -> list[Table]:
    """Newest first."""
    query = (
        select(TABLES.c.data)
        .join_from(SEATS, TABLES, SEATS.c.code == TABLES.c.code)
        .where(SEATS.c.guest == guest, SEATS.c.standing.in_(standings))
        .order_by(SEATS.c.since.desc())
        .limit(most)
    )
    return [table_from(json.loads(data)) for data in connection.scalars(query)]
