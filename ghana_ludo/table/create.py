"""New tables. `secret` is always fresh entropy from the host: see dice.SECRET_BYTES."""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from ghana_ludo.engine import COLOURS, LEVELS, Rules
from ghana_ludo.engine.position import parse_colour
from ghana_ludo.engine.rules import SAFETY_TURN_LIMIT
from ghana_ludo.ladder.characters import COMPUTERS
from ghana_ludo.protocol.players import AVATAR_NAMES, SEAT_ORDER, PlayerChoice
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.table.dice import Dice
from ghana_ludo.table.model import THIS_DEVICE, Group, Table
from ghana_ludo.table.policy import (
    CUP,
    CUP_ARRIVAL_SECONDS,
    DEVICE,
    FRIENDS,
    LEAGUE,
    QUICK,
    SLOW_LEAGUE,
    Policy,
)
from ghana_ludo.table.referee import turns
from ghana_ludo.table.referee.rematch import staying
from ghana_ludo.table.seats import (
    Seat,
    checked_avatar,
    checked_name,
    in_order,
    on_opposite_sides,
    unused_avatar,
)


class Person(NamedTuple):
    guest: str
    name: str
    avatar: str


def friends_table(
    code: str,
    secret: bytes,
    host: Person,
    now: float,
    rules: Rules = LEVELS["medium"],
    size: int = len(COLOURS),
) -> Table:
    """A table that its host can rearrange until it starts."""
    seats = [Seat(SEAT_ORDER[0], host.name, host.avatar, host.guest)]
    return _table(code, secret, FRIENDS, rules, seats, now)._replace(size=size)


def quick_table(
    code: str, secret: bytes, level: str, people: Sequence[Person], now: float, length: str = "full"
) -> Table:
    """A match of strangers. Each goes by their avatar's name, so no typed word is in it."""
    table = _match(code, secret, QUICK, LEVELS[level].with_length(length), people, now)
    seats = (seat._replace(name=AVATAR_NAMES[seat.avatar]) for seat in table.seats)
    return table._replace(seats=tuple(seats))


def cup_table(
    code: str, secret: bytes, rules: Rules, people: Sequence[Person], now: float
) -> Table:
    """A cup's match. The people sit in SEAT_ORDER, and have until `turn_ends` to arrive."""
    table = _match(code, secret, CUP, rules, people, now)
    return table.with_clock(turn_ends=now + CUP_ARRIVAL_SECONDS)


def league_table(
    code: str,
    secret: bytes,
    rules: Rules,
    people: Sequence[Person],
    now: float,
    setter: str,
    slow: bool,
) -> Table:
    """A league's fixture. It starts when the player who didn't set it opens it."""
    table = _match(code, secret, SLOW_LEAGUE if slow else LEAGUE, rules, people, now)
    return table.with_seat(table.own_seat(setter)._replace(away=False))._replace(host=setter)


def device_table(
    code: str, secret: bytes, rules: Rules, players: Sequence[PlayerChoice], now: float
) -> Table:
    """A game under way, from the set-up form's rows."""
    seats: Sequence[Seat] = [_device_seat(player) for player in players]
    if not 2 <= len(seats) <= len(COLOURS):
        raise Refusal("Ludo is for two to four players.")
    if len({seat.colour for seat in seats}) < len(seats):
        raise Refusal("Two players have the same colour. Give each their own.")
    if not any(seat.guest for seat in seats):
        raise Refusal("At least one player must be a person.")
    if rules.partners and len(seats) == 2:
        seats = on_opposite_sides(seats)
    return turns.start(_table(code, secret, DEVICE, rules, seats, now), now)


def rematch_table(last: Table, code: str, secret: bytes, now: float) -> Table:
    """A game under way, for those who stay at the last."""
    seats = [
        Seat(it.colour, it.name, it.avatar, it.guest, it.computer)._replace(
            wins=it.wins, auto_roll=it.auto_roll
        )
        for it in staying(last)
    ]
    table = _table(code, secret, last.policy, last.rules, seats, now)
    return turns.start(table._replace(group=Group(last.group.club)), now)


def _match(
    code: str, secret: bytes, policy: Policy, rules: Rules, people: Sequence[Person], now: float
) -> Table:
    """A table that starts when each of its people has arrived. No two have the same avatar."""
    seats: list[Seat] = []
    for colour, person in zip(SEAT_ORDER, people, strict=False):
        seat = Seat(colour, person.name, person.avatar, person.guest, away=True)
        if any(other.avatar == seat.avatar for other in seats):
            seat = seat._replace(avatar=unused_avatar(seats))
        seats.append(seat)
    rules = replace(rules, turn_limit=rules.turn_limit or SAFETY_TURN_LIMIT)
    return _table(code, secret, policy, rules, seats, now)


def _device_seat(player: PlayerChoice) -> Seat:
    computer = player["who"] if player["who"] in COMPUTERS else None
    return Seat(
        parse_colour(player["colour"]),
        checked_name(player["name"]),
        checked_avatar(player["avatar"]),
        guest="" if computer else THIS_DEVICE,
        computer=computer,
    )


def _table(
    code: str, secret: bytes, policy: Policy, rules: Rules, seats: Sequence[Seat], now: float
) -> Table:
    host = next(seat.guest for seat in seats if seat.guest)
    dice = Dice(code, secret.hex())
    return Table(code, policy, rules, in_order(seats), len(seats), host, dice, now, now)
