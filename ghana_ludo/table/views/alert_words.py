"""Which players a change to a table should alert, and in what words."""

from typing import NamedTuple

from ghana_ludo.table.model import Table
from ghana_ludo.table.referee import auto_roll, rematch
from ghana_ludo.table.views import status_line


class AlertWords(NamedTuple):
    title: str
    body: str
    #: Whether the table cannot go on without this player.
    awaited: bool = False


def alerts_for(before: Table | None, after: Table) -> dict[str, AlertWords | None]:
    """By guest. None withdraws an alert that is no longer true. A new table has no `before`."""
    was, now = _awaited(before) if before else "", _awaited(after)
    alerts: dict[str, AlertWords | None] = {was: None} if was and was != now else {}
    if now and (now != was or (before and _is_late(after) and not _is_late(before))):
        alerts[now] = _turn(after)
    if before and (after.status == "waiting" or after.ended):
        alerts |= _sat_down(before, after) | _result(before, after) | _rematch(before, after)
    return alerts


def _awaited(table: Table) -> str:
    """The guest without whom nothing more will happen, if there is one."""
    if table.game is None or table.ended:
        return ""
    if (stop := table.clock_stop) and not stop.late:
        return table.seat(stop.colour).guest if stop.offers_both_colours else ""
    plays_itself = table.auto_action_at is not None or auto_roll.next_check(table) is not None
    return "" if plays_itself else table.mover.guest


def _is_late(table: Table) -> bool:
    return table.clock_stop is not None and table.clock_stop.late


def _turn(table: Table) -> AlertWords:
    if _is_late(table):
        return AlertWords("Your friends are waiting", "Your time ran out, so the game has paused.")
    # A stranger's name may be one that this player has hidden.
    story = status_line.story(table) if table.policy.hosted else "The clock is running."
    title = "Play both colours?" if table.clock_stop else "Your turn at Ludo"
    return AlertWords(title, status_line.plain(story), awaited=True)


def _sat_down(before: Table, after: Table) -> dict[str, AlertWords]:
    if after.ended or len(after.people) <= len(before.people):
        return {}
    newcomer = next(seat for seat in after.people if before.seat_of(seat.guest) is None)
    seats = f"{len(after.seats)} of {after.size} seats are taken at your Ludo table."
    return {seat.guest: AlertWords(f"{newcomer.name} sat down", seats) for seat in before.people}


def _result(before: Table, after: Table) -> dict[str, AlertWords]:
    """A slow game's last move may come days after a player's own."""
    if not after.policy.slow or before.ended or after.status != "finished":
        return {}
    words = AlertWords(
        status_line.plain(status_line.prompt(after, None)), "Your Ludo game is over."
    )
    return {seat.guest: words for seat in after.people if not seat.away}


def _rematch(before: Table, after: Table) -> dict[str, AlertWords | None]:
    if before.rematch == after.rematch or (before.rematch and after.rematch):
        return {}
    if not after.rematch:
        return {seat.guest: None for seat in after.people}
    asker = after.name(after.rematch[0]) if after.policy.hosted else "Your opponent"
    words = AlertWords(f"{asker} wants a rematch", "Open the Ludo table to play again.")
    asked = [seat for seat in rematch.staying(after) if seat.colour not in after.rematch]
    return {seat.guest: words for seat in asked if seat.guest}
