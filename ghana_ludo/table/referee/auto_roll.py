"""At a slow table: takes the steps that hold no choice, for a player who asked and is away."""

from typing import Final

from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.table.model import Table
from ghana_ludo.table.referee import turns
from ghana_ludo.table.seats import Seat

#: The seconds before each check of whether the player is away. They grow while the player stays,
#: because each check is a row in the log.
CHECK_SECONDS: Final = (3, 10, 20, 40, 80, 160, 300)


def set_auto_roll(table: Table, seat: Seat, on: bool) -> Table:
    if not table.policy.slow:
        raise Refusal("Only a slow table rolls for a player who is away.")
    if table.ended or seat.away:
        raise Refusal("You have no game in play here.")
    return table.with_seat(seat._replace(auto_roll=on))


def next_check(table: Table) -> float | None:
    """When the referee next looks whether the player is away; None if the step is the player's."""
    if table.status != "playing" or table.clock.auto_action_at is not None:
        return None
    if not (table.policy.slow and table.mover.auto_roll):
        return None
    game = table.game_in_play
    # With a lone move that would open a block, passing is a real choice.
    if game.moves and (not turns.is_lone_move(game) or turns.opens_block(game)):
        return None
    return table.written + CHECK_SECONDS[min(table.clock.auto_roll_checks, len(CHECK_SECONDS) - 1)]
