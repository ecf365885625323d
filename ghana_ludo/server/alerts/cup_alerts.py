"""Calls the players of a cup's match, in the transaction that opens it."""

from collections.abc import Iterable

from sqlalchemy import Connection

from ghana_ludo.protocol.players import isolated
from ghana_ludo.routes import PageRoute
from ghana_ludo.server.alerts.outbox import Alert, add_alert
from ghana_ludo.table.model import Table
from ghana_ludo.table.policy import CUP_ARRIVAL_SECONDS
from ghana_ludo.table.views.alert_words import NEWS_SECONDS


def call_to_match(connection: Connection, table: Table, cup_name: str, round_title: str) -> None:
    title = f"{isolated(cup_name)}: your match is ready"
    body = f"{round_title}. Come within {CUP_ARRIVAL_SECONDS // 60} minutes."
    path = PageRoute.TABLE.address(table.code)
    ends = table.written + CUP_ARRIVAL_SECONDS
    for seat in table.people:
        add_alert(connection, Alert(seat.guest, table.code, title, body, path, ends))


def call_to_board(
    connection: Connection,
    cup: str,
    guests: Iterable[str],
    cup_name: str,
    round_title: str,
    now: float,
) -> None:
    title = f"{isolated(cup_name)}: your match is ready"
    body, path = f"{round_title}, on a real board or one phone.", PageRoute.CUP.address(cup)
    for guest in guests:
        add_alert(connection, Alert(guest, cup, title, body, path, now + NEWS_SECONDS))
