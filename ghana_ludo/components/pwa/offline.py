"""Registers the service worker, and shows whether the app is ready offline."""

from typing import Final

import reflex as rx

from ghana_ludo.components.client.pyodide_loader import (
    FULL_TABLE_SIZE,
    download,
    has_bundle,
    stays_light,
)
from ghana_ludo.components.client.pyodide_snapshot import make_snapshot_when
from ghana_ludo.components.client.store import use, write
from ghana_ludo.components.client.views import view
from ghana_ludo.components.ui.controls import button
from ghana_ludo.components.ui.icons import icon
from ghana_ludo.protocol.store.loading import PYTHON, READY_OFFLINE
from ghana_ludo.protocol.store.page import CONNECTED, HYDRATED, SETTINGS
from ghana_ludo.reflex_adapter.expressions import (
    attempt,
    effect,
    handler,
    navigator,
    when,
)
from ghana_ludo.sitebuild.addresses import WORKER

#: Browsers have none on plain http, and some have none in a private window.
_workers: Final = navigator.serviceWorker


def keep_offline() -> rx.Component:
    """Registers the worker after the bundle has come, so it finds that in the browser's cache.

    A player who stays light never gets the bundle, and so never gets a worker.
    """
    held = has_bundle(use(PYTHON))
    starting = use(PYTHON).stage == "starting"
    idle = ~starting & (view.status != "playing") & ~use(SETTINGS).light
    return rx.fragment(
        make_snapshot_when(use(READY_OFFLINE) & idle),
        effect(
            when(held & navigator.onLine, attempt(_workers.register(WORKER))),
            # An install that a lost connection broke is tried again.
            on=[held, use(CONNECTED)],
        ),
        # A worker becomes active only when it holds every file.
        effect(attempt(_workers.ready.then(lambda: write(READY_OFFLINE, True)))),
    )


def offline_mark() -> rx.Component:
    python = use(PYTHON)
    offered = (python.stage == "failed") | ((python.stage == "idle") & stays_light(use(SETTINGS)))
    return rx.cond(
        use(READY_OFFLINE),
        rx.el.p(icon("check"), "Ready offline", class_name="mark", data_testid="ready-offline"),
        rx.cond(
            when(use(HYDRATED), when(_workers, use(CONNECTED), False), False),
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
