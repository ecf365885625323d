"""Reads and writes localStorage, and replaces it with memory where it is blocked or full."""

from typing import Any, Final

from ghana_ludo.reflex_adapter.expressions import (
    JSON,
    Expression,
    Object,
    attempt,
    function,
    let,
    merged,
    named,
    new,
    steps,
    when,
    window,
)

# Reflex writes these as it starts, and stops the whole page if that throws.
_THEME_KEYS: Final = ("theme", "last_compiled_theme")


def remember(key: Any, value: Any) -> Expression:
    return attempt(window.localStorage.setItem(f"ludo.{key}", JSON.stringify(value)))


def recall(key: Any, into: Expression) -> Expression:
    """Copies the remembered object's fields into another, unless it is missing or damaged."""
    return attempt(Object.assign(into, JSON.parse(window.localStorage.getItem(f"ludo.{key}"))))


def stored_keys() -> Expression:
    storage = window.localStorage
    return when(storage.in_memory, storage["keys"](), Object.keys(storage))


def make_usable(name: str) -> Expression:
    """Replaces storage that is blocked or full with a copy that is marked `in_memory`."""

    def check(probe: Expression) -> Expression:
        writes = [window[name].setItem(key, "light") for key in _THEME_KEYS]
        return steps(
            attempt(
                steps(
                    Object.assign(probe.items, window[name]),
                    *writes,
                    # Where an app has switched storage off, there is none, and nothing throws.
                    Object.assign(probe, {"works": window[name]}),
                )
            ),
            when(
                probe.works,
                None,
                Object.defineProperty(window, name, {"value": _in_memory(probe.items)}),
            ),
        )

    return let({"items": {}}, check)


def _in_memory(items: Expression) -> Expression:
    def storage(kept: Expression) -> Expression:
        return merged(
            in_memory=True,
            getItem=function(lambda key: when(kept.has(key), kept.get(key))),
            setItem=function(lambda key, value: kept.set(key, named("String")(value))),
            removeItem=function(lambda key: kept.delete(key)),
            keys=function(lambda: named("Array")["from"](kept.keys())),
        )

    return let(new(window.Map, Object.entries(items)), storage)
