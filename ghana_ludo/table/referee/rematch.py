"""After the game: who will play again."""

from collections.abc import Collection
from typing import Final

from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.table.codes import code_from
from ghana_ludo.table.model import Table
from ghana_ludo.table.seats import Seat, has_both_sides

#: While an offer stands, those who closed the page are dropped from it this often.
ROLL_CALL_SECONDS: Final = 10
OFFER_SECONDS: Final = 180
#: At a slow table nobody need be here, and those who haven't agreed by then are left out.
SLOW_OFFER_SECONDS: Final = 2 * 24 * 3600


def staying(table: Table) -> list[Seat]:
    """The players of a rematch, if it began now."""
    return [seat for seat in table.seats if (seat.guest or seat.computer) and not seat.away]


def is_possible(table: Table, seat: Seat, present: Collection[str]) -> bool:
    """Whether this player has somebody to play again: a computer, or a person who is here."""
    if table.status != "finished" or table.next_code or table.policy.knockout:
        return False
    others = [it for it in staying(table) if it != seat]
    here = [it for it in others if it.computer or it.guest in present]
    return _are_enough(table, [seat, *(others if table.policy.slow else here)])


def come_back(table: Table, seat: Seat) -> Table:
    """Whoever opens the result again can be asked for a rematch again."""
    return table if table.next_code else table.with_seat(seat._replace(away=False))


def offer(table: Table, seat: Seat, now: float) -> Table:
    if table.status != "finished":
        raise Refusal("A rematch comes after a finished game.")
    if table.policy.knockout:
        raise Refusal("A cup’s match has no rematch.")
    if table.next_code and seat.away:
        raise Refusal("The others have started the rematch without you.")
    if seat.colour in table.rematch:
        return table
    if not table.policy.timed:
        return _agreed(table._replace(rematch=tuple(seat.colour for seat in table.people)))
    table = table.with_seat(seat._replace(away=False))
    if not _are_enough(table, staying(table)):
        raise Refusal("The others have gone, so there is nobody to play again.")
    return _counted(table._replace(rematch=(*table.rematch, seat.colour)), now)


def decline(table: Table, seat: Seat, now: float) -> Table:
    if table.next_code or seat.away:
        return table
    wanted = tuple(colour for colour in table.rematch if colour != seat.colour)
    return _counted(table.with_seat(seat._replace(away=True))._replace(rematch=wanted), now)


def drop_absent(table: Table, absent: str, now: float) -> Table:
    if table.policy.slow:
        absent = "".join(seat.colour for seat in table.people if seat.colour not in table.rematch)
    for seat in table.people:
        if seat.colour in absent:
            table = decline(table, seat, now)
    if now - table.touched >= OFFER_SECONDS and not table.next_code:
        table = table._replace(rematch=())
    return _counted(table, now)


def _are_enough(table: Table, seats: Collection[Seat]) -> bool:
    return has_both_sides(seats) if table.rules.partners else len(seats) > 1


def _counted(table: Table, now: float) -> Table:
    seats = staying(table)
    if not table.rematch or not _are_enough(table, seats):
        return table._replace(rematch=(), auto_action_at=None)
    if all(seat.computer or seat.colour in table.rematch for seat in seats):
        return _agreed(table)
    wait = SLOW_OFFER_SECONDS if table.policy.slow else ROLL_CALL_SECONDS
    return table._replace(auto_action_at=now + wait)


def _agreed(table: Table) -> Table:
    # Derived, so that a log replays. Whoever can work it out could follow this table's link.
    return table._replace(next_code=code_from(table.dice.digest("rematch")), auto_action_at=None)
