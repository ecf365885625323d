"""Queues the alerts that changes to tables call for, in the transaction that saves them."""

from collections.abc import Iterable
from typing import Final

from sqlalchemy import Connection

from ghana_ludo.routes import PageRoute
from ghana_ludo.server.alerts.outbox import Alert, add_alert, change_alerts, withdraw_naming
from ghana_ludo.table.model import Table
from ghana_ludo.table.views.alert_words import AlertWords, alerts_for, invitation

#: Time for a page to reload, or to follow a rematch or a match to its table.
DELAY_SECONDS: Final = 2


def queue_alerts(connection: Connection, changes: Iterable[tuple[Table | None, Table]]) -> None:
    """Each change is a table before and after. Many cost no more queries than one."""
    added, withdrawn = [], []
    for before, after in changes:
        for guest, words in alerts_for(before, after).items():
            if words is None:
                withdrawn.append((guest, after.code))
            else:
                added.append(_alert(guest, after, words))
    change_alerts(connection, added, withdrawn)


def queue_invitation(
    connection: Connection, table: Table, guest: str, won: int, lost: int, now: float
) -> None:
    alert = _alert(guest, table, invitation(table, won, lost, now))
    add_alert(connection, alert._replace(due=now + DELAY_SECONDS))


def forget_name(connection: Connection, name: str, anonymous: Table) -> None:
    """No alert that waits goes on naming a deleted guest. Whoever is awaited still gets one."""
    guests, fresh = withdraw_naming(connection, anonymous.code, name), alerts_for(None, anonymous)
    added = [_alert(guest, anonymous, words) for guest in guests if (words := fresh.get(guest))]
    change_alerts(connection, added, ())


def _alert(guest: str, table: Table, words: AlertWords) -> Alert:
    path, now = PageRoute.TABLE.address(table.code), table.written
    times = words.expires, now + DELAY_SECONDS, now + words.hold_seconds
    return Alert(guest, table.code, words.title, words.body, path, *times)
