"""Counts a finished game in its players' scores against each other."""

from collections.abc import Collection, Mapping
from itertools import permutations
from typing import NamedTuple

from sqlalchemy import ColumnElement, Connection, and_, select, update

from ghana_ludo.server.db.database import upsert
from ghana_ludo.server.db.rows import FORMER_IDS, GUESTS, RIVALS
from ghana_ludo.table.model import Table
from ghana_ludo.table.seats import Seat


class Outcome(NamedTuple):
    """One game, for one of its players against another. `won` and `lost` are 1 or 0."""

    guest: str
    rival: str
    won: int
    lost: int


def pair_row(guest: str, rival: str) -> ColumnElement[bool]:
    return and_(RIVALS.c.guest == guest, RIVALS.c.rival == rival)


def seats_by_guest(table: Table, moved: Mapping[str, str]) -> dict[str, Seat]:
    """`moved` gives the present id of each guest who has become another.

    Whoever sat here in two browsers has one seat: that of the browser whose guest they kept.
    """
    kept_last = sorted(table.people, key=lambda seat: seat.guest not in moved)
    return {moved.get(seat.guest, seat.guest): seat for seat in kept_last}


def current_seats(connection: Connection, table: Table) -> dict[str, Seat]:
    """By the id that each player has now. Deleted guests are left out."""
    ids = [seat.guest for seat in table.people]
    moves = select(FORMER_IDS.c.id, FORMER_IDS.c.guest).where(FORMER_IDS.c.id.in_(ids))
    seats = seats_by_guest(table, dict(connection.execute(moves).all()))
    stored = connection.scalars(select(GUESTS.c.id).where(GUESTS.c.id.in_(seats)))
    return {guest: seats[guest] for guest in stored}


def makes_rivals(table: Table) -> bool:
    return table.status == "finished" and table.policy.hosted and len(table.people) > 1


def outcomes(table: Table, seats: Mapping[str, Seat]) -> list[Outcome]:
    """For every two of these guests, both ways. A winner beats all who are not on their side."""
    assert table.game is not None
    winners = table.game.winners

    def beat(one: str, other: str) -> int:
        # Whoever left a colour to a partner shares none of its win.
        has_won = seats[one].colour in winners and not seats[one].by_partner
        return int(has_won and seats[other].colour not in winners)

    # Sorted, so that transactions lock the rows in one order.
    pairs = permutations(sorted(seats), 2)
    return [Outcome(one, other, beat(one, other), beat(other, one)) for one, other in pairs]


def count_game(connection: Connection, before: Table, after: Table) -> None:
    """Call this in the transaction that ends the game. Only one ever does, so it counts once."""
    if not makes_rivals(after):
        return
    seats = current_seats(connection, after)
    stayed = {guest for guest, seat in seats.items() if not before.seat(seat.colour).departure}
    results = outcomes(after, seats)
    upsert(connection, RIVALS, *({"guest": it.guest, "rival": it.rival} for it in results))
    for outcome in results:
        _add(connection, outcome, after, stayed)


def uncount(connection: Connection, outcome: Outcome) -> None:
    won, lost = RIVALS.c.won, RIVALS.c.lost
    row = update(RIVALS).where(pair_row(outcome.guest, outcome.rival))
    counted = row.where(won >= outcome.won, lost >= outcome.lost)
    connection.execute(counted.values(won=won - outcome.won, lost=lost - outcome.lost))


def _add(connection: Connection, outcome: Outcome, table: Table, stayed: Collection[str]) -> None:
    row = update(RIVALS).where(pair_row(outcome.guest, outcome.rival))
    row = row.values(won=RIVALS.c.won + outcome.won, lost=RIVALS.c.lost + outcome.lost)
    row = row.values(last_table=table.code, played=table.written)
    # The end of a game that one of them had walked out of doesn't undo a removal.
    if outcome.guest in stayed and outcome.rival in stayed:
        row = row.values(removed=False, alerts=0)
    connection.execute(row)
