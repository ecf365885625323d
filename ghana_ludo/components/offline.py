"""Keeping the app on the device: the service worker, and the mark that says it is done."""

from typing import Final

import reflex as rx

from ghana_ludo.build.addresses import WORKER
from ghana_ludo.components.bridge import (
    FULL_TABLE_SIZE,
    PYTHON,
    download,
    has_bundle,
    stays_light,
)
from ghana_ludo.components.controls import button
from ghana_ludo.components.expressions import (
    attempt,
    effect,
    function,
    handler,
    navigator,
    when,
)
from ghana_ludo.components.icons import icon
from ghana_ludo.components.settings import SETTINGS
from ghana_ludo.components.shell import AWAKE
from ghana_ludo.components.store import CONNECTED, Stored

_READY: Final = Stored("ready_offline", False)
#: Browsers have none on plain http, and some have none in a private window.
_workers: Final = navigator.serviceWorker


def keep_offline() -> rx.Component:
    """The worker comes after the bundle, so it finds the large files in the browser's cache.

    A player who stays light never gets the bundle, and so never gets a worker.
    """
    held = has_bundle(PYTHON.value)
    return rx.fragment(
        effect(
            when(held & navigator.onLine, attempt(_workers.register(WORKER))),
            # An install that a lost connection broke is tried again.
            on=[held, CONNECTED.value],
        ),
        # A worker becomes active only when it holds every file.
        effect(attempt(_workers.ready.then(function(lambda: _READY.set(True))))),
    )


def offline_mark() -> rx.Component:
    python = PYTHON.value
    offered = (python.stage == "failed") | ((python.stage == "idle") & stays_light(SETTINGS.value))
    return rx.cond(
        _READY.value,
        rx.el.p(icon("check"), "Ready offline", class_name="mark", data_testid="ready-offline"),
        rx.cond(
            when(AWAKE.value, when(_workers, CONNECTED.value, False), False),
            rx.cond(
                offered,
                button(
                    f"Keep it to play offline ({FULL_TABLE_SIZE})",
                    look="link",
                    on_click=handler(lambda: download()),
                    data_testid="keep-offline",
                ),
                rx.el.p(f"Saving to play offline: {python.percent}%", class_name="mark"),
            ),
        ),
    )
