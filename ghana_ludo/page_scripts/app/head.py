"""The script in the page's head, which runs before all else. It is a program of its own."""

from collections.abc import Awaitable
from typing import TypedDict, cast

from ghana_ludo.page_scripts.app.pyodide_snapshot import load_from_snapshot, snapshot_options
from ghana_ludo.page_scripts.device import saves_data
from ghana_ludo.page_scripts.dom import (
    BeforeInstallPromptEvent,
    Event,
    HTMLElement,
    Object,
    Unchecked,
    globalThis,
    navigator,
    window,
)
from ghana_ludo.page_scripts.elements import closest
from ghana_ludo.page_scripts.storage import make_usable, merged_with_stored
from ghana_ludo.protocol.store.page import SETTINGS

_SETTINGS = SETTINGS.name


class Early(TypedDict):
    """What it leaves for the rest of the page's code."""

    #: The last button that was tapped before the page's code had come.
    tapped: HTMLElement | None
    install_offer: BeforeInstallPromptEvent | None
    #: Until Python starts: the options that start it from a snapshot.
    snapshot: Awaitable[object] | None
    #: Until Python starts: what `load_from_snapshot` gives, if it was begun here.
    loading: Awaitable[Unchecked] | None


def early() -> Early:
    return cast(Early, globalThis.ludo)


def has_worker() -> bool:
    """Whether this page came from the service worker, and so has nothing to download."""
    return hasattr(navigator, "serviceWorker") and navigator.serviceWorker.controller is not None


def start() -> None:
    make_usable("localStorage")
    make_usable("sessionStorage")
    found = Early(tapped=None, install_offer=None, snapshot=None, loading=None)
    globalThis.ludo = found

    def tapped(click: Event) -> None:
        button = closest(click, "button")
        # React marks each element whose taps it hears.
        found["tapped"] = button if button and not Object.keys(button) else None

    def offered(offer: BeforeInstallPromptEvent) -> None:
        # Left to itself, the browser would lay its own banner over a game.
        offer.preventDefault()
        found["install_offer"] = offer

    window.addEventListener("click", tapped)
    window.addEventListener("beforeinstallprompt", offered)
    # Where Python starts at once, it loads beside the page's own code.
    plays = window.location.pathname.split("/")[1] in ("", "play", "t")
    light = saves_data() or merged_with_stored(_SETTINGS, {"light": False})["light"]
    if plays and has_worker() and not light:
        snapshot = snapshot_options()
        found["snapshot"] = snapshot
        found["loading"] = load_from_snapshot(snapshot)
