"""The pages of clubs and cups. A worker reads each one once, for all the tabs that show it."""

import asyncio
from collections.abc import Callable, Sequence
from contextlib import suppress
from typing import Final, Generic, Protocol, TypeVar

from sqlalchemy import Connection

from ghana_ludo.server.clock import Clock
from ghana_ludo.server.services import Services

# Changes that come in a rush are sent together.
_GAP_SECONDS: Final = 0.25


class Snapshot(Protocol):
    #: The places whose guests count as here, and those guests. `PolledPages` sets the second.
    places: Sequence[str]
    present: frozenset[str]


S = TypeVar("S", bound=Snapshot)


class Subscription:
    """One tab's. It is no dataclass, because a state would wrap every read of one in a proxy."""

    def __init__(self, key: str, guest: str, end: Callable[[], None]) -> None:
        """`key` is a club's id or a cup's code."""
        self.key, self.guest, self.end = key, guest, end
        #: What the tab has been sent, by var.
        self.sent: dict[str, object] = {}


class _OpenPage(Generic[S]):
    def __init__(self) -> None:
        #: What shows each tab a snapshot, or None when the club or cup is gone.
        self.subscribers: dict[Subscription, Callable[[S | None], None]] = {}
        self.snapshot: S | None = None
        self.due = asyncio.Event()


class PolledPages(Generic[S]):
    def __init__(
        self,
        services: Services,
        read: Callable[[Connection, str, Clock, S | None], S | None],
        seconds: float,
    ) -> None:
        """`read` is given the key, the clock and the last snapshot."""
        self.by_key: dict[str, _OpenPage[S]] = {}
        self._services, self._read, self._seconds = services, read, seconds

    def subscribe(self, key: str, guest: str, show: Callable[[S | None], None]) -> Subscription:
        def end() -> None:
            del self.by_key[key].subscribers[subscription]
            self._services.presence.leave(key, guest)
            self.refresh(key)

        if key not in self.by_key:
            self.by_key[key] = _OpenPage()
            self._services.tasks.start(self._poll(key))
        subscription = Subscription(key, guest, end)
        self.by_key[key].subscribers[subscription] = show
        self._services.presence.enter(key, guest)
        self.refresh(key)
        return subscription

    def refresh(self, key: str) -> None:
        """Read it now, if it is open on this worker. Other workers find the change by polling."""
        if page := self.by_key.get(key):
            page.due.set()

    async def _poll(self, key: str) -> None:
        page = self.by_key[key]
        while page.subscribers:
            page.due.clear()
            await self._services.tasks.start(self._show(key, page))
            await asyncio.sleep(_GAP_SECONDS)
            with suppress(TimeoutError):
                async with asyncio.timeout(self._seconds - _GAP_SECONDS):
                    await page.due.wait()
        del self.by_key[key]

    async def _show(self, key: str, page: _OpenPage[S]) -> None:
        presence, clock = self._services.presence, self._services.clock
        # A tab that comes during the read may know of a later change than the read finds.
        subscribers = dict(page.subscribers)

        def read(connection: Connection) -> tuple[S | None, dict[str, set[str]]]:
            snapshot = self._read(connection, key, clock, page.snapshot)
            return snapshot, presence.elsewhere(connection, snapshot.places if snapshot else [])

        page.snapshot, elsewhere = await self._services.database.read(read)
        if page.snapshot:
            here = map(presence.here, page.snapshot.places)
            page.snapshot.present = frozenset[str]().union(*here, *elsewhere.values())
        for subscription, show in subscribers.items():
            if subscription in page.subscribers:
                show(page.snapshot)
