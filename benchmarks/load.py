"""What loading costs on a slow line and a slow phone: `python -m benchmarks.load`.

The line carries 1.6 Mb/s with a round trip of 150 ms, and Chromium runs at 4x CPU throttle.
"""

import asyncio
import sys
import tempfile
import time
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from statistics import median

from playwright.sync_api import Playwright, expect, sync_playwright

from benchmarks.figure import Figure, report
from benchmarks.throttled import SLOWDOWN, throttle
from ghana_ludo.table.opening import friends_table
from tests.harness.line import Line
from tests.harness.profile import Profile
from tests.harness.server import Server
from tests.harness.traffic import whole_game

_SLOW = {"bits_a_second": 1_600_000, "round_trip": 0.15}
_THEIR_TURN = "r:3,20,yard,yard y:30,yard,yard,yard y"
_VISITS = 3


def visits(playwright: Playwright, server: Server, folder: Path, slow: float) -> Iterator[Figure]:
    guests = [server.guest("Ama"), server.guest("Kofi")]
    code = server.game(guests).code
    server.put(friends_table(code, bytes(32), guests[1].person, server.now()))
    playing = server.put(server.game(guests, "medium", _THEIR_TURN))
    with Line(server.port, **_SLOW) as line:
        seconds = []
        for visit in range(_VISITS):
            profile = Profile(playwright, folder / f"profile-{visit}")
            with profile.started(line.url, guest=guests[0]) as phone:
                line.forget()
                seconds.append(
                    until(throttle(phone, slow), f"/t/{code}", "[data-testid=take-seat]")
                )
                if visit == _VISITS - 1:
                    yield Figure("invite until a seat can be taken, s", median(seconds), most=4)
                    yield from first_visit(phone, line, playing.code)

        seconds, sizes = [], []
        with profile.started(line.url) as phone:
            for _ in range(_VISITS):
                phone.page.goto("about:blank")
                line.drop()
                line.forget()
                canvas = "[data-renderer=canvas]"
                seconds.append(until(throttle(phone, slow), f"/t/{playing.code}", canvas))
                sizes.append(line.bytes / 1000)
        yield Figure("repeat visit until the canvas is playable, s", median(seconds), most=3)
        yield Figure("repeat visit, KB", max(sizes), most=10)


def first_visit(phone, line: Line, playing: str) -> Iterator[Figure]:
    throttle(phone, 1).page.get_by_role("link", name="Back").click()
    phone.page.locator(f'a[href="/t/{playing}"]').click()
    phone.shows(status="playing", renderer="light")
    phone.page.wait_for_timeout(2000)
    light = sum(it.bytes for it in line.fetches if not it.path.startswith("/py/"))
    yield Figure("invite until play in light mode, KB", light / 1000, most=300)
    phone["menu"].click()
    phone.page.get_by_role("link", name="Home").click()
    expect(phone["ready-offline"]).to_be_visible(timeout=120_000)
    yield Figure("everything, until ready offline, MB", line.bytes / 1e6, most=3.6)
    twice = sum(times > 1 for times in Counter(line.downloaded()).values())
    yield Figure("files fetched twice", twice, most=0)


def until(phone, path: str, selector: str) -> float:
    began = time.perf_counter()
    phone.page.goto(path, wait_until="commit")
    while not phone.page.locator(selector).count():
        phone.page.wait_for_timeout(50)
    return time.perf_counter() - began


def measure(slowdown: float) -> Iterator[Figure]:
    with tempfile.TemporaryDirectory() as folder, Server(folder, site=True) as server:
        with sync_playwright() as playwright:
            yield from visits(playwright, server, Path(folder), slowdown)
        games = [asyncio.run(whole_game(server)) for _ in range(5)]
    longest = max(games)
    what = f"socket over the longest of 5 games ({longest.throws} rolls)"
    yield Figure(f"{what}, KB", longest.on_the_wire / 1000, most=600)
    yield Figure("the same before compression, KB", longest.as_text / 1000)


if __name__ == "__main__":
    sys.exit(report(measure(float(sys.argv[1]) if sys.argv[1:] else SLOWDOWN)))
