"""The full table on a phone-sized screen at 4x CPU throttle: `python -m benchmarks.frames`."""

import math
import statistics
import sys
from collections.abc import Iterator
from itertools import pairwise

from playwright.sync_api import expect

from benchmarks.figure import Figure, report
from benchmarks.throttled import SLOWDOWN, in_pyodide, phone_and_server, throttle
from tests.harness.phone import Phone
from tests.harness.saves import KEY, saved, storage_with
from tests.harness.touch import Hand, shifted

CROWDED = "r:3,20,20,g2 g:15,28,g4,yard y:7,33,home,yard b:45,b2,yard,yard r"
LAST_LAP = "r:r1,home,home,home y:y1,home,home,home r"

# Each frame's start, its Python, and whether more follow; and each press until its frame is drawn.
_PROBE = """
import gc, json, js
from pyodide.ffi import create_proxy
from ghana_ludo.browser.canvas.stage import Stage

stage = next(it for it in gc.get_objects() if isinstance(it, Stage))
frames, presses, answers, now = [], [], [], js.performance.now

def frame(time):
    began = now()
    stage._frame(time)
    frames.append((began, now() - began, stage._table.moving or stage._fingers.touching))
    if presses and stage._table.controls.touched:
        answers.append(now() - presses.pop())

stage._on_frame = create_proxy(frame)
js.addEventListener("pointerdown", create_proxy(lambda event: presses.append(event.timeStamp)))
"""
_PROXIES = """
import gc, json
gc.collect()
# What Python holds of the page's; and our closures, which a proxy that leaks would keep alive.
kinds = [type(it).__name__ for owner in gc.get_objects() for it in gc.get_referents(owner)]
names = [it.__qualname__ for it in gc.get_objects() if type(it).__name__ == "function"]
json.dumps([sum(it.startswith("Js") for it in kinds), sum("<locals>" in it for it in names)])
"""


def open_game(phone: Phone, position: str, die: int | None = None, camera: str = "") -> Hand:
    phone["menu"].click()
    phone.page.get_by_label(camera or "From above").check()
    phone.page.get_by_role("link", name="Home").click()
    phone.remember(KEY, storage_with(saved(position, die))[KEY])
    phone["new-local"].click()
    phone["save"].filter(has_text="Hard").get_by_role("button", name="Continue").click()
    return Hand(phone.shows(position=position, renderer="canvas")).sees(moving="no")


def taken(phone: Phone, name: str) -> list:
    """What the probe has gathered since it was last asked."""
    return in_pyodide(phone, f"text = json.dumps({name}); {name}.clear(); text")


def pace(what: str, frames: list[tuple[float, float, bool]]) -> Iterator[Figure]:
    gaps = [after[0] - before[0] for before, after in pairwise(frames) if before[2]]
    python = statistics.median(cost for _, cost, _ in frames)
    yield Figure(f"{what}: Python a frame, median, ms", python, most=4)
    yield Figure(f"{what}: frames a second", 1000 / statistics.mean(gaps), least=50)


def throwing(phone: Phone, camera: str, slowdown: float) -> Iterator[Figure]:
    frames = []
    for _ in range(5):
        hand = open_game(throttle(phone, 1), CROWDED, camera=camera)
        at = hand.die()
        taken(throttle(phone, slowdown), "frames")
        hand.tap(at)
        # Not by polling, which would take its own share of the page's time.
        phone.page.wait_for_timeout(1500)
        frames += taken(phone, "frames")
    yield from pace(f"throwing, {camera.lower()}", frames)


def orbiting(phone: Phone, slowdown: float) -> Iterator[Figure]:
    x, y = open_game(throttle(phone, 1), CROWDED, camera="Tilted 3D").at(13, 13)
    taken(throttle(phone, slowdown), "frames")
    # The browser makes the finger's moves itself, one for each frame.
    for distance in (-240, 240, -240):
        gesture = {"x": x - 240 * (distance > 0), "y": y, "xDistance": distance, "speed": 120}
        phone.devtools.send(
            "Input.synthesizeScrollGesture", gesture | {"gestureSourceType": "touch"}
        )
    frames = taken(phone, "frames")
    yield from pace("orbiting", frames)


def tapping(phone: Phone, slowdown: float) -> Iterator[Figure]:
    hand = open_game(throttle(phone, 1), CROWDED, die=4)
    spots = [hand.square(name) for name in (7, 15, 24, 3)]
    taken(throttle(phone, slowdown), "presses")
    for spot in spots * 10:
        hand.down(shifted(spot, 3, 3))
        phone.page.wait_for_timeout(120)
        hand.cancel()
        phone.page.wait_for_timeout(60)
    waits = sorted(taken(phone, "answers"))
    yield Figure("from a touch to its highlight, p95, ms", waits[math.ceil(0.95 * 40) - 1], most=50)
    phone.page.wait_for_timeout(300)
    taken(phone, "frames")
    phone.page.wait_for_timeout(3000)
    yield Figure("frames in three seconds at rest", len(taken(phone, "frames")), most=0)


def leaks(phone: Phone) -> Iterator[Figure]:
    """The first games fill the caches, so growth is counted over the three after them."""
    counts = []
    phone.page.emulate_media(reduced_motion="reduce")
    for _ in range(5):
        open_game(throttle(phone, 1), LAST_LAP)
        while phone.read("status") == "playing":
            phone.act((phone["move"] if phone["move"].count() else phone["roll"]).click)
        expect(phone["result"]).to_be_visible()
        phone.page.wait_for_timeout(1000)
        in_python = in_pyodide(phone, _PROXIES)
        phone.devtools.send("HeapProfiler.collectGarbage")
        counts.append(
            [phone.devtools.send("Memory.getDOMCounters")["jsEventListeners"], *in_python]
        )
        phone["new-game"].click()
        phone["start"].click()
    names = "listeners", "proxies of the page's objects", "callbacks"
    for name, before, after in zip(names, counts[1], counts[-1], strict=True):
        yield Figure(f"growth over three games: {name}", after - before, most=0)


def measure(slowdown: float) -> Iterator[Figure]:
    with phone_and_server(settings={"auto": False}) as (phone, _):
        in_pyodide(phone, _PROBE)
        for camera in ("From above", "Tilted 3D"):
            yield from throwing(phone, camera, slowdown)
        yield from orbiting(phone, slowdown)
        yield from tapping(phone, slowdown)
        yield from leaks(phone)


if __name__ == "__main__":
    sys.exit(report(measure(float(sys.argv[1]) if sys.argv[1:] else SLOWDOWN)))
