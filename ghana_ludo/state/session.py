"""One connected browser tab, and how its requests are served."""

import asyncio
import functools
import logging
from collections.abc import Awaitable, Callable, Collection, Coroutine
from types import TracebackType
from typing import TYPE_CHECKING, Any, Final, Literal, NamedTuple, TypeVar, cast

import reflex as rx

from ghana_ludo.protocol.lobby import COOKIES_BLOCKED, Notice
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.reflex_adapter.pushed_state import PushedState, redirection, take_changes
from ghana_ludo.server.db.database import DATABASE_AWAY, DatabaseAway
from ghana_ludo.server.guests import profiles
from ghana_ludo.server.ops.limits import Allowance, OverLimit
from ghana_ludo.state.worker import Worker
from ghana_ludo.table.create import Person
from ghana_ludo.table.seats import checked_avatar, checked_name

_Handler = TypeVar("_Handler", bound=Callable[..., Coroutine[Any, Any, None]])
_OUR_FAULT: Final = "Something went wrong on our side. Please try again."

log = logging.getLogger(__name__)


class Client(NamedTuple):
    """What the socket's handshake said of the browser."""

    #: The hash of its cookie.
    browser: str
    #: What its player's link is made from.
    link_key: str
    #: False if the handshake had to set the cookie, which the browser may then refuse.
    sent_cookie: bool
    #: What limits count it under.
    address: str
    #: How links that other phones will open begin.
    origin: str


class SessionState(PushedState):
    """A state class that has a session. Only its `@request` methods can be called by a page."""

    if TYPE_CHECKING:
        _session: "Session"


def request(handler: _Handler) -> _Handler:
    """Makes an event handler that runs inside `async with session`, with the page open."""

    @functools.wraps(handler)
    async def serve(self: SessionState, **arguments: Any) -> None:
        async with self._session as session:
            # After a reconnect, a queued request can come before the page's on_load.
            if session.path is None:
                await session.open_page()
            await handler(self, **arguments)

    vars(serve)["is_request"] = True
    return cast(_Handler, rx.event(cast(Any, serve)))


class Session:
    """`async with session` serves one request: alone, with any refusal told, and changes sent."""

    def __init__(
        self,
        worker: Worker,
        client: Client,
        send: Callable[[dict[str, Any]], None],
        states: Collection[SessionState],
        show_player: Callable[[Person], None],
        show_notice: Callable[[Notice], None],
        open_page: Callable[[], Awaitable[None]],
    ) -> None:
        self.worker, self.services, self.client = worker, worker.services, client
        self.states, self.open_page = states, open_page
        self.profile = profiles.Profile(Person(client.browser, "", ""), stored=False)
        self.cookie: Literal["kept", "unchecked", "blocked"]
        self.cookie = "kept" if client.sent_cookie else "unchecked"
        #: The path of the page that is open; None until it has all that it needs.
        self.path: str | None = None
        self.closed = False
        #: The addresses of what the open page has made, by what was asked for.
        self.made: dict[str, str] = {}
        #: Sends an update that no state holds.
        self.send = send
        self._show_player, self._show_notice = show_player, show_notice
        self._lock = asyncio.Lock()
        self._last_notice = 0
        for state in states:
            vars(state)["_session"] = self

    @property
    def guest(self) -> str:
        return self.profile.person.guest

    async def __aenter__(self) -> "Session":
        await self._lock.acquire()
        return self

    async def __aexit__(
        self, kind: object, error: BaseException | None, traceback: TracebackType | None
    ) -> bool:
        self._lock.release()
        if isinstance(error, Refusal):
            self.services.count_refusal("limit" if isinstance(error, OverLimit) else "rules")
            self.notify(str(error))
        elif isinstance(error, DatabaseAway):
            self.services.count_refusal("database")
            self.notify(DATABASE_AWAY)
        elif isinstance(error, Exception):
            log.error("a request failed", exc_info=error)
            self.notify(_OUR_FAULT)
        self.flush()
        return isinstance(error, Exception)

    def flush(self) -> None:
        """Send, as one message, every var that was assigned since the last."""
        if delta := take_changes(self.states):
            self.send({"delta": delta})

    def notify(self, text: str) -> None:
        # From the time, so that it goes on growing after a reconnect to any worker.
        self._last_notice = max(self._last_notice + 1, int(self.services.clock.now() * 1000))
        # A refusal may quote half an emoji, which UTF-8 can't hold.
        text = text.encode(errors="replace").decode()
        self._show_notice(Notice(number=self._last_notice, text=text))
        self.flush()

    def redirect(self, path: str, replace: bool = True) -> None:
        self.flush()
        self.send(redirection(path, replace))

    async def go_to_new(
        self, what: str, make: Callable[[], Awaitable[str]], replace: bool = True
    ) -> None:
        """Make a table, a club or a cup, and go to its address.

        A second tap leads to the same one. No later request does: its link may have been sent.
        """
        if what not in self.made:
            self.made[what] = await make()
        self.redirect(self.made[what], replace)

    def spend(self, allowance: Allowance) -> None:
        allowance.spend(self.guest, self.client.address)

    def admit(self) -> None:
        """Call this before a guest is given anything that only the cookie can claim again."""
        if self.cookie != "kept":
            raise Refusal(COOKIES_BLOCKED if self.cookie == "blocked" else "Still connecting.")
        if not self.profile.stored:
            self.spend(self.services.allowances.guests)

    async def admitted_as(self, name: str, avatar: str) -> Person:
        """This guest, under a name and an avatar that they have asked for. It is not yet saved."""
        name, avatar = checked_name(name), checked_avatar(avatar)
        await self.refresh_guest()
        self.admit()
        return Person(self.guest, name, avatar)

    async def refresh_guest(self) -> None:
        """Open the page again if another tab has renamed, moved or deleted this guest."""
        known = {self.client.browser: self.profile}
        if await self.services.database.run(profiles.outdated, known):
            await self.open_page()

    async def save_profile(self, person: Person) -> None:
        profile = profiles.Profile(person, stored=True)
        if profile != self.profile:
            await self.services.database.run(profiles.remember, person, self.services.clock.now())
            self.set_profile(profile)

    def pick_unused_avatar(self, others: Collection[str]) -> None:
        """Keep a name and avatar that the guest never chose from repeating these avatars."""
        taken = not self.profile.stored and self.profile.person.avatar in others
        if taken and (other := profiles.newcomer(self.guest, others)) != self.profile:
            self.set_profile(other)

    def set_profile(self, profile: profiles.Profile) -> None:
        self.profile = profile
        self._show_player(profile.person)
        self.flush()
