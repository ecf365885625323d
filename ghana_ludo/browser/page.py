"""Browser Python's side of the page's store and dispatcher. components/store.py lists the keys."""

import json
from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_once_callable, create_proxy


def read(key: str) -> Any:
    """A copy of the value, as plain data; None if there is none."""
    return json.loads(js.JSON.stringify(getattr(js.ludo, key, None)) or "null")


def write(key: str, value: object) -> None:
    """Watchers of the key, in Python too, are called before this returns."""
    js.ludo.write(key, plain(value))


def watch(key: str, changed: Callable[[Any], object]) -> None:
    """Calls back with the value now, and with each one written later, while the page lives."""
    js.addEventListener(f"ludo:{key}", create_proxy(lambda _: changed(read(key))))
    changed(read(key))


def send(command: dict[str, Any]) -> None:
    """As a button would. A roll, move or pass gets its version and random value on the way."""
    js.ludo.send(plain(command))


def notify(text: str) -> None:
    write("notice", {"text": text})


def later(seconds: float, action: Callable[[], object]) -> None:
    js.setTimeout(create_once_callable(action), seconds * 1000)


def plain(value: object) -> Any:
    """Plain data as the browser's own objects, which need no proxy."""
    return js.JSON.parse(json.dumps(value))
