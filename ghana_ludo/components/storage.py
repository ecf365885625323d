"""What this browser remembers, and a stand-in for when it may remember nothing."""

from typing import Any, Final

from ghana_ludo.components.expressions import (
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
from ghana_ludo.components.store import DEFAULTS, VALUES, Stored

_REMEMBERED: Final[list[str]] = []
# Reflex writes these as it starts, and stops the whole page if that throws.
_THEME_KEYS: Final = ("theme", "last_compiled_theme")


class Remembered(Stored):
    """An object whose fields outlive the page. A field that a release adds gets its default."""

    def __init__(self, key: str, default: dict[str, Any]) -> None:
        super().__init__(key, default)
        _REMEMBERED.append(key)

    def set(self, value: Any) -> Expression:
        return steps(super().set(value), remember(self.key, self.now))


def remember(key: Any, value: Any) -> Expression:
    return attempt(window.localStorage.setItem(f"ludo.{key}", JSON.stringify(value)))


def recall(key: Any, into: Expression) -> Expression:
    """Copies the remembered object's fields into another, unless it is missing or damaged."""
    return attempt(Object.assign(into, JSON.parse(window.localStorage.getItem(f"ludo.{key}"))))


def first_script() -> str:
    """Runs before all else on the page: it makes storage safe to use, and fills the store."""
    return str(
        steps(
            _usable("localStorage"),
            _usable("sessionStorage"),
            Object.assign(window, {"ludo": DEFAULTS}),
            *(recall(key, VALUES[key]) for key in _REMEMBERED),
        )
    )


def _usable(name: str) -> Expression:
    """Puts a `forgetful` copy in the place of storage that is blocked or full."""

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
                Object.defineProperty(window, name, {"value": _forgetful(probe.items)}),
            ),
        )

    return let({"items": {}}, check)


def _forgetful(items: Expression) -> Expression:
    def storage(kept: Expression) -> Expression:
        return merged(
            forgetful=True,
            getItem=function(lambda key: when(kept.has(key), kept.get(key))),
            setItem=function(lambda key, value: kept.set(key, named("String")(value))),
            removeItem=function(lambda key: kept.delete(key)),
            keys=function(lambda: named("Array")["from"](kept.keys())),
        )

    return let(new(window.Map, Object.entries(items)), storage)
