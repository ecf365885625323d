"""Empties the outbox. Every worker runs a sender, and each alert is taken by just one of them."""

import asyncio
from typing import Final

from sqlalchemy import Connection, exists

from ghana_ludo.server.alerts import outbox, signing_key, subscriptions
from ghana_ludo.server.alerts.delivery import Delivery, trusted_authorities
from ghana_ludo.server.alerts.outbox import RETRY_SECONDS, QueuedAlert
from ghana_ludo.server.alerts.vapid_tokens import VapidTokens
from ghana_ludo.server.clock import Clock
from ghana_ludo.server.db.database import Database
from ghana_ludo.server.db.rows import PUSH_OUTBOX
from ghana_ludo.server.settings import ServerSettings
from ghana_ludo.server.tables.presence import Presence, looking_at
from ghana_ludo.server.wakeups.background_tasks import BackgroundTasks, Job
from ghana_ludo.server.wakeups.wakeups import NOW, Wakeups

_LOOK_AGAIN_SECONDS: Final = 5
#: Each has a socket of its own, so none waits for another.
_MOST_AT_ONCE: Final = 1000
#: Few enough that their transaction and their encryption hold up no move.
_MOST_A_ROUND: Final = 25


class AlertSender:
    def __init__(
        self,
        database: Database,
        tasks: BackgroundTasks,
        presence: Presence,
        clock: Clock,
        settings: ServerSettings,
    ) -> None:
        self._database, self._tasks, self._presence, self._clock = database, tasks, presence, clock
        self._settings = settings
        self._delivery: Delivery | None = None
        self._opening = asyncio.Lock()
        self.sending = 0
        self._job: Job

    def start(self, wakeups: Wakeups) -> None:
        self._job = wakeups.job(self.send_due, when=exists().where(PUSH_OUTBOX.c.due <= NOW))

    async def close(self) -> None:
        if self._delivery:
            await self._delivery.close()

    async def send_due(self) -> None:
        if (room := min(_MOST_A_ROUND, _MOST_AT_ONCE - self.sending)) <= 0:
            return
        taken, found = await self._database.run(self._take, self._clock.now(), room)
        for queued in taken:
            self.sending += 1
            self._tasks.start(self._send(queued))
        if found == room:
            self._job.wake()

    def _take(self, connection: Connection, now: float, most: int) -> tuple[list[QueuedAlert], int]:
        """Those to post, and how many were due. It books each retry now, in case of a crash."""
        due, taken = outbox.lock_due(connection, now, most), []
        elsewhere = self._presence.elsewhere(connection, [looking_at(it.alert.tag) for it in due])
        for queued in due:
            alert, subscription, attempts = queued
            place = looking_at(alert.tag)
            allowed = subscriptions.is_allowed(subscription.endpoint, self._settings.push_services)
            if now >= alert.expires or not allowed:
                outbox.remove(connection, queued)
            elif alert.guest in elsewhere[place] or self._presence.is_here(place, alert.guest):
                if now < alert.held_until:
                    outbox.postpone(connection, queued, now + _LOOK_AGAIN_SECONDS, attempts)
                else:
                    outbox.remove(connection, queued)
            elif attempts < len(RETRY_SECONDS):
                retry = now + RETRY_SECONDS[attempts]
                taken.append(outbox.postpone(connection, queued, retry, attempts + 1))
            else:
                outbox.remove(connection, queued)
                taken.append(queued)
        return taken, len(due)

    async def _send(self, queued: QueuedAlert) -> None:
        (alert, subscription, _), run = queued, self._database.run
        try:
            delivery = await self._opened()
            reply = await delivery.post(alert, subscription, self._clock.now())
            if reply.outcome == "gone":
                await run(subscriptions.remove, alert.guest, subscription.endpoint)
            elif reply.outcome != "failed":
                await run(outbox.remove, queued)
            elif reply.retry_after:
                await run(outbox.hold_back, queued, self._clock.now() + reply.retry_after)
        finally:
            if self.sending == _MOST_AT_ONCE:
                self._job.wake()
            self.sending -= 1

    async def _opened(self) -> Delivery:
        """At the first alert, so that a server on which nobody has alerts on pays nothing."""
        async with self._opening:
            if self._delivery is None:
                key = await self._database.run(signing_key.load)
                tls = await asyncio.to_thread(trusted_authorities)
                self._delivery = Delivery(VapidTokens(key, self._settings.public_url), tls)
            return self._delivery
