"""Cups' rows. Of its guests a cup holds the ids alone, so a deleted guest's name is in none."""

import json
from collections.abc import Iterable, Sequence
from typing import Final

from sqlalchemy import Connection, Select, delete, select

from ghana_ludo.cups.entries import MOST_DAYS_AHEAD
from ghana_ludo.cups.model import Cup, cup_data, cup_from
from ghana_ludo.cups.standing import with_tables
from ghana_ludo.engine import Rules
from ghana_ludo.protocol.groups.cups import CupKind
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.server.db.database import locking, to_json, upsert
from ghana_ludo.server.db.rows import CUP_GUESTS, CUPS
from ghana_ludo.server.tables import club_and_cup_tables
from ghana_ludo.server.tables.repository import Entropy
from ghana_ludo.table.codes import code_from
from ghana_ludo.table.dice import SECRET_BYTES

NO_SUCH_CUP: Final = (
    "No cup or league has that link. It may have expired, or its organiser or this site’s owner "
    "may have removed it."
)
#: That one guest organises, and that have not ended.
MOST_CUPS: Final = 5
#: From its last change, until the draw and after it.
OPEN_DAYS: Final = 14
DRAWN_DAYS: Final = 90
_MOST_READ: Final = 20
_NEWEST_FIRST: Final = select(CUPS.c.data).order_by(CUPS.c.changed.desc())


def create(
    connection: Connection,
    organiser: str,
    club: str,
    kind: CupKind,
    rules: Rules,
    now: float,
    entropy: Entropy,
) -> str:
    """Returns the cup's code."""
    cup = Cup(code_from(entropy(16)), entropy(SECRET_BYTES).hex(), organiser, club, "", kind, rules)
    own = [it for it in of_guest(connection, organiser) if it.organiser == organiser]
    if sum(it.stage != "ended" for it in own) >= MOST_CUPS:
        raise Refusal(
            f"You can organise {MOST_CUPS} cups and leagues at a time. Finish or delete one first."
        )
    save(connection, None, cup, now)
    return cup.code


def load(connection: Connection, code: str, lock: bool = False) -> Cup | None:
    query = select(CUPS.c.data).where(CUPS.c.code == code)
    return next(iter(_cups(connection, locking(connection, query) if lock else query)), None)


def find(connection: Connection, codes: Iterable[str]) -> Cup | None:
    return next(filter(None, (load(connection, code) for code in codes)), None)


def save(connection: Connection, before: Cup | None, cup: Cup, now: float) -> None:
    deadline = cup.ends if cup.ends and cup.stage == "running" else None
    unstarted = OPEN_DAYS + (MOST_DAYS_AHEAD["cup"] if cup.starts else 0)
    expires = (deadline or now) + (unstarted if cup.stage == "open" else DRAWN_DAYS) * 24 * 3600
    row = {
        "code": cup.code,
        "club": cup.club,
        "changed": now,
        "expires": expires,
        "deadline": deadline,
    }
    upsert(connection, CUPS, row | {"data": to_json(cup_data(cup))})
    known = before.guests if before else set()
    upsert(connection, CUP_GUESTS, *({"cup": cup.code, "guest": it} for it in cup.guests - known))
    if gone := known - cup.guests:
        listed = CUP_GUESTS.c.cup == cup.code, CUP_GUESTS.c.guest.in_(gone)
        connection.execute(delete(CUP_GUESTS).where(*listed))


def of_guest(connection: Connection, guest: str) -> list[Cup]:
    """Those that the guest organises or has entered."""
    own = select(CUP_GUESTS.c.cup).where(CUP_GUESTS.c.guest == guest)
    return _cups(connection, _NEWEST_FIRST.where(CUPS.c.code.in_(own)))


def of_club(connection: Connection, club: str, most: int) -> list[Cup]:
    """Those that have not ended come first."""
    cups = _cups(connection, _NEWEST_FIRST.where(CUPS.c.club == club).limit(_MOST_READ))
    return sorted(cups, key=lambda cup: cup.stage == "ended")[:most]


def codes_in_club(connection: Connection, club: str) -> Sequence[str]:
    query = select(CUPS.c.code).where(CUPS.c.club == club)
    return connection.scalars(query.order_by(CUPS.c.code)).all()


def leagues_due(connection: Connection, now: float) -> Sequence[str]:
    return connection.scalars(select(CUPS.c.code).where(CUPS.c.deadline <= now)).all()


def remove(connection: Connection, code: str) -> None:
    connection.execute(delete(CUP_GUESTS).where(CUP_GUESTS.c.cup == code))
    connection.execute(delete(CUPS).where(CUPS.c.code == code))


def remove_expired(connection: Connection, now: float) -> None:
    for code in connection.scalars(select(CUPS.c.code).where(CUPS.c.expires < now)).all():
        remove(connection, code)


def _cups(connection: Connection, query: Select[str]) -> list[Cup]:
    """Each as it stands, with what has happened at its tables since it was saved."""
    cups = [cup_from(json.loads(data)) for data in connection.scalars(query).all()]
    return [
        with_tables(cup, club_and_cup_tables.in_cup(connection, cup.code))
        if cup.stage == "running"
        else cup
        for cup in cups
    ]
