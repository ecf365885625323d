"""Runs a Reflex app's socket and event queue, without compiling or serving its pages.

It uses Reflex's internals: tests/server/test_reflex_internals.py pins them.
"""

import json
from collections.abc import AsyncIterator, Awaitable, Callable, Container, Mapping
from contextlib import asynccontextmanager, suppress
from typing import Any, Final, get_origin, get_type_hints

import reflex as rx
import socketio
from engineio.packet import MESSAGE, Packet
from reflex.istate.manager.memory import StateManagerMemory
from reflex.istate.manager.token import BaseStateToken
from reflex.state import OnLoadInternalState
from starlette.types import Receive, Scope, Send

#: A phone that has died looks absent after these two together.
PING_SECONDS: Final = 12
PONG_SECONDS: Final = 10

HYDRATE: Final = f"{rx.State.get_full_name()}.hydrate_and_load"
ON_LOAD: Final = f"{OnLoadInternalState.get_full_name()}.on_load_internal"

_CONNECT: Final = "0"
_DISCONNECT: Final = "1"
_EVENT: Final = "2"
_YEAR: Final = 365 * 24 * 3600
_to_json: Final = json.JSONEncoder(
    separators=(",", ":"), ensure_ascii=False, check_circular=False
).encode


class ReflexHost:
    def __init__(self, app: rx.App, most_bytes: int) -> None:
        assert app.sio is not None
        assert app.event_namespace is not None
        self._app, self._sio, self._namespace = app, app.sio, app.event_namespace
        self._reflex_connect = self._namespace.on_connect
        self._reflex_disconnect = self._namespace.on_disconnect
        #: Puts one checked event on Reflex's queue.
        self.enqueue = self._namespace.on_event
        # A state lives as long as its socket, however idle: see `release_states`.
        # mypy misreads the overloads of Reflex's base class.
        self._states = StateManagerMemory(token_expiration=_YEAR)  # type: ignore[abstract]
        app._state_manager = self._states
        engine = self._sio.eio
        engine.ping_interval, engine.ping_timeout = PING_SECONDS, PONG_SECONDS
        engine.max_http_buffer_size = most_bytes
        # The handshake has checked the Origin already.
        engine.cors_allowed_origins = []
        engine.transports = ["websocket"]
        self._last_sent: tuple[object, Packet] = None, Packet()

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        with self._app.set_contexts():
            async with self._app._setup_event_processor():
                yield
        await self._states.close()  # type: ignore[no-untyped-call]
        await self._sio.shutdown()

    async def serve_socket(self, scope: Scope, receive: Receive, send: Send) -> None:
        self._app._set_contexts_internal()
        await self._sio.handle_request(scope, receive, send)

    def intercept(
        self,
        connect: Callable[[str, Scope, object], Awaitable[bool]],
        event: Callable[[str, object], Awaitable[None]],
        disconnect: Callable[[str], None],
    ) -> None:
        """From now on nothing that a client sends reaches Reflex except through these."""

        namespace = self._namespace.namespace
        handle_packet = self._sio._handle_eio_message

        async def on_message(engine_id: str, text: object) -> None:
            kind, body = _packet(text, namespace)
            socket = self._sio.manager.sid_from_eio_sid(engine_id, namespace)
            if kind == _DISCONNECT or (kind == _CONNECT and socket is None):
                await handle_packet(engine_id, text)
            elif socket is not None:
                match kind == _EVENT and body:
                    case ["event", data]:
                        await event(socket, data)
                    case _:
                        await event(socket, None)

        async def trigger(name: str, socket: str, *args: Any) -> bool | None:
            if name == "connect":
                return await connect(socket, args[0]["asgi.scope"], args[1])
            disconnect(socket)
            self._reflex_disconnect(socket)
            return None

        # Socket.IO itself would log a traceback for every broken packet, and send an
        # acknowledgement to a client that asks for them and never reads.
        self._sio.eio.on("message", on_message)
        self._namespace.trigger_event = trigger

    async def accept(self, socket: str, boot_event: dict[str, Any]) -> None:
        """Reflex sends the handshake's headers back to the page, so it is given none.

        Nor does it get the page's token, by which a stranger could take over a state, or its
        schema, for which it would reload a page in the middle of a game.
        """
        await self._reflex_connect(
            socket, {"QUERY_STRING": f"token={socket}"}, {"event": boot_event}
        )

    @staticmethod
    def refusal(reason: str) -> Exception:
        """Raised while a socket connects, it turns the socket away."""
        error: Exception = socketio.exceptions.ConnectionRefusedError(reason)
        return error

    async def root_state(self, socket: str) -> rx.State:
        root = await self._states.get_state(BaseStateToken(ident=socket, cls=rx.State))
        assert isinstance(root, rx.State)
        return root

    def release_states(self, in_use: Container[str]) -> None:
        busy = self._app.event_processor._token_queues
        for _, token in list(self._states._token_expires_at.values()):
            if token.ident not in in_use and token.ident not in busy:
                self._states._purge_token(token)

    def queued_events(self, socket: str) -> int:
        return len(self._app.event_processor._token_queues.get(socket, ()))

    def sender(
        self, socket: str, backlog: int, on_overflow: Callable[[], None]
    ) -> Callable[[dict[str, Any]], None]:
        """Sends updates without waiting, so that a slow phone never holds up its table."""
        engine_socket = self._engine_socket(socket)
        queue = engine_socket.queue
        prefix = f'{_EVENT}{self._namespace.namespace},["event",'

        def send(update: dict[str, Any]) -> None:
            # A table's watchers are all sent the same update, which is encoded once.
            if update != self._last_sent[0]:
                self._last_sent = update, Packet(MESSAGE, f"{prefix}{_to_json(update)}]")
            if queue.qsize() < backlog:
                queue.put_nowait(self._last_sent[1])
            else:
                on_overflow()

        async def next_packets() -> list[Packet]:
            packet = await queue.get()
            queue.task_done()
            return [] if packet is None else [packet]

        # Engine.IO's own starts a task and a timer for each message. Its reader has a timer too.
        engine_socket.poll = next_packets
        return send

    def _engine_socket(self, socket: str) -> Any:
        engine_id = self._sio.manager.eio_sid_from_sid(socket, self._namespace.namespace)
        return self._sio.eio.sockets[engine_id]


def _packet(text: object, namespace: str) -> tuple[str, object]:
    """A Socket.IO packet's kind and body; no kind if it is broken or for another namespace."""
    if isinstance(text, str):
        head, _, body = text.partition(",")
        if head[1:] == namespace:
            with suppress(ValueError, RecursionError):
                return head[0], json.loads(body) if body else None
    return "", None


def handlers_marked(attribute: str) -> Mapping[str, dict[str, type]]:
    """The event handlers whose functions have this attribute, with their arguments' types."""
    return {
        f"{state.get_full_name()}.{name}": {
            argument: get_origin(hint) or hint
            for argument, hint in get_type_hints(handler.fn).items()
            if argument != "return"
        }
        for state in rx.State.get_substates()
        for name, handler in state.event_handlers.items()
        if hasattr(handler.fn, attribute)
    }
