"""Who plays whom in a quick match. Pure."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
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
    #: The other queues whose games the guest has accepted, with spaces between.
    accepted: str = ""

    @property
    def games(self) -> list[str]:
        """The keys of the queues whose games the guest will play, their own first."""
        return [self.queue, *self.accepted.split()]


class Match(NamedTuple):
    game: Queue
    tickets: tuple[Ticket, ...]


def longest_first(tickets: Iterable[Ticket]) -> list[Ticket]:
    return sorted(tickets, key=lambda ticket: (ticket.since, ticket.guest))


def pair(tickets: Iterable[Ticket]) -> tuple[list[Match], list[Ticket]]:
    """Full tables, the longest waits first, and the tickets that wait on.

    A game that was only accepted goes to those whom their own queues cannot seat.
    """
    filling: dict[str, list[Ticket]] = defaultdict(list)
    matches = []
    for ticket in longest_first(tickets):
        filling[ticket.queue].append(ticket)
        if len(filling[ticket.queue]) == QUEUES[ticket.queue].size:
            matches.append(Match(QUEUES[ticket.queue], tuple(filling.pop(ticket.queue))))
    left = longest_first(ticket for queue in filling.values() for ticket in queue)
    while match := _accepted_match(left):
        matches.append(match)
        left = [ticket for ticket in left if ticket not in match.tickets]
    return matches, left


def _accepted_match(tickets: Sequence[Ticket]) -> Match | None:
    for game in (QUEUES[key] for ticket in tickets for key in ticket.games):
        willing = [ticket for ticket in tickets if game.key in ticket.games]
        if len(willing) >= game.size:
            return Match(game, tuple(willing[: game.size]))
    return None
