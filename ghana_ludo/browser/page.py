"""Browser Python's side of the page's store and dispatcher."""

import json
from collections.abc import Callable
from dataclasses import asdict
from functools import cache
from typing import Any, Final, TypeVar

import js as _js
from pyodide.ffi import create_once_callable, create_proxy

from ghana_ludo.protocol.commands import parse_command
from ghana_ludo.protocol.store.board import BOARD_VIEW, DISPLAYED_VIEW
from ghana_ludo.protocol.store.key import Key
from ghana_ludo.protocol.store.page import NOTICE, Message
from ghana_ludo.protocol.store.table import PENDING, VIEW
from ghana_ludo.protocol.views import View

T = TypeVar("T")

#: The browser's globals. Pyodide's proxies take keywords and give objects that no stub describes.
js: Any = _js
#: Makes a value from its form as JSON, where the two differ.
_PARSERS: Final[dict[object, Callable[[Any], object]]] = {
    **dict.fromkeys((VIEW, BOARD_VIEW, DISPLAYED_VIEW), View.from_wire),
    PENDING: parse_command,
}
#: For each key: the page's object when it was last seen, and its value in Python.
_known: dict[str, tuple[object, Any]] = {}


def own_object(key: Key[T]) -> Any:
    """The page's value itself, for one that JSON can't carry, such as a file."""
    return js.ludo.read(_on_the_page(key))


def read(key: Key[T]) -> T:
    """The value is shared with other readers, and must not be changed."""
    held = own_object(key)
    known = _known.get(key.name)
    if known is None or known[0] != held:
        data = json.loads(js.JSON.stringify(held) or "null")
        known = _known[key.name] = held, _PARSERS[key](data) if data and key in _PARSERS else data
    value: T = known[1]
    return value


def write(key: Key[T], value: T) -> None:
    """Watchers of the key, in Python too, are called before this returns."""
    held = js.ludo.view(plain(value.to_wire())) if isinstance(value, View) else plain(value)
    _known[key.name] = held, value
    js.ludo.write(_on_the_page(key), held)


def reset(key: Key[Any]) -> None:
    write(key, key.default)


def listen(key: Key[T], changed: Callable[[T], object]) -> None:
    """Calls back with each value that is written from now on, while the page lives."""
    js.ludo.watch(_on_the_page(key), create_proxy(lambda _: changed(read(key))))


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


@cache
def _on_the_page(key: Key[object]) -> object:
    return plain(asdict(key))
