"""The pages of clubs and cups. A worker reads each one once, for all the tabs that show it."""

import secrets
from collections.abc import Callable, Mapping, Sequence
from typing import Final, Generic, Protocol, TypeVar

from sqlalchemy import Connection

from ghana_ludo.protocol.groups.changes import Changes
from ghana_ludo.server.clock import Clock
from ghana_ludo.server.services import Services
from ghana_ludo.server.wakeups.background_tasks import Job
from ghana_ludo.state.shared.differences import Differences

# Changes that come in a rush are sent together.
_GAP_SECONDS: Final = 0.25


class Snapshot(Protocol):
    #: The places whose guests count as here, and those guests. `OpenPages` sets the second.
    places: Sequence[str]
    present: frozenset[str]


S = TypeVar("S", bound=Snapshot)
#: Given the key, the clock, the last snapshot, and the tabs that will be shown this one.
Read = Callable[[Connection, str, Clock, S | None, Sequence["Subscription"]], S | None]


class Subscription:
    """One tab's. It is no dataclass, because a state would wrap every read of one in a proxy."""

    def __init__(self, key: str, guest: str, end: Callable[[], None]) -> None:
        """`key` is a club's id or a cup's code."""
        self.key, self.guest, self.end = key, guest, end
        #: What the tab has been sent, by var.
        self.sent: dict[str, object] = {}
        #: The lists that the tab has; None has them sent whole.
        self.lists: Mapping[str, object] | None = None
        self.honours_page = 0
        self._version = ""
        #: Those of the snapshot that is being shown.
        self.reading = "", Differences()

    def changes_to(self, lists: Mapping[str, object]) -> Changes | None:
        """None if the tab has these lists already."""
        version, differences = self.reading
        since, edits = self._version if self.lists else "", differences.between(self.lists, lists)
        self.lists = lists
        if not edits:
            return None
        self._version = version
        return Changes(since=since, version=version, edits=edits)


class _OpenPage(Generic[S]):
    def __init__(self, services: Services, key: str, read: Read[S]) -> None:
        #: What shows each tab a snapshot, or None when the club or cup is gone.
        self.subscribers: dict[Subscription, Callable[[S | None], None]] = {}
        self.job = Job(services.tasks, self._show, _GAP_SECONDS)
        self._services, self._key, self._read = services, key, read
        self._snapshot: S | None = None

    async def _show(self) -> None:
        presence, clock = self._services.presence, self._services.clock
        # A tab that comes during the read may know of a later change than the read finds.
        if not (subscribers := dict(self.subscribers)):
            return

        def read(connection: Connection) -> tuple[S | None, dict[str, set[str]]]:
            snapshot = self._read(connection, self._key, clock, self._snapshot, list(subscribers))
            return snapshot, presence.elsewhere(connection, snapshot.places if snapshot else [])

        self._snapshot, elsewhere = await self._services.database.read(read)
        if self._snapshot:
            here = map(presence.here, self._snapshot.places)
            self._snapshot.present = frozenset[str]().union(*here, *elsewhere.values())
        reading = secrets.token_hex(4), Differences()
        for subscription, show in subscribers.items():
            if subscription in self.subscribers:
                subscription.reading = reading
                show(self._snapshot)


class OpenPages(Generic[S]):
    def __init__(self, services: Services, read: Read[S]) -> None:
        self.by_key: dict[str, _OpenPage[S]] = {}
        self._services, self._read = services, read
        services.wakeups.job(self._wake_all, in_net=True)

    def subscribe(self, key: str, guest: str, show: Callable[[S | None], None]) -> Subscription:
        wakeups, presence = self._services.wakeups, self._services.presence

        def end() -> None:
            del page.subscribers[subscription]
            presence.leave(key, guest)
            if page.subscribers:
                page.job.wake()
            else:
                del self.by_key[key]
                wakeups.ignore(key)

        if key not in self.by_key:
            self.by_key[key] = _OpenPage(self._services, key, self._read)
            wakeups.listen(key, self.by_key[key].job.wake)
        page = self.by_key[key]
        subscription = Subscription(key, guest, end)
        page.subscribers[subscription] = show
        presence.enter(key, guest)
        page.job.wake()
        return subscription

    async def _wake_all(self) -> None:
        for page in self.by_key.values():
            page.job.wake()
