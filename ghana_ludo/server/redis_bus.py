"""Tells the other workers, through Redis, to look at the database again.

Its messages are only hints: without them, polling finds every change a little later.
"""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from typing import Final

from redis.asyncio import Redis
from redis.asyncio.client import PubSub
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisError

_PREFIX: Final = "ghana-ludo:"
RETRY_SECONDS: Final = 1
_PING_TOPIC: Final = "ping"
_PING_SECONDS: Final = 1
_ANSWER_SECONDS: Final = 4
_MOST_UNSENT: Final = 10_000

#: Takes what another worker said, or "" when something may have been missed.
Listener = Callable[[str], None]

log = logging.getLogger(__name__)


class RedisBus:
    def __init__(self, url: str, worker: str) -> None:
        self.up = self._warned = False
        self._url, self._worker = url, worker
        self._listeners: dict[str, Listener] = {}
        self._changed_topics: set[str] = set()
        self._unsent: deque[tuple[str, str]] = deque(maxlen=_MOST_UNSENT)
        self._work = asyncio.Event()

    def listen(self, topic: str, listener: Listener) -> None:
        self._listeners[topic] = listener
        self._resubscribe(topic)

    def ignore(self, topic: str) -> None:
        if self._listeners.pop(topic, None):
            self._resubscribe(topic)

    def publish(self, topic: str, text: str = "") -> None:
        if self.up:
            self._unsent.append((_PREFIX + topic, f"{self._worker} {text}"))
            self._work.set()

    async def run(self) -> None:
        """Until Redis fails, or stops answering."""
        try:
            await self._stay_connected()
        except* (RedisError, OSError) as errors:
            if not self._warned:
                log.warning("Redis is away", extra={"reason": repr(errors.exceptions[0])})
            self.up, self._warned = False, True

    def _resubscribe(self, topic: str) -> None:
        if self.up:
            self._changed_topics.add(topic)
            self._work.set()

    async def _stay_connected(self) -> None:
        client = Redis.from_url(
            self._url,
            decode_responses=True,
            socket_connect_timeout=1,
            socket_keepalive=True,
            retry=Retry(NoBackoff(), 0),
        )
        async with client, client.pubsub() as subscriber, asyncio.TaskGroup() as tasks:
            async with asyncio.timeout(_ANSWER_SECONDS):
                await subscriber.subscribe(_PREFIX + _PING_TOPIC)
            self.up, self._warned = True, False
            log.info("Redis is connected")
            self._changed_topics = set(self._listeners)
            tasks.create_task(self._read(subscriber))
            tasks.create_task(self._write(client, subscriber))
            while True:
                self.publish(_PING_TOPIC)
                await asyncio.sleep(_PING_SECONDS)

    async def _read(self, subscriber: PubSub) -> None:
        while True:
            # This worker hears its own pings, so silence means that Redis is not delivering.
            async with asyncio.timeout(_ANSWER_SECONDS):
                message = await subscriber.get_message(timeout=None)
            if message is None:
                continue
            listener = self._listeners.get(message["channel"].removeprefix(_PREFIX))
            if listener and message["type"] == "subscribe":
                listener("")
            elif listener and message["type"] == "message":
                worker, _, text = message["data"].partition(" ")
                if worker != self._worker:
                    listener(text)

    async def _write(self, client: Redis, subscriber: PubSub) -> None:
        while await self._work.wait():
            self._work.clear()
            topics, self._changed_topics = self._changed_topics, set()
            wanted = [_PREFIX + topic for topic in topics if topic in self._listeners]
            unwanted = [_PREFIX + topic for topic in topics if topic not in self._listeners]
            if wanted:
                await subscriber.subscribe(*wanted)
            if unwanted:
                await subscriber.unsubscribe(*unwanted)
            pipeline = client.pipeline(transaction=False)
            while self._unsent:
                pipeline.publish(*self._unsent.popleft())
            await pipeline.execute()
