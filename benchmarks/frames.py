"""The full table on a slow phone's screen: `python -m benchmarks.frames [PART ...]`.

Frames are counted from Chromium's trace, since the page cannot see what the compositor shows.
"""

import json
import math
import os
import statistics
import sys
import time
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any

from playwright.sync_api import expect

from benchmarks.parts.figure import Figure, report
from benchmarks.parts.throttled import SLOWDOWN, in_pyodide, phone_and_server, throttle
from ghana_ludo.protocol.commands import GENTLE, MAX_POWER
from ghana_ludo.table import pace
from tests.harness.browser.in_page import fix_random_bytes, value_of
from tests.harness.browser.phone import Phone
from tests.harness.browser.playing import go_home, set_camera, value_for
from tests.harness.browser.touch import Hand, middle_of, shifted
from tests.harness.moments import MOVES, WINNING
from tests.harness.saves import KEY, save_on, saved, storage_with

CROWDED = "r:3,20,20,g2 g:15,28,g4,yard y:7,33,home,yard b:45,b2,yard,yard r"
WALKS = "r:1,6,20,20 g:14,28,g4,yard y:33,40,home,yard b:36,b2,yard,yard r"
LAST_STEP = "r:r5,home,home,home y:y1,home,home,home r"
WALK = ("r:1,20,yard,yard y:40,yard,yard,yard r", 5, "1>6")
#: The seconds for which the shortest moment moves.
MOMENT = 0.6
CAMERAS = ("From above", "Tilted 3D")
SLOWEST = 10
RUNS = 3

Trace = list[dict[str, Any]]

_PROXIES = """
import gc, json
gc.collect()
# What Python holds of the page's; and our closures, which a proxy that leaks would keep alive.
kinds = [type(it).__name__ for owner in gc.get_objects() for it in gc.get_referents(owner)]
names = [it.__qualname__ for it in gc.get_objects() if type(it).__name__ == "function"]
json.dumps([sum(it.startswith("Js") for it in kinds), sum("<locals>" in it for it in names)])
"""


def open_game(phone: Phone, position: str, die: int | None = None, camera: str = "") -> Hand:
    """A game on the device, whose referee shares the page's thread."""
    if throttle(phone, 1).read("status") == "finished":
        phone["new-game"].click()
        phone["start"].click()
    set_camera(phone, camera or CAMERAS[0])
    go_home(phone)
    phone.remember(KEY, storage_with(saved(position, die))[KEY])
    phone["more"].click()
    phone.page.get_by_role("link", name="My games").click()
    phone["save"].filter(has_text="Hard").get_by_role("link").click()
    hand = Hand(phone.shows(position=position, renderer="canvas")).sees(moving="no")
    # For the guards against double taps to pass.
    phone.page.wait_for_timeout(700)
    return hand


def traced(phone: Phone, slowdown: float, action: Callable[[], object], seconds: float) -> Trace:
    """It waits by the clock, since polling would take its own share of the page's time."""
    browser = phone.context.browser
    assert browser is not None
    browser.start_tracing(page=phone.page, categories=["viz", "devtools.timeline", "latencyInfo"])
    throttle(phone, slowdown)
    action()
    phone.page.wait_for_timeout(1000 * seconds)
    throttle(phone, 1)
    return json.loads(browser.stop_tracing())["traceEvents"]


def frame_times(trace: Trace) -> list[float]:
    """In seconds, as each frame was finished."""
    frames = (it for it in trace if it["name"] == "Display::DrawAndSwap")
    return sorted((it["ts"] + it.get("dur", 0)) / 1e6 for it in frames)


def handled_times(trace: Trace, kind: str) -> list[float]:
    """When the page had finished with each event of this kind."""
    events = (it for it in trace if it["name"] == "EventDispatch")
    return sorted(
        (it["ts"] + it["dur"]) / 1e6 for it in events if it["args"]["data"]["type"] == kind
    )


def rate_after_tap(trace: Trace, seconds: float) -> float:
    """Over the length of an animation, from the first frame that follows the tap."""
    tapped = max(handled_times(trace, "pointerup") + handled_times(trace, "click"))
    frames = [it for it in frame_times(trace) if it > tapped]
    return sum(it < frames[0] + seconds for it in frames) / seconds


def load_die(phone: Phone, face: int | None, power: int) -> None:
    """Gives the next throw the random value that makes this face."""
    digits = [int(digit, 16) for digit in value_for(save_on(phone).table, face, power)]
    value_of(phone, fix_random_bytes, digits)


def throw(phone: Phone, camera: str, face: int | None) -> tuple[Callable[[], object], float]:
    """What to do, and how long it keeps the board moving."""
    hand = open_game(phone, WALKS, None, camera)
    die = hand.die()
    load_die(phone, face, MAX_POWER if face is None else GENTLE)
    if face is None:
        hand.slide((die, shifted(die, 170, 170)), lift=False)
        return hand.up, pace.THROW + MOMENT / 2
    return partial(hand.tap, die), pace.THROW + MOMENT * (face == 6)


def move(
    phone: Phone, camera: str, step: tuple[str, int, str]
) -> tuple[Callable[[], object], float]:
    position, face, name = step
    # With four players, as many pieces as there can be are on the board.
    position = position.replace(" y:", " g:28,45,yard,yard y:")[:-1] + "b:36,b2,yard,yard r"
    hand = open_game(phone, position, face, camera)
    seconds = pace.move_seconds(save_on(phone).table.game.move_named(name))
    if step is WINNING:
        seconds += pace.WIN - MOMENT
    elif step is not WALK and "x" not in name:
        seconds += MOMENT - pace.STEP
    return partial(hand.tap, middle_of(phone.move(name))), seconds


def animations(phone: Phone, camera: str) -> Iterator[Figure]:
    throws = {"a throw": 3, "six": 6, "off": None}
    moves = {"a walk": WALK, **MOVES, "win": WINNING}
    cases = {name: partial(throw, phone, camera, face) for name, face in throws.items()}
    cases |= {name: partial(move, phone, camera, step) for name, step in moves.items()}
    for name, prepare in cases.items():
        rates = []
        for _ in range(RUNS):
            action, seconds = prepare()
            rates.append(rate_after_tap(traced(phone, SLOWEST, action, seconds + 1), seconds))
        what = f"{name}, {camera.lower()}, at {SLOWEST}x: frames a second"
        yield Figure(what, statistics.median(rates), least=58)


def camera_moves(phone: Phone) -> Iterator[Figure]:
    """The browser makes the fingers' moves itself, one for each frame."""
    for name in ("orbiting", "pinching"):
        x, y = open_game(phone, CROWDED, camera=CAMERAS[1]).at(13, 13)
        if name == "orbiting":
            method, gesture = "Scroll", {"x": x, "y": y, "xDistance": -280, "speed": 100}
        else:
            method, gesture = "Pinch", {"x": 180, "y": y - 90, "scaleFactor": 2.5}
            gesture["relativeSpeed"] = 50
        call = f"Input.synthesize{method}Gesture", gesture | {"gestureSourceType": "touch"}
        trace = traced(phone, SLOWDOWN, partial(phone.devtools.send, *call), 0)
        lifted = handled_times(trace, "pointerup")[0]
        frames = [it for it in frame_times(trace) if it < lifted]
        rate = (len(frames) - 1) / (frames[-1] - frames[0])
        yield Figure(f"{name}, at {SLOWDOWN}x: frames a second", rate, least=55)


def whole_turn(phone: Phone) -> Iterator[Figure]:
    """A throw, half a second to choose, a walk, and the die's way to the next player."""

    def busy_seconds() -> float:
        metrics = phone.devtools.send("Performance.getMetrics")["metrics"]
        return next(it["value"] for it in metrics if it["name"] == "TaskDuration")

    phone.devtools.send("Performance.enable")
    shares = []
    for _ in range(RUNS):
        hand = open_game(phone, WALKS)
        die, piece = hand.die(), hand.square(1)
        throttle(phone)
        began, before = time.perf_counter(), busy_seconds()
        hand.tap(die)
        phone.page.wait_for_timeout(1000 * (pace.THROW + 0.8))
        hand.ready().tap(piece)
        phone.page.wait_for_timeout(1000 * (6 * pace.STEP + 0.4))
        shares.append(100 * (busy_seconds() - before) / (time.perf_counter() - began))
        phone.shows(version=2)
    yield Figure(
        f"main thread busy in a turn, at {SLOWDOWN}x, %", statistics.median(shares), most=30
    )


def touches(phone: Phone) -> Iterator[Figure]:
    hand = open_game(phone, CROWDED, die=4)
    spots = [hand.square(name) for name in (7, 15, 24, 3)] * 10

    def touch_each() -> None:
        for spot in spots:
            hand.down(shifted(spot, 3, 3))
            phone.page.wait_for_timeout(150)
            hand.cancel()
            phone.page.wait_for_timeout(150)

    trace = traced(phone, SLOWDOWN, touch_each, 0)
    frames = frame_times(trace)
    touched = sorted(
        it["ts"] / 1e6
        for it in trace
        if it["name"] == "InputLatency::TouchStart" and it["ph"] == "b"
    )
    waits = sorted(
        1000 * (next(it for it in frames if it > handled) - began)
        for began, handled in zip(touched, handled_times(trace, "pointerdown"), strict=True)
    )
    what = f"from a touch to its highlight, at {SLOWDOWN}x"
    yield Figure(f"{what}, median, ms", statistics.median(waits))
    yield Figure(f"{what}, p95, ms", waits[math.ceil(0.95 * len(waits)) - 1], most=50)
    phone.page.wait_for_timeout(500)
    at_rest = frame_times(traced(phone, 1, lambda: None, 3))
    yield Figure("frames in three seconds at rest", len(at_rest), most=0)


def leaks(phone: Phone) -> Iterator[Figure]:
    """The first games fill the caches, so growth is counted over the three after them."""
    counts = []
    for _ in range(5):
        hand = open_game(phone, LAST_STEP, die=1)
        hand.tap(hand.square("r5"))
        expect(phone["result"]).to_be_visible()
        phone.page.wait_for_timeout(3000)
        expect(phone["bubble"]).to_have_count(0)
        in_python = in_pyodide(phone, _PROXIES)
        # One collection leaves some of the last game's nodes for the next.
        for _ in range(2):
            phone.devtools.send("HeapProfiler.collectGarbage")
        in_page = phone.devtools.send("Memory.getDOMCounters")
        counts.append([in_page["nodes"], in_page["jsEventListeners"], *in_python])
    names = "elements", "listeners", "proxies of the page's objects", "callbacks"
    for name, before, after in zip(names, counts[1], counts[-1], strict=True):
        yield Figure(f"growth over three games: {name}", after - before, most=0)


PARTS: dict[str, Callable[[Phone], Iterator[Figure]]] = {
    "above": lambda phone: animations(phone, CAMERAS[0]),
    "tilted": lambda phone: animations(phone, CAMERAS[1]),
    "camera": camera_moves,
    "turn": whole_turn,
    "touch": touches,
    "leaks": leaks,
}


def measure(parts: list[str]) -> Iterator[Figure]:
    # The throw tip's own animation would be counted as frames of whatever was being measured.
    tips_seen = {"ludo.tips": json.dumps({"throw": True})}
    with phone_and_server(settings={"auto": False}, storage=tips_seen) as (phone, _):
        for part in parts:
            yield from PARTS[part](phone)
        yield Figure("the machine's load average", os.getloadavg()[0])


if __name__ == "__main__":
    sys.exit(report(measure(sys.argv[1:] or list(PARTS))))
