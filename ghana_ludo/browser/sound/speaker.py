"""Has the page play the table's sounds, and vibrate."""

from ghana_ludo.browser.page import js, plain
from ghana_ludo.browser.sound.tones import BUZZES, TONES


def play(cue: str) -> None:
    if not js.document.hidden:
        js.ludo.sound(plain(TONES[cue]), plain(BUZZES.get(cue, ())))
