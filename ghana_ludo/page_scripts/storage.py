"""Reads and writes localStorage, and replaces it with memory where it is blocked or full."""

import json
from contextlib import suppress
from typing import Final, TypeVar, cast

from ghana_ludo.page_scripts.dom import JSON, ItemStorage, Object, globalThis, localStorage

T = TypeVar("T")

PREFIX: Final = "ludo."
# Reflex writes these as it starts, and stops the whole page if that throws.
_THEME_KEYS: Final = ("theme", "last_compiled_theme")


def stored(name: str) -> str | None:
    """WebKit takes storage away from a page that is being left."""
    with suppress(Exception):
        return localStorage.getItem(PREFIX + name)
    return None


def remember(name: str, value: object) -> bool:
    """Whether the value will outlast the page."""
    with suppress(Exception):
        localStorage.setItem(PREFIX + name, JSON.stringify(value))
        return not hasattr(localStorage, "in_memory")
    return False


def merged_with_stored(name: str, blank: T) -> T:
    """A dict, with the fields that are remembered under this name unless they are damaged."""
    with suppress(Exception):
        return cast(T, {**cast(dict[str, object], blank), **json.loads(stored(name) or "{}")})
    return blank


def stored_keys() -> list[str]:
    held = globalThis.localStorage
    return cast(list[str], held.names() if hasattr(held, "in_memory") else Object.keys(held))


def make_usable(name: str) -> None:
    """Replaces storage that is blocked or full with a copy that is marked `in_memory`."""
    items: dict[str, str] = {}
    with suppress(Exception):
        Object.assign(items, globalThis[name])
        for key in _THEME_KEYS:
            cast(ItemStorage, globalThis[name]).setItem(key, "light")
        return
    copy = {
        "in_memory": True,
        "getItem": lambda key: items.get(key),
        "setItem": lambda key, text: items.update({key: text}),
        "removeItem": lambda key: items.pop(key, None),
        "names": lambda: list(items),
    }
    Object.defineProperty(globalThis, name, {"value": copy})
