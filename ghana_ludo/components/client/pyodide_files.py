"""Fetches browser Python's files, checks each, and replaces any that a cache holds damaged."""

from typing import Any, Final

from ghana_ludo.components.client.store import read, update
from ghana_ludo.protocol.store.loading import PYTHON, RELEASE
from ghana_ludo.reflex_adapter.expressions import (
    Expression,
    Math,
    Object,
    Promise,
    function,
    let,
    new,
    shared,
    steps,
    when,
    window,
)
from ghana_ludo.sitebuild.pyodide_start import sha256

#: A line that brings nothing for this long is taken to be dead.
_SILENCE_MS: Final = 30_000


def _fetch(file: Expression, done: Expression, cache: Any) -> Expression:
    """A promise of whether the file came whole. `done` is the bytes of the files before it."""

    def receive(job: Expression) -> Expression:
        give_up = window.setTimeout(lambda: job.request.abort(), _SILENCE_MS)
        heard = steps(window.clearTimeout(job.timer), Object.assign(job, {"timer": give_up}))
        total = read(RELEASE).bundle.bytes.to(int)
        percent = Math.floor((done.to(int) + job.bytes.to(int)) * 100 / total)

        def take(chunk: Expression) -> Expression:
            return steps(
                heard,
                job.chunks.push(chunk),
                Object.assign(job, {"bytes": job.bytes.to(int) + chunk.length.to(int)}),
                when(percent != read(PYTHON).percent, update(PYTHON, percent=percent)),
            )

        # Plain http has no digests, so there the length must do.
        digest = new(window.Blob, job.chunks).arrayBuffer().then(sha256)
        same = when(window.crypto.subtle, digest.then(lambda it: it == file.sha256), True)
        sink = new(window.WritableStream, {"write": function(take)})
        options = {"priority": "low", "cache": cache, "signal": job.request.signal}
        received = window.fetch(file.address, options).then(lambda reply: reply.body.pipeTo(sink))
        whole = received.then(lambda: when(job.bytes == file.bytes, same, False), lambda: False)
        return steps(heard, whole)

    return let({"request": new(window.AbortController), "chunks": [], "bytes": 0}, receive)


def _drop_from_service_worker(address: Expression) -> Expression:
    def drop(name: Expression) -> Expression:
        return window.caches.open(name).then(lambda cache: cache.delete(address))

    return Promise.resolve(window.caches.keys().then(lambda names: Promise.all(names.map(drop))))


@shared
def fetch_files() -> Expression:
    """A promise of whether any file had to be fetched again. It rejects if one can't be had.

    They end in the browser's cache, where Pyodide and the service worker find them. One at a time
    leaves room on a slow line for the game that is being played.
    """

    def fetch_next(job: Expression, fetch: Expression, file: Expression) -> Expression:
        again = (
            _drop_from_service_worker(file.address)
            .then(lambda: fetch(file, job.bytes, "reload"))
            .then(lambda whole: when(whole, True, Promise.reject(f"{file.address} is damaged")))
        )
        return (
            fetch(file, job.bytes, "default")
            .then(lambda whole: when(whole, job.again, again))
            .then(lambda again: {"again": again, "bytes": job.bytes.to(int) + file.bytes.to(int)})
        )

    def in_turn(fetch: Expression) -> Expression:
        return read(RELEASE).bundle.files.reduce(
            lambda last, file: last.then(lambda job: fetch_next(job, fetch, file)),
            Promise.resolve({"again": False, "bytes": 0}),
        )

    return let(function(_fetch), in_turn).then(lambda job: job.again)
