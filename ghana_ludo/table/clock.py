"""The referee and the clock: pauses, lateness, votes, rests and outages."""

from ghana_ludo.table import pace, turns
from ghana_ludo.table.commands import Outage
from ghana_ludo.table.policy import MISSES_TO_FORFEIT, TURN_SECONDS
from ghana_ludo.table.refusal import Refusal
from ghana_ludo.table.seats import Seat
from ghana_ludo.table.table import Halt, Table

# Whoever comes back to a table that rested gets at least this long to act.
_GRACE_SECONDS = 15


def pause(table: Table, seat: Seat, now: float) -> Table:
    _expect_may_pause(table, seat)
    if table.halt or table.turn_ends is None:
        return table
    halt = Halt(seat.colour, late=False, since=now, seconds_left=max(0, table.turn_ends - now))
    return _halted(table, halt).with_event("paused", seat.colour)


def resume(table: Table, seat: Seat, now: float) -> Table:
    _expect_may_pause(table, seat)
    if table.halt is None:
        return table
    if table.halt.late and table.halt.colour != seat.colour:
        raise Refusal(f"The game goes on when {table.seat(table.halt.colour).name} plays.")
    return restarted(table, now).with_event("resumed", seat.colour)


def restarted(table: Table, now: float) -> Table:
    """With the clock running again, from where it stood."""
    if table.halt is None:
        return table
    table = table._replace(status="playing", halt=None, turn_ends=now + table.halt.seconds_left)
    return with_fresh_beat(table, now)


def with_fresh_beat(table: Table, now: float) -> Table:
    """What was about to play itself gets its whole beat again."""
    return table if table.beat is None else table._replace(beat=now + pace.THROW + pace.BEAT)


def time_out(table: Table, now: float) -> Table:
    seat = table.seat(table.game_in_play.position.turn)
    if table.halt:
        return table._replace(halt=table.halt._replace(overdue=True))
    if table.policy.patient:
        return _halted(table, Halt(seat.colour, late=True, since=now, seconds_left=TURN_SECONDS))
    if seat.misses + 1 >= MISSES_TO_FORFEIT:
        return turns.drop_out(table, seat.colour, "forfeit", now)
    return turns.skip(table, now)


def vote_to_go_on(table: Table, seat: Seat, now: float) -> Table:
    halt = table.halt
    if halt is None or not halt.late:
        raise Refusal("Nobody is late.")
    if seat not in voters(table):
        raise Refusal("Only the players who are waiting can agree to that.")
    if not halt.overdue:
        raise Refusal(f"Give {table.seat(halt.colour).name} five minutes first.")
    if seat.colour in halt.votes:
        return table
    halt = halt._replace(votes=(*halt.votes, seat.colour))
    return count_votes(table._replace(halt=halt), now)


def count_votes(table: Table, now: float) -> Table:
    halt = table.halt
    if halt and halt.votes and all(seat.colour in halt.votes for seat in voters(table)):
        return turns.drop_out(table, halt.colour, "voted", now)
    return table


def voters(table: Table) -> list[Seat]:
    """The people whom a late player keeps waiting."""
    if table.halt is None or table.game is None:
        return []
    waiting = [colour for colour in table.game.playing if colour != table.halt.colour]
    return [seat for seat in table.people if seat.colour in waiting]


def wake(table: Table, now: float) -> Table:
    if not table.resting:
        return table
    turn_ends = table.turn_ends and max(table.turn_ends, now + _GRACE_SECONDS)
    return with_fresh_beat(table._replace(resting=False, turn_ends=turn_ends), now)


def excuse(table: Table, outage: Outage) -> Table:
    """Push every deadline back by the part of an outage that this table sat through."""
    lost = outage.until - max(outage.since, table.written)
    if lost <= 0 or table.ended:
        return table
    return table._replace(
        touched=table.touched + lost,
        turn_ends=table.turn_ends and table.turn_ends + lost,
        beat=table.beat and table.beat + lost,
        halt=table.halt and table.halt._replace(since=table.halt.since + lost),
    )


def _halted(table: Table, halt: Halt) -> Table:
    return table._replace(status="paused", halt=halt, turn_ends=None)


def _expect_may_pause(table: Table, seat: Seat) -> None:
    if not table.policy.patient:
        raise Refusal("Only a game among friends can be paused.")
    if table.ended or table.game is None or seat.away:
        raise Refusal("You have no game in play here.")
