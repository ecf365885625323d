"""Hosts the referee: judge a command, write it, and only then show it."""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Final, Protocol

from sqlalchemy import Connection

from ghana_ludo.server import store
from ghana_ludo.server.bus import Bus
from ghana_ludo.server.chores import Chores
from ghana_ludo.server.clock import Clock
from ghana_ludo.server.database import Database
from ghana_ludo.server.presence import Presence
from ghana_ludo.server.pulse import Pulse
from ghana_ludo.server.store import Change, Conflict, Entropy
from ghana_ludo.table import referee
from ghana_ludo.table.commands import Arrive, Command
from ghana_ludo.table.refusal import Refusal
from ghana_ludo.table.table import REFEREE, Table

NO_SUCH_TABLE: Final = "No table has that code. Check it, or ask for the link again."
_MOST_CONFLICTS: Final = 8


class Watcher(Protocol):
    """One screen, of a player or of an onlooker."""

    guest: str

    def show(self, table: Table, present: frozenset[str]) -> None: ...


class Room:
    """This worker's copy of a table, kept while it is watched or worked on."""

    def __init__(self, code: str) -> None:
        self.code = code
        self.table: Table | None = None
        self.watchers: list[Watcher] = []
        #: The guests connected to other workers, and to any.
        self.elsewhere: set[str] = set()
        self.present: frozenset[str] = frozenset()
        self.lock = asyncio.Lock()
        self.users = 0


#: Picks the command from the table and who is present; None for no command.
Decide = Callable[[Table, frozenset[str]], Command | None]


class Tables:
    def __init__(
        self,
        database: Database,
        bus: Bus,
        presence: Presence,
        pulse: Pulse,
        chores: Chores,
        clock: Clock,
        entropy: Entropy,
    ) -> None:
        self.rooms: dict[str, Room] = {}
        #: Called with every table that changed, here or elsewhere.
        self.on_change: Callable[[Table], None] = lambda table: None
        self._database, self._bus, self._presence, self._pulse = database, bus, presence, pulse
        self._chores, self._clock, self._entropy = chores, clock, entropy

    async def find(self, code: str) -> Table | None:
        room = self.rooms.get(code)
        return (room and room.table) or await self._database.run(store.load, code)

    async def watch(self, code: str, watcher: Watcher) -> None:
        """Show the table now and after every change. Follow with `unwatch`, even if this fails."""
        room = self._enter(code)
        self._presence.enter(code, watcher.guest)
        room.watchers.append(watcher)
        if len(room.watchers) == 1:
            self._bus.listen(code, lambda revision: self._hear(room, revision))
        await self._presence.share()
        await self.act(code, watcher.guest, Arrive())
        self._show(room)

    def unwatch(self, code: str, watcher: Watcher) -> None:
        room = self.rooms[code]
        room.watchers.remove(watcher)
        self._presence.leave(code, watcher.guest)
        if not room.watchers:
            self._bus.ignore(code)
        self._show(room)
        self._leave(room)
        if self._database.shared:
            self._chores.start(self._presence.share())

    async def act(self, code: str, actor: str, command: Command) -> Table:
        """The table after the command, saved and shown; or a Refusal, or DatabaseAway."""
        return await self.change(code, actor, lambda table, present: command)

    async def change(self, code: str, actor: str, decide: Decide) -> Table:
        room = self._enter(code)
        try:
            async with room.lock:
                return await self._change(room, actor, decide)
        finally:
            self._leave(room)

    async def refresh(self, code: str) -> None:
        """Read a table again that was, or may have been, written behind this worker's back."""
        if room := self.rooms.get(code):
            async with room.lock:
                await self._load(room)

    async def announce(self, code: str) -> None:
        """Show everywhere a table that was written other than through `change`."""
        self._bus.publish(code)
        await self.refresh(code)

    async def poll(self) -> None:
        """The net under the bus: bring every room up to date."""
        codes = list(self.rooms)
        if not codes:
            return
        revisions, elsewhere = await self._database.run(
            lambda connection: (
                store.revisions(connection, codes),
                self._presence.elsewhere(connection, codes),
            )
        )
        for code, revision in revisions.items():
            room = self.rooms.get(code)
            if not room or not room.table:
                continue
            if revision > room.table.revision or elsewhere[code] != room.elsewhere:
                self._chores.start(self.refresh(code))

    def excuse_all(self) -> None:
        """Put right the countdowns on screens after an outage."""
        for code in self.rooms:
            self._chores.start(self._quietly(code, REFEREE, None))

    async def _change(self, room: Room, actor: str, decide: Decide) -> Table:
        await self._pulse.catch_up()
        # With one worker the copy is the truth. With more, a write proves it, but "no" must not
        # be said on its word alone.
        trusted = room.table is None or not self._database.shared
        table = room.table or await self._load(room)
        for _ in range(_MOST_CONFLICTS):
            try:
                changes = self._judge(room, table, actor, decide)
            except Refusal:
                if trusted:
                    raise
                changes = []
            if changes:
                with suppress(Conflict):
                    await self._database.run(store.save, table, changes, self._entropy)
                    self._keep(room, changes[-1].table)
                    self._bus.publish(room.code, str(changes[-1].table.revision))
                    return changes[-1].table
            elif trusted:
                return table
            table, trusted = await self._load(room), True
        raise Refusal("The table is busy. Please try again.")

    def _judge(self, room: Room, table: Table, actor: str, decide: Decide) -> list[Change]:
        outages = self._pulse.outages
        behind = outages and outages[-1].until > table.written
        changes = store.excusing(table, outages) if behind else []
        if changes:
            table = changes[-1].table
        present = self._presence.here(room.code) | room.elsewhere
        if (command := decide(table, present)) is not None:
            after = referee.act(table, actor, command, self._clock.now(), present)
            if after is not table:
                changes.append(Change(actor, command, after))
        return changes

    async def _load(self, room: Room) -> Table:
        def read(connection: Connection) -> tuple[Table | None, set[str]]:
            elsewhere = self._presence.elsewhere(connection, [room.code])[room.code]
            return store.load(connection, room.code), elsewhere

        table, room.elsewhere = await self._database.run(read)
        if table is None:
            raise Refusal(NO_SUCH_TABLE)
        self._keep(room, table)
        return table

    def _keep(self, room: Room, table: Table) -> None:
        room.table = table
        self._show(room)
        self.on_change(table)
        if table.resting:
            # Another worker may put a table to rest just as a player arrives at this one.
            here = self._presence.here(room.code)
            for seat in table.people:
                if seat.guest in here and not seat.away:
                    self._chores.start(self._quietly(room.code, seat.guest, Arrive()))

    def _show(self, room: Room) -> None:
        if room.table is not None:
            room.present = self._presence.here(room.code) | room.elsewhere
            for watcher in room.watchers:
                watcher.show(room.table, room.present)

    def _hear(self, room: Room, revision: str) -> None:
        if not (revision and room.table):
            self._chores.start(self.refresh(room.code))
        elif int(revision) > room.table.revision:
            self._chores.start(self._follow(room))

    async def _follow(self, room: Room) -> None:
        """After another worker's write, which changes nobody's presence."""
        async with room.lock:
            if table := await self._database.run(store.load, room.code):
                self._keep(room, table)

    async def _quietly(self, code: str, actor: str, command: Command | None) -> None:
        with suppress(Refusal):
            await self.change(code, actor, lambda table, present: command)

    def _enter(self, code: str) -> Room:
        room = self.rooms.get(code) or self.rooms.setdefault(code, Room(code))
        room.users += 1
        return room

    def _leave(self, room: Room) -> None:
        room.users -= 1
        if not room.users:
            del self.rooms[room.code]
