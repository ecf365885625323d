"""Reading and writing the page's store from components. protocol/store/ declares its keys.

Screens draw from the store, whichever host fills it, so they work with no server. A value is
replaced, never changed in place.
"""

from collections.abc import Callable
from typing import Any, Final

from ghana_ludo.components.client.local_storage import make_usable, recall, remember
from ghana_ludo.protocol.store.key import KEYS, Key
from ghana_ludo.protocol.store.page import NOTICE
from ghana_ludo.reflex_adapter.expressions import (
    Expression,
    Object,
    dynamic,
    function,
    hook,
    let,
    listen,
    merged,
    named,
    new,
    shared,
    steps,
    when,
    window,
)
from ghana_ludo.reflex_adapter.field_types import check_value

VALUES: Final = window.ludo


@shared
def write_named(name: Expression, value: Expression) -> Expression:
    return steps(
        named("Reflect").set(VALUES, name, value),
        window.dispatchEvent(new(window.Event, f"ludo:{name}")),
        window.dispatchEvent(new(window.Event, "ludo")),
    )


@shared
def subscribe(listener: Expression) -> Expression:
    return listen(window, "ludo", listener)


@shared
def use_named(name: Expression) -> Expression:
    # The second snapshot is for the pages that are rendered at build time.
    return named("useSyncExternalStore", "react")(subscribe, lambda: VALUES[name], lambda: None)


def read(key: Key[Any]) -> Expression:
    """For handlers and effects: the value at the moment that they run."""
    return dynamic(VALUES[key.name], key.value_type)


def _hook_for(key: Key[Any]) -> Expression:
    def value() -> Expression:
        if key.default is None:
            return use_named(key.name)
        return let(use_named(key.name), lambda it: when(Object["is"](it, None), key.default, it))

    value.__name__ = f"use_{key.name}"
    return dynamic(hook(shared(value)), key.value_type)


_HOOKS: Final = {key: _hook_for(key) for key in KEYS}


def use(key: Key[Any]) -> Expression:
    """For drawing: a component that uses the value is drawn again when it changes."""
    return _HOOKS[key]


def write(key: Key[Any], value: Any) -> Expression:
    check_value(key.value_type, value)
    written = write_named(key.name, value)
    return steps(written, remember(key.name, read(key))) if key.remembered else written


def update(key: Key[Any], **fields: Any) -> Expression:
    """Writes a copy of an object, with these fields changed."""
    return write(key, merged(read(key), **fields))


def watch(key: Key[Any], action: Callable[[Expression], Any]) -> Expression:
    """Acts on each new value. The expression's value is the function that stops it."""
    return listen(window, f"ludo:{key.name}", function(lambda: action(read(key))))


def notify(text: Any) -> Expression:
    return write(NOTICE, {"text": text})


def first_script() -> str:
    """Runs before all else on the page: it makes storage safe to use, and fills the store."""
    return str(
        steps(
            make_usable("localStorage"),
            make_usable("sessionStorage"),
            Object.assign(window, {"ludo": {key.name: key.default for key in KEYS}}),
            *(recall(key.name, read(key)) for key in KEYS if key.remembered),
        )
    )
