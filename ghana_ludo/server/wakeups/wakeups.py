"""The one way in which a worker is woken: by a topic, with one poll as the net.

Whoever commits a change publishes its topic, and every worker's listener looks at the database
again. The poll finds what nobody publishes: a time that has come, the host's command, and a message
that was lost.
"""

import asyncio
import math
import time
from collections.abc import Awaitable, Callable
from typing import Final

from sqlalchemy import ColumnElement, Connection, Double, Executable, bindparam, select

from ghana_ludo.server.clock import Clock
from ghana_ludo.server.db.database import Database
from ghana_ludo.server.wakeups.background_tasks import BackgroundTasks, Job
from ghana_ludo.server.wakeups.redis_bus import RedisBus

#: With the poll's own time, another worker's move shows within a second even without Redis.
TICK_SECONDS: Final = 0.75
#: How long a lost message can go unnoticed while the others are getting through.
NET_SECONDS: Final = 4
#: The tables' time, for a job's `when`.
NOW: Final = bindparam("now", type_=Double)

#: Takes what was published, or "" when something may have been missed.
Listener = Callable[[str], None]


class Wakeups:
    def __init__(
        self, tasks: BackgroundTasks, database: Database, clock: Clock, redis_url: str, worker: str
    ) -> None:
        self._tasks, self._database, self._clock = tasks, database, clock
        self._listeners: dict[str, Listener] = {}
        self._bus = RedisBus(redis_url, worker, self._hear) if redis_url else None
        self._periods: dict[Job, float] = {}
        self._next_runs: dict[Job, float] = {}
        self._conditions: dict[Job, ColumnElement[bool]] = {}
        self._which_hold: Executable | None = None
        self._in_net: list[Job] = []
        self._net_cast_at = -math.inf

    @property
    def redis_up(self) -> bool:
        return self._bus is not None and self._bus.up

    def start(self) -> None:
        self._database.listeners.append(self.cast_net)
        if self._bus:
            self.job(self._bus.run, every=TICK_SECONDS, gap=TICK_SECONDS)
        self.job(self._ask_what_is_due, every=TICK_SECONDS)
        self.job(self._cast_net_if_due, every=TICK_SECONDS)
        self._tasks.start(self._tick())

    def job(
        self,
        work: Callable[[], Awaitable[object]],
        *,
        topic: str = "",
        when: ColumnElement[bool] | None = None,
        in_net: bool = False,
        every: float = 0,
        gap: float = 0,
    ) -> Job:
        """Has the work done at each message on the `topic`, at each tick at which `when` holds in
        the database, whenever a message may have been lost (`in_net`), and `every` so many seconds.
        """
        job = Job(self._tasks, work, gap)
        if topic:
            self.listen(topic, job.wake)
        if when is not None:
            self._conditions[job] = when
            self._which_hold = select(*self._conditions.values())
        if in_net:
            self._in_net.append(job)
        if every:
            self._periods[job], self._next_runs[job] = every, -math.inf
        return job

    def listen(self, topic: str, listener: Listener) -> None:
        self._listeners[topic] = listener
        if self._bus:
            self._bus.subscribe(topic)

    def ignore(self, topic: str) -> None:
        del self._listeners[topic]
        if self._bus:
            self._bus.unsubscribe(topic)

    def publish(self, topic: str, text: str = "") -> None:
        """To every worker, this one included."""
        self.tell_others(topic, text)
        self._hear(topic, text)

    def tell_others(self, topic: str, text: str = "") -> None:
        if self._bus:
            self._bus.publish(topic, text)

    def cast_net(self) -> None:
        self._net_cast_at = time.monotonic()
        for job in self._in_net:
            job.wake()

    def _hear(self, topic: str, text: str) -> None:
        if listener := self._listeners.get(topic):
            listener(text)

    async def _tick(self) -> None:
        while True:
            now = time.monotonic()
            for job, seconds in self._periods.items():
                # A timer may end a little early, and must not then cost a whole tick.
                if self._next_runs[job] <= now + TICK_SECONDS / 2:
                    self._next_runs[job] = now + seconds
                    job.wake()
            await asyncio.sleep(TICK_SECONDS)

    async def _ask_what_is_due(self) -> None:
        if (query := self._which_hold) is None:
            return

        def ask(connection: Connection) -> tuple[bool, ...]:
            return tuple(connection.execute(query, {"now": self._clock.now()}).one())

        for job, holds in zip(list(self._conditions), await self._database.run(ask), strict=True):
            if holds:
                job.wake()

    async def _cast_net_if_due(self) -> None:
        in_touch = await self._bus.echoes() if self._bus else not self._database.shared
        if not in_touch or time.monotonic() - self._net_cast_at > NET_SECONDS - TICK_SECONDS:
            self.cast_net()
