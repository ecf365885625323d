"""The referee after the game: who will play again."""

from typing import Final

from ghana_ludo.table.codes import code_from
from ghana_ludo.table.refusal import Refusal
from ghana_ludo.table.seats import Seat
from ghana_ludo.table.table import Table

#: While an offer stands, those who closed the page are struck off this often.
ROLL_CALL_SECONDS: Final = 10
OFFER_SECONDS: Final = 180


def staying(table: Table) -> list[Seat]:
    return [seat for seat in table.seats if not seat.away]


def offer(table: Table, seat: Seat, now: float) -> Table:
    if table.status != "finished":
        raise Refusal("A rematch comes after a finished game.")
    if table.next_code and seat.away:
        raise Refusal("The others have started the rematch without you.")
    if seat.colour in table.rematch:
        return table
    if not table.policy.timed:
        return _agreed(table._replace(rematch=tuple(seat.colour for seat in table.people)))
    table = table.with_seat(seat._replace(away=False))
    if len(staying(table)) < 2:
        raise Refusal("The others have gone, so there is nobody to play again.")
    return _counted(table._replace(rematch=(*table.rematch, seat.colour)), now)


def decline(table: Table, seat: Seat, now: float) -> Table:
    if table.next_code or seat.away:
        return table
    wanted = tuple(colour for colour in table.rematch if colour != seat.colour)
    return _counted(table.with_seat(seat._replace(away=True))._replace(rematch=wanted), now)


def call_roll(table: Table, absent: str, now: float) -> Table:
    for seat in table.people:
        if seat.colour in absent:
            table = decline(table, seat, now)
    if now - table.touched >= OFFER_SECONDS and not table.next_code:
        table = table._replace(rematch=())
    return _counted(table, now)


def _counted(table: Table, now: float) -> Table:
    seats = staying(table)
    if not table.rematch or len(seats) < 2:
        return table._replace(rematch=(), beat=None)
    if all(seat.computer or seat.colour in table.rematch for seat in seats):
        return _agreed(table)
    return table._replace(beat=now + ROLL_CALL_SECONDS)


def _agreed(table: Table) -> Table:
    # Derived, so that a log replays. Whoever can work it out could follow this table's link.
    return table._replace(next_code=code_from(table.dice.digest("rematch")), beat=None)
