"""Which players a change to a table should alert, in what words, and for how long."""

from typing import Final, Literal, NamedTuple

from ghana_ludo.protocol.players import isolated
from ghana_ludo.table.model import Table
from ghana_ludo.table.policy import ARRIVAL_SECONDS, IDLE_SECONDS, QUICK, TURN_SECONDS
from ghana_ludo.table.referee import auto_roll, rematch, seat_requests
from ghana_ludo.table.views import status_line

#: A player who goes this soon after their turn came may not have seen it: a dead line takes 22
#: seconds to notice.
HOLD_SECONDS: Final = 60
#: A hidden tab goes to its match by itself, and counts as looking until it says that it is not.
_MATCH_HOLD_SECONDS: Final = 5
#: For so long it is news that a friend sat down, or that a game with a clock has started.
NEWS_SECONDS: Final = 15 * 60


class AlertWords(NamedTuple):
    title: str
    body: str
    #: When it stops being true, or being news.
    expires: float
    #: For so long it waits for a player who is looking, and is sent if they go.
    hold_seconds: float = 0


def alerts_for(before: Table | None, after: Table) -> dict[str, AlertWords | None]:
    """By guest. None withdraws an alert that is no longer true. A new table has no `before`."""
    alerts = _of_play(before, after)
    if before and before.seat_request != after.seat_request:
        alerts |= _of_seat_request(before, after)
    return alerts


def invitation(table: Table, won: int, lost: int, now: float) -> AlertWords:
    """From the host to a rival, who has won and lost so many games against them."""
    host = isolated(table.own_seat(table.host).name)
    standing = "You lead" if won > lost else "You trail" if won < lost else "You are level at"
    score = f"{standing} {won}–{lost}. " if won or lost else ""
    ends = _news_ends(table._replace(written=now))
    return AlertWords(f"{host} wants to play again", f"{score}Come to the Ludo table.", ends)


def _of_play(before: Table | None, after: Table) -> dict[str, AlertWords | None]:
    alerts: dict[str, AlertWords | None] = dict.fromkeys(
        _overtaken(before, after) if before else ()
    )
    if after.status == "waiting":
        return alerts | (_at_waiting_table(before, after) if before else _match_found(after))
    if after.ended:
        return alerts | (_result(before, after) | _rematch(before, after) if before else {})
    was = _awaited(before) if before else set()
    awaited = _awaited(after)
    alerts |= dict.fromkeys(was - awaited)
    if before and _question(before) == _question(after):
        awaited -= was
    if awaited:
        alerts |= dict.fromkeys(awaited, _turn(after))
    return alerts | (_started(after) if _has_just_started(before, after) else {})


def _of_seat_request(before: Table, after: Table) -> dict[str, AlertWords]:
    if displaced := set(after.displaced).difference(before.displaced):
        body = "If that isn’t you, open the Ludo table and take it back."
        words = AlertWords("Another phone has your seat", body, after.idle_ends)
        return dict.fromkeys(displaced, words)
    asked = seat_requests.pending(after)
    if asked is None or asked.agreed:
        return {}
    name, ends = after.named(after.own_seat(asked.holder).colour), _news_ends(after)
    question = AlertWords(f"Is {name} on a new phone?", "Come to the Ludo table and say.", ends)
    body = "If that isn’t you, open the Ludo table."
    return {
        asked.holder: AlertWords("Another phone asks for your seat", body, ends),
        **{seat.guest: question for seat in seat_requests.voters(after, asked.holder)},
    }


def _overtaken(before: Table, after: Table) -> set[str]:
    """The guests for whom nothing that was said of this table still holds."""
    if after.ended and not before.ended:
        return {seat.guest for seat in before.people}
    if before.seats == after.seats:
        return set()
    return {
        seat.guest
        for seat in before.people
        if (now := after.seat_of(seat.guest)) is None or (now.away and not seat.away)
    }


def _awaited(table: Table) -> set[str]:
    """The guests without whom nothing more will happen."""
    if table.game is None or table.ended:
        return set()
    if (stop := table.clock.stop) and not stop.late:
        return {table.seat(colour).guest for colour in stop.offered}
    plays_itself = table.clock.auto_action_at is not None or auto_roll.next_check(table) is not None
    return set() if plays_itself or not table.mover.guest else {table.mover.guest}


def _question(table: Table) -> Literal["turn", "late", "offer"]:
    """What is asked of those who are awaited."""
    stop = table.clock.stop
    return "turn" if stop is None else "late" if stop.late else "offer"


def _turn(table: Table) -> AlertWords:
    stop, week = table.clock.stop, table.idle_ends
    if stop and stop.late:
        body = "Your time ran out, so the game has paused."
        return AlertWords("Your friends are waiting", body, week)
    title = "Play both colours?" if stop else "Your turn at Ludo"
    # A stranger's name may be one that this player has hidden.
    story = status_line.story(table) if table.policy.patient else "The clock is running."
    ends = table.written + TURN_SECONDS if stop and not table.policy.slow else table.clock.turn_ends
    return AlertWords(title, story, ends or week, HOLD_SECONDS)


def _has_just_started(before: Table | None, after: Table) -> bool:
    if before:
        return before.game is None
    return after.recent.game_event is not None and after.recent.game_event.kind == "started"


def _started(table: Table) -> dict[str, AlertWords]:
    if table.policy.patient:
        title, hold = "Your Ludo game has started", 0
    else:
        title = f"Your {'cup' if table.policy.knockout else 'quick'} match has started"
        hold = _MATCH_HOLD_SECONDS
    others = AlertWords(title, "Come to the table.", _news_ends(table), hold)
    first = _turn(table)._replace(title=title, body="You go first.")
    return {it.guest: first if it.guest in _awaited(table) else others for it in table.people}


def _match_found(table: Table) -> dict[str, AlertWords]:
    if table.policy.league:
        title = f"{table.named(table.own_seat(table.host).colour)} has set your league game"
        body = "Play it a turn at a time." if table.policy.slow else "Come and play it now."
        return {
            it.guest: AlertWords(title, body, _news_ends(table)) for it in table.people if it.away
        }
    if table.policy != QUICK:
        return {}
    body, ends = "Come now, or you will lose your seat.", table.touched + ARRIVAL_SECONDS
    words = AlertWords("Your quick match is ready", body, ends, _MATCH_HOLD_SECONDS)
    return {seat.guest: words for seat in table.people}


def _at_waiting_table(before: Table, after: Table) -> dict[str, AlertWords | None]:
    if not after.policy.hosted:
        return dict(_wait_extended(before, after))
    if len(after.people) < len(before.people):
        return {seat.guest: None for seat in after.people}
    if len(after.people) == len(before.people):
        return {}
    newcomer = next(seat for seat in after.people if before.seat_of(seat.guest) is None)
    seats = f"{len(after.seats)} of {after.size} seats are taken at your Ludo table."
    words = AlertWords(f"{isolated(newcomer.name)} sat down", seats, _news_ends(after))
    return {seat.guest: words for seat in before.people}


def _wait_extended(before: Table, after: Table) -> dict[str, AlertWords]:
    """The first call to a cup's match runs out when the first wait would have."""
    if after.clock.turn_ends is None or after.clock.turn_ends == before.clock.turn_ends:
        return {}
    body = "You have been given more time to come."
    words = AlertWords("Your cup match is still waiting", body, after.clock.turn_ends)
    return {seat.guest: words for seat in after.people if seat.away}


def _result(before: Table, after: Table) -> dict[str, AlertWords]:
    """A slow game's last move may come days after a player's own."""
    if not after.policy.slow or before.ended or after.status != "finished":
        return {}
    title = status_line.prompt(after, None)
    words = AlertWords(title, "Your Ludo game is over.", _news_ends(after))
    return {seat.guest: words for seat in after.people if not seat.away}


def _rematch(before: Table, after: Table) -> dict[str, AlertWords | None]:
    was, keen = before.rematch.keen, after.rematch.keen
    if (was and not keen) or after.rematch.code != before.rematch.code:
        return {seat.guest: None for seat in after.people}
    if was or not keen:
        return {after.seat(it).guest: None for it in keen if it not in was}
    asker = isolated(after.own_name(after.seat(keen[0])))
    title = f"{asker if after.policy.hosted else 'Your opponent'} wants a rematch"
    seconds = rematch.SLOW_OFFER_SECONDS if after.policy.slow else rematch.OFFER_SECONDS
    words = AlertWords(title, "Open the Ludo table to play again.", after.written + seconds)
    return {it.guest: words for it in rematch.staying(after) if it.guest and it.colour not in keen}


def _news_ends(table: Table) -> float:
    return table.written + (IDLE_SECONDS if table.policy.slow else NEWS_SECONDS)
