"""Downloads Pyodide in the background, and starts browser Python when the page asks.

Once started, Python meets the page only through the store and the dispatcher.
"""

from typing import Any, Final

import reflex as rx

from ghana_ludo.components.client.dispatcher import play, roll
from ghana_ludo.components.client.pyodide_files import fetch_files
from ghana_ludo.components.client.pyodide_snapshot import forget_snapshot, snapshot_options
from ghana_ludo.components.client.store import VALUES, read, update, use, write, write_named
from ghana_ludo.components.ui.controls import button
from ghana_ludo.protocol.store.loading import PYTHON, RELEASE, SNAPSHOT
from ghana_ludo.protocol.store.page import CONNECTED, SETTINGS
from ghana_ludo.protocol.store.table import VIEW
from ghana_ludo.reflex_adapter.expressions import (
    Expression,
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
from ghana_ludo.sitebuild.pyodide_start import MAIN, import_pyodide, load_pyodide

FULL_TABLE_SIZE: Final = "3\u00a0MB"
_SLOW_MS: Final = 15_000
_GIVE_UP_MS: Final = 60_000
_PICTURES_FIRST_MS: Final = 700


def find_bundle() -> Expression:
    """For the page's head. A page that came from the service worker has nothing to download.

    At a table, the snapshot is read while the page's own code loads.
    """
    held = Object.assign(read(PYTHON), {"stage": "downloaded"})
    reading = Object.assign(VALUES, {SNAPSHOT.name: snapshot_options()})
    at_table = window.location.pathname.startsWith("/t/")
    early = when(at_table, when(read(SETTINGS).light, None, reading))
    return when(navigator.serviceWorker.controller, steps(held, early))


def has_bundle(python: Expression) -> Expression:
    return named("Array").of("downloaded", "starting", "ready").includes(python.stage)


def _fail() -> Expression:
    return update(PYTHON, stage="failed")


@shared
def download() -> Expression:
    fetched = fetch_files().then(lambda: update(PYTHON, stage="downloaded"), lambda: _fail())
    return when(
        (read(PYTHON).stage == "idle") | (read(PYTHON).stage == "failed"),
        steps(write(PYTHON, {"stage": "downloading", "percent": 0}), fetched),
    )


def _within(milliseconds: int, promise: Expression) -> Expression:
    late = function(lambda _, reject: window.setTimeout(reject, milliseconds, "Python timed out"))
    return Promise.race([promise, new(Promise, late)])


def _loaded(load: Expression) -> Expression:
    """Given a damaged file, Pyodide neither starts nor fails, so a slow start checks the files."""
    again = load(None, f"#{window.performance.now()}")

    def recover(first: Expression, replaced: Expression) -> Expression:
        without_snapshot = first.catch(lambda: steps(forget_snapshot(), again))
        return _within(_GIVE_UP_MS, when(replaced, again, without_snapshot))

    return let(
        load(read(SNAPSHOT), ""),
        lambda first: _within(_SLOW_MS, first).catch(
            lambda: fetch_files().then(lambda replaced: recover(first, replaced))
        ),
    )


@shared
def prepare() -> Expression:
    """Begins the work of starting that leaves the page free."""
    imported = attempt(Promise.all(import_pyodide(read(RELEASE).bundle)))
    due = (read(PYTHON).stage == "downloaded") & read(SNAPSHOT).is_none()
    return when(due, steps(write(SNAPSHOT, snapshot_options()), imported))


@shared
def boot() -> Expression:
    def start(pyodide: Expression) -> Expression:
        return steps(
            Object.assign(
                VALUES,
                {"write": write_named, "roll": roll, "play": play},
            ),
            Object.assign(VALUES, {"pyodide": pyodide}),
            pyodide.pyimport(MAIN).start(),
            update(PYTHON, stage="ready"),
        )

    def report(error: Expression) -> Expression:
        return steps(window.console.error(error), _fail())

    load = function(lambda options, fragment: load_pyodide(read(RELEASE).bundle, options, fragment))
    started = let(load, _loaded).then(start).catch(report)
    begin = steps(prepare(), update(PYTHON, stage="starting"), started, write(SNAPSHOT, None))
    return when(read(PYTHON).stage == "downloaded", begin)


def stays_light(settings: Expression) -> Expression:
    """Whether light mode is chosen: by the player, or else by the browser's Save-Data."""
    return when(settings.light.is_none(), navigator.connection.saveData, settings.light)


def download_behind(ready: Any) -> rx.Component:
    """Starts the download just after the page is `ready`, unless the player saves data."""
    wanted = ready & use(CONNECTED)
    start = when((read(PYTHON).stage == "idle") & ~stays_light(read(SETTINGS)), download())
    return effect(
        when(wanted, window.setTimeout(lambda: start, _PICTURES_FIRST_MS)),
        on=[wanted, use(SETTINGS).light],
    )


def boot_when(allowed: Any) -> rx.Component:
    """Starts Python once that is `allowed`, since it freezes the page for a moment."""
    # From a snapshot the freeze is short, and fits in the wait for the server's first answer.
    quick = read(SNAPSHOT).then(lambda found: when(found, when(read(VIEW), None, boot())))
    early = when(~stays_light(read(SETTINGS)), steps(prepare(), quick))
    return effect(when(allowed, boot(), early), on=[allowed, use(PYTHON).stage])


def progress() -> Expression:
    python = use(PYTHON)
    return when(python.stage == "downloading", f"{python.percent}%", "starting")


def full_table_note() -> rx.Component:
    """Says how far the full table has got, or offers it."""
    stage = use(PYTHON).stage
    accept = handler(lambda: steps(update(SETTINGS, light=False), download()))
    return rx.el.div(
        rx.cond(
            (stage == "failed") | _saves_data(),
            button(
                when(stage == "failed", "Try the full table again", "Get the full table"),
                when(has_bundle(use(PYTHON)), "", f" ({FULL_TABLE_SIZE})"),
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
    return when(window.navigator, stays_light(use(SETTINGS)))
