"""The page's store. Screens draw from it, whichever host fills it, so they work with no server.

A value is replaced, never changed in place.
"""

from collections.abc import Callable
from typing import Final, TypedDict, TypeVar, cast

from ghana_ludo.page_scripts.dom import StorageEvent, useRef, useSyncExternalStore, window
from ghana_ludo.page_scripts.effects import listen, on_leaving
from ghana_ludo.page_scripts.storage import PREFIX, merged_with_stored, remember, stored
from ghana_ludo.protocol.store.key import Key

T = TypeVar("T")

#: False in the HTML made at build time, where no script may touch the browser.
HYDRATED: Final = Key[bool]("hydrated", False)


class _Reader(TypedDict):
    """A component, and the names of the keys that it has read."""

    names: dict[str, bool]
    prerendered: bool


_values: Final[dict[str, object]] = {}
#: For each remembered key, the stored text from which its value was made.
_texts: Final[dict[str, str | None]] = {}
_writes: Final[dict[str, int]] = {}
#: The reader that is being drawn, if any.
_readers: Final[list[_Reader]] = []
_watchers: Final[list[Callable[[str], object]]] = []


def read(key: Key[T]) -> T:
    name = key.name
    for reader in _readers:
        reader["names"][name] = True
        if reader["prerendered"]:
            return key.default
    # Storage is asked each time, because another tab may have written it.
    if key.remembered and stored(name) != _texts.get(name):
        _texts[name], _values[name] = stored(name), merged_with_stored(name, key.default)
    return cast(T, _values.get(name, key.default))


def write(key: Key[T], value: T) -> bool:
    """Returns False if the key is to be remembered, and storage is blocked or full."""
    _values[key.name] = value
    kept = not key.remembered or remember(key.name, value)
    if key.remembered:
        _texts[key.name] = stored(key.name)
    _announce(key.name)
    return kept


def reset(key: Key[T]) -> None:
    write(key, key.default)


def reset_on_leaving(key: Key[T]) -> None:
    on_leaving(lambda: reset(key))


def watch(key: Key[T], changed: Callable[[T], object]) -> None:
    """Calls back with each value that is written, until the effect that began this ends."""
    on_leaving(_subscribe(lambda name: name == key.name and changed(read(key))))


def follow_other_tabs() -> None:
    def heard(event: StorageEvent) -> None:
        for name in _texts:
            if event.key in (None, PREFIX + name):
                _announce(name)

    listen(window, "storage", heard)


def use_tracking() -> Callable[..., object]:
    """A hook. Its function calls a script, and the component then follows what that has read."""
    reader = useRef(_Reader(names={}, prerendered=True)).current

    def follow(changed: Callable[[], object]) -> Callable[[], object]:
        return _subscribe(lambda name: name in reader["names"] and changed())

    def writes() -> int:
        return sum(_writes.get(name, 0) for name in reader["names"])

    def tracked(script: Callable[..., object], *arguments: object) -> object:
        _readers.append(reader)
        try:
            return script(*arguments)
        finally:
            _readers.pop(-1)

    reader["prerendered"] = useSyncExternalStore(useRef(follow).current, writes, lambda: -1) < 0
    return tracked


def _subscribe(watcher: Callable[..., object]) -> Callable[[], object]:
    _watchers.append(watcher)
    return lambda: _watchers.pop(_watchers.index(watcher))


def _announce(name: str) -> None:
    _writes[name] = _writes.get(name, 0) + 1
    for watcher in list(_watchers):
        watcher(name)
