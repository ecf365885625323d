"""Calls a guest to a table that needs them, from whichever page they have open."""

import math

from sqlalchemy import Connection

from ghana_ludo.protocol.lobby import Call
from ghana_ludo.server.guests import profiles
from ghana_ludo.server.tables import repository, table_log
from ghana_ludo.server.tables.unseen_events import has_seen
from ghana_ludo.table.model import Table
from ghana_ludo.table.views.alert_words import NEWS_SECONDS
from ghana_ludo.table.views.game_view import waits_for
from ghana_ludo.table.views.seat_request_words import seat_call
from ghana_ludo.table.views.status_line import seat_names


def no_call() -> Call:
    return Call(code="", cup="", urgent=False, text="", seconds=0)


def call_for(connection: Connection, guest: str, watching: str, now: float) -> Call:
    """A cup's match comes first. `watching` is the code of the table that the page shows."""
    codes = [code for code in profiles.open_codes(connection, guest) if code != watching]
    tables = repository.load_all(connection, codes)
    for table in sorted(tables, key=lambda it: (not it.policy.knockout, -it.touched)):
        # Over another game, word of a seat would seem to be about that one.
        about_a_seat = "" if watching else seat_call(table, guest)
        text = _to_match(table, guest) or about_a_seat or _to_friends(connection, table, guest, now)
        if text:
            seconds = _seconds_to_come(table, now)
            cup, urgent = table.group.cup, table.policy.knockout
            return Call(code=table.code, cup=cup, urgent=urgent, text=text, seconds=seconds)
    return no_call()


def _seconds_to_come(table: Table, now: float) -> int:
    if not table.policy.knockout or table.game or not table.clock.turn_ends:
        return 0
    return max(1, math.ceil(table.clock.turn_ends - now))


def _to_match(table: Table, guest: str) -> str:
    seat = table.seat_of(guest)
    if not table.policy.knockout or seat is None:
        return ""
    if table.game:
        return "Your cup match has started!"
    return "Come to your cup match, or you are out." if seat.away else ""


def _to_friends(connection: Connection, table: Table, guest: str, now: float) -> str:
    others = [seat for seat in table.people if seat.guest != guest]
    among_friends = table.policy.patient and others and table.seat_of(guest)
    if not among_friends or now - table.touched > NEWS_SECONDS:
        return ""
    names = seat_names(table, others)
    if table.game is None and table.policy.league:
        return "" if guest == table.host else f"{names} has set your league game."
    if table.game is None:
        return f"{names} sat down at your table." if guest == table.host else ""
    if table.policy.slow and (
        not waits_for(table, guest) or has_seen(connection, table.code, guest)
    ):
        return ""
    played = table_log.last_action(connection, table.code, guest) is not None
    return "" if played else f"Your game with {names} has started."
