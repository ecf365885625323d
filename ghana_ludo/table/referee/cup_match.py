"""A cup's match before it starts: who came, and who goes through without a game."""

from collections.abc import Iterable

from ghana_ludo.engine import Colour
from ghana_ludo.table.model import Ending, Table
from ghana_ludo.table.policy import CUP_ARRIVAL_SECONDS
from ghana_ludo.table.referee import turns
from ghana_ludo.table.seats import Seat


def wait_longer(table: Table) -> Table:
    if table.status != "waiting" or table.clock.turn_ends is None:
        return table
    return table.with_clock(turn_ends=table.clock.turn_ends + CUP_ARRIVAL_SECONDS)


def drop_no_shows(table: Table, now: float) -> Table:
    return _go_on_with(table, (seat for seat in table.seats if not seat.away), now)


def withdraw(table: Table, seat: Seat, now: float) -> Table:
    return _go_on_with(table, (other for other in table.seats if other != seat), now)


def award(table: Table, colour: Colour | None) -> Table:
    awarded = table._replace(ending=Ending(awarded_to=colour))
    return table if table.ended else turns.end(awarded, "awarded")


def call_off(table: Table) -> Table:
    return table if table.ended else turns.end(table, "called_off")


def winner(table: Table) -> Colour | None:
    """Who goes through from a table that has ended."""
    if table.ending.cause == "walkover":
        return next((seat.colour for seat in table.seats), None)
    return table.ending.awarded_to or (table.game.winner if table.game else None)


def _go_on_with(table: Table, seats: Iterable[Seat], now: float) -> Table:
    table = table._replace(seats=tuple(seats))
    if len(table.seats) < 2:
        return turns.end(table, "walkover")
    return table if any(seat.away for seat in table.seats) else turns.start(table, now)
