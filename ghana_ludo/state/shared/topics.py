"""Whom to wake, besides a table's own tabs, when a table, a club or a cup has changed."""

from collections.abc import Collection
from typing import Final

from ghana_ludo.server.services import Services
from ghana_ludo.table.model import Table

#: A club's id and a cup's or a table's code are topics too.
RESULTS: Final = "results"
CUP_MATCHES: Final = "cup matches"


def announce_group(services: Services, club: str = "", cup: str = "") -> None:
    for topic in filter(None, (club, cup, cup and CUP_MATCHES)):
        services.wakeups.publish(topic)


def announce_change(
    services: Services, before: Table, after: Table, present: Collection[str]
) -> None:
    mover = _mover(after) if after.policy.patient else ""
    if mover and mover not in present and mover != _mover(before):
        services.announce_news([mover])
    services.announce_news(_with_news(before, after))
    club, cup = after.group
    if not (club or cup) or before.ended:
        return
    if after.ended:
        # Its pages are woken once its result has been taken.
        services.wakeups.publish(RESULTS)
    elif (before.status, before.seats) != (after.status, after.seats):
        announce_group(services, "" if cup else club, cup)
    elif cup and after.policy.slow and mover != _mover(before):
        services.wakeups.publish(cup)


def _mover(table: Table) -> str:
    return table.mover.guest if table.game and not table.ended else ""


def _with_news(before: Table, after: Table) -> set[str]:
    """The friends whose calls to this table may have changed."""
    if before.seat_request != after.seat_request:
        return {*(seat.guest for seat in after.people), *after.displaced}
    if before.status == after.status and before.seats is after.seats:
        return set()
    same = before.status == after.status and len(before.people) == len(after.people)
    if same or not after.policy.patient or (before.game and not after.ended):
        return set()
    return {seat.guest for seat in (*before.people, *after.people)}
