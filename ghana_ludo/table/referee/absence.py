"""Going on without a player: by a vote among friends, and by a claim in a quick match.

A log replays without knowing who was connected, so presence reaches a table only in the
referee's own commands.
"""

from collections.abc import Collection

from ghana_ludo.protocol.commands import Disconnected, RefereeCommand
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.table.model import Table
from ghana_ludo.table.policy import CLAIM_SECONDS
from ghana_ludo.table.referee import departures
from ghana_ludo.table.seats import Seat


def go_on(table: Table, seat: Seat, now: float) -> Table:
    return _vote(table, seat, now) if table.policy.patient else _claim(table, seat, now)


def voters(table: Table) -> list[Seat]:
    """The people who are kept waiting, and could go on without the player to move."""
    if table.game is None or table.ended:
        return []
    playing = [seat for seat in table.people if seat.colour in table.game.playing and not seat.away]
    return [seat for seat in playing if seat != table.mover]


def would_give_a_win(table: Table) -> bool:
    """Whether going on without the player to move would decide the game."""
    game, colour = table.game_in_play, table.mover.colour
    if departures.has_own_partner(table, colour):
        return False
    return game.leave(colour).winners != game.winners


def count_votes(table: Table, now: float, absent: str = "") -> Table:
    """Goes on if every voter has agreed, but for those of the `absent` colours."""
    stop = table.clock.stop
    if stop is None or not stop.votes:
        return table
    if would_give_a_win(table):
        return table.with_clock(stop=stop._replace(votes=(), count_at=None))
    asked = [seat.colour for seat in voters(table) if seat.colour not in absent]
    if asked and set(asked) <= set(stop.votes):
        return departures.drop_out(table, stop.colour, "voted", now)
    return table.with_clock(stop=stop._replace(count_at=None))


def presence_command(table: Table, present: Collection[str]) -> RefereeCommand | None:
    """What tells a quick match that its player to move has lost, or regained, the connection.

    The host asks this whenever the table, or who is connected to it, changes.
    """
    if table.status != "playing" or not table.policy.timed or table.policy.patient:
        return None
    gone = table.mover.guest not in present and not table.mover.played_by
    return Disconnected(gone) if gone != (table.mover.offline_since is not None) else None


def note_connection(table: Table, gone: bool, now: float) -> Table:
    if table.status != "playing" or gone == (table.mover.offline_since is not None):
        return table
    if not gone:
        return note_return(table, table.mover)
    return table.with_seat(table.mover._replace(offline_since=now))


def note_return(table: Table, seat: Seat) -> Table:
    """Until this, the time that a player is offline adds up from one turn to the next."""
    if seat.offline_since is None:
        return table
    claimable = table.clock.claimable and seat != table.mover
    return table.with_seat(seat._replace(offline_since=None)).with_clock(claimable=claimable)


def claim_time(table: Table) -> float | None:
    """When the player to move will have been offline for long enough to be put out."""
    since = table.mover.offline_since if table.status == "playing" else None
    return None if since is None else since + CLAIM_SECONDS


def unannounced(before: Table | None, after: Table, here: Collection[str]) -> list[str]:
    """Those of the guests who have the table open that it takes for absent. Each must `Arrive`."""
    if after.status != "finished" and not after.clock.resting:
        return []
    seats = [seat for seat in after.people if seat.guest in here]
    if before and not before.ended and after.status == "finished":
        # They left the game, but stayed for its result.
        return [seat.guest for seat in seats if seat.away]
    # Another worker may put a table to rest just as a player arrives at this one.
    return [seat.guest for seat in seats if after.clock.resting and not seat.away]


def _vote(table: Table, seat: Seat, now: float) -> Table:
    stop = table.clock.stop
    if stop is None or not stop.late:
        raise Refusal("Nobody is late.")
    if seat not in voters(table):
        raise Refusal("Only the players who are waiting can agree to that.")
    if would_give_a_win(table):
        raise Refusal(f"There is no game without {table.named(stop.colour)}, so it waits.")
    if not stop.overdue:
        raise Refusal(f"Give {table.named(stop.colour)} five minutes first.")
    votes = tuple(dict.fromkeys((*stop.votes, seat.colour)))
    table = count_votes(table.with_clock(stop=stop._replace(votes=votes)), now)
    stop = table.clock.stop
    # The referee counts again at once, leaving out those who are not connected.
    return table.with_clock(stop=stop._replace(count_at=now)) if stop and stop.votes else table


def _claim(table: Table, seat: Seat, now: float) -> Table:
    if not table.clock.claimable:
        raise Refusal("Nobody has been disconnected for long enough.")
    if seat not in voters(table):
        raise Refusal("Only the players who are waiting can do that.")
    return departures.drop_out(table, table.mover.colour, "claimed", now)
