"""How soon a game on the device can be played, on a repeat visit: `python -m benchmarks.start`.

Chromium runs at 4x CPU throttle, with the app installed and a hundred finished games kept.
"""

import sys
from collections.abc import Iterator
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

from playwright.sync_api import expect, sync_playwright

from benchmarks.parts.figure import Figure, report
from benchmarks.parts.throttled import throttle
from benchmarks.parts.timed_taps import continue_at_once, playable_at, start_and_roll
from ghana_ludo.page_compiler.program import script
from tests.harness.browser.in_page import value_of
from tests.harness.browser.phone import Phone, until
from tests.harness.browser.profile import Profile
from tests.harness.saves import finished, saved, storage_with
from tests.harness.server import Server

_VISITS = 7
_ON_THE_HOME_PAGE_MS = 2000
#: For reading the table, and for the guard against double taps to pass.
_SETTING_THE_TABLE_MS = 600


def open_app(phone: Phone, path: str) -> None:
    throttle(phone, 1).page.goto("about:blank")
    phone.page.wait_for_timeout(1000)
    throttle(phone).page.goto(path)


def start_to_roll(phone: Phone) -> float:
    while True:
        open_app(phone, "/")
        phone.page.wait_for_timeout(_ON_THE_HOME_PAGE_MS)
        phone["new-local"].click()
        expect(phone["start"]).to_be_enabled()
        phone.page.wait_for_timeout(_SETTING_THE_TABLE_MS)
        if (seconds := value_of(phone, start_and_roll)) is not None:
            return seconds


def open_to_saved_game(phone: Phone) -> float:
    open_app(phone, "/#continue")
    phone.page.wait_for_timeout(4000)
    until(phone, lambda: value_of(phone, playable_at))
    return value_of(phone, playable_at)


def measure(folder: Path) -> Iterator[Figure]:
    with (
        Server(folder / "data", site=True) as server,
        sync_playwright() as playwright,
        Profile(playwright, folder / "profile").started(server.url) as phone,
    ):
        ended = []
        phone.page.once("worker", lambda worker: worker.on("close", ended.append))
        until(phone.open("/"), lambda: ended)
        old = [finished(code=f"OLD{number}", now=number) for number in range(100)]
        for key, text in storage_with(
            saved("r:3,20,yard,yard y:30,yard,yard,yard r"), *old
        ).items():
            phone.remember(key, text)
        phone.context.add_init_script(script(continue_at_once))
        # The first visit counts the finished games.
        open_to_saved_game(phone)
        opening = [open_to_saved_game(phone) for _ in range(_VISITS)]
        starting = [start_to_roll(phone) for _ in range(_VISITS)]
    yield Figure("from Start to a roll that is answered, s", median(starting), most=0.5)
    yield Figure("  the slowest, s", max(starting))
    yield Figure("from opening the app to a playable saved game, s", median(opening), most=2)
    yield Figure("  the slowest, s", max(opening))


if __name__ == "__main__":
    with TemporaryDirectory() as temporary:
        sys.exit(report(measure(Path(temporary))))
