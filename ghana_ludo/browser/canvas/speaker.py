"""Plays the sounds with Web Audio, and buzzes."""

from typing import Any

import js

from ghana_ludo.browser import page
from ghana_ludo.browser.canvas.sounds import BUZZES, TONES


class Speaker:
    def __init__(self) -> None:
        self.sound = self.vibration = False
        self._audio: Any = None

    def play(self, cue: str) -> None:
        # Browsers refuse both, noisily, until the page has been touched.
        activation = getattr(js.navigator, "userActivation", None)
        if js.document.hidden or (activation and not activation.hasBeenActive):
            return
        if self.vibration and cue in BUZZES and hasattr(js.navigator, "vibrate"):
            js.navigator.vibrate(page.plain(BUZZES[cue]))
        self.wake()
        # Tones given to a sleeping context would all sound at once when it woke.
        if self.sound and self._audio and self._audio.state == "running":
            self._sound(cue)

    def wake(self) -> None:
        """Safari allows this only in answer to a touch."""
        if self.sound and hasattr(js, "AudioContext"):
            self._audio = self._audio or js.AudioContext.new()
            if self._audio.state != "running":
                self._audio.resume()

    def rest(self) -> None:
        """An open context keeps the phone's audio hardware awake."""
        if self._audio:
            self._audio.close()
            self._audio = None

    def _sound(self, cue: str) -> None:
        audio = self._audio
        now, out = audio.currentTime, audio.destination
        for tone in TONES[cue]:
            start, end = now + tone.delay, now + tone.delay + tone.seconds
            source, level = audio.createOscillator(), audio.createGain()
            source.type = tone.wave
            for knob, first, last in (
                (source.frequency, tone.hertz, tone.to_hertz),
                (level.gain, tone.volume, 0.001),
            ):
                knob.setValueAtTime(first, start)
                knob.exponentialRampToValueAtTime(last, end)
            source.connect(level).connect(out)
            source.start(start)
            source.stop(end)
