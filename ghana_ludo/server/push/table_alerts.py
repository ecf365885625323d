"""Queues the alerts that changes to tables call for, in the transaction that saves them."""

from collections.abc import Iterable
from typing import Final

from sqlalchemy import Connection

from ghana_ludo.routes import PageRoute
from ghana_ludo.server.push.outbox import Alert, change_alerts
from ghana_ludo.table.model import Table
from ghana_ludo.table.views.alert_words import alerts_for

#: Time for a page to reload, or to follow a rematch to its table.
DELAY_SECONDS: Final = 2
#: A player who goes this soon after their turn came may not have seen it: a dead line takes 22
#: seconds to notice.
HOLD_SECONDS: Final = 60


def queue_alerts(connection: Connection, changes: Iterable[tuple[Table | None, Table]]) -> None:
    """Each change is a table before and after. Many cost no more queries than one."""
    added, withdrawn = [], []
    for before, after in changes:
        for guest, words in alerts_for(before, after).items():
            if words is None:
                withdrawn.append((guest, after.code))
                continue
            path, due = PageRoute.TABLE.address(after.code), after.written + DELAY_SECONDS
            held_until = after.written + HOLD_SECONDS * words.awaited
            added.append(Alert(guest, after.code, words.title, words.body, path, due, held_until))
    change_alerts(connection, added, withdrawn)
