"""Before the start: who sits where, and by which rules."""

from collections.abc import Collection

from ghana_ludo.engine import COLOURS, Colour
from ghana_ludo.engine.board import COLOUR_NAMES, PARTNER
from ghana_ludo.protocol.commands import AddComputer, Arrange, FreeSeat, Sit, Swap
from ghana_ludo.protocol.players import SEAT_ORDER
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.protocol.rules_codec import changed_rules
from ghana_ludo.table.model import Table
from ghana_ludo.table.policy import FRIENDS, SLOW
from ghana_ludo.table.referee import turns
from ghana_ludo.table.seats import (
    Seat,
    checked_avatar,
    checked_name,
    has_both_sides,
    in_order,
    on_opposite_sides,
    unused_avatar,
)


def free_colours(table: Table) -> list[Colour]:
    """The colours that a newcomer may take, the one that is offered first."""
    taken = [seat.colour for seat in table.seats]
    if table.teams == "two_colours":
        taken += [PARTNER[colour] for colour in taken]
    offered = [PARTNER[taken[0]], *SEAT_ORDER] if len(taken) == 1 else SEAT_ORDER
    return [colour for colour in dict.fromkeys(offered) if colour not in taken]


def may_start(table: Table, guest: str, present: Collection[str]) -> bool:
    """The host starts the game; while the host is not connected, any player may."""
    return table.seat_of(guest) is not None and (guest == table.host or table.host not in present)


def why_not_ready(table: Table) -> str:
    """What stops the game from starting; empty if nothing does."""
    if len(table.seats) < 2:
        return "Ludo needs two players. Invite a friend, or add a computer."
    if table.rules.partners and not has_both_sides(table.seats):
        return "Each side needs a player. Invite a friend, add a computer, or change sides."
    return ""


def sit(table: Table, guest: str, command: Sit) -> Table:
    _expect_open(table)
    own = table.seat_of(guest)
    offered = own or Seat(next(iter(free_colours(table)), "r"), "", "", guest)
    seat = offered._replace(
        colour=command.colour or offered.colour,
        name=checked_name(offered.name if command.name is None else command.name),
        avatar=checked_avatar(command.avatar or offered.avatar),
    )
    if seat.earlier_guests and command.name is not None:
        raise Refusal("A seat that you were given keeps its name for this game.")
    table = _seated(table, [other for other in table.seats if other != own], seat)
    # A computer gives up a name or an avatar that a person wants.
    for other in table.seats:
        if other.computer and (other.avatar == seat.avatar or other.has_name(seat.name)):
            avatar = unused_avatar(table.seats)
            table = table.with_seat(other._replace(name=avatar.title(), avatar=avatar))
    return table


def swap(table: Table, guest: str, command: Swap) -> Table:
    _expect_open(table)
    if table.own_seat(guest).colour != command.old_colour:
        return table
    if not table.rules.partners:
        raise Refusal("Players swap seats only to change sides.")
    swapped = {command.old_colour: command.colour, command.colour: command.old_colour}
    seats = [seat._replace(colour=swapped.get(seat.colour, seat.colour)) for seat in table.seats]
    return table._replace(seats=on_opposite_sides(seats) if table.size == 2 else in_order(seats))


def arrange(table: Table, guest: str, command: Arrange) -> Table:
    _expect_host(table, guest)
    size, rules = command.size or table.size, changed_rules(table.rules, command.rules or {})
    if rules.partners and size != 2:
        size = len(COLOURS)
    if size < len(table.seats):
        raise Refusal(f"{len(table.seats)} players are seated. Free a seat first.")
    table = table._replace(size=size, rules=rules)
    if command.slow is not None:
        table = table._replace(policy=SLOW if command.slow else FRIENDS)
    if rules.partners or rules.head_start or rules.turn_limit:
        table = table._replace(plain_scoring=False)
    if table.teams == "two_colours":
        return table._replace(seats=on_opposite_sides(table.seats))
    return table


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
        raise Refusal(f"{table.named(table.own_seat(table.host).colour)} will start the game.")
    if why := why_not_ready(table):
        raise Refusal(why)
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
        second = table.teams == "two_colours" and PARTNER[other.colour] == seat.colour
        if other.colour == seat.colour or second:
            owner = table.named(other.colour)
            raise Refusal(f"{owner} has {COLOUR_NAMES[seat.colour]}. Pick another colour.")
    return table._replace(seats=in_order([*others, seat]))


def _expect_open(table: Table) -> None:
    if table.ended:
        raise Refusal("This game is over.")
    if table.status != "waiting":
        raise Refusal("The game has started, so its seats and rules are fixed.")
    if not table.policy.hosted:
        raise Refusal("The seats and rules of this match are fixed.")


def _expect_host(table: Table, guest: str) -> None:
    _expect_open(table)
    if guest != table.host:
        raise Refusal("Only the host can do that.")
