"""The one way in which a table changes."""

from collections.abc import Collection

from ghana_ludo.table import clock, commands, pace, rematch, seating, turns
from ghana_ludo.table.chatter import PHRASE_GAP_SECONDS, PHRASES
from ghana_ludo.table.commands import Command, RefereeCommand, TurnCommand
from ghana_ludo.table.refusal import Refusal
from ghana_ludo.table.seats import Seat
from ghana_ludo.table.table import REFEREE, Table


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
        after = _keep_time(table, command, now)
    else:
        after = _serve(table, actor, command, now, present)
    if after == table:
        return table
    by_hand = actor != REFEREE and not isinstance(command, commands.Arrive)
    if by_hand:
        after = clock.wake(after, now)
    return after._replace(
        revision=table.revision + 1,
        version=table.version + _changes_play(table, after),
        written=now,
        touched=now if by_hand else after.touched,
    )


def _changes_play(before: Table, after: Table) -> bool:
    if after.status == "waiting" or after.ended != before.ended:
        return True
    return after.news != before.news


def _take_turn(table: Table, actor: str, command: TurnCommand, now: float) -> Table:
    seat = None if actor == REFEREE else table.own_seat(actor)
    answer = f"{seat is not None} {command!r}"
    if command.version != table.version:
        if answer == table.answered:
            return table
        raise Refusal("The table had already moved on. This is how it stands now.")
    mover = table.seat(table.game_in_play.position.turn)
    if seat is not None and seat != mover:
        raise Refusal(f"It is {mover.name}’s turn.")
    if table.halt and not table.halt.late:
        raise Refusal("The game is paused. Resume it first.")
    if seat is not None and seat.autoplay:
        raise Refusal("The computer is playing for you. Take your seat back first.")
    table = clock.restarted(table, now)._replace(answered=answer)
    if isinstance(command, commands.Roll):
        return turns.roll(table, command, now)
    if isinstance(command, commands.Play):
        return turns.play(table, command, now)
    return turns.pass_turn(table, command, now)


def _keep_time(table: Table, command: RefereeCommand, now: float) -> Table:
    match command:
        case commands.TimeOut():
            return clock.time_out(table, now)
        case commands.Rest():
            return table._replace(resting=not table.ended)
        case commands.Expire():
            unmet = table.status == "waiting" and not table.policy.hosted
            return table if table.ended else turns.end(table, "no_show" if unmet else "idle")
        case commands.RollCall():
            return rematch.call_roll(table, command.absent, now)
        case commands.Outage():
            return clock.excuse(table, command)
        case commands.Handover():
            return _hand_over(table, command.old, command.new)


def _serve(
    table: Table, guest: str, command: Command, now: float, present: Collection[str]
) -> Table:
    match command:
        case commands.Sit():
            return seating.sit(table, guest, command)
        case commands.Arrange():
            return seating.arrange(table, guest, command)
        case commands.AddComputer():
            return seating.add_computer(table, guest, command)
        case commands.FreeSeat():
            return seating.free_seat(table, guest, command)
        case commands.Start():
            return seating.start(table, guest, present, now)
        case commands.Arrive() | commands.Leave() if table.seat_of(guest) is None:
            return table
    return _serve_seat(table, table.own_seat(guest), command, now)


def _serve_seat(table: Table, seat: Seat, command: Command, now: float) -> Table:
    match command:
        case commands.Arrive() if table.status == "waiting" and seat.away:
            return seating.arrive(table, seat, now)
        case commands.Arrive():
            return table if seat.away else clock.wake(table, now)
        case commands.Leave():
            return _leave(table, seat, now)
        case commands.Pause():
            return clock.pause(table, seat, now)
        case commands.Resume():
            return clock.resume(table, seat, now)
        case commands.GoOn():
            return clock.vote_to_go_on(table, seat, now)
        case commands.Autoplay():
            return _autoplay(table, seat, command.on, now)
        case commands.Say():
            return _say(table, seat, command.phrase, now)
        case commands.Rematch():
            return rematch.offer(table, seat, now)
    raise Refusal("The table could not read that command.")


def _leave(table: Table, seat: Seat, now: float) -> Table:
    if table.status == "waiting":
        return seating.stand_up(table, seat)
    if table.status == "finished":
        return rematch.decline(table, seat, now)
    if table.ended or seat.away:
        return table
    return clock.count_votes(turns.drop_out(table, seat.colour, "chose", now), now)


def _autoplay(table: Table, seat: Seat, on: bool, now: float) -> Table:
    game = table.game_in_play
    if seat.colour not in game.playing:
        raise Refusal("You have no pieces in play.")
    if seat.autoplay == on:
        return table
    table = table.with_seat(seat._replace(autoplay=on))
    if seat.colour != game.position.turn:
        return table
    if table.halt and table.halt.late:
        table = clock.restarted(table, now)
    return table._replace(beat=now + pace.BEAT if on else None)


def _say(table: Table, seat: Seat, phrase: str, now: float) -> Table:
    if table.game is None or (seat.away and not table.ended):
        raise Refusal("Phrases are for players in a game.")
    for bubble in table.bubbles:
        spoke = bubble.colour == seat.colour and bubble.line in PHRASES
        if spoke and now - bubble.at < PHRASE_GAP_SECONDS:
            raise Refusal("One phrase at a time. Wait a moment.")
    table = table.with_event("said", seat.colour, detail=phrase)
    return table.with_bubble(seat.colour, phrase, now)


def _hand_over(table: Table, old: str, new: str) -> Table:
    seat = table.seat_of(old)
    if seat is None or table.seat_of(new) is not None:
        return table
    host = new if table.host == old else table.host
    return table.with_seat(seat._replace(guest=new))._replace(host=host)
