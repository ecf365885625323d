"""Guests in the database: who a browser is, what they are called, and their games.

A guest's id is the hash of a random cookie, so a visitor who only looks has no row at all.
"""

import hashlib
import json
from collections import defaultdict
from collections.abc import Collection, Mapping, Sequence
from typing import Final, NamedTuple

from sqlalchemy import (
    ColumnElement,
    Connection,
    bindparam,
    delete,
    exists,
    func,
    select,
    text,
    update,
)

from ghana_ludo.engine import Rules
from ghana_ludo.protocol.players import AVATARS
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.server.alerts import subscriptions
from ghana_ludo.server.db.among import among
from ghana_ludo.server.db.database import upsert
from ghana_ludo.server.db.paging import Paged, read_page
from ghana_ludo.server.db.rows import (
    BARRED,
    BROWSERS,
    FORMER_IDS,
    GUESTS,
    OPEN_SEAT,
    PLAYER_LINKS,
    SEATS,
    TABLES,
    TICKETS,
)
from ghana_ludo.server.stats import counts
from ghana_ludo.server.tables import repository
from ghana_ludo.server.tables.repository import Entropy
from ghana_ludo.table.codes import code_from
from ghana_ludo.table.create import Person, friends_table
from ghana_ludo.table.dice import SECRET_BYTES
from ghana_ludo.table.model import Group, Table
from ghana_ludo.table.serialization import table_from

YOU_ARE_BARRED: Final = "This site’s owner has barred you from playing online here."
#: The longest that browsers allow. Every visit starts it again.
COOKIE_DAYS: Final = 400
_SEEN_STEP_SECONDS: Final = 24 * 3600
_PEOPLE: Final = select(GUESTS.c.id, GUESTS.c.name, GUESTS.c.avatar)
_VISITOR: Final = _PEOPLE.add_columns(GUESTS.c.seen, GUESTS.c.counted).where(
    GUESTS.c.id == bindparam("guest")
)


class Profile(NamedTuple):
    person: Person
    #: False until the guest does something worth remembering.
    stored: bool


class PastGame(NamedTuple):
    table: Table
    #: The id under which the guest sat there: see `ids_of`.
    guest: str
    date: float


class History(NamedTuple):
    finished: Paged[PastGame]
    #: By level, then by "won" or "lost".
    results: dict[tuple[str, str], int]


def hashed(secret: str) -> str:
    """What is stored for a cookie, or for the secret of a link."""
    return hashlib.sha256(secret.encode(errors="replace")).hexdigest()[:32]


def guest_of(connection: Connection, browser: str) -> str:
    return connection.scalar(select(BROWSERS.c.guest).where(BROWSERS.c.id == browser)) or browser


def ids_of(connection: Connection, guest: str) -> list[str]:
    """The guest's id, and those of the guests who became this one. Their old games keep theirs."""
    former = select(FORMER_IDS.c.id).where(FORMER_IDS.c.guest == guest)
    return [guest, *connection.scalars(former)]


def present_id(connection: Connection, guest: str) -> str:
    """For a guest who may since have become another."""
    return connection.scalar(select(FORMER_IDS.c.guest).where(FORMER_IDS.c.id == guest)) or guest


def identify(connection: Connection, browser: str, now: float) -> Profile:
    guest = guest_of(connection, browser)
    if (row := connection.execute(_VISITOR, {"guest": guest}).first()) is None:
        return newcomer(guest)
    counts.count_visit(connection, guest, row.counted)
    if now - row.seen > _SEEN_STEP_SECONDS:
        connection.execute(update(GUESTS).where(GUESTS.c.id == guest).values(seen=now))
    return Profile(Person(guest, row.name, row.avatar), stored=True)


def stored_person(connection: Connection, guest: str) -> Person | None:
    """It locks the guest's row, so that no deletion slips in before the name is used."""
    row = connection.execute(_PEOPLE.where(GUESTS.c.id == guest).with_for_update()).first()
    return None if row is None else Person(*row)


def people(connection: Connection, guests: Collection[str]) -> dict[str, Person]:
    """Those of these guests who have not been deleted."""
    rows = connection.execute(_PEOPLE.where(among(GUESTS.c.id, guests))) if guests else ()
    return {row.id: Person(*row) for row in rows}


def outdated(connection: Connection, known: Mapping[str, Profile]) -> set[str]:
    """The browsers whose guests are no longer these profiles."""
    moved = connection.execute(select(BROWSERS).where(among(BROWSERS.c.id, known.keys())))
    guests = {browser: browser for browser in known} | {row.id: row.guest for row in moved}
    stored_people = people(connection, guests.values())
    return {
        browser
        for browser, (person, stored) in known.items()
        if guests[browser] != person.guest
        or stored_people.get(person.guest) != (person if stored else None)
    }


def newcomer(guest: str, taken: Collection[str] = ()) -> Profile:
    """A name and an avatar that are good enough to play with, the same on every visit."""
    free = [avatar for avatar in AVATARS if avatar not in taken] or AVATARS
    avatar = free[int(guest, 16) % len(free)]
    return Profile(Person(guest, avatar.title(), avatar), stored=False)


def remember(connection: Connection, person: Person, now: float) -> None:
    refuse_if_barred(connection, person.guest)
    row = {"id": person.guest, "name": person.name, "avatar": person.avatar, "seen": now}
    upsert(connection, GUESTS, row)
    counts.count_visit(connection, person.guest, last_counted=0)
    ticket = update(TICKETS).where(TICKETS.c.guest == person.guest)
    connection.execute(ticket.values(avatar=person.avatar))


def is_barred(connection: Connection, guest: str) -> bool:
    return bool(connection.scalar(select(BARRED.c.guest).where(BARRED.c.guest == guest)))


def refuse_if_barred(connection: Connection, guest: str) -> None:
    if is_barred(connection, guest):
        raise Refusal(YOU_ARE_BARRED)


def remove_guest(connection: Connection, guest: str) -> None:
    subscriptions.remove_all(connection, guest)
    for column in GUESTS.c.id, PLAYER_LINKS.c.guest, TICKETS.c.guest:
        connection.execute(delete(column.table).where(column == guest))


def host_table(
    connection: Connection,
    host: Person,
    rules: Rules,
    size: int,
    now: float,
    entropy: Entropy,
    club: str = "",
) -> str:
    """Open a friends' table, and return its code."""
    remember(connection, host, now)
    table = friends_table(code_from(entropy(16)), entropy(SECRET_BYTES), host, now, rules, size)
    repository.add(connection, table._replace(group=Group(club)))
    return table.code


def open_revisions(connection: Connection, guests: Sequence[str]) -> dict[str, dict[str, int]]:
    """For each guest, the revisions of their open tables, by code and newest first.

    A finished table is among them while its offer of a rematch waits for that guest.
    """
    found: dict[str, dict[str, int]] = defaultdict(dict)
    query = (
        select(SEATS.c.guest, TABLES.c.code, TABLES.c.revision)
        .join_from(SEATS, TABLES, SEATS.c.code == TABLES.c.code)
        .where(text(OPEN_SEAT))
        .order_by(SEATS.c.since.desc())
    )
    for guest, code, revision in connection.execute(query.where(among(SEATS.c.guest, guests))):
        found[guest][code] = revision
    return found


def open_codes(connection: Connection, guest: str) -> list[str]:
    query = select(SEATS.c.code).where(text(OPEN_SEAT), SEATS.c.standing == "open")
    return sorted(connection.scalars(query.where(SEATS.c.guest == guest)))


def history(connection: Connection, guest: str, page: int = 0) -> History:
    """One page of the games that the guest has finished or left, newest first, and the totals."""
    own, ids = SEATS.alias(), ids_of(connection, guest)
    past: list[ColumnElement[bool]] = [
        SEATS.c.guest.in_(ids),
        SEATS.c.standing.in_(("won", "lost", "left")),
    ]
    if len(ids) > 1:
        # One person may have sat at a table in two browsers. The game counts once.
        again = own.c.guest == guest, own.c.code == SEATS.c.code, own.c.standing != "gone"
        past.append((SEATS.c.guest == guest) | ~exists().where(*again))
    latest = (
        select(TABLES.c.data, SEATS.c.guest, SEATS.c.date)
        .join_from(SEATS, TABLES, SEATS.c.code == TABLES.c.code)
        .where(*past)
        .order_by(SEATS.c.since.desc())
    )
    keys = SEATS.c.level, SEATS.c.standing
    totals = select(*keys, func.count()).where(*past).group_by(*keys)
    rows, place = read_page(connection, latest, page)
    return History(
        Paged([PastGame(table_from(json.loads(data)), *it) for data, *it in rows], place),
        {(level, standing): count for level, standing, count in connection.execute(totals)},
    )


def codes_of(connection: Connection, guest: str) -> list[str]:
    """Every table at which the guest ever sat."""
    query = select(SEATS.c.code).where(SEATS.c.guest == guest)
    return list(connection.scalars(query.order_by(SEATS.c.code)))
