"""Stands between the socket and Reflex, which would call any method with anything."""

import logging
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any, Final

import reflex as rx
from starlette.types import Scope

from ghana_ludo.server.limits import Bucket, Rate
from ghana_ludo.server.services import Services
from ghana_ludo.state.lobby import LobbyState
from ghana_ludo.state.player import PlayerState
from ghana_ludo.state.reflex_host import HYDRATE, ON_LOAD, ReflexHost, handlers_in
from ghana_ludo.state.tab import Caller, Tab
from ghana_ludo.state.table import TableState
from ghana_ludo.state.tabs import LIST_SECONDS, Tabs

#: The key under which the handshake leaves a Caller in the ASGI scope.
CALLER: Final = "ghana_ludo.caller"
#: Set in the scope once the socket has a tab.
JOINED: Final = "ghana_ludo.joined"

TOO_FAST: Final = "That is too fast. Wait a moment, then try again."
_TOO_MANY_TABS: Final = "Too many tabs of Ghana Ludo are open. Close some."
_HOUSEKEEPING_SECONDS: Final = 2
_LONGEST_PATH: Final = 2000
_MOST_HASHES: Final = 50
_ACT: Final = f"{TableState.get_full_name()}.act"
_act: Final = TableState.event_handlers["act"].fn

log = logging.getLogger(__name__)


class Guard:
    def __init__(self, app: rx.App, services: Services) -> None:
        self.host = ReflexHost(app)
        self.tabs = Tabs(services)
        self.handlers = handlers_in("ghana_ludo.state")
        self._services = services
        #: For each socket: its messages, and how often it may be told to slow down.
        self._buckets: dict[str, tuple[Bucket, Bucket]] = {}
        self._page_errors = Bucket(Rate(10, 60))
        self.host.intercept(self._connect, self._event, self._disconnect)

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        async with self.host.running():
            self._services.chores.repeat(self._keep_house, _HOUSEKEEPING_SECONDS)
            self._services.chores.repeat(self.tabs.freshen_lists, LIST_SECONDS)
            yield

    async def _connect(self, socket: str, scope: Scope, auth: object) -> bool:
        caller: Caller = scope[CALLER]
        services, host, limits = self._services, self.host, self._services.limits
        boot_event = self._checked(auth.get("event")) if isinstance(auth, dict) else None
        if boot_event is None or boot_event["name"] != HYDRATE or scope.get(JOINED):
            services.count_refusal("malformed")
            return False
        if self.tabs.count(caller.browser) >= limits.sockets_a_guest:
            services.count_refusal("limit")
            raise host.refusal(_TOO_MANY_TABS)
        scope[JOINED] = True
        tab = Tab(
            services,
            caller,
            host.sender(socket, limits.backlog, caller.hang_up),
            await host.state(socket, PlayerState),
            await host.state(socket, TableState),
            await host.state(socket, LobbyState),
        )
        self.tabs.add(socket, tab)
        self._buckets[socket] = Bucket(limits.messages_a_socket), Bucket(Rate(1, 1))
        await host.accept(socket, boot_event)
        return True

    async def _event(self, socket: str, data: object) -> None:
        if (tab := self.tabs.by_socket.get(socket)) is None:
            return
        messages, warnings = self._buckets[socket]
        queued = self.host.queued_events(socket)
        if not messages.take() or queued > self._services.limits.backlog:
            self._services.count_refusal("limit")
            if warnings.take():
                tab.tell(TOO_FAST)
        elif (event := self._checked(data)) is None:
            # Quietly: a page of another release may know handlers that this one doesn't.
            self._services.count_refusal("malformed")
            self._log_page_error(data)
        elif event["name"] == _ACT and not queued and event["router_data"]["pathname"] == tab.page:
            # With nothing to wait behind, Reflex's queue would only add to each move's cost.
            await _act(tab.table, **event["payload"])
        else:
            await self.host.enqueue(socket, event)

    def _disconnect(self, socket: str) -> None:
        if tab := self.tabs.by_socket.get(socket):
            self.tabs.remove(socket)
            del self._buckets[socket]
            tab.caller.hang_up()

    def _checked(self, data: object) -> dict[str, Any] | None:
        """A new event of the known parts alone, if it calls a listed handler with exact types."""
        if not isinstance(data, dict):
            return None
        name, payload, route = data.get("name"), data.get("payload", {}), data.get("router_data")
        if not (isinstance(name, str) and isinstance(payload, dict) and isinstance(route, dict)):
            return None
        if name == HYDRATE:
            payload = {"hashes": payload["hashes"]} if _are_hashes(payload.get("hashes")) else {}
        elif name == ON_LOAD:
            payload = {}
        elif {key: type(value) for key, value in payload.items()} != self.handlers.get(name):
            return None
        path, whole, query = route.get("pathname"), route.get("asPath"), route.get("query", {})
        if not (_is_path(path) and _is_path(whole) and isinstance(query, dict)):
            return None
        query = {key: value for key, value in query.items() if _is_text(key) and _is_text(value)}
        route = {"pathname": path, "asPath": whole, "query": query}
        return {"name": name, "payload": payload, "router_data": route}

    def _log_page_error(self, data: object) -> None:
        match data:
            case {"name": str(name), "payload": {"info": str(info)}}:
                if name.endswith(".handle_frontend_exception") and self._page_errors.take():
                    log.warning("a page reported an error", extra={"error": info[:1000]})

    async def _keep_house(self) -> None:
        services = self._services
        self.host.release_states(self.tabs.by_socket)
        if services.metrics:
            services.metrics.set(
                sockets=len(self.tabs.by_socket),
                open_tables=len(services.tables.rooms),
                database_up=not services.database.away,
                redis_up=services.bus.up,
            )


def _is_text(value: object) -> bool:
    return isinstance(value, str) and len(value) <= _LONGEST_PATH and value.isprintable()


def _is_path(value: object) -> bool:
    return _is_text(value) and str(value).startswith("/") and not str(value).startswith("//")


def _are_hashes(value: object) -> bool:
    return isinstance(value, list) and len(value) <= _MOST_HASHES and all(map(_is_text, value))
