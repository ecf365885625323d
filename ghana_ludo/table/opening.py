"""New tables. `secret` is always fresh entropy from the host: see dice.SECRET_BYTES."""

from collections.abc import Sequence
from typing import NamedTuple

from ghana_ludo.computer import STRENGTHS
from ghana_ludo.engine import COLOURS, LEVELS, Rules
from ghana_ludo.engine.position import parse_colour
from ghana_ludo.table import turns
from ghana_ludo.table.dice import Dice
from ghana_ludo.table.policy import DEVICE, FRIENDS, QUICK, Policy
from ghana_ludo.table.refusal import Refusal
from ghana_ludo.table.rematch import staying
from ghana_ludo.table.seating import in_order
from ghana_ludo.table.seats import SEAT_ORDER, Seat, checked_avatar, checked_name
from ghana_ludo.table.table import THIS_DEVICE, Table


class Person(NamedTuple):
    guest: str
    name: str
    avatar: str


def friends_table(code: str, secret: bytes, host: Person, now: float) -> Table:
    """A Medium table for up to four, which its host can rearrange until it starts."""
    seats = [Seat(SEAT_ORDER[0], host.name, host.avatar, host.guest)]
    table = _table(code, secret, FRIENDS, LEVELS["medium"], seats, now)
    return table._replace(size=len(COLOURS))


def quick_table(
    code: str, secret: bytes, level: str, people: Sequence[Person], now: float
) -> Table:
    """A table that starts when each of its people has arrived."""
    seats = [
        Seat(colour, person.name, person.avatar, person.guest, away=True)
        for colour, person in zip(SEAT_ORDER, people, strict=False)
    ]
    return _table(code, secret, QUICK, LEVELS[level], seats, now)


def device_table(
    code: str, secret: bytes, rules: Rules, players: Sequence[dict[str, str]], now: float
) -> Table:
    """A game under way, from the set-up form's rows: colour, name, avatar and who plays."""
    seats = [_device_seat(player) for player in players]
    if not 2 <= len(seats) <= len(COLOURS):
        raise Refusal("Ludo is for two to four players.")
    if len({seat.colour for seat in seats}) < len(seats):
        raise Refusal("Two players have the same colour. Give each their own.")
    if not any(seat.guest for seat in seats):
        raise Refusal("At least one player must be a person.")
    return turns.start(_table(code, secret, DEVICE, rules, seats, now), now)


def rematch_table(last: Table, secret: bytes, now: float) -> Table:
    """The game under way at `last.next_code`. Its host opens it when that code appears."""
    seats = [seat._replace(autoplay=False, misses=0) for seat in staying(last)]
    return turns.start(_table(last.next_code, secret, last.policy, last.rules, seats, now), now)


def _device_seat(player: dict[str, str]) -> Seat:
    computer = next((strength for strength in STRENGTHS if strength == player["who"]), None)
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
