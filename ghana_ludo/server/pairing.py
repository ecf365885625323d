"""Who plays whom in a quick match. Pure."""

from collections import defaultdict
from collections.abc import Iterable
from typing import Final, NamedTuple

from ghana_ludo.engine import LEVELS


class Queue(NamedTuple):
    level: str
    size: int

    def __str__(self) -> str:
        return f"{self.level}-{self.size}"


QUEUES: Final = {
    str(queue): queue for queue in (Queue(level, size) for level in LEVELS for size in (2, 4))
}


class Ticket(NamedTuple):
    guest: str
    name: str
    avatar: str
    #: A key of QUEUES; empty once cancelled.
    queue: str
    since: float
    seen: float
    #: The table at which it was seated; empty while it waits.
    code: str = ""


def pair(tickets: Iterable[Ticket]) -> list[tuple[Ticket, ...]]:
    """Full tables, each from one queue, the longest waits first. The rest wait on."""
    filling: dict[str, list[Ticket]] = defaultdict(list)
    groups = []
    for ticket in sorted(tickets, key=lambda ticket: (ticket.since, ticket.guest)):
        filling[ticket.queue].append(ticket)
        if len(filling[ticket.queue]) == QUEUES[ticket.queue].size:
            groups.append(tuple(filling.pop(ticket.queue)))
    return groups
