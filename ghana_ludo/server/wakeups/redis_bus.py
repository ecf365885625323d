"""Carries topics between workers. Its messages are only hints: the poll finds all without them."""

import asyncio
import logging
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from typing import Final

from redis.asyncio import Redis
from redis.asyncio.client import PubSub
from redis.asyncio.retry import Retry
from redis.backoff import NoBackoff
from redis.exceptions import RedisError

_PREFIX: Final = "ghana-ludo:"
_ECHO_SECONDS: Final = 0.1
_ANSWER_SECONDS: Final = 4
_MOST_UNSENT: Final = 10_000

log = logging.getLogger(__name__)


class RedisBus:
    def __init__(self, url: str, worker: str, hear: Callable[[str, str], None]) -> None:
        """`hear` is given a topic and another worker's text, or "" if some may have been missed."""
        self.up = self._warned = False
        self._url, self._worker, self._hear = url, worker, hear
        self._topics = {worker}
        self._changed_topics: set[str] = set()
        self._unsent: deque[tuple[str, str]] = deque(maxlen=_MOST_UNSENT)
        self._work, self._echo = asyncio.Event(), asyncio.Event()

    def subscribe(self, topic: str) -> None:
        self._topics.add(topic)
        self._resubscribe(topic)

    def unsubscribe(self, topic: str) -> None:
        self._topics.discard(topic)
        self._resubscribe(topic)

    async def echoes(self) -> bool:
        """Whether a message from this worker to itself comes back at once."""
        self._echo.clear()
        self.publish(self._worker)
        with suppress(TimeoutError):
            async with asyncio.timeout(_ECHO_SECONDS):
                await self._echo.wait()
        return self._echo.is_set()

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
                await subscriber.subscribe(_PREFIX + self._worker)
            self.up, self._warned = True, False
            log.info("Redis is connected")
            self._changed_topics = set(self._topics)
            self._work.set()
            tasks.create_task(self._read(subscriber))
            tasks.create_task(self._write(client, subscriber))

    async def _read(self, subscriber: PubSub) -> None:
        # With no echo for so long, Redis is not delivering.
        async with asyncio.timeout(_ANSWER_SECONDS) as silence:
            async for message in subscriber.listen():
                topic = message["channel"].removeprefix(_PREFIX)
                if topic == self._worker:
                    self._echo.set()
                    silence.reschedule(asyncio.get_running_loop().time() + _ANSWER_SECONDS)
                elif message["type"] == "subscribe":
                    self._hear(topic, "")
                elif message["type"] == "message":
                    worker, _, text = message["data"].partition(" ")
                    if worker != self._worker:
                        self._hear(topic, text)

    async def _write(self, client: Redis, subscriber: PubSub) -> None:
        while await self._work.wait():
            self._work.clear()
            topics, self._changed_topics = self._changed_topics, set()
            wanted = [_PREFIX + topic for topic in topics if topic in self._topics]
            unwanted = [_PREFIX + topic for topic in topics if topic not in self._topics]
            if wanted:
                await subscriber.subscribe(*wanted)
            if unwanted:
                await subscriber.unsubscribe(*unwanted)
            pipeline = client.pipeline(transaction=False)
            while self._unsent:
                pipeline.publish(*self._unsent.popleft())
            await pipeline.execute()
