"""Keeps the app offline, through the service worker, and offers to install it."""

from contextlib import suppress
from typing import Final

from ghana_ludo.page_scripts.app.head import early
from ghana_ludo.page_scripts.app.pyodide_files import PYTHON_STAGE
from ghana_ludo.page_scripts.connection import CONNECTED
from ghana_ludo.page_scripts.dom import MessageChannel, navigator, window
from ghana_ludo.page_scripts.effects import in_background, listen
from ghana_ludo.page_scripts.settings import stays_light
from ghana_ludo.page_scripts.store import HYDRATED, read, write
from ghana_ludo.page_scripts.table.views import view
from ghana_ludo.page_scripts.workers.offline import REPAIR
from ghana_ludo.protocol.store.key import Key
from ghana_ludo.protocol.store.page import SETTINGS
from ghana_ludo.sitebuild.addresses import WORKER

READY_OFFLINE: Final = Key[bool]("ready_offline", False)
CAN_INSTALL: Final = Key[bool]("can_install", False)


def can_be_kept() -> bool:
    """Browsers have no service workers on plain http, and some have none in a private window."""
    return read(HYDRATED) and hasattr(navigator, "serviceWorker") and read(CONNECTED)


def must_ask_to_keep() -> bool:
    return read(PYTHON_STAGE) == "failed" or (read(PYTHON_STAGE) == "idle" and stays_light())


def is_idle() -> bool:
    """Whether a snapshot of Python may be made now."""
    busy = read(PYTHON_STAGE) == "starting" or view().status == "playing"
    return read(READY_OFFLINE) and not busy and not read(SETTINGS)["light"]


async def keep_offline(has_bundle: bool, connected: bool) -> None:
    """Registers the worker after the bundle has come, so it finds that in the browser's cache.

    A player who stays light never gets the bundle, and so never gets a worker.
    """
    with suppress(Exception):
        if has_bundle and connected:
            in_background(navigator.serviceWorker.register(WORKER))
        worker, line = (await navigator.serviceWorker.ready).active, MessageChannel.new()
        line.port1.onmessage = lambda whole: write(READY_OFFLINE, whole.data)
        if worker:
            worker.postMessage(REPAIR, [line.port2])


def follow_install_offer() -> None:
    def look() -> None:
        write(CAN_INSTALL, early()["install_offer"] is not None)

    look()
    listen(window, "beforeinstallprompt", look)
    listen(window, "appinstalled", _drop_offer)


def install() -> None:
    """The browser's offer can be used once."""
    offer = early()["install_offer"]
    if offer:
        in_background(offer.prompt())
    _drop_offer()


def _drop_offer() -> None:
    early()["install_offer"] = None
    write(CAN_INSTALL, False)
