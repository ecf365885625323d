"""The computer in Chromium: `python -m benchmarks.review`."""

import sys
import time
from collections.abc import Iterator
from pathlib import Path

from playwright.sync_api import expect

from benchmarks.parts.figure import Figure, report
from benchmarks.parts.throttled import in_pyodide, phone_and_server, throttle
from ghana_ludo.engine import LEVELS
from tests.harness.browser.tour import record_file
from tests.records.games import played

_DECISIONS = Path(__file__).with_name("decisions.py").read_text("utf-8")
_TIMED = """
import json
times = sorted(timed_game(Game.start(COLOURS, LEVELS["hard"]), 0, time.perf_counter)[1])
json.dumps([times[len(times) // 2], times[len(times) * 95 // 100]])
"""


def measure() -> Iterator[Figure]:
    games = [played(seed, ("regular",) * 4, LEVELS["hard"]) for seed in range(9)]
    record = sorted(games, key=lambda game: len(game.steps))[len(games) // 2]
    rolls = sum(step.verb == "rolls" for step in record.steps)
    with phone_and_server() as (phone, _):
        phone.open("/replay")
        expect(phone["record-file"]).to_be_enabled()
        phone["record-file"].set_input_files(record_file(record))
        phone.shows(renderer="canvas")
        began = time.perf_counter()
        phone.button("Review").click()
        phone["review"].wait_for()
        seconds = time.perf_counter() - began
        yield Figure(f"review of a four-player Hard game of {rolls} rolls, s", seconds, most=5)

        phone.open("/play")
        median, p95 = in_pyodide(throttle(phone.shows(renderer="canvas")), _DECISIONS + _TIMED)
        yield Figure("the master's decision at 4x throttle, median, ms", median)
        yield Figure("the master's decision at 4x throttle, p95, ms", p95, most=150)


if __name__ == "__main__":
    sys.exit(report(measure()))
