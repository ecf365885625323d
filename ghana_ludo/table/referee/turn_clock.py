"""The turn's 90 seconds: pausing, running out, and time that the server lost."""

from ghana_ludo.protocol.commands import Outage
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.table import pace
from ghana_ludo.table.model import ClockStop, Table
from ghana_ludo.table.policy import MISSES_TO_FORFEIT, TURN_SECONDS
from ghana_ludo.table.referee import departures, turns
from ghana_ludo.table.seats import Seat

# Whoever comes back to a table at which nobody was connected gets at least this long to act.
_GRACE_SECONDS = 15


def pause(table: Table, seat: Seat, now: float) -> Table:
    _expect_may_pause(table, seat)
    if table.policy.slow:
        raise Refusal("A slow table has no clock to pause.")
    if table.clock.stop or table.clock.turn_ends is None:
        return table
    left = max(0, table.clock.turn_ends - now)
    stop = ClockStop(seat.colour, late=False, since=now, seconds_left=left)
    return table.with_clock_stopped(stop).with_event("paused", seat.colour)


def resume(table: Table, seat: Seat, now: float) -> Table:
    """Ends a pause, or gives a late player a fresh clock."""
    _expect_may_pause(table, seat)
    stop = table.clock.stop
    if stop is None:
        return table
    if not stop.overdue and (others := [it for it in stop.offered if it != seat.colour]):
        if seat.colour not in stop.offered:
            raise Refusal(f"{table.named(stop.colour)} is choosing whether to play both colours.")
        return table.with_clock(stop=stop._replace(colour=others[0], also_offered=None))
    return restarted(table, now).with_event("resumed", seat.colour)


def restarted(table: Table, now: float) -> Table:
    """With the clock running again, from where it stood."""
    if table.clock.stop is None:
        return table
    turn_ends = turns.turn_end(table, now, table.clock.stop.seconds_left)
    table = table._replace(status="playing").with_clock(stop=None, turn_ends=turn_ends)
    return _with_auto_action_delayed(table, now)


def time_out(table: Table, now: float) -> Table:
    seat = table.mover
    if table.clock.stop:
        return table.with_clock(stop=table.clock.stop._replace(overdue=True))
    if table.policy.patient:
        stop = ClockStop(seat.colour, late=True, since=now, seconds_left=TURN_SECONDS)
        return table.with_clock_stopped(stop)
    if seat.misses + 1 >= MISSES_TO_FORFEIT:
        return departures.drop_out(table, seat.colour, "forfeit", now)
    return turns.skip(table, now)


def set_autoplay(table: Table, seat: Seat, on: bool, now: float) -> Table:
    if seat.away or seat.colour not in table.game_in_play.playing:
        raise Refusal("You have no pieces in play.")
    if seat.autoplay == on:
        return table
    table = table.with_seat(seat._replace(autoplay=on))
    if seat.colour != table.mover.colour:
        return table
    if table.clock.stop and table.clock.stop.late:
        table = restarted(table, now)
    # Never after the turn's end, or switching it on and off would put that off for ever.
    soon = min(now + pace.BEAT, table.clock.turn_ends or now + pace.BEAT)
    return table.with_clock(auto_action_at=soon if on else None)


def wake(table: Table, now: float) -> Table:
    """Somebody has come back to a table at which nobody was connected."""
    if not table.clock.resting:
        return table
    turn_ends = table.clock.turn_ends and max(table.clock.turn_ends, now + _GRACE_SECONDS)
    table = table.with_clock(resting=False, turn_ends=turn_ends)
    return _with_auto_action_delayed(table, now)


def extend_deadlines(table: Table, outage: Outage) -> Table:
    """Puts every deadline off by the part of an outage that came after the table's last change."""
    lost = outage.until - max(outage.since, table.written)
    if lost <= 0 or table.ended:
        return table

    def later(moment: float | None) -> float | None:
        return moment and moment + lost

    clock, stop = table.clock, table.clock.stop
    seats = tuple(seat._replace(offline_since=later(seat.offline_since)) for seat in table.seats)
    return table._replace(touched=table.touched + lost, seats=seats).with_clock(
        turn_ends=later(clock.turn_ends),
        auto_action_at=later(clock.auto_action_at),
        stop=stop and stop._replace(since=stop.since + lost),
    )


def _with_auto_action_delayed(table: Table, now: float) -> Table:
    """What was about to play itself waits its whole time again."""
    if table.clock.auto_action_at is None:
        return table
    wait = pace.BEAT if table.mover.played_by else turns.lone_move_seconds(table.game_in_play)
    return table.with_clock(auto_action_at=now + pace.THROW + wait)


def _expect_may_pause(table: Table, seat: Seat) -> None:
    if not table.policy.patient:
        raise Refusal("Only a game among friends can be paused.")
    if table.ended or table.game is None or seat.away:
        raise Refusal("You have no game in play here.")
