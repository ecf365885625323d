"""One worker's storage and plumbing, put together and kept running."""

import asyncio
import secrets
from collections.abc import AsyncIterator, Collection
from contextlib import asynccontextmanager, suppress
from typing import Final

from ghana_ludo.server.alerts.sender import AlertSender
from ghana_ludo.server.clock import Clock
from ghana_ludo.server.db.backup import delete_old_upgrade_copies
from ghana_ludo.server.db.database import Database, DatabaseAway, empty_write_ahead_log
from ghana_ludo.server.ops import cleanup
from ghana_ludo.server.ops.limits import Allowances, Limits
from ghana_ludo.server.ops.metrics import Metrics
from ghana_ludo.server.ops.outage_monitor import CHECK_SECONDS, OutageMonitor
from ghana_ludo.server.settings import ServerSettings
from ghana_ludo.server.tables.bot_pool import BotPool
from ghana_ludo.server.tables.compaction import Compaction
from ghana_ludo.server.tables.presence import RENEW_SECONDS, Presence
from ghana_ludo.server.tables.repository import Entropy, Moment
from ghana_ludo.server.tables.stored_records import StoredRecords
from ghana_ludo.server.tables.table_writer import TableWriter
from ghana_ludo.server.wakeups.background_tasks import BackgroundTasks
from ghana_ludo.server.wakeups.wakeups import Wakeups

_DAY: Final = 24 * 3600
#: Its text is a guest who has been deleted, or whose browsers have changed.
GUESTS_TOPIC: Final = "guests"
#: Its text is the guests whose calls or lists may have changed, with spaces between.
NEWS_TOPIC: Final = "news"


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
        self.wakeups = Wakeups(self.tasks, self.database, self.clock, settings.redis_url, worker_id)
        self.outages = OutageMonitor(self.database, self.clock)
        self.presence = Presence(self.database, self.wakeups, worker_id)
        self.writer = TableWriter(self.database, self.tasks, self.clock, entropy, self.limits)
        self.records = StoredRecords(self.database)
        self.compaction = Compaction(self.database, self.records, self.clock)
        self.bot_pool = BotPool()
        self.alert_sender = AlertSender(
            self.database, self.tasks, self.presence, self.clock, settings
        )

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        wakeups = self.wakeups
        with suppress(DatabaseAway):
            await self.outages.check()
        wakeups.job(self.outages.check, every=CHECK_SECONDS)
        wakeups.job(self.clean_up, every=cleanup.CLEANUP_SECONDS)
        wakeups.job(self.clean_up_daily, every=_DAY)
        self.alert_sender.start(wakeups)
        self.compaction.start(wakeups)
        if self.database.shared:
            wakeups.job(self.presence.renew, every=RENEW_SECONDS)
        wakeups.start()
        try:
            yield
        finally:
            await self.tasks.stop()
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

    async def clean_up_daily(self) -> None:
        after: str | None = ""
        while after is not None:
            after = await self.database.run(cleanup.delete_unused_guests, self.clock.now(), after)
        if not self.database.shared:
            delete_old_upgrade_copies(self.settings.data_dir, self.clock.date())

    async def moment(self) -> Moment:
        await self.outages.catch_up()
        return Moment(self.clock.now(), self.clock.date(), self.outages.known, self.entropy)

    def announce_guest_changed(self, guest: str) -> None:
        self.wakeups.publish(GUESTS_TOPIC, guest)

    def announce_news(self, guests: Collection[str]) -> None:
        if guests:
            self.wakeups.publish(NEWS_TOPIC, " ".join(guests))

    def count_refusal(self, reason: str) -> None:
        if self.metrics:
            self.metrics.refusals.labels(reason).inc()
