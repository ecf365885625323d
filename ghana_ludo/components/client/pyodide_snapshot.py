"""Has a snapshot of Python made on this device, and reads it back."""

from typing import Any, Final

import reflex as rx

from ghana_ludo.components.client.store import read
from ghana_ludo.protocol.store.loading import RELEASE
from ghana_ludo.reflex_adapter.expressions import (
    Expression,
    Object,
    Promise,
    attempt,
    effect,
    function,
    let,
    navigator,
    new,
    steps,
    when,
    window,
)
from ghana_ludo.sitebuild.pyodide_start import SNAPSHOT_CACHE

_SCRIPT: Final = read(RELEASE).bundle.snapshot
#: A snapshot fits one bundle, and records what this version of the browser can do.
_NAME: Final = _SCRIPT.concat("?", window.encodeURIComponent(navigator.userAgent))
_IDLE_MS: Final = 1000
_READING_MS: Final = 10_000


def _stored() -> Expression:
    return attempt(window.caches.match(_NAME, {"cacheName": SNAPSHOT_CACHE}))


def forget_snapshot() -> Expression:
    return attempt(window.caches.delete(SNAPSHOT_CACHE))


def _worker(order: str) -> Expression:
    worker = new(window.Worker, _SCRIPT, {"type": "module", "name": _NAME})
    return let(worker, lambda it: steps(it.postMessage(order), it))


def snapshot_options() -> Expression:
    """A promise of loadPyodide's options, or of null if there is no sound snapshot."""

    def ask(resolve: Expression) -> Expression:
        heard = function(lambda it: resolve(when(it.data, {"_loadSnapshot": it.data})))
        return steps(
            Object.assign(_worker("read"), {"onmessage": heard, "onerror": heard}),
            window.setTimeout(resolve, _READING_MS),
        )

    return _stored().then(lambda found: when(found, new(Promise, function(ask))))


def make_snapshot_when(idle: Any) -> rx.Component:
    """It takes a core for some seconds, so it is abandoned when the page stops being `idle`."""

    def making(job: Expression) -> Expression:
        start = _stored().then(
            lambda found: when(
                found.is_none() & ~job.stopped, Object.assign(job, {"worker": _worker("make")})
            )
        )
        stop = steps(Object.assign(job, {"stopped": True}), job.worker.terminate())
        return steps(when(idle, window.setTimeout(lambda: start, _IDLE_MS)), function(lambda: stop))

    return effect(on=[idle], undo=let({}, making))
