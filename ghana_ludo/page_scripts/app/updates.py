"""Finds a new release, downloads it in the background, and reloads into it between games.

The page asks over HTTP, which works whatever has become of the socket's protocol.
"""

from contextlib import suppress
from typing import Final

from ghana_ludo.page_scripts.app.pyodide_snapshot import release
from ghana_ludo.page_scripts.connection import CONNECTED
from ghana_ludo.page_scripts.dom import (
    Promise,
    ServiceWorker,
    ServiceWorkerRegistration,
    navigator,
    window,
)
from ghana_ludo.page_scripts.effects import in_background, pause
from ghana_ludo.page_scripts.router import has_reloaded_for, note_reload, reload
from ghana_ludo.page_scripts.store import read, write
from ghana_ludo.page_scripts.table.dispatcher import ONLINE_TABLE
from ghana_ludo.protocol.release import Release
from ghana_ludo.protocol.store.key import Key
from ghana_ludo.protocol.store.table import VIEW
from ghana_ludo.sitebuild.addresses import LATEST_RELEASE

#: The server's release, if it is another one, once all that is left to do is to reload.
UPDATE: Final = Key[Release | None]("update", None)
_TAKE_OVER_MS: Final = 4000


async def look_for_update(greeted: bool, connected: bool) -> None:
    """Looks whenever the socket connects or fails."""
    with suppress(Exception):
        if greeted or not connected:
            latest: Release = await (await window.fetch(LATEST_RELEASE)).json()
            is_new = latest["id"] != release()["id"]
            if not is_new or await _fetch_changes():
                write(UPDATE, latest if is_new else None)


def must_update() -> bool:
    """Whether this page no longer speaks the server's protocol.

    Its seats are the cookie's, so it loses nothing. A game that needs no server is left alone.
    """
    latest = read(UPDATE)
    if latest is None or (read(VIEW) and not read(ONLINE_TABLE)):
        return False
    # Servers of two releases behind one address must not make a page loop.
    return latest["protocol"] != release()["protocol"] and not has_reloaded_for(latest["id"])


async def reload_to_update(wanted: bool = True) -> None:
    latest = read(UPDATE)
    if not (wanted and latest):
        return
    note_reload(latest["id"])
    held = await _registration()
    if held and held.waiting:
        worker = held.waiting
        in_background(_do_without(held))
        worker.postMessage({"type": "SKIP_WAITING"})
        while worker.state in ("installed", "activating"):
            await _state_change(worker)
    reload()


async def _do_without(held: ServiceWorkerRegistration) -> None:
    """A request to the old worker at the wrong moment delays the new one by half a minute.

    Without either, the page comes from the server, and finds its files still cached.
    """
    await pause(_TAKE_OVER_MS)
    if read(CONNECTED):
        await held.unregister()
        reload()


async def _registration() -> ServiceWorkerRegistration | None:
    """There is none on plain http, or before the download."""
    has_workers = hasattr(navigator, "serviceWorker")
    return await navigator.serviceWorker.getRegistration() if has_workers else None


async def _fetch_changes() -> bool:
    """Whether the new release is ready."""
    held = await _registration()
    if held:
        await held.update()
    worker = held.installing if held else None
    while worker and worker.state == "installing":
        await _state_change(worker)
    return worker is None or worker.state != "redundant"


def _state_change(worker: ServiceWorker) -> Promise[None]:
    return Promise[None].new(lambda done: worker.addEventListener("statechange", done))
