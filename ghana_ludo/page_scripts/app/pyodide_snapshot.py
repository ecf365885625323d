"""Has a snapshot of Python made on this device, and reads it back."""

import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Final, cast

from ghana_ludo.page_scripts.dom import (
    MessageEvent,
    Promise,
    Unchecked,
    Worker,
    caches,
    document,
    encodeURIComponent,
    navigator,
    window,
)
from ghana_ludo.page_scripts.effects import after, in_background, on_leaving
from ghana_ludo.page_scripts.workers.snapshot import (
    SNAPSHOT_CACHE,
    Order,
    import_pyodide,
    load_pyodide,
)
from ghana_ludo.protocol.release import Release

_IDLE_MS: Final = 1000
_READING_MS: Final = 10_000


def release() -> Release:
    """This page's own."""
    tag = document.querySelector("meta[name=release]")
    return cast(Release, json.loads((tag and tag.getAttribute("content")) or "{}"))


async def snapshot_options() -> object:
    """loadPyodide's options, or None if there is no sound snapshot."""

    def ask(answer: Callable[[object], None]) -> None:
        def heard(message: MessageEvent) -> None:
            answer({"_loadSnapshot": message.data} if message.data else None)

        worker = _worker(False)
        worker.onmessage, worker.onerror = heard, heard
        window.setTimeout(answer, _READING_MS)

    return await Promise[object].new(ask) if await _is_stored() else None


async def load_from_snapshot(options: Awaitable[object]) -> Unchecked:
    """Pyodide; None without a sound snapshot, since it would freeze the page, or if it fails."""
    with suppress(Exception):
        bundle = release()["bundle"]
        in_background(import_pyodide(bundle, ""))
        if await options:
            return await load_pyodide(bundle, options, "")
    return cast(Unchecked, None)


def make_snapshot(idle: bool) -> None:
    """It takes a core for some seconds, so it is abandoned when the page stops being `idle`."""

    async def start() -> None:
        if not await _is_stored() and idle:
            workers.append(_worker(True))

    def stop() -> None:
        nonlocal idle
        idle = False
        for worker in workers:
            worker.terminate()

    workers: list[Worker] = []
    if idle:
        after(_IDLE_MS, start)
        on_leaving(stop)


def _name() -> str:
    """A snapshot fits one bundle, and records what this version of the browser can do."""
    return f"{release()['bundle']['snapshot']}?{encodeURIComponent(navigator.userAgent)}"


async def _is_stored() -> bool:
    with suppress(Exception):
        return await caches.match(_name(), {"cacheName": SNAPSHOT_CACHE}) is not None
    return False


def _worker(make: bool) -> Worker:
    worker = Worker.new(release()["bundle"]["snapshot"], {"type": "module", "name": _name()})
    worker.postMessage(Order(make=make, fingers=navigator.maxTouchPoints))
    return worker
