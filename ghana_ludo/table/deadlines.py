"""When a table needs its host next, and what the referee does then."""

import random
from collections.abc import Collection

from ghana_ludo.computer import choose_move
from ghana_ludo.table import commands
from ghana_ludo.table.commands import Command
from ghana_ludo.table.dice import GENTLE
from ghana_ludo.table.policy import ARRIVAL_SECONDS, IDLE_SECONDS, PATIENCE_SECONDS
from ghana_ludo.table.table import Table


def next_deadline(table: Table) -> float | None:
    if table.ended:
        return table.beat
    times = [_expiry(table), _time_out(table), _beat(table)]
    return min((time for time in times if time is not None), default=None)


def due_command(table: Table, now: float, present: Collection[str]) -> Command | None:
    """What the REFEREE must do now. This is where the computer thinks: see `thinks_hard`."""
    if table.ended:
        if not _passed(table.beat, now):
            return None
        absent = (seat.colour for seat in table.people if seat.guest not in present)
        return commands.RollCall("".join(absent))
    if _passed(_expiry(table), now):
        return commands.Expire()
    attended = any(seat.guest in present and not seat.away for seat in table.people)
    if _passed(_beat(table), now):
        return _play_for_seat(table) if attended else commands.Rest()
    if _passed(_time_out(table), now):
        return commands.TimeOut() if attended or table.policy.patient else commands.Rest()
    return None


def thinks_hard(table: Table) -> bool:
    """Whether the next due command may take milliseconds, so belongs off the event loop."""
    game = table.game
    return bool(game and game.moves and table.seat(game.position.turn).played_by == "master")


def _play_for_seat(table: Table) -> Command:
    game = table.game_in_play
    strength = table.seat(game.position.turn).played_by
    # Seeded by what everyone can see: the computer has no way to the dice.
    rng = random.Random(f"{table.code}:{table.version}")
    if not game.moves:
        return commands.Roll(table.version, rng.randrange(360), GENTLE, "", auto=False)
    move = choose_move(game, strength, rng) if strength else game.moves[0]
    return commands.Pass(table.version) if move is None else commands.Play(table.version, str(move))


def _passed(deadline: float | None, now: float) -> bool:
    return deadline is not None and deadline <= now


def _expiry(table: Table) -> float | None:
    if not table.policy.timed:
        return None
    unmet = table.status == "waiting" and not table.policy.hosted
    return table.touched + (ARRIVAL_SECONDS if unmet else IDLE_SECONDS)


def _time_out(table: Table) -> float | None:
    if table.halt:
        waiting = table.halt.late and not table.halt.overdue
        return table.halt.since + PATIENCE_SECONDS if waiting else None
    # A seat that is about to play itself is never late.
    return None if table.resting or table.beat is not None else table.turn_ends


def _beat(table: Table) -> float | None:
    return None if table.resting or table.halt else table.beat
