"""The quick-match queues, as this worker's screens see them."""

import asyncio
from collections import Counter
from collections.abc import Mapping
from typing import Final, Protocol

from sqlalchemy import Connection

from ghana_ludo.server import tickets
from ghana_ludo.server.bus import Bus
from ghana_ludo.server.clock import Clock
from ghana_ludo.server.database import Database
from ghana_ludo.server.pairing import QUEUES, Queue, Ticket
from ghana_ludo.server.presence import Presence
from ghana_ludo.server.store import Entropy
from ghana_ludo.server.tables import Tables
from ghana_ludo.table.commands import Leave
from ghana_ludo.table.opening import Person

MATCH_SECONDS: Final = 1
#: A ticket lapses when three heartbeats in a row fail to come.
TICKET_SECONDS: Final = 16
# Tickets that come in a rush are paired in one round, so each costs no more than a lone one.
_BREATH_SECONDS: Final = 0.05
_TOPIC: Final = "queues"


class Visitor(Protocol):
    """One screen on the quick-match page."""

    def show(self, waiting: Mapping[str, int], ticket: Ticket | None) -> None:
        """The numbers waiting, and the guest's live ticket if this screen is in a queue."""


class Lobby:
    def __init__(
        self,
        database: Database,
        bus: Bus,
        presence: Presence,
        tables: Tables,
        clock: Clock,
        entropy: Entropy,
    ) -> None:
        #: Set when a round of pairing is called for.
        self.stirred = asyncio.Event()
        self._database, self._bus, self._presence, self._tables = database, bus, presence, tables
        self._clock, self._entropy = clock, entropy
        self._visitors: dict[Visitor, tuple[Person, Queue] | None] = {}
        bus.listen(_TOPIC, lambda _: self.stirred.set())

    def visit(self, visitor: Visitor) -> None:
        self._visitors.setdefault(visitor, None)
        self.stirred.set()

    def queue_of(self, visitor: Visitor) -> Queue | None:
        held = self._visitors.get(visitor)
        return held[1] if held else None

    async def queue(self, visitor: Visitor, person: Person, queue: Queue) -> None:
        """Join a queue. The visitor must be in none."""
        abandoned = await self._database.run(tickets.take, person, queue, self._clock.now())
        self._presence.enter(str(queue), person.guest)
        self._visitors[visitor] = person, queue
        await self._presence.share()
        self._stir()
        await self._walk_away(abandoned, person.guest)

    async def heartbeat(self, visitor: Visitor) -> None:
        if held := self._visitors.get(visitor):
            await self._database.run(tickets.renew, *held, self._clock.now())

    async def cancel(self, visitor: Visitor) -> None:
        if held := self._visitors.get(visitor):
            matched = await self._database.run(tickets.cancel, held[0].guest)
            self.let_go(visitor)
            await self._walk_away(matched, held[0].guest)

    async def leave(self, visitor: Visitor) -> None:
        """The screen has gone. So does its ticket, unless another screen holds it."""
        held = self._visitors.get(visitor)
        self.let_go(visitor)
        self._visitors.pop(visitor, None)
        if held:
            await self._presence.share()
            if held[0].guest not in self._presence.here(str(held[1])):
                await self._database.run(self._drop, held[0].guest, held[1])
            self._stir()

    def let_go(self, visitor: Visitor) -> None:
        """Stop holding a ticket, and leave its row as it is."""
        if held := self._visitors.get(visitor):
            self._presence.leave(str(held[1]), held[0].guest)
            self._visitors[visitor] = None
            self._stir()

    async def match(self) -> None:
        """One round: seat whoever can be seated, and tell every visitor how things stand."""
        visitors = dict(self._visitors)
        if not visitors:
            return
        here = {name: self._presence.here(name) for name in QUEUES}
        now = self._clock.now()
        fresh = now - TICKET_SECONDS * self._clock.speed

        def one_round(connection: Connection) -> tuple[bool, Counter[str], dict[str, Ticket]]:
            elsewhere = self._presence.elsewhere(connection, list(QUEUES))
            present = {name: here[name] | elsewhere[name] for name in QUEUES}
            opened, left = tickets.seat_waiting(connection, present, fresh, now, self._entropy)
            guests = [guest for guests in here.values() for guest in guests]
            return bool(opened), left, tickets.held_by(connection, guests)

        matched, left, found = await self._database.run(one_round)
        if matched:
            self._bus.publish(_TOPIC)
        waiting = {name: left[name] for name in QUEUES}
        for visitor, held in visitors.items():
            if visitor in self._visitors and self._visitors[visitor] is held:
                ticket = found.get(held[0].guest) if held else None
                lapsed = ticket and ticket.seen < fresh and not ticket.code
                visitor.show(waiting, None if lapsed else ticket)
        await asyncio.sleep(_BREATH_SECONDS)

    def _stir(self) -> None:
        self.stirred.set()
        self._bus.publish(_TOPIC)

    def _drop(self, connection: Connection, guest: str, queue: Queue) -> None:
        if guest not in self._presence.elsewhere(connection, [str(queue)])[str(queue)]:
            tickets.drop(connection, guest, queue)

    async def _walk_away(self, code: str, guest: str) -> None:
        """Free the others of a match at once, rather than when their wait runs out."""
        if code:
            await self._tables.change(
                code, guest, lambda table, _: Leave() if table.status == "waiting" else None
            )
