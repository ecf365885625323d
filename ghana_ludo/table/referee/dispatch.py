"""Hands each command to the part of the referee that judges it."""

from collections.abc import Collection

from ghana_ludo.engine.steps import Departure
from ghana_ludo.protocol import commands
from ghana_ludo.protocol.commands import Command, RefereeCommand, TurnCommand
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.table.model import REFEREE, Table
from ghana_ludo.table.policy import MOST_THROWS
from ghana_ludo.table.referee import (
    absence,
    auto_roll,
    cup_match,
    departures,
    rematch,
    seat_requests,
    seating,
    talk,
    turn_clock,
    turns,
)
from ghana_ludo.table.seats import Seat


def act(
    table: Table, actor: str, command: Command, now: float, present: Collection[str] = ()
) -> Table:
    """The table after a guest's or the REFEREE's command, or a Refusal.

    A command that is already done, such as a resend, returns the very same table: there is
    nothing to write. `present` holds the connected guests; a log replays without it.
    """
    if isinstance(command, TurnCommand):
        after = _take_turn(table, actor, command, now)
    elif isinstance(command, RefereeCommand):
        if actor != REFEREE:
            raise Refusal("Only the referee can do that.")
        after = _from_referee(table, command, now)
    else:
        after = _from_guest(table, actor, command, now, present)
    if after == table:
        return table
    by_hand = actor != REFEREE and not isinstance(command, commands.Arrive | commands.AskForSeat)
    if by_hand:
        after = turn_clock.wake(after, now)
    return after._replace(
        revision=table.revision + 1,
        version=table.version + _changes_play(table, after),
        written=now,
        touched=now if by_hand else after.touched,
    )


def _changes_play(before: Table, after: Table) -> bool:
    if after.status == "waiting" or after.ended != before.ended:
        return True
    return after.recent.game_event != before.recent.game_event


def _take_turn(table: Table, actor: str, command: TurnCommand, now: float) -> Table:
    seat = None if actor == REFEREE else table.own_seat(actor)
    answer = (seat is not None, *commands.command_data(command).values())
    if command.version != table.version:
        if answer == table.answered:
            return table
        raise Refusal("The table had already moved on. This is how it stands now.")
    if seat is not None and seat != table.mover:
        raise Refusal(f"It is {table.named(table.mover.colour)}’s turn.")
    if table.clock.stop and not table.clock.stop.late:
        raise Refusal("The game is paused. Resume it first.")
    if seat is not None and seat.autoplay:
        raise Refusal("The computer is playing for you. Take your seat back first.")
    table = turn_clock.restarted(table, now)._replace(answered=answer)
    if isinstance(command, commands.Play):
        return turns.play(table, command, now)
    if isinstance(command, commands.Pass):
        return turns.pass_turn(table, now)
    if table.dice.throws >= MOST_THROWS and not table.game_in_play.moves:
        return turns.end(table, "too_long")
    return turns.roll(table, command, now)


def _from_referee(table: Table, command: RefereeCommand, now: float) -> Table:
    match command:
        case commands.TimeOut() if table.status == "waiting":
            return cup_match.drop_no_shows(table, now)
        case commands.WaitLonger():
            return cup_match.wait_longer(table)
        case commands.Award():
            return cup_match.award(table, command.colour)
        case commands.EndBy():
            return table._replace(ends_by=command.moment)
        case commands.CallOff():
            return cup_match.call_off(table)
        case commands.Expire() if 0 < table.ends_by <= now:
            return cup_match.call_off(table)
        case commands.Withdraw():
            return _leave(table, table.seat(command.colour), now, "withdrawn")
        case commands.TimeOut():
            return turn_clock.time_out(table, now)
        case commands.Rest():
            return table.with_clock(resting=not table.ended)
        case commands.Expire():
            unmet = table.status == "waiting" and not table.policy.patient
            return table if table.ended else turns.end(table, "no_show" if unmet else "idle")
        case commands.RollCall() if table.ended:
            return rematch.call_roll(table, command.absent, now)
        case commands.RollCall():
            return absence.count_votes(table, now, command.absent)
        case commands.Disconnected():
            return absence.note_connection(table, command.gone, now)
        case commands.AllowClaim():
            return table.with_clock(claimable=absence.claim_time(table) is not None)
        case commands.StillHere():
            return table.with_clock(auto_roll_checks=table.clock.auto_roll_checks + 1)
        case commands.Outage():
            return turn_clock.extend_deadlines(table, command)
        case commands.GiveSeat():
            return seat_requests.give(table, command.old, command.new)
        case commands.Handover():
            return _change_guest(table, command.old, command.new)


def _from_guest(
    table: Table, guest: str, command: Command, now: float, present: Collection[str]
) -> Table:
    match command:
        case commands.Sit():
            return seating.sit(table, guest, command)
        case commands.Swap():
            return seating.swap(table, guest, command)
        case commands.Arrange():
            return seating.arrange(table, guest, command)
        case commands.AddComputer():
            return seating.add_computer(table, guest, command)
        case commands.FreeSeat():
            return seating.free_seat(table, guest, command)
        case commands.Start():
            return seating.start(table, guest, present, now)
        case commands.GoOn() if table.status == "finished":
            return rematch.go_without(table, table.own_seat(guest), present)
        case commands.AskForSeat():
            return seat_requests.ask(table, guest, command, present, now)
        case commands.AnswerRequest():
            return seat_requests.answer(table, table.own_seat(guest), command, present)
        case commands.KeepSeat():
            return seat_requests.keep(table, guest)
        case commands.Arrive() if table.seat_of(guest) is None:
            return table
        case commands.Leave() if table.seat_of(guest) is None:
            return seat_requests.dropped_by(table, guest)
        case commands.Arrive():
            table = seat_requests.dropped_by(table, guest)
    return _from_seat(table, table.own_seat(guest), command, now)


def _from_seat(table: Table, seat: Seat, command: Command, now: float) -> Table:
    match command:
        case commands.Arrive() if table.status == "waiting" and seat.away:
            return seating.arrive(table, seat, now)
        case commands.Arrive() if table.status == "finished":
            return rematch.come_back(table, seat)
        case commands.Arrive() if seat.away or table.ended:
            return table
        case commands.Arrive():
            return turn_clock.wake(absence.note_return(table, seat), now)
        case commands.Leave():
            return _leave(table, seat, now, "chose")
        case commands.Pause():
            return turn_clock.pause(table, seat, now)
        case commands.Resume():
            return turn_clock.resume(table, seat, now)
        case commands.GoOn():
            return absence.go_on(table, seat, now)
        case commands.Autoplay():
            return turn_clock.set_autoplay(table, seat, command.on, now)
        case commands.AutoRoll():
            return auto_roll.set_auto_roll(table, seat, command.on)
        case commands.Hurry():
            return turns.hurry(table, seat, now)
        case commands.Say():
            return talk.say(table, seat, command, now)
        case commands.Rematch():
            return rematch.offer(table, seat, now)
    raise Refusal("The table could not read that command.")


def _leave(table: Table, seat: Seat, now: float, why: Departure) -> Table:
    if table.status == "waiting" and table.policy.knockout:
        return cup_match.withdraw(table, seat, now)
    if table.status == "waiting" and table.policy.league:
        return cup_match.call_off(table)
    if table.status == "waiting":
        return seating.stand_up(table, seat)
    if table.status == "finished":
        return rematch.decline(table, seat, now)
    if table.ended or seat.away:
        return table
    return absence.count_votes(departures.drop_out(table, seat.colour, why, now), now)


def _change_guest(table: Table, old: str, new: str) -> Table:
    if table.seat_of(old) and table.seat_of(new):
        return table
    return table.with_guests(lambda guest: new if guest == old else guest)
