"""One connected browser tab. It lasts as long as its socket."""

import asyncio
import logging
import time
from collections.abc import Callable, Collection
from types import TracebackType
from typing import TYPE_CHECKING, Any, Final, NamedTuple

from ghana_ludo.server import guests
from ghana_ludo.server.database import DatabaseAway
from ghana_ludo.server.limits import OverLimit
from ghana_ludo.server.services import Services
from ghana_ludo.state.pushed import attach, take_changes
from ghana_ludo.table.opening import Person
from ghana_ludo.table.refusal import Refusal

if TYPE_CHECKING:
    from ghana_ludo.state.lobby import LobbyState, QueueScreen
    from ghana_ludo.state.player import PlayerState
    from ghana_ludo.state.table import TableScreen, TableState

DATABASE_AWAY: Final = "The server can’t save just now. Nothing is lost, and it will be back soon."
_OUR_FAULT: Final = "Something went wrong on our side. Please try again."

log = logging.getLogger(__name__)


class Caller(NamedTuple):
    """What the handshake said of a socket."""

    #: The hash of its cookie.
    browser: str
    #: What limits count it under.
    address: str
    #: How links that other phones will open begin.
    origin: str
    hang_up: Callable[[], None]


class Tab:
    """`async with tab` serves one request: alone, with any refusal told, and its changes sent."""

    def __init__(
        self,
        services: Services,
        caller: Caller,
        send: Callable[[dict[str, Any]], None],
        player: "PlayerState",
        table: "TableState",
        lobby: "LobbyState",
    ) -> None:
        self.services, self.caller = services, caller
        self.player, self.table, self.lobby = player, table, lobby
        self.profile = guests.Profile(Person(caller.browser, "", ""), stored=False)
        #: The path and query of the page that is open; None until it has all that it needs.
        self.page: str | None = None
        self.table_screen: TableScreen | None = None
        self.queue_screen: QueueScreen | None = None
        self.closed = False
        self._send = send
        self._lock = asyncio.Lock()
        self._last_notice = 0
        for state in player, table, lobby:
            attach(state, self)

    @property
    def guest(self) -> str:
        return self.profile.person.guest

    async def __aenter__(self) -> "Tab":
        await self._lock.acquire()
        return self

    async def __aexit__(
        self, kind: object, error: BaseException | None, traceback: TracebackType | None
    ) -> bool:
        self._lock.release()
        if isinstance(error, Refusal):
            self.services.count_refusal("limit" if isinstance(error, OverLimit) else "rules")
            self.tell(str(error))
        elif isinstance(error, DatabaseAway):
            self.services.count_refusal("database")
            self.tell(DATABASE_AWAY)
        elif isinstance(error, Exception):
            log.error("a request failed", exc_info=error)
            self.tell(_OUR_FAULT)
        self.flush()
        return isinstance(error, Exception)

    def flush(self) -> None:
        """Send, as one message, every var that was assigned since the last."""
        if delta := take_changes(self.table, self.player, self.lobby):
            self._send({"delta": delta})

    def tell(self, text: str) -> None:
        # From the time, so that it goes on growing after a reconnect to any worker.
        self._last_notice = max(self._last_notice + 1, int(time.time() * 1000))
        self.player.notice = {"number": self._last_notice, "text": text}
        self.flush()

    def go(self, path: str, replace: bool = True) -> None:
        self.flush()
        self._send(
            {"events": [{"name": "_redirect", "payload": {"path": path, "replace": replace}}]}
        )

    def admit(self) -> None:
        """Call this before a guest first leaves anything in the database."""
        if not self.profile.stored:
            self.services.allowances.guests.spend(self.guest, self.caller.address)

    async def remember(self, person: Person) -> None:
        profile = guests.Profile(person, stored=True)
        if profile != self.profile:
            await self.services.database.run(guests.remember, person, self.services.clock.now())
            self.become(profile)

    def stand_apart(self, others: Collection[str]) -> None:
        """Keep a name and portrait that the guest never chose from repeating these portraits."""
        if not self.profile.stored and self.profile.person.avatar in others:
            self.become(guests.newcomer(self.guest, others))

    def become(self, profile: guests.Profile) -> None:
        self.profile = profile
        self.player.name, self.player.avatar = profile.person.name, profile.person.avatar
        self.flush()
