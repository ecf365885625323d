"""Where the page starts browser Python."""

from ghana_ludo.browser.afterwards.dice_check import DiceCheck
from ghana_ludo.browser.afterwards.screening import Screening
from ghana_ludo.browser.afterwards.shelf import Shelf
from ghana_ludo.browser.canvas.stage import Stage
from ghana_ludo.browser.device import Device


def start() -> None:
    """Each part watches the store, and wakes when the page has work for it."""
    Stage().attend()
    Device().attend()
    shelf = Shelf()
    DiceCheck(shelf).attend()
    Screening(shelf).attend()
