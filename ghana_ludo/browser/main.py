"""Where the page starts browser Python."""

import random
import traceback
from collections.abc import Callable

from ghana_ludo.browser import page
from ghana_ludo.browser.canvas.canvas_host import CanvasHost
from ghana_ludo.browser.local_game.host import LocalGameHost
from ghana_ludo.browser.page import js
from ghana_ludo.browser.replay.dice_check import DiceCheck
from ghana_ludo.browser.replay.record_source import RecordSource
from ghana_ludo.browser.replay.replay_controller import ReplayController


def start() -> None:
    """Each part watches the store, and acts when the page has work for it."""
    # Every start from a snapshot would otherwise draw the same numbers.
    random.seed()
    records = RecordSource()
    _start("The full table", lambda: CanvasHost().subscribe())
    _start("Playing on this device", lambda: LocalGameHost().subscribe())
    _start("The dice check", lambda: DiceCheck(records).subscribe())
    _start("Replay", lambda: ReplayController(records).subscribe())


def _start(name: str, part: Callable[[], None]) -> None:
    """A part that fails is reported, and the others still start."""
    try:
        part()
    except Exception:
        js.console.error(traceback.format_exc())
        page.notify(f"{name} could not start in this browser.")
