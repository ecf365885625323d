"""Downloads Pyodide in the background, and starts browser Python when the page asks."""

from collections.abc import Awaitable
from typing import Final

from ghana_ludo.page_scripts import settings
from ghana_ludo.page_scripts.app.head import early
from ghana_ludo.page_scripts.app.pyodide_files import PYTHON_PERCENT, PYTHON_STAGE, fetch_files
from ghana_ludo.page_scripts.app.pyodide_snapshot import release, snapshot_options
from ghana_ludo.page_scripts.connection import CONNECTED
from ghana_ludo.page_scripts.dom import Object, Promise, Unchecked, caches, console, window
from ghana_ludo.page_scripts.effects import in_background, pause
from ghana_ludo.page_scripts.store import HYDRATED, read, write
from ghana_ludo.page_scripts.table.dispatcher import HANDING_OVER, play, roll
from ghana_ludo.page_scripts.workers.snapshot import (
    MAIN,
    SNAPSHOT_CACHE,
    import_pyodide,
    load_pyodide,
)
from ghana_ludo.protocol.store.table import VIEW
from ghana_ludo.protocol.views import View

FULL_TABLE_SIZE: Final = "3\u00a0MB"
_SLOW_MS: Final = 15_000
#: After so long, a player who is waiting to roll does so in light mode.
_HANDOVER_MS: Final = 6000
_GIVE_UP_MS: Final = 60_000
_PICTURES_FIRST_MS: Final = 700
#: What browser/page.py calls, besides the store.
_FOR_PYTHON: Final = {"view": View.from_wire, "roll": roll, "play": play}


def has_bundle() -> bool:
    return read(PYTHON_STAGE) in ("downloaded", "starting", "ready")


def needs_download() -> bool:
    return read(PYTHON_STAGE) in ("idle", "failed")


def progress() -> str:
    return f"{read(PYTHON_PERCENT)}%" if read(PYTHON_STAGE) == "downloading" else "starting"


def full_table_offer() -> str:
    """The words on its button; empty for no button."""
    size = "" if has_bundle() else f" ({FULL_TABLE_SIZE})"
    if read(PYTHON_STAGE) == "failed":
        return f"Try the full table again{size}"
    return f"Get the full table{size}" if settings.stays_light() else ""


def accept_full_table() -> None:
    settings.choose("light", False)
    download()


def download() -> None:
    async def fetch() -> None:
        try:
            await fetch_files()
            write(PYTHON_STAGE, "downloaded")
        except Exception:
            write(PYTHON_STAGE, "failed")

    if needs_download():
        write(PYTHON_PERCENT, 0)
        write(PYTHON_STAGE, "downloading")
        in_background(fetch())


def may_download() -> bool:
    return read(HYDRATED) and read(CONNECTED) and not settings.stays_light()


def download_soon(wanted: bool) -> None:
    def start() -> None:
        if read(PYTHON_STAGE) == "idle" and may_download():
            download()

    if wanted:
        window.setTimeout(start, _PICTURES_FIRST_MS)


async def start_python(allowed: bool) -> None:
    """Starting freezes the page for a moment, so until it is `allowed` it is only prepared."""
    if read(PYTHON_STAGE) != "downloaded" or (settings.stays_light() and not allowed):
        return
    in_background(import_pyodide(release()["bundle"], ""))
    snapshot = early()["snapshot"] or snapshot_options()
    early()["snapshot"] = snapshot
    # From a snapshot the freeze is short, and fits in the wait for the server's first answer.
    if not (allowed or (await snapshot and not read(VIEW))) or read(PYTHON_STAGE) != "downloaded":
        return
    write(PYTHON_STAGE, "starting")
    write(HANDING_OVER, True)
    window.setTimeout(lambda: write(HANDING_OVER, False), _HANDOVER_MS)
    early()["snapshot"] = None
    try:
        pyodide = await _loaded(snapshot)
        Object.assign(early(), _FOR_PYTHON, {"pyodide": pyodide})
        pyodide.pyimport(MAIN).start()
        write(PYTHON_STAGE, "ready")
    except Exception as error:
        console.error(error)
        write(PYTHON_STAGE, "failed")
    write(HANDING_OVER, False)


async def _loaded(snapshot: Awaitable[object]) -> Unchecked:
    """Given a damaged file, Pyodide neither starts nor fails, so a slow start checks the files."""
    bundle, begun = release()["bundle"], early()["loading"]
    early()["loading"] = None

    async def load() -> Unchecked:
        return (begun and await begun) or await load_pyodide(bundle, snapshot, "")

    first = Promise.resolve(load())

    async def recover(replaced: bool) -> Unchecked:
        try:
            if not replaced:
                return await first
        except Exception:
            if hasattr(window, "caches"):
                in_background(caches.delete(SNAPSHOT_CACHE))
        return await load_pyodide(bundle, pause(0), f"#{round(window.performance.now())}")

    try:
        return await _within(_SLOW_MS, first)
    except Exception:
        return await _within(_GIVE_UP_MS, recover(await fetch_files()))


def _within(milliseconds: int, loading: Awaitable[Unchecked]) -> Awaitable[Unchecked]:
    async def too_late() -> Unchecked:
        await pause(milliseconds)
        raise TimeoutError("Python timed out")

    return Promise.race([loading, too_late()])
