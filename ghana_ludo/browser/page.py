"""Browser Python's side of the page's store and dispatcher."""

import json
from collections.abc import Callable
from typing import Any, TypeVar

import js
from pyodide.ffi import create_once_callable, create_proxy

from ghana_ludo.protocol.store.key import Key
from ghana_ludo.protocol.store.page import NOTICE, Message
from ghana_ludo.protocol.views import View

T = TypeVar("T")

#: For each key: the page's object when it was last seen, and its value in Python.
_known: dict[str, tuple[Any, Any]] = {}


def read(key: Key[T]) -> T:
    """The value is shared with other readers, and must not be changed."""
    held = getattr(js.ludo, key.name)
    known = _known.get(key.name)
    if known is None or known[0] != held:
        data = json.loads(js.JSON.stringify(held) or "null")
        known = _known[key.name] = held, key.parse(data) if data and key.parse else data
    value: T = known[1]
    return value


def write(key: Key[T], value: T) -> None:
    """Watchers of the key, in Python too, are called before this returns."""
    held = plain(value.to_wire() if isinstance(value, View) else value)
    _known[key.name] = held, value
    js.ludo.write(key.name, held)


def reset(key: Key[Any]) -> None:
    write(key, key.default)


def listen(key: Key[T], changed: Callable[[T], object]) -> None:
    """Calls back with each value that is written from now on, while the page lives."""
    js.addEventListener(f"ludo:{key.name}", create_proxy(lambda _: changed(read(key))))


def watch(key: Key[T], changed: Callable[[T], object]) -> None:
    """Calls back with the value now, and with each one written later."""
    listen(key, changed)
    changed(read(key))


def roll(direction: int, power: int) -> None:
    """As the Roll button does. The dispatcher adds the version and the random value."""
    js.ludo.roll(direction, power)


def play(move: str) -> None:
    js.ludo.play(move)


def notify(text: str) -> None:
    write(NOTICE, Message(text=text))


def later(seconds: float, action: Callable[[], object]) -> None:
    js.setTimeout(create_once_callable(action), seconds * 1000)


def plain(value: object) -> Any:
    """Plain data as the browser's own objects, which need no proxy."""
    return js.JSON.parse(json.dumps(value))
