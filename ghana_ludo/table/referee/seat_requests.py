"""A player comes back to a friends' table on a new phone, and the others say whether it is them.

Presence only ever refuses a command here, so a log replays without it.
"""

from collections.abc import Collection
from typing import Final

from ghana_ludo.protocol.commands import AnswerRequest, AskForSeat
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.table.model import SeatRequest, Table
from ghana_ludo.table.seats import Seat

#: After this, another watcher's request can take the place of one that has no answer.
REQUEST_SECONDS: Final = 120
TURNED_AWAY: Final = "A player has said that it isn’t your seat. You can watch."
_MOST_TURNED_AWAY: Final = 20


def pending(table: Table) -> SeatRequest | None:
    asked = table.seat_request
    if asked is None or table.seat_of(asked.guest):
        return None
    return asked if any(seat.guest == asked.holder for seat in _in_play(table)) else None


def voters(table: Table, holder: str) -> list[Seat]:
    return [seat for seat in _in_play(table) if seat.guest != holder]


def open_to_ask(table: Table, present: Collection[str]) -> list[Seat]:
    """Those whose players are not connected, and have somebody to vouch for them."""
    seats = _in_play(table) if table.policy.hosted else []
    return [seat for seat in seats if seat.guest not in present and len(seats) > 1]


def ask(
    table: Table, guest: str, command: AskForSeat, present: Collection[str], now: float
) -> Table:
    if table.seat_of(guest):
        return table
    if guest in table.displaced:
        raise Refusal("You have a seat to take back here.")
    if guest in table.turned_away:
        raise Refusal(TURNED_AWAY)
    seat = next((it for it in open_to_ask(table, present) if it.colour == command.colour), None)
    if seat is None:
        raise Refusal("You can’t ask for that seat. Its player is here, or no friend is to ask.")
    if asked := pending(table):
        if (asked.guest, asked.holder) == (guest, seat.guest):
            return table
        if asked.guest != guest and now - asked.since < REQUEST_SECONDS:
            raise Refusal("Somebody else is asking for a seat. Try again in two minutes.")
    number = 100 + int.from_bytes(table.dice.digest("seat", table.revision)) % 900
    return table._replace(seat_request=SeatRequest(guest, seat.guest, number, now))


def answer(table: Table, seat: Seat, command: AnswerRequest, present: Collection[str]) -> Table:
    asked = pending(table)
    if asked is None:
        return table
    if asked.number != command.number:
        raise Refusal("Somebody else is asking now. Look at the number again.")
    if seat not in voters(table, asked.holder):
        raise Refusal("Only the other players can answer that.")
    if not command.agree:
        return _turning_away(table, asked.guest)
    held = table.own_seat(asked.holder)
    if asked.holder in present:
        raise Refusal(f"{table.named(held.colour)} is at the table, so keeps the seat.")
    agreed = tuple(dict.fromkeys((*asked.agreed, seat.guest)))
    if any(it.guest not in agreed for it in voters(table, asked.holder)):
        return table._replace(seat_request=asked._replace(agreed=agreed))
    return _given(table, held, asked.guest, heir=seat.guest)._replace(seat_request=None)


def keep(table: Table, guest: str) -> Table:
    if table.seat_of(guest):
        asked = pending(table)
        return _turning_away(table, asked.guest) if asked and asked.holder == guest else table
    seat = next((it for it in table.seats if guest in it.earlier_guests), None)
    if seat is None:
        raise Refusal("You had no seat here.")
    if table.ended:
        raise Refusal("This game is over. It doesn’t count as yours.")
    return _turning_away(_given(table, seat, guest, heir=guest), seat.guest)


def give(table: Table, old: str, new: str) -> Table:
    seat = table.seat_of(old)
    return table if seat is None or table.seat_of(new) else _given(table, seat, new, heir=new)


def dropped_by(table: Table, guest: str) -> Table:
    """A request ends when the seat's player comes back, or when whoever asked leaves."""
    asked = table.seat_request
    return table._replace(seat_request=None) if asked and guest in asked[:2] else table


def _in_play(table: Table) -> list[Seat]:
    game = table.game
    seats = () if table.ended else table.people
    return [it for it in seats if not it.away and (game is None or it.colour in game.playing)]


def _given(table: Table, seat: Seat, guest: str, heir: str) -> Table:
    """A host's powers don't go with the seat: they pass to the heir."""
    holders = (*seat.earlier_guests, seat.guest, guest)
    earlier = holders[: holders.index(guest)]
    table = table.with_seat(seat._replace(guest=guest, earlier_guests=earlier))
    return table if table.seat_of(table.host) else table._replace(host=heir)


def _turning_away(table: Table, guest: str) -> Table:
    turned_away = (*table.turned_away[1 - _MOST_TURNED_AWAY :], guest)
    return table._replace(seat_request=None, turned_away=turned_away)
