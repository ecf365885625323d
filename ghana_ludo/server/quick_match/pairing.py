"""Who plays whom in a quick match. Pure."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from itertools import product, starmap
from typing import Final, NamedTuple

from ghana_ludo.engine import LENGTHS, LEVELS


class Queue(NamedTuple):
    level: str
    size: int
    length: str = "full"

    @property
    def key(self) -> str:
        """Like "hard-2-short"."""
        return f"{self.level}-{self.size}-{self.length}"


QUEUES: Final = {queue.key: queue for queue in starmap(Queue, product(LEVELS, (2, 4), LENGTHS))}


def queue_in(query: Mapping[str, str]) -> Queue | None:
    """The queue that a page's query names, if there is one."""
    return QUEUES.get(f"{query.get('level')}-{query.get('size', 2)}-{query.get('length', 'full')}")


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
