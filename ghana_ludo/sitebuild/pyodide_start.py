"""How Pyodide is loaded, by the page and by the worker that makes a snapshot of its memory.

A snapshot is Python with all of our modules imported, and starts much sooner. Each device makes
its own, so nothing more is downloaded. The options for it are Pyodide's private ones.
"""

from typing import Any, Final

from ghana_ludo.protocol.store.loading import Bundle
from ghana_ludo.reflex_adapter.expressions import (
    Expression,
    Promise,
    dynamic,
    function,
    let,
    merged,
    named,
    new,
    steps,
    when,
    window,
)

MAIN: Final = "ghana_ludo.browser.main"
SNAPSHOT_CACHE: Final = "python-snapshot"
_DIGEST: Final = "sha256"
_APP_PATH: Final = "/app.zip"


def sha256(content: Expression) -> Expression:
    """A promise of the digest, in base64."""

    def encode(digest: Expression) -> Expression:
        return window.btoa(named("String").fromCharCode.apply(None, new(window.Uint8Array, digest)))

    return window.crypto.subtle.digest("SHA-256", content).then(encode)


def import_pyodide(bundle: Expression, fragment: Any = "") -> list[Expression]:
    """A page remembers a script that failed to import, unless its address has a new `fragment`."""
    names = "pyodide.mjs", "pyodide.asm.js"
    return [named("import")(bundle.runtime.concat(name, fragment)) for name in names]


def load_pyodide(bundle: Expression, options: Any, fragment: Any = "") -> Expression:
    """A promise of Pyodide with our modules imported. `options` may be a promise."""

    def load(parts: Expression) -> Expression:
        app = new(window.Uint8Array, parts[1])
        usual = {
            "indexURL": bundle.runtime,
            "lockFileContents": bundle.lock,
            "stdLibURL": bundle.library,
            "env": {"PYTHONPATH": _APP_PATH},
            "fsInit": function(lambda files: files.writeFile(_APP_PATH, app)),
        }
        return parts[2].loadPyodide(merged(usual, parts[0]))

    archive = window.fetch(bundle.app).then(lambda reply: reply.arrayBuffer())
    loaded = Promise.all([options, archive, *import_pyodide(bundle, fragment)]).then(load)
    return loaded.then(lambda pyodide: steps(pyodide.pyimport(MAIN), pyodide))


def snapshot_worker(bundle: dict[str, Any]) -> str:
    """The script of a worker that makes or reads the snapshot which has the worker's own name.

    It is sent "make" or "read". It answers with the snapshot that it read, or null, and ends.
    """
    forget = window.caches.delete(SNAPSHOT_CACHE)

    def store(snapshot: Expression) -> Expression:
        cache = forget.then(lambda: window.caches.open(SNAPSHOT_CACHE))
        return Promise.all([cache, sha256(snapshot)]).then(
            lambda both: both[0].put(
                window.name, new(window.Response, snapshot, {"headers": {_DIGEST: both[1]}})
            )
        )

    def checked(reply: Expression, snapshot: Expression) -> Expression:
        damaged = Promise.reject("The snapshot of Python is damaged")
        return sha256(snapshot).then(
            lambda digest: when(digest == reply.headers.get(_DIGEST), snapshot, damaged)
        )

    loaded = let(dynamic(bundle, Bundle), lambda it: load_pyodide(it, {"_makeSnapshot": True}))
    made = loaded.then(lambda pyodide: pyodide.makeMemorySnapshot()).then(store)
    found = window.caches.match(window.name, {"cacheName": SNAPSHOT_CACHE})
    read = found.then(lambda reply: reply.arrayBuffer().then(lambda it: checked(reply, it)))

    def answer(message: Expression) -> Expression:
        return (
            when(message.data == "make", made, read)
            .catch(lambda error: steps(window.console.warn(error), forget.then(lambda: None)))
            .then(lambda it: steps(window.postMessage(it, when(it, [it], [])), window.close()))
        )

    return str(window.addEventListener("message", answer))
