"""Listeners and timers that end with the effect that began them, or else last as the page does."""

from collections.abc import Awaitable, Callable, Sequence
from typing import Final, TypeVar, cast

from ghana_ludo.page_scripts.dom import (
    EventTarget,
    Promise,
    Unchecked,
    createElement,
    useEffect,
    useState,
    window,
)

E = TypeVar("E")

#: What must be undone for the effect that is running, if any.
_running: Final[list[list[Callable[[], object]]]] = []


def on_leaving(undo: Callable[[], object]) -> None:
    if _running:
        _running[-1].append(undo)


def listen(
    target: EventTarget | None,
    event: str,
    heard: Callable[[E], object] | Callable[[], object],
    capture: bool = False,
) -> None:
    if target is not None:
        target.addEventListener(event, heard, capture)
        on_leaving(lambda: target.removeEventListener(event, heard, capture))


def after(milliseconds: int, action: Callable[[], object]) -> None:
    timer = window.setTimeout(action, milliseconds)
    on_leaving(lambda: window.clearTimeout(timer))


def every(milliseconds: int, action: Callable[[], object]) -> None:
    timer = window.setInterval(action, milliseconds)
    on_leaving(lambda: window.clearInterval(timer))


def in_background(work: Awaitable[object]) -> None:
    """For work that nothing waits for, and that may fail."""
    Promise.resolve(work).catch(lambda: None)


def pause(milliseconds: int) -> Promise[None]:
    return Promise[None].new(lambda done: window.setTimeout(done, milliseconds))


def use_effect(script: Callable[[], object], on: Sequence[object]) -> None:
    def run() -> Callable[[], object]:
        undos: list[Callable[[], object]] = []
        _running.append(undos)
        try:
            script()
        finally:
            _running.pop(-1)
        return lambda: [undo() for undo in undos]

    useEffect(run, on)


def use_lazy(
    load: Callable[[], Awaitable[Unchecked]], exported: str, failed: Callable[[], object] | None
) -> object:
    """A hook: the element of a module's component, once the module has come."""
    element, show = useState(cast(object, None))

    async def fetch() -> None:
        try:
            show(createElement((await load())[exported]))
        except Exception:
            if failed:
                failed()

    use_effect(fetch, [])
    return element
