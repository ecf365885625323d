"""When a table needs its host next, and what the referee does then."""

import random
from collections.abc import Collection

from ghana_ludo.ladder.characters import computer_move
from ghana_ludo.protocol import commands
from ghana_ludo.protocol.commands import GENTLE, Command
from ghana_ludo.table.model import Table
from ghana_ludo.table.policy import (
    ARRIVAL_SECONDS,
    PATIENCE_SECONDS,
    TURN_SECONDS,
)
from ghana_ludo.table.referee import absence, auto_roll


def next_deadline(table: Table) -> float | None:
    if table.ended:
        return table.clock.auto_action_at
    times = [
        _expiry(table),
        _time_out(table),
        _auto_action(table),
        _vote_count(table),
        _claim(table),
        auto_roll.next_check(table),
    ]
    return min((time for time in times if time is not None), default=None)


def due_command(table: Table, now: float, present: Collection[str]) -> Command | None:
    """What the REFEREE must do now. This is where the computer thinks: see `thinks_hard`."""
    if table.ended:
        return _roll_call(table, present) if _passed(table.clock.auto_action_at, now) else None
    if _passed(_expiry(table), now):
        return commands.Expire()
    if _passed(_vote_count(table), now):
        return _roll_call(table, present)
    if _passed(_claim(table), now):
        return commands.AllowClaim()
    if _passed(auto_roll.next_check(table), now):
        return commands.StillHere() if table.mover.guest in present else _play_for_seat(table)
    attended = _goes_on_unwatched(table) or any(
        seat.guest in present and not seat.away for seat in table.people
    )
    if _passed(_auto_action(table), now):
        return _play_for_seat(table) if attended else commands.Rest()
    if _passed(_time_out(table), now):
        return commands.TimeOut() if attended or table.policy.patient else commands.Rest()
    return None


def thinks_hard(table: Table) -> bool:
    """Whether the next due command may take milliseconds, so belongs off the event loop."""
    game = table.game
    return bool(game and game.moves and table.player(game.position.turn).played_by == "master")


def _goes_on_unwatched(table: Table) -> bool:
    """A slow table plays on to the next person's turn, if there is to be one."""
    if table.policy.slow and table.game:
        return any(not table.player(colour).played_by for colour in table.game.playing)
    return table.policy.knockout


def _play_for_seat(table: Table) -> Command:
    game = table.game_in_play
    computer = table.player(game.position.turn).played_by
    # Seeded by what everyone can see: the computer has no way to the dice.
    rng = random.Random(f"{table.code}:{table.version}")
    if not game.moves:
        return commands.Roll(table.version, rng.randrange(360), GENTLE, "", auto=False)
    grudges = table.kicks.grudges_of(game.mover)
    move = computer_move(game, computer, rng, grudges) if computer else game.moves[0]
    return commands.Pass(table.version) if move is None else commands.Play(table.version, str(move))


def _roll_call(table: Table, present: Collection[str]) -> Command:
    return commands.RollCall("".join(it.colour for it in table.people if it.guest not in present))


def _vote_count(table: Table) -> float | None:
    return table.clock.stop.count_at if table.clock.stop else None


def _claim(table: Table) -> float | None:
    return None if table.clock.claimable else absence.claim_time(table)


def _passed(deadline: float | None, now: float) -> bool:
    return deadline is not None and deadline <= now


def _expiry(table: Table) -> float | None:
    if not table.policy.timed:
        return None
    unmet = table.status == "waiting" and not (table.policy.patient or table.policy.knockout)
    return table.touched + ARRIVAL_SECONDS if unmet else table.idle_ends


def _time_out(table: Table) -> float | None:
    if stop := table.clock.stop:
        if stop.overdue or not (stop.late or stop.offers_both_colours):
            return None
        return stop.since + (PATIENCE_SECONDS if stop.late else TURN_SECONDS)
    # A seat that is about to play itself is never late.
    clock = table.clock
    return None if clock.resting or clock.auto_action_at is not None else clock.turn_ends


def _auto_action(table: Table) -> float | None:
    return None if table.clock.resting or table.clock.stop else table.clock.auto_action_at
