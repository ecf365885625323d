"""Fetches Pyodide behind the page, and starts browser Python when that disturbs nobody.

Once started, Python meets the page only through the store, the dispatcher and the pen.
"""

from typing import Any, Final

import reflex as rx

from ghana_ludo.components.controls import button
from ghana_ludo.components.dispatcher import send
from ghana_ludo.components.expressions import (
    Expression,
    Math,
    Object,
    Promise,
    attempt,
    effect,
    function,
    handler,
    let,
    named,
    navigator,
    new,
    shared,
    steps,
    when,
    window,
)
from ghana_ludo.components.pen import draw_strokes
from ghana_ludo.components.release import RELEASE
from ghana_ludo.components.settings import SETTINGS
from ghana_ludo.components.store import CONNECTED, VALUES, Stored, write

FULL_TABLE_SIZE: Final = "3\u00a0MB"
_APP_PATH: Final = "/app.zip"

#: The stage is "idle", "downloading", "downloaded", "starting", "ready" or "failed".
PYTHON: Final = Stored("python", {"stage": "idle", "percent": 0})


def find_bundle() -> Expression:
    """For the page's head. A page that came from the service worker has nothing to download."""
    held = Object.assign(PYTHON.now, {"stage": "downloaded"})
    return when(navigator.serviceWorker.controller, held)


def has_bundle(python: Expression) -> Expression:
    return named("Array").of("downloaded", "starting", "ready").includes(python.stage)


def _fetched(url: Any) -> Expression:
    return window.fetch(url, {"priority": "low"}).then(
        function(lambda reply: when(reply.ok, reply, Promise.reject(url)))
    )


def _fail() -> Expression:
    return PYTHON.update(stage="failed")


@shared
def download() -> Expression:
    """Draws the bundle into the browser's cache, where Pyodide and the service worker find it.

    One file at a time, which leaves room on a slow line for the game that is being played.
    """
    bundle = RELEASE.now.bundle

    def count(tally: Expression, chunk: Expression) -> Expression:
        percent = Math.floor(tally.bytes.to(int) * 100 / bundle.bytes.to(int))
        return steps(
            Object.assign(tally, {"bytes": tally.bytes.to(int) + chunk.length.to(int)}),
            when(percent != PYTHON.now.percent, PYTHON.update(percent=percent)),
        )

    def fetch_all(tally: Expression) -> Expression:
        sink = new(window.WritableStream, {"write": function(lambda chunk: count(tally, chunk))})
        drain = function(lambda reply: reply.body.pipeTo(sink))

        def fetch_next(last: Expression, file: Expression) -> Expression:
            return last.then(function(lambda: _fetched(file))).then(drain)

        return bundle.files.reduce(function(fetch_next), Promise.resolve())

    done = function(lambda: PYTHON.update(stage="downloaded"))
    return when(
        (PYTHON.now.stage == "idle") | (PYTHON.now.stage == "failed"),
        steps(
            PYTHON.set({"stage": "downloading", "percent": 0}),
            attempt(let({"bytes": 0}, fetch_all).then(done), _fail()),
        ),
    )


@shared
def boot() -> Expression:
    bundle = RELEASE.now.bundle
    options = {
        "indexURL": bundle.runtime,
        "lockFileContents": bundle.lock,
        "stdLibURL": bundle.library,
        "env": {"PYTHONPATH": _APP_PATH},
    }
    pyodide = named("import")(bundle.loader).then(function(lambda it: it.loadPyodide(options)))
    app = _fetched(bundle.app).then(function(lambda reply: reply.arrayBuffer()))

    def start(both: Expression) -> Expression:
        return steps(
            both[0].FS.writeFile(_APP_PATH, new(window.Uint8Array, both[1])),
            # Python looked for the archive as it started, and remembers that it was not there.
            both[0].pyimport("sys").path_importer_cache.clear(),
            Object.assign(VALUES, {"write": write, "send": send, "draw_strokes": draw_strokes}),
            Object.assign(VALUES, {"pyodide": both[0]}),
            both[0].pyimport("ghana_ludo.browser.main").start(),
            PYTHON.update(stage="ready"),
        )

    def report(error: Expression) -> Expression:
        return steps(window.console.error(error), _fail())

    started = Promise.all([pyodide, app]).then(function(start)).catch(function(report))
    return when(PYTHON.now.stage == "downloaded", steps(PYTHON.update(stage="starting"), started))


def stays_light(settings: Expression) -> Expression:
    """Save-Data decides until the player has."""
    return when(settings.light.is_none(), navigator.connection.saveData, settings.light)


def download_behind(ready: Any) -> rx.Component:
    """Starts the download once the page itself is `ready`, unless the player saves data."""
    wanted = ready & CONNECTED.value
    return effect(
        when(wanted & (PYTHON.now.stage == "idle") & ~stays_light(SETTINGS.now), download()),
        on=[wanted, SETTINGS.value.light],
    )


def boot_when(calm: Any) -> rx.Component:
    """Starting Python freezes the page for a moment, so it waits until nobody is kept waiting."""
    return effect(when(calm, boot()), on=[calm, PYTHON.value.stage])


def progress() -> Expression:
    python = PYTHON.value
    return when(python.stage == "downloading", f"{python.percent}%", "starting")


def full_table_note() -> rx.Component:
    """Says how far the full table has got, or offers it."""
    stage = PYTHON.value.stage
    accept = handler(lambda: steps(SETTINGS.update(light=False), download()))
    return rx.el.div(
        rx.cond(
            (stage == "failed") | _saves_data(),
            button(
                when(stage == "failed", "Try the full table again", "Get the full table"),
                when(has_bundle(PYTHON.value), "", f" ({FULL_TABLE_SIZE})"),
                look="link",
                on_click=accept,
                data_testid="full-table",
            ),
            rx.cond(
                (stage != "idle") & (stage != "ready"),
                rx.el.span(
                    "Full table: ", when(stage == "downloaded", "after your turn", progress())
                ),
            ),
        ),
        class_name="loading-note",
    )


def _saves_data() -> Expression:
    return when(window.navigator, stays_light(SETTINGS.value))
