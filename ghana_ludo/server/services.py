"""One worker's parts, put together and kept running."""

import asyncio
import secrets
import time
from collections.abc import AsyncIterator, Callable, Iterable
from contextlib import asynccontextmanager, suppress
from typing import Final

from ghana_ludo.server import carrying, forgetting, tidying
from ghana_ludo.server.bus import Bus
from ghana_ludo.server.chores import Chores
from ghana_ludo.server.clock import Clock
from ghana_ludo.server.database import Database, DatabaseAway
from ghana_ludo.server.deadlines import SWEEP_SECONDS, Deadlines
from ghana_ludo.server.limits import Allowances, Limits
from ghana_ludo.server.lobby import MATCH_SECONDS, Lobby
from ghana_ludo.server.metrics import Metrics
from ghana_ludo.server.presence import RENEW_SECONDS, Presence
from ghana_ludo.server.pulse import PULSE_SECONDS, Pulse
from ghana_ludo.server.settings import Settings
from ghana_ludo.server.store import Entropy
from ghana_ludo.server.tables import NO_SUCH_TABLE, Tables
from ghana_ludo.table.refusal import Refusal
from ghana_ludo.table.table import Table

_POLL_SECONDS: Final = 1
#: With the bus up, polling only has to notice the guests of a worker that died.
_SLOW_POLL_SECONDS: Final = 5
_DAY: Final = 24 * 3600
_GUESTS_TOPIC: Final = "guests"


class Services:
    def __init__(
        self,
        settings: Settings,
        clock: Clock | None = None,
        entropy: Entropy = secrets.token_bytes,
        limits: Limits | None = None,
    ) -> None:
        worker = secrets.token_hex(8)
        self.settings, self.entropy = settings, entropy
        self.clock = clock = clock or Clock()
        self.limits = limits or Limits()
        self.allowances = Allowances(self.limits)
        self.metrics = Metrics() if settings.metrics else None
        self.chores = chores = Chores()
        self.database = database = Database(settings)
        self.bus = bus = Bus(settings.redis_url, worker)
        self.pulse = Pulse(database, clock)
        self.presence = presence = Presence(database, bus, worker)
        self.tables = tables = Tables(database, bus, presence, self.pulse, chores, clock, entropy)
        self.deadlines = Deadlines(database, tables, chores, clock)
        self.lobby = Lobby(database, bus, presence, tables, clock, entropy)
        #: Called with a guest who has been deleted or has become another, on any worker.
        self.on_guest_gone: Callable[[str], None] = lambda guest: None
        self._outages_shown = 0
        self._polled = 0.0
        bus.listen(_GUESTS_TOPIC, lambda guest: self.on_guest_gone(guest))
        database.listeners.append(self._after_absence)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        chores, run, now = self.chores, self.database.run, self.clock.now
        with suppress(DatabaseAway):
            await self.pulse.beat()
        chores.repeat(self._beat, PULSE_SECONDS)
        chores.repeat(self.deadlines.sweep, SWEEP_SECONDS)
        chores.repeat(self.lobby.match, MATCH_SECONDS, sooner=self.lobby.stirred)
        chores.repeat(lambda: run(tidying.tidy, now()), tidying.TIDY_SECONDS)
        chores.repeat(lambda: run(tidying.drop_unused_guests, now()), _DAY)
        if self.database.shared:
            chores.repeat(self.bus.run, _POLL_SECONDS)
            chores.repeat(self.presence.renew, RENEW_SECONDS)
            chores.repeat(self._poll, _POLL_SECONDS)
        try:
            yield
        finally:
            await chores.stop()
            if self.database.shared:
                with suppress(DatabaseAway):
                    await self.presence.resign()
            await asyncio.to_thread(self.deadlines.thinker.close)
            await asyncio.to_thread(self.database.close)

    async def look_up(self, codes: Iterable[str], guest: str, address: str) -> Table:
        """The first of these tables that exists. Finding none counts as a guess."""
        table = None
        for code in codes:
            if table := await self.tables.find(code):
                break
        if table is None:
            self.allowances.guesses.spend(guest, address)
            raise Refusal(NO_SUCH_TABLE)
        # A right guess is refused too, or the limit would stop nobody. But a neighbour's
        # guessing never keeps players from their own table.
        if table.seat_of(guest) is None:
            self.allowances.guesses.check(guest, address)
        return table

    async def carry_over(self, token: str, guest: str) -> None:
        """Make this guest, seats and all, one with the guest who made the link."""
        await self.pulse.catch_up()
        now, outages = self.clock.now(), self.pulse.outages
        codes = await self.database.run(carrying.claim, token, guest, now, outages, self.entropy)
        self._guest_gone(guest)
        for code in codes:
            await self.tables.announce(code)

    async def forget(self, guest: str) -> None:
        """A table at a time, so that nobody else waits. If cut short, it can be asked again."""
        run = self.database.run
        ids = await run(forgetting.ids_of, guest)
        # Leaving can start a rematch, and another tab can sit down meanwhile.
        while codes := await run(forgetting.codes_of, ids):
            for code in codes:
                await self.pulse.catch_up()
                now, outages = self.clock.now(), self.pulse.outages
                await run(forgetting.clear_table, ids, code, now, outages, self.entropy)
                await self.tables.announce(code)
        await run(forgetting.delete_guest, guest)
        self._guest_gone(guest)

    def count_refusal(self, reason: str) -> None:
        if self.metrics:
            self.metrics.refusals.labels(reason).inc()

    def _guest_gone(self, guest: str) -> None:
        self.bus.publish(_GUESTS_TOPIC, guest)
        self.on_guest_gone(guest)

    async def _beat(self) -> None:
        await self.pulse.beat()
        if self._outages_shown < len(self.pulse.outages):
            self._outages_shown = len(self.pulse.outages)
            self.tables.excuse_all()

    async def _poll(self) -> None:
        if not self.bus.up or time.monotonic() - self._polled > _SLOW_POLL_SECONDS:
            self._polled = time.monotonic()
            await self.tables.poll()

    def _after_absence(self) -> None:
        # A write whose answer was lost may have happened.
        if not self.database.away:
            self.chores.start(self.tables.poll())
