"""The referee before the start: who sits where, and by which rules."""

from collections.abc import Collection, Iterable

from ghana_ludo.engine import Colour
from ghana_ludo.engine.board import COLOUR_NAMES, INDEX
from ghana_ludo.table import turns
from ghana_ludo.table.commands import AddComputer, Arrange, FreeSeat, Sit
from ghana_ludo.table.refusal import Refusal
from ghana_ludo.table.seats import (
    OPPOSITE,
    SEAT_ORDER,
    Seat,
    checked_avatar,
    checked_name,
    unused_avatar,
)
from ghana_ludo.table.table import Table


def in_order(seats: Iterable[Seat]) -> tuple[Seat, ...]:
    return tuple(sorted(seats, key=lambda seat: INDEX[seat.colour]))


def free_colours(table: Table) -> list[Colour]:
    """The colours that nobody has; first the one that a newcomer is offered."""
    taken = [seat.colour for seat in table.seats]
    offered = [OPPOSITE[taken[0]], *SEAT_ORDER] if len(taken) == 1 else SEAT_ORDER
    return [colour for colour in dict.fromkeys(offered) if colour not in taken]


def may_start(table: Table, guest: str, present: Collection[str]) -> bool:
    """The host starts the game; while the host is not connected, any player may."""
    return table.seat_of(guest) is not None and (guest == table.host or table.host not in present)


def sit(table: Table, guest: str, command: Sit) -> Table:
    _expect_open(table)
    seat = Seat(command.colour, checked_name(command.name), checked_avatar(command.avatar), guest)
    return _seated(table, [other for other in table.seats if other.guest != guest], seat)


def arrange(table: Table, guest: str, command: Arrange) -> Table:
    _expect_host(table, guest)
    if command.size < len(table.seats):
        raise Refusal(f"{len(table.seats)} players are seated. Free a seat first.")
    return table._replace(size=command.size, rules=command.rules)


def add_computer(table: Table, guest: str, command: AddComputer) -> Table:
    _expect_host(table, guest)
    for seat in table.seats:
        if seat.colour == command.colour and seat.computer:
            return table.with_seat(seat._replace(computer=command.computer))
    avatar = unused_avatar(table.seats)
    seat = Seat(command.colour, avatar.title(), avatar, computer=command.computer)
    return _seated(table, table.seats, seat)


def free_seat(table: Table, guest: str, command: FreeSeat) -> Table:
    _expect_host(table, guest)
    if table.own_seat(guest).colour == command.colour:
        raise Refusal("That is your own seat. Use Leave to give it up.")
    return table._replace(seats=tuple(s for s in table.seats if s.colour != command.colour))


def start(table: Table, guest: str, present: Collection[str], now: float) -> Table:
    table.own_seat(guest)
    if table.game is not None and not table.ended:
        return table
    _expect_open(table)
    if not may_start(table, guest, present):
        raise Refusal(f"{table.own_seat(table.host).name} will start the game.")
    if len(table.seats) < 2:
        raise Refusal("Ludo needs two players. Invite a friend, or add a computer.")
    return turns.start(table, now)


def arrive(table: Table, seat: Seat, now: float) -> Table:
    """Matched strangers start as soon as all of them have come."""
    table = table.with_seat(seat._replace(away=False))
    return table if any(seat.away for seat in table.seats) else turns.start(table, now)


def stand_up(table: Table, seat: Seat) -> Table:
    if not table.policy.hosted:
        return turns.end(table.with_seat(seat._replace(away=True)), "no_show")
    table = table._replace(seats=tuple(other for other in table.seats if other != seat))
    if not table.people:
        return turns.end(table, "deserted")
    return table._replace(host=table.people[0].guest) if seat.guest == table.host else table


def _seated(table: Table, others: Collection[Seat], seat: Seat) -> Table:
    if len(others) >= table.size:
        raise Refusal("This table is full. You can watch.")
    for other in others:
        if other.colour == seat.colour:
            raise Refusal(f"{other.name} has {COLOUR_NAMES[seat.colour]}. Pick another colour.")
    return table._replace(seats=in_order([*others, seat]))


def _expect_open(table: Table) -> None:
    if table.ended:
        raise Refusal("This game is over.")
    if table.status != "waiting":
        raise Refusal("The game has started, so its seats and rules are fixed.")
    if not table.policy.hosted:
        raise Refusal("The seats and rules of a quick match are fixed.")


def _expect_host(table: Table, guest: str) -> None:
    _expect_open(table)
    if guest != table.host:
        raise Refusal("Only the host can do that.")
