"""Empties the outbox. Every worker runs a sender, and each alert is taken by just one of them."""

import asyncio
from concurrent.futures import ThreadPoolExecutor
from typing import Final

from py_vapid import Vapid
from sqlalchemy import Connection

from ghana_ludo.server.clock import Clock
from ghana_ludo.server.db.database import Database
from ghana_ludo.server.ops.background_tasks import BackgroundTasks
from ghana_ludo.server.push import outbox, signing_key, subscriptions
from ghana_ludo.server.push.delivery import deliver
from ghana_ludo.server.push.outbox import RETRY_SECONDS, QueuedAlert
from ghana_ludo.server.tables.presence import Presence, looking_at

_POLL_SECONDS: Final = 1
_LOOK_AGAIN_SECONDS: Final = 5
#: No more are taken than can be posted at once, so none still waits when its retry is due.
_MOST_AT_ONCE: Final = 10


class PushSender:
    def __init__(
        self,
        database: Database,
        tasks: BackgroundTasks,
        presence: Presence,
        clock: Clock,
        more_services: tuple[str, ...],
    ) -> None:
        self._database, self._tasks, self._presence, self._clock = database, tasks, presence, clock
        self._more_services = more_services
        self._threads = ThreadPoolExecutor(_MOST_AT_ONCE, "push")
        self._key: Vapid | None = None
        self.sending = 0
        self._more_due = asyncio.Event()

    def start(self) -> None:
        self._tasks.repeat(self.send_due, _POLL_SECONDS, sooner=self._more_due)

    async def send_due(self) -> None:
        if (room := _MOST_AT_ONCE - self.sending) <= 0:
            return
        key = self._key = self._key or await self._database.run(signing_key.load)
        taken, found = await self._database.run(self._take, self._clock.now(), room)
        for queued in taken:
            self.sending += 1
            self._tasks.start(self._send(queued, key))
        if found == room:
            self._more_due.set()

    def _take(self, connection: Connection, now: float, most: int) -> tuple[list[QueuedAlert], int]:
        """Those to post, and how many were due. It books each retry now, in case of a crash."""
        due, taken = outbox.lock_due(connection, now, most), []
        elsewhere = self._presence.elsewhere(connection, [looking_at(it.alert.tag) for it in due])
        for queued in due:
            alert, subscription, attempts = queued
            place = looking_at(alert.tag)
            if not subscriptions.is_allowed(subscription.endpoint, self._more_services):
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

    async def _send(self, queued: QueuedAlert, key: Vapid) -> None:
        alert, subscription, _ = queued
        try:
            loop = asyncio.get_running_loop()
            outcome = await loop.run_in_executor(self._threads, deliver, alert, subscription, key)
            if outcome == "gone":
                await self._database.run(subscriptions.remove, alert.guest, subscription.endpoint)
            elif outcome != "failed":
                await self._database.run(outbox.remove, queued)
        finally:
            if self.sending == _MOST_AT_ONCE:
                self._more_due.set()
            self.sending -= 1
