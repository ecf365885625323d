"""The alerts that wait to be sent: one row for each browser and tag."""

from collections.abc import Collection, Sequence
from typing import Final, NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, delete, select, update

from ghana_ludo.server.alerts.subscriptions import Subscription
from ghana_ludo.server.db.among import among
from ghana_ludo.server.db.database import upsert
from ghana_ludo.server.db.rows import PUSH_OUTBOX, PUSH_SUBSCRIPTIONS

#: After each failed attempt but the last. The first is longer than any attempt can take.
RETRY_SECONDS: Final = (30, 120, 600, 3600)

_BROWSERS: Final = select(PUSH_SUBSCRIPTIONS.c.guest, PUSH_SUBSCRIPTIONS.c.endpoint).where(
    among(PUSH_SUBSCRIPTIONS.c.guest)
)


class Alert(NamedTuple):
    guest: str
    #: The code of the table, or other place, that it is about. It replaces an alert of the same
    #: tag, and is not sent to a guest who is looking at that place.
    tag: str
    title: str
    body: str
    #: The page that a tap opens.
    path: str
    #: After this it is neither sent, nor kept by the push service.
    expires: float
    #: It is not sent before this.
    due: float = 0
    #: Until then it waits for a guest who is looking, and is sent if they go.
    held_until: float = 0


class QueuedAlert(NamedTuple):
    alert: Alert
    subscription: Subscription
    #: How often it has been taken to be sent.
    attempts: int


def add_alert(connection: Connection, alert: Alert) -> None:
    """Queues it, in the caller's transaction, for each browser in which the guest has alerts on."""
    change_alerts(connection, [alert], ())


def change_alerts(
    connection: Connection, added: Collection[Alert], withdrawn: Collection[tuple[str, str]]
) -> None:
    """`withdrawn` holds guests and tags. If none of the guests has alerts on, this is one query."""
    if guests := {alert.guest for alert in added} | {guest for guest, _ in withdrawn}:
        for guest, endpoint in connection.execute(_BROWSERS, {"texts": guests}).all():
            for tag in (tag for whose, tag in withdrawn if whose == guest):
                connection.execute(delete(PUSH_OUTBOX).where(_row(endpoint, tag)))
            rows = (_fields(alert, endpoint) for alert in added if alert.guest == guest)
            upsert(connection, PUSH_OUTBOX, *rows)


def withdraw_naming(connection: Connection, tag: str, name: str) -> set[str]:
    """Withdraws the alerts of this tag that hold the name. Returns the guests they were for."""
    naming = and_(
        PUSH_OUTBOX.c.tag == tag,
        (PUSH_OUTBOX.c.title + " " + PUSH_OUTBOX.c.body).contains(name, autoescape=True),
    )
    endpoints = select(PUSH_OUTBOX.c.endpoint).where(naming)
    whose = select(PUSH_SUBSCRIPTIONS.c.guest).where(PUSH_SUBSCRIPTIONS.c.endpoint.in_(endpoints))
    guests = set(connection.scalars(whose))
    connection.execute(delete(PUSH_OUTBOX).where(naming))
    return guests


def lock_due(connection: Connection, now: float, most: int) -> Sequence[QueuedAlert]:
    """The earliest that are due. Another worker's transaction skips them until this one ends."""
    query = (
        select(PUSH_OUTBOX, *(PUSH_SUBSCRIPTIONS.c[name] for name in Subscription._fields[1:]))
        .join(PUSH_SUBSCRIPTIONS, PUSH_SUBSCRIPTIONS.c.endpoint == PUSH_OUTBOX.c.endpoint)
        .where(PUSH_OUTBOX.c.due <= now, PUSH_SUBSCRIPTIONS.c.quiet_until <= now)
        .order_by(PUSH_OUTBOX.c.due)
        .limit(most)
        .with_for_update(of=PUSH_OUTBOX, skip_locked=True)
    )
    return [
        QueuedAlert(
            Alert(*(row[name] for name in Alert._fields)),
            Subscription(*(row[name] for name in Subscription._fields)),
            row["attempts"],
        )
        for row in connection.execute(query).mappings()
    ]


def postpone(connection: Connection, queued: QueuedAlert, due: float, attempts: int) -> QueuedAlert:
    connection.execute(
        update(PUSH_OUTBOX).where(_unreplaced(queued)).values(due=due, attempts=attempts)
    )
    return queued._replace(alert=queued.alert._replace(due=due), attempts=attempts)


def hold_back(connection: Connection, queued: QueuedAlert, until: float) -> None:
    """Tries this alert again then, and posts no other to its browser before."""
    postpone(connection, queued, until, queued.attempts)
    browser = PUSH_SUBSCRIPTIONS.c.endpoint == queued.subscription.endpoint
    connection.execute(update(PUSH_SUBSCRIPTIONS).where(browser).values(quiet_until=until))


def remove(connection: Connection, queued: QueuedAlert) -> None:
    """A newer alert that has taken its place stays."""
    connection.execute(delete(PUSH_OUTBOX).where(_unreplaced(queued)))


def _fields(alert: Alert, endpoint: str) -> dict[str, object]:
    fields = {name: value for name, value in alert._asdict().items() if name != "guest"}
    return {"endpoint": endpoint, "attempts": 0, **fields}


def _row(endpoint: str, tag: str) -> ColumnElement[bool]:
    return and_(PUSH_OUTBOX.c.endpoint == endpoint, PUSH_OUTBOX.c.tag == tag)


def _unreplaced(queued: QueuedAlert) -> ColumnElement[bool]:
    same_row = _row(queued.subscription.endpoint, queued.alert.tag)
    return and_(same_row, PUSH_OUTBOX.c.due == queued.alert.due)
