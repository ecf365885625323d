"""After the game: who is still at the table, and who will play again.

At a finished table a seat is `away` from when its player says that they are going, or stays
offline through an offer, until they open the table again. Whoever left the game itself is back as
soon as a screen of theirs shows the result: see `absence.unannounced`.
"""

from collections.abc import Collection, Iterable
from typing import Final, Literal

from ghana_ludo.engine import Colour
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.table.codes import code_from
from ghana_ludo.table.model import RematchOffer, Table
from ghana_ludo.table.seats import Seat, has_both_sides

#: A person has asked or agreed, can answer now, may be back, or has gone.
Whereabouts = Literal["keen", "here", "offline", "gone"]

#: While an offer stands the referee looks this often who is connected. Whoever is missing so many
#: times in a row has gone: a phone that changes network is back sooner.
ROLL_CALL_SECONDS: Final = 10
ROLL_CALLS_TO_DROP: Final = 4
OFFER_SECONDS: Final = 180
#: At a slow table nobody need be here, and those who haven't agreed by then are left out.
SLOW_OFFER_SECONDS: Final = 2 * 24 * 3600


def whereabouts(table: Table, seat: Seat, present: Collection[str]) -> Whereabouts:
    if seat.away:
        return "gone"
    if seat.colour in table.rematch.keen:
        return "keen"
    return "here" if seat.guest in present else "offline"


def people(table: Table, present: Collection[str], *wanted: Whereabouts) -> list[Seat]:
    return [seat for seat in table.people if whereabouts(table, seat, present) in wanted]


def staying(table: Table) -> list[Seat]:
    """The players of a rematch, if it began now."""
    return [seat for seat in table.seats if (seat.guest or seat.computer) and not seat.away]


def is_open(table: Table) -> bool:
    """Whether the table is at the point where a rematch is asked for."""
    return table.status == "finished" and not (table.rematch.code or _counts_once(table))


def may_ask(table: Table, seat: Seat, present: Collection[str]) -> bool:
    """Whether this player can ask or agree now, and would have somebody to play."""
    if not is_open(table) or seat.colour in table.rematch.keen:
        return False
    waited_for = people(table, present, "offline") if table.policy.slow else []
    return _can_play(table, [seat, *people(table, present, "keen", "here"), *waited_for])


def may_go_without(table: Table, seat: Seat, present: Collection[str]) -> bool:
    """Whether this player waits only for some who are offline, and the rest could play."""
    keen = seat.colour in table.rematch.keen
    if not (is_open(table) and keen) or people(table, present, "here"):
        return False
    return _can_play(table, people(table, present, "keen"))


def come_back(table: Table, seat: Seat) -> Table:
    return table if table.rematch.code else table.with_seat(seat._replace(away=False, roll_calls=0))


def offer(table: Table, seat: Seat, now: float) -> Table:
    if table.status != "finished":
        raise Refusal("A rematch comes after a finished game.")
    if _counts_once(table):
        raise Refusal("A match in a cup or a league has no rematch.")
    if table.rematch.code and seat.away:
        raise Refusal("The others have started the rematch without you.")
    if seat.colour in table.rematch.keen:
        return table
    if not table.policy.timed:
        return _agreed(_with_keen(table, (seat.colour for seat in table.people)))
    table = come_back(table, seat)
    if not _can_play(table, staying(table)):
        raise Refusal("The others have gone, so there is nobody to play again.")
    return _counted(_with_keen(table, (*table.rematch.keen, seat.colour)), now)


def go_without(table: Table, seat: Seat, present: Collection[str]) -> Table:
    if table.rematch.code:
        return table
    if not may_go_without(table, seat, present):
        raise Refusal("Somebody has just come back, or gone. Look again.")
    return _agreed(_without(table, people(table, present, "offline")))


def decline(table: Table, seat: Seat, now: float) -> Table:
    return table if table.rematch.code or seat.away else _after_going(table, [seat], now)


def call_roll(table: Table, absent: str, now: float) -> Table:
    """`absent` holds the letters of those who are not connected."""
    if not table.rematch.keen or table.rematch.code:
        return table.with_clock(auto_action_at=None)
    if table.policy.slow:
        keen = people(table, (), "keen")
        if len(keen) > 1 and _can_play(table, keen):
            return _agreed(_without(table, people(table, (), "offline")))
        return _lapsed(table)
    if now - table.touched >= OFFER_SECONDS:
        return _lapsed(table)
    for seat in table.people:
        missing = seat.colour in absent and not seat.away
        table = table.with_seat(seat._replace(roll_calls=seat.roll_calls + 1 if missing else 0))
    gone = [seat for seat in table.people if seat.roll_calls >= ROLL_CALLS_TO_DROP]
    return _after_going(table, gone, now)


def _counts_once(table: Table) -> bool:
    return table.policy.knockout or table.policy.league


def _after_going(table: Table, gone: Collection[Seat], now: float) -> Table:
    """Whoever asked people for a rematch is never handed a game against the computer alone."""
    table = _without(table, gone)
    alone = sum(not seat.away for seat in table.people) < 2
    return _lapsed(table) if alone else _counted(table, now)


def _without(table: Table, gone: Iterable[Seat]) -> Table:
    for seat in gone:
        keen = [colour for colour in table.rematch.keen if colour != seat.colour]
        table = _with_keen(table.with_seat(seat._replace(away=True)), keen)
    return table


def _with_keen(table: Table, keen: Iterable[Colour]) -> Table:
    return table._replace(rematch=RematchOffer(tuple(keen), table.rematch.code))


def _can_play(table: Table, players: Iterable[Seat]) -> bool:
    """Whether these, with the table's computers, are enough for a game."""
    seats = {*players, *(seat for seat in table.seats if seat.computer)}
    return has_both_sides(seats) if table.rules.partners else len(seats) > 1


def _counted(table: Table, now: float) -> Table:
    if not table.rematch.keen or not _can_play(table, staying(table)):
        return _lapsed(table)
    if all(seat.computer or seat.colour in table.rematch.keen for seat in staying(table)):
        return _agreed(table)
    wait = SLOW_OFFER_SECONDS if table.policy.slow else ROLL_CALL_SECONDS
    return table.with_clock(auto_action_at=now + wait)


def _lapsed(table: Table) -> Table:
    seats = tuple(seat._replace(roll_calls=0) for seat in table.seats)
    return _with_keen(table, ())._replace(seats=seats).with_clock(auto_action_at=None)


def _agreed(table: Table) -> Table:
    # Derived, so that a log replays. Whoever can work it out could follow this table's link.
    agreed = RematchOffer(table.rematch.keen, code_from(table.dice.digest("rematch")))
    return table._replace(rematch=agreed).with_clock(auto_action_at=None)
