"""The browsers in which guests have turned alerts on."""

import base64
import re
from collections.abc import Collection, Iterable
from contextlib import suppress
from typing import Final, NamedTuple

from cryptography.hazmat.primitives.asymmetric import ec
from sqlalchemy import ColumnElement, Connection, delete, exists, select, update

from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.server.db.database import upsert
from ghana_ludo.server.db.rows import PUSH_OUTBOX, PUSH_SUBSCRIPTIONS

#: Those of Chrome, other builds of Chromium, Firefox, Safari and Edge.
KNOWN_SERVICES: Final = (
    "fcm.googleapis.com",
    "jmt17.google.com",
    "updates.push.services.mozilla.com",
    "*.push.apple.com",
    "*.notify.windows.com",
)
MOST_BROWSERS: Final = 10

# Far narrower than a URL, so that no library can read another host in it than this does.
_ENDPOINT: Final = re.compile(
    r"https://([a-z0-9.-]{1,253}(?::\d{1,5})?)/[\w./%:=?&+~-]{1,2000}", re.A
)
_AUTH_BYTES: Final = 16
_LONGEST_KEY: Final = 88


class Subscription(NamedTuple):
    endpoint: str
    p256dh: str
    auth: str
    guest: str
    origin: str


def is_allowed(endpoint: str, more_services: Iterable[str]) -> bool:
    """Whether the server may post to this address."""
    found = _ENDPOINT.fullmatch(endpoint)
    return found is not None and any(
        found[1].endswith(service[1:]) if service.startswith("*.") else found[1] == service
        for service in (*KNOWN_SERVICES, *more_services)
    )


def parse_subscription(
    data: object, guest: str, origin: str, more_services: Iterable[str]
) -> Subscription:
    """From what a browser's `PushSubscription.toJSON` gives."""
    match data:
        case {"endpoint": str(endpoint), "keys": {"p256dh": str(p256dh), "auth": str(auth)}}:
            if not is_allowed(endpoint, more_services):
                raise Refusal("This server can’t send alerts through your browser’s push service.")
            if _are_keys(p256dh, auth):
                return Subscription(endpoint, p256dh, auth, guest, origin)
    raise Refusal("Your browser’s request for alerts could not be read.")


def add(connection: Connection, subscription: Subscription, now: float) -> None:
    """The caller has locked the guest's row. Past MOST_BROWSERS, the guest's oldest goes."""
    guest, rows = subscription.guest, PUSH_SUBSCRIPTIONS.c
    _remove(connection, (rows.endpoint == subscription.endpoint) & (rows.guest != guest))
    upsert(connection, PUSH_SUBSCRIPTIONS, {**subscription._asdict(), "since": now})
    if oldest := endpoints_of(connection, guest)[MOST_BROWSERS:]:
        _remove(connection, rows.endpoint.in_(oldest))


def endpoints_of(connection: Connection, guest: str) -> list[str]:
    """Newest first."""
    query = select(PUSH_SUBSCRIPTIONS.c.endpoint).where(PUSH_SUBSCRIPTIONS.c.guest == guest)
    return list(connection.scalars(query.order_by(PUSH_SUBSCRIPTIONS.c.since.desc())))


def subscribed(connection: Connection, guests: Collection[str]) -> set[str]:
    """Those of the guests who have alerts on in some browser."""
    column = PUSH_SUBSCRIPTIONS.c.guest
    return set(connection.scalars(select(column).where(column.in_(guests))) if guests else ())


def remove(connection: Connection, guest: str, endpoint: str) -> None:
    rows = PUSH_SUBSCRIPTIONS.c
    _remove(connection, (rows.guest == guest) & (rows.endpoint == endpoint))


def remove_all(connection: Connection, guest: str) -> None:
    _remove(connection, PUSH_SUBSCRIPTIONS.c.guest == guest)


def remove_ownerless_alerts(connection: Connection) -> None:
    """Any that was queued just as its subscription went."""
    subscribed = exists().where(PUSH_SUBSCRIPTIONS.c.endpoint == PUSH_OUTBOX.c.endpoint)
    connection.execute(delete(PUSH_OUTBOX).where(~subscribed))


def change_guest(connection: Connection, old: str, new: str) -> None:
    connection.execute(
        update(PUSH_SUBSCRIPTIONS).where(PUSH_SUBSCRIPTIONS.c.guest == old).values(guest=new)
    )


def _remove(connection: Connection, which: ColumnElement[bool]) -> None:
    endpoints = select(PUSH_SUBSCRIPTIONS.c.endpoint).where(which)
    connection.execute(delete(PUSH_OUTBOX).where(PUSH_OUTBOX.c.endpoint.in_(endpoints)))
    connection.execute(delete(PUSH_SUBSCRIPTIONS).where(which))


def _are_keys(p256dh: str, auth: str) -> bool:
    if not all(re.fullmatch(rf"[\w=-]{{1,{_LONGEST_KEY}}}", it, re.A) for it in (p256dh, auth)):
        return False
    with suppress(ValueError):
        point, secret = (base64.urlsafe_b64decode(f"{it}==") for it in (p256dh, auth))
        ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)
        # pywebpush takes only the uncompressed form.
        return point[0] == 4 and len(secret) == _AUTH_BYTES
    return False
