"""The script in the page's head, which runs before all else. It is a program of its own."""

from collections.abc import Awaitable
from typing import TypedDict, cast

from ghana_ludo.page_scripts.app.pyodide_snapshot import snapshot_options
from ghana_ludo.page_scripts.dom import (
    BeforeInstallPromptEvent,
    Event,
    HTMLInputElement,
    globalThis,
    navigator,
    window,
)
from ghana_ludo.page_scripts.storage import make_usable, merged_with_stored
from ghana_ludo.protocol.store.page import SETTINGS

_SETTINGS = SETTINGS.name


class Early(TypedDict):
    """What it leaves for the rest of the page's code."""

    #: Each field that was changed, with its value and whether it was ticked. None once replayed.
    inputs: list[tuple[HTMLInputElement, str, bool]] | None
    install_offer: BeforeInstallPromptEvent | None
    #: Until Python starts: the options that start it from a snapshot.
    snapshot: Awaitable[object] | None


def early() -> Early:
    return cast(Early, globalThis.ludo)


def has_worker() -> bool:
    """Whether this page came from the service worker, and so has nothing to download."""
    return hasattr(navigator, "serviceWorker") and navigator.serviceWorker.controller is not None


def start() -> None:
    make_usable("localStorage")
    make_usable("sessionStorage")
    found = Early(inputs=[], install_offer=None, snapshot=None)
    globalThis.ludo = found

    def typed(event: Event) -> None:
        field = cast(HTMLInputElement, event.target)
        if found["inputs"] is not None:
            others = [it for it in found["inputs"] if it[0] is not field]
            found["inputs"] = [*others, (field, field.value, field.checked)]

    def offered(offer: BeforeInstallPromptEvent) -> None:
        # Left to itself, the browser would lay its own banner over a game.
        offer.preventDefault()
        found["install_offer"] = offer

    window.addEventListener("input", typed)
    window.addEventListener("beforeinstallprompt", offered)
    # At a table, the snapshot is read while the page's own code loads.
    at_table = window.location.pathname.startswith("/t/")
    if at_table and has_worker() and not merged_with_stored(_SETTINGS, {"light": False})["light"]:
        found["snapshot"] = snapshot_options()
