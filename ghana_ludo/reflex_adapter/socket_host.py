"""Runs a Reflex app's event queue, without its socket server, and without compiling its pages.

It uses Reflex's internals: tests/server/test_reflex_internals.py pins them.
"""

from collections.abc import AsyncIterator, Callable, Container, Mapping
from contextlib import asynccontextmanager
from typing import Any, Final, get_origin, get_type_hints

import msgspec
import reflex as rx
from reflex.istate.manager.memory import StateManagerMemory
from reflex.istate.manager.token import BaseStateToken
from reflex.state import OnLoadInternalState
from reflex_base.utils.format import json_dumps

from ghana_ludo.reflex_adapter import socket_packets

HYDRATE: Final = f"{rx.State.get_full_name()}.hydrate_and_load"
ON_LOAD: Final = f"{OnLoadInternalState.get_full_name()}.on_load_internal"

_YEAR: Final = 365 * 24 * 3600


class ReflexHost:
    def __init__(self, app: rx.App) -> None:
        assert app.event_namespace is not None
        self._app, self._namespace = app, app.event_namespace
        self._namespace.emit = self._emit
        # A state lives as long as its socket, however idle: see `release_states`.
        # mypy misreads the overloads of Reflex's base class.
        self._states = StateManagerMemory(token_expiration=_YEAR)  # type: ignore[abstract]
        app._state_manager = self._states
        self._senders: dict[str, Callable[[str], None]] = {}
        self._last_update: object = None
        self._last_packet = ""

    @asynccontextmanager
    async def running(self) -> AsyncIterator[None]:
        with self._app.set_contexts():
            async with self._app._setup_event_processor():
                yield
        await self._states.close()  # type: ignore[no-untyped-call]

    def enter_context(self) -> None:
        """For the task that reads a socket."""
        self._app._set_contexts_internal()

    async def connect(
        self, socket: str, boot_event: dict[str, Any], send_text: Callable[[str], None]
    ) -> None:
        """Reflex sends the handshake's headers back to the page, so it is given none.

        Nor does it get the page's token, by which a stranger could take over a state, or its
        schema, for which it would reload a page in the middle of a game.
        """
        self._senders[socket] = send_text
        await self._namespace.on_connect(
            socket, {"QUERY_STRING": f"token={socket}"}, {"event": boot_event}
        )

    async def enqueue(self, socket: str, event: dict[str, Any]) -> None:
        """Puts one checked event on Reflex's queue, and returns once `queued_events` counts it."""
        await self._namespace.on_event(socket, event)
        if queue := self._app.event_processor._queue:
            await queue.join()

    def disconnect(self, socket: str) -> None:
        if self._senders.pop(socket, None):
            self._namespace.on_disconnect(socket)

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

    def sender(self, send_text: Callable[[str], None]) -> Callable[[dict[str, Any]], None]:
        """Sends updates that don't come from Reflex's queue."""

        def send(update: dict[str, Any]) -> None:
            # A table's watchers are all sent the same update, which is encoded once.
            if update != self._last_update:
                packet = socket_packets.event("event", msgspec.json.encode(update).decode())
                self._last_update, self._last_packet = update, packet
            send_text(self._last_packet)

        return send

    async def _emit(self, name: str, data: object, to: str) -> None:
        if send_text := self._senders.get(to):
            send_text(socket_packets.event(name, json_dumps(data, (",", ":"))))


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
