"""Keeps the screen on."""

from contextlib import suppress

from ghana_ludo.page_scripts.dom import WakeLockSentinel, document, navigator
from ghana_ludo.page_scripts.effects import in_background, listen, on_leaving


def stay_awake() -> None:
    """The browser drops the lock when the page is hidden; an iPhone grants one only to a tap."""
    locks: list[WakeLockSentinel] = []
    wanted = True

    async def ask() -> None:
        with suppress(Exception):
            locks.append(await navigator.wakeLock.request("screen"))
            if not wanted:
                release()

    def release() -> None:
        nonlocal wanted
        wanted = False
        for lock in locks:
            in_background(lock.release())

    in_background(ask())
    listen(document, "visibilitychange", ask)
    listen(document, "click", lambda: any(not lock.released for lock in locks) or ask())
    on_leaving(release)
