"""Runs in the page: taps each control as soon as it can be used, and keeps the time."""

from ghana_ludo.page_scripts.dom import document, window
from ghana_ludo.page_scripts.effects import pause

_ROLL = "[data-testid=roll]:enabled"


async def _found(selector: str):
    while not document.querySelector(selector):
        await pause(5)
    return document.querySelector(selector)


async def start_and_roll() -> float | None:
    """None if the computer has the first turn."""
    began = window.performance.now()
    document.querySelector("[data-testid=start]").click()
    table = await _found("[data-testid=table]")
    if not table.dataset.position.endswith("r"):
        return None
    (await _found(_ROLL)).click()
    await _found("[data-testid=table]:not([data-version='0'])")
    return (window.performance.now() - began) / 1000


def continue_at_once() -> None:
    async def go_on() -> None:
        (await _found("[data-testid=saved-game]")).click()
        await _found(_ROLL)
        window.playable = window.performance.now() / 1000

    if window.location.hash == "#continue":
        go_on()


def playable_at() -> float | None:
    """Seconds from the page's opening; None until then."""
    return window.playable
