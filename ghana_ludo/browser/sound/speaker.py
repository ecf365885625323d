"""Plays the table's sounds on the page's AudioContext, and vibrates."""

from typing import Any

import js

from ghana_ludo.browser import page
from ghana_ludo.browser.sound.tones import BUZZES, TONES, Tone
from ghana_ludo.protocol.store.loading import AUDIO
from ghana_ludo.protocol.store.page import SETTINGS


def play(cue: str) -> None:
    """As far as the player's settings allow."""
    # Browsers refuse both, noisily, until the page has been touched.
    activation = getattr(js.navigator, "userActivation", None)
    if js.document.hidden or (activation and not activation.hasBeenActive):
        return
    settings, audio = page.read(SETTINGS), getattr(js.ludo, AUDIO.name)
    if settings["vibration"] and cue in BUZZES and hasattr(js.navigator, "vibrate"):
        js.navigator.vibrate(page.plain(BUZZES[cue]))
    # Tones given to a suspended context would all sound at once when it resumed.
    if settings["sound"] and audio and audio.state == "running":
        now, out = audio.currentTime, audio.destination
        for tone in TONES[cue]:
            _schedule(audio, tone, now + tone.delay).connect(out)


def _schedule(audio: Any, tone: Tone, start: float) -> Any:
    end = start + tone.seconds
    source, level = audio.createOscillator(), audio.createGain()
    source.type = tone.wave
    for parameter, first, last in (
        (source.frequency, tone.hertz, tone.to_hertz),
        (level.gain, tone.volume, 0.001),
    ):
        parameter.setValueAtTime(first, start)
        parameter.exponentialRampToValueAtTime(last, end)
    source.start(start)
    source.stop(end)
    return source.connect(level)
