"""Reads a socket. It checks each event before Reflex, which would call any method with anything."""

import asyncio
import logging
import secrets
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from typing import Any, Final

import reflex as rx

from ghana_ludo.protocol.lobby import TOO_MANY_TABS
from ghana_ludo.reflex_adapter import socket_packets
from ghana_ludo.reflex_adapter.socket_host import HYDRATE, ON_LOAD, ReflexHost, handlers_marked
from ghana_ludo.server.ops.limits import MESSAGE_BYTES, Bucket, Buckets, Rate
from ghana_ludo.server.wakeups.wakeups import TICK_SECONDS
from ghana_ludo.state.open_sessions import OpenSessions
from ghana_ludo.state.session import Client
from ghana_ludo.state.table import TableState
from ghana_ludo.state.worker import Worker
from ghana_ludo.web.socket_pings import Pings
from ghana_ludo.web.socket_protocol import DirectSocket

#: A page opens its socket while it still loads, and gives up on that after ten seconds.
_JOIN_SECONDS: Final = 30
#: A client is told to slow down at its limit, and cut off at so many times the limit.
_FLOOD: Final = 5
_TOO_FAST: Final = "That is too fast. Wait a moment, then try again."
_CLEANUP_SECONDS: Final = 2
_LONGEST_PATH: Final = 2000
_MOST_HASHES: Final = 50
_ACT: Final = f"{TableState.get_full_name()}.act"

log = logging.getLogger(__name__)


class SocketEvents:
    def __init__(self, app: rx.App, worker: Worker) -> None:
        self.host = ReflexHost(app)
        self.pings = Pings()
        self.worker, self.sessions = worker, OpenSessions(worker)
        self._services = services = worker.services
        self._handlers = handlers_marked("is_request")
        self._messages = Buckets(services.limits.messages_a_guest)
        self._warnings = Buckets(Rate(1, 1))
        self._page_errors = Bucket(Rate(10, 60))

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        """Runs the services and the online flows. Reflex's event queue must be running too."""
        async with self._services.running():
            self.sessions.start()
            wakeups = self._services.wakeups
            wakeups.job(self.pings.send_due, every=TICK_SECONDS)
            wakeups.job(self._release_states_and_measure, every=_CLEANUP_SECONDS)
            yield

    async def serve(self, socket: DirectSocket, client: Client) -> None:
        """Until the socket closes, or sends what no page does."""
        name, pings = secrets.token_urlsafe(15), self.pings
        socket.most_unsent = self._services.limits.backlog
        socket.send_text(
            socket_packets.opening(name, pings.ping_seconds, pings.pong_seconds, MESSAGE_BYTES)
        )
        pings.note_answer(socket)
        self.host.enter_context()
        joining = asyncio.get_running_loop().call_later(
            _JOIN_SECONDS, lambda: None if name in self.sessions.by_socket else socket.cut_off()
        )
        try:
            # In a task of its own, or every message would wake each middleware in turn.
            await asyncio.create_task(self._read(name, socket, client))
        finally:
            joining.cancel()
            pings.forget(socket)
            self.sessions.remove(name)
            self.host.disconnect(name)

    async def _read(self, name: str, socket: DirectSocket, client: Client) -> None:
        most, seconds = self._services.limits.messages_a_guest
        frames = Bucket(Rate(most * _FLOOD, seconds))
        while (message := await socket.receive())["type"] == "websocket.receive" and frames.take():
            kind, event = socket_packets.read(str(message.get("text")))
            if kind == "event":
                await self._event(name, event)
            elif kind == "connect":
                await self._connect(name, socket, client, event)
            else:
                return

    async def _connect(self, name: str, socket: DirectSocket, client: Client, data: object) -> None:
        services, host, boot_event = self._services, self.host, self._checked(data)
        if name in self.sessions.by_socket:
            services.count_refusal("malformed")
        elif boot_event is None or boot_event["name"] != HYDRATE:
            services.count_refusal("malformed")
            socket.send_text(socket_packets.refused("Connection rejected by server"))
        elif self.sessions.per_browser[client.browser] >= services.limits.sockets_a_guest:
            services.count_refusal("limit")
            socket.send_text(socket_packets.refused(TOO_MANY_TABS))
        else:
            socket.send_text(socket_packets.connected(name))
            root = await host.root_state(name)
            await self.sessions.add(name, client, root, host.sender(socket.send_text))
            await host.connect(name, boot_event, socket.send_text)

    async def _event(self, socket: str, data: object) -> None:
        if (tab := self.sessions.by_socket.get(socket)) is None:
            return
        session, queued = tab.session, self.host.queued_events(socket)
        if not self._messages.take(session.guest) or queued > self._services.limits.backlog:
            self._services.count_refusal("limit")
            if self._warnings.take(socket):
                session.notify(_TOO_FAST)
        elif (event := self._checked(data)) is None:
            # Quietly: a page of another release may know handlers that this one doesn't.
            self._services.count_refusal("malformed")
            self._log_page_error(data)
        elif event["name"] == _ACT and not queued and _path(event) == session.path:
            # With nothing to wait behind, Reflex's queue would only add to each move's cost.
            await tab.table.act(**event["payload"])
        else:
            await self.host.enqueue(socket, event)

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
        elif {key: type(value) for key, value in payload.items()} != self._handlers.get(name):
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

    async def _release_states_and_measure(self) -> None:
        services = self._services
        self.host.release_states(self.sessions.by_socket.keys() | self.sessions.closing)
        if services.metrics:
            services.metrics.set(
                sockets=len(self.sessions.by_socket),
                open_tables=len(self.worker.tables.by_code),
                database_up=not services.database.away,
                redis_up=services.wakeups.redis_up,
            )


def _path(event: dict[str, Any]) -> str:
    return str(event["router_data"]["pathname"])


def _is_text(value: object) -> bool:
    return isinstance(value, str) and len(value) <= _LONGEST_PATH and value.isprintable()


def _is_path(value: object) -> bool:
    return _is_text(value) and str(value).startswith("/") and not str(value).startswith("//")


def _are_hashes(value: object) -> bool:
    return isinstance(value, list) and len(value) <= _MOST_HASHES and all(map(_is_text, value))
