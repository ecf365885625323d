"""The few packets of Engine.IO 4 and Socket.IO 5 that Reflex's page sends and reads.

python-socketio takes three tasks for a socket, and a task and a timer for a message.
"""

import json
from contextlib import suppress
from typing import Final, Literal

PING: Final = "2"
PONG: Final = "3"
_NAMESPACE: Final = "/_event"
Kind = Literal["connect", "disconnect", "event"]
_KINDS: Final[dict[str, Kind]] = {"40/": "connect", "41/": "disconnect", "42/": "event"}


def opening(socket: str, ping_seconds: float, pong_seconds: float, most_bytes: int) -> str:
    times = {"pingInterval": int(ping_seconds * 1000), "pingTimeout": int(pong_seconds * 1000)}
    return "0" + json.dumps({"sid": socket, "upgrades": [], **times, "maxPayload": most_bytes})


def connected(socket: str) -> str:
    return f"40{_NAMESPACE},{json.dumps({'sid': socket})}"


def refused(reason: str) -> str:
    return f"44{_NAMESPACE},{json.dumps({'message': reason})}"


def event(name: str, data: str) -> str:
    """`data` is JSON."""
    return f'42{_NAMESPACE},["{name}",{data}]'


def read(text: str) -> tuple[Kind | None, object]:
    """A packet's kind and its event, with no kind if no page sends the like, or no event if that
    is broken."""
    kind, (head, _, body) = _KINDS.get(text[:3]), text.partition(",")
    if head[2:] == _NAMESPACE:
        with suppress(ValueError, RecursionError):
            match kind, json.loads(body):
                case ("event", ["event", found]) | ("connect", {"event": found}):
                    return kind, found
    return kind, None
