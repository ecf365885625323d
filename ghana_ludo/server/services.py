"""One worker's storage and plumbing, put together and kept running."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Callable, Collection
from contextlib import asynccontextmanager, suppress
from typing import Final

from ghana_ludo.server.alerts.sender import AlertSender
from ghana_ludo.server.clock import Clock
from ghana_ludo.server.db.database import Database, DatabaseAway, empty_write_ahead_log
from ghana_ludo.server.ops import cleanup
from ghana_ludo.server.ops.background_tasks import BackgroundTasks
from ghana_ludo.server.ops.limits import Allowances, Limits
from ghana_ludo.server.ops.metrics import Metrics
from ghana_ludo.server.ops.outage_monitor import CHECK_SECONDS, OutageMonitor
from ghana_ludo.server.redis_bus import RETRY_SECONDS, RedisBus
from ghana_ludo.server.settings import ServerSettings
from ghana_ludo.server.tables.bot_pool import BotPool
from ghana_ludo.server.tables.presence import RENEW_SECONDS, Presence
from ghana_ludo.server.tables.repository import Entropy, Moment
from ghana_ludo.server.tables.stored_records import StoredRecords
from ghana_ludo.server.tables.table_writer import TableWriter

_DAY: Final = 24 * 3600
_GUESTS_TOPIC: Final = "guests"
_NEWS_TOPIC: Final = "news"


class Services:
    def __init__(
        self,
        settings: ServerSettings,
        clock: Clock | None = None,
        entropy: Entropy = secrets.token_bytes,
        limits: Limits | None = None,
    ) -> None:
        worker_id = secrets.token_hex(8)
        self.settings, self.entropy = settings, entropy
        self.clock = clock or Clock()
        self.limits = limits or Limits()
        self.allowances = Allowances(self.limits)
        self.metrics = Metrics() if settings.metrics else None
        self.tasks = BackgroundTasks()
        self.database = Database(settings)
        self.bus = RedisBus(settings.redis_url, worker_id)
        self.outages = OutageMonitor(self.database, self.clock)
        self.presence = Presence(self.database, self.bus, worker_id)
        self.writer = TableWriter(self.database, self.tasks, self.clock, entropy, self.limits)
        self.records = StoredRecords(self.database)
        self.bot_pool = BotPool()
        self.alert_sender = AlertSender(
            self.database, self.tasks, self.presence, self.clock, settings
        )
        #: Called with a guest who has been deleted, or whose browsers have changed, on any worker.
        self.on_guest_changed: Callable[[str], None] = lambda guest: None
        self.bus.listen(_GUESTS_TOPIC, lambda guest: self.on_guest_changed(guest))
        #: Called with guests whose calls or lists may have changed, on any worker.
        self.on_news: Callable[[Collection[str]], None] = lambda guests: None
        self.bus.listen(_NEWS_TOPIC, lambda guests: self.on_news(set(guests.split())))

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        tasks, run, now = self.tasks, self.database.run, self.clock.now
        with suppress(DatabaseAway):
            await self.outages.check()
        tasks.repeat(self.outages.check, CHECK_SECONDS)
        tasks.repeat(self.clean_up, cleanup.CLEANUP_SECONDS)
        tasks.repeat(lambda: run(cleanup.delete_unused_guests, now()), _DAY)
        self.alert_sender.start()
        if self.database.shared:
            tasks.repeat(self.presence.renew, RENEW_SECONDS)
        if self.settings.redis_url:
            tasks.repeat(self.bus.run, RETRY_SECONDS)
        try:
            yield
        finally:
            await tasks.stop()
            await self.alert_sender.close()
            if self.database.shared:
                with suppress(DatabaseAway):
                    await self.presence.end_lease()
            await asyncio.to_thread(self.bot_pool.close)
            await asyncio.to_thread(self.database.close)

    async def clean_up(self) -> None:
        await self.database.run(cleanup.delete_expired, self.clock.now())
        if not self.database.shared:
            await self.database.run(empty_write_ahead_log)

    async def moment(self) -> Moment:
        await self.outages.catch_up()
        return Moment(self.clock.now(), self.clock.date(), self.outages.known, self.entropy)

    def announce_guest_changed(self, guest: str) -> None:
        self.bus.publish(_GUESTS_TOPIC, guest)
        self.on_guest_changed(guest)

    def announce_news(self, guests: Collection[str]) -> None:
        if guests:
            self.bus.publish(_NEWS_TOPIC, " ".join(guests))
            self.on_news(guests)

    def count_refusal(self, reason: str) -> None:
        if self.metrics:
            self.metrics.refusals.labels(reason).inc()
