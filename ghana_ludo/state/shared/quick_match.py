"""Quick match: who holds a ticket on this worker, and the rounds in which tickets are seated."""

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Final, Protocol

from sqlalchemy import Connection, exists

from ghana_ludo.server.db.rows import TICKETS
from ghana_ludo.server.quick_match import tickets
from ghana_ludo.server.quick_match.offers import Offer, offers
from ghana_ludo.server.quick_match.pairing import QUEUES, Queue, Ticket
from ghana_ludo.server.services import Services
from ghana_ludo.server.wakeups.wakeups import NET_SECONDS, NOW

#: A ticket lapses when three heartbeats in a row fail to come.
TICKET_SECONDS: Final = 16
# Tickets that come in a rush are paired in one round, so each costs no more than a lone one.
_BETWEEN_ROUNDS_SECONDS: Final = 0.05
_TOPIC: Final = "queues"


class QueueSubscriber(Protocol):
    """One tab that shows the queues."""

    guest: str
    #: The queue in which it holds the guest's ticket. The matchmaker sets this.
    queue: Queue | None

    def show(self, waiting: Mapping[str, int], ticket: Ticket | None, offer: Offer | None) -> None:
        """The numbers waiting, and the guest's live ticket and offer if this tab is in a queue."""


def _counted(waiting: Iterable[Ticket]) -> dict[str, int]:
    counts = Counter(ticket.queue for ticket in waiting)
    return {name: counts[name] for name in QUEUES}


class Matchmaker:
    def __init__(self, services: Services) -> None:
        self.subscribers: set[QueueSubscriber] = set()
        self._services, self._run = services, services.database.run
        self._presence, self._clock = services.presence, services.clock
        # Until a little after the last ticket has lapsed.
        lately = TICKETS.c.seen > NOW - (TICKET_SECONDS + NET_SECONDS)
        self.rounds = services.wakeups.job(
            self._match,
            topic=_TOPIC,
            when=exists().where(TICKETS.c.code == "", lately),
            in_net=True,
            gap=_BETWEEN_ROUNDS_SECONDS,
        )

    def subscribe(self, subscriber: QueueSubscriber) -> None:
        self.subscribers.add(subscriber)
        self.rounds.wake()

    async def unsubscribe(self, subscriber: QueueSubscriber) -> None:
        """The tab's ticket goes too, unless another tab holds it."""
        guest, queue = subscriber.guest, subscriber.queue
        self.release(subscriber)
        self.subscribers.discard(subscriber)
        if queue:
            await self._presence.share()
            if guest not in self._presence.here(queue.key):
                await self._run(self._drop_unless_held_elsewhere, guest, queue)
            self._call_round()

    async def join(self, subscriber: QueueSubscriber, queue: Queue) -> str:
        """Take a ticket. Returns the code of a match that the guest thereby gives up, if any."""
        given_up = await self._run(tickets.take, subscriber.guest, queue, self._clock.now())
        self._presence.enter(queue.key, subscriber.guest)
        subscriber.queue = queue
        await self._presence.share()
        self._call_round()
        return given_up

    async def renew(self, subscriber: QueueSubscriber) -> None:
        if subscriber.queue:
            await self._run(tickets.renew, subscriber.guest, subscriber.queue, self._clock.now())

    async def accept(self, subscriber: QueueSubscriber, game: Queue) -> None:
        if subscriber.queue:
            await self._run(tickets.accept, subscriber.guest, subscriber.queue, game)
            self._call_round()

    async def cancel(self, subscriber: QueueSubscriber) -> str:
        """Void the ticket. Returns the code of its match, if it had just been given one."""
        given_up = await self._run(tickets.cancel, subscriber.guest, self._clock.now())
        self.release(subscriber)
        return given_up

    def release(self, subscriber: QueueSubscriber) -> None:
        """Stop holding a ticket, and leave its row as it is."""
        if subscriber.queue:
            self._presence.leave(subscriber.queue.key, subscriber.guest)
            subscriber.queue = None
            self._call_round()

    async def _match(self) -> None:
        """One round: seat whoever can be seated, and tell every subscriber how things stand."""
        queues = {subscriber: subscriber.queue for subscriber in self.subscribers}
        if not queues:
            return
        here = {name: self._presence.here(name) for name in QUEUES}
        now, entropy = self._clock.now(), self._services.entropy
        fresh = now - TICKET_SECONDS

        def one_round(connection: Connection) -> tuple[bool, list[Ticket], dict[str, Ticket]]:
            elsewhere = self._presence.elsewhere(connection, list(QUEUES))
            present = {name: here[name] | elsewhere[name] for name in QUEUES}
            if not any(present.values()):
                return False, [], {}
            opened, left = tickets.seat_waiting(connection, present, fresh, now, entropy)
            guests = [guest for guests in here.values() for guest in guests]
            return bool(opened), left, tickets.held_by(connection, guests)

        matched, left, found = await self._run(one_round)
        if matched:
            self._services.wakeups.tell_others(_TOPIC)
        everybody, offered = _counted(left), offers(left)
        # Nobody is shown as waiting beside a guest whom they cannot meet.
        fewer = {it.guest: _counted(filter(it.may_meet, left)) for it in left if it.avoids}
        for subscriber, queue in queues.items():
            if subscriber in self.subscribers and subscriber.queue == queue:
                ticket = found.get(subscriber.guest) if queue else None
                lapsed = ticket and ticket.seen < fresh and not ticket.code
                waiting = fewer.get(subscriber.guest, everybody)
                subscriber.show(waiting, None if lapsed else ticket, offered.get(subscriber.guest))

    def _call_round(self) -> None:
        self._services.wakeups.publish(_TOPIC)

    def _drop_unless_held_elsewhere(self, connection: Connection, guest: str, queue: Queue) -> None:
        if guest not in self._presence.elsewhere(connection, [queue.key])[queue.key]:
            tickets.drop(connection, guest, queue, self._clock.now())
