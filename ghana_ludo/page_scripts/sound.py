"""The page's one AudioContext, which plays the turn's chime and the table's sounds."""

from collections.abc import Sequence
from contextlib import suppress
from typing import Final, Literal, NamedTuple

from ghana_ludo.page_scripts.dom import AudioContext, navigator, window
from ghana_ludo.page_scripts.effects import in_background, listen
from ghana_ludo.page_scripts.store import read, write
from ghana_ludo.protocol.store.key import Key
from ghana_ludo.protocol.store.page import SETTINGS
from ghana_ludo.protocol.store.table import VIEW


class Tone(NamedTuple):
    """Nothing is recorded: every sound is a few swept tones."""

    #: Seconds after the cue, and until it has died away.
    delay: float
    seconds: float
    #: It sweeps from one pitch to the other.
    hertz: float
    to_hertz: float
    volume: float
    wave: Literal["sine", "square", "triangle"] = "triangle"


CHIME: Final = (Tone(0, 0.4, 660, 660, 0.15, "sine"), Tone(0.12, 0.4, 880, 880, 0.15, "sine"))
#: Empty until the first tap.
AUDIO: Final = Key[list[AudioContext]]("audio", [])


def is_wanted() -> bool:
    """Away from a table it is suspended, since a running one keeps the audio hardware awake."""
    return read(SETTINGS)["sound"] and read(VIEW) is not None


def settle() -> None:
    for audio in read(AUDIO):
        in_background(audio.resume() if is_wanted() else audio.suspend())


def start_on_a_tap() -> None:
    """Safari starts a context only during a tap, which may come pages before the game does."""

    async def tapped() -> None:
        resting = is_wanted() and any(it.state != "running" for it in read(AUDIO))
        if resting or (read(SETTINGS)["sound"] and not read(AUDIO)):
            with suppress(Exception):
                write(AUDIO, read(AUDIO) or [AudioContext.new()])
                await read(AUDIO)[0].resume()
                settle()

    for event in ("touchend", "click", "keydown"):
        listen(window, event, tapped)


def chime() -> None:
    """Calls a player who is looking elsewhere. Its notes wait for a context that is resuming."""
    play(CHIME, [60], "suspended")


def play(tones: Sequence[Tone], buzz: Sequence[int], or_while: str = "") -> None:
    """As far as the settings allow. Tones given to a context at rest would all sound together."""
    # Browsers refuse vibration, noisily, until the page has been touched.
    touched = not hasattr(navigator, "userActivation") or navigator.userActivation.hasBeenActive
    if buzz and touched and read(SETTINGS)["vibration"] and hasattr(navigator, "vibrate"):
        navigator.vibrate(buzz)
    for audio in read(AUDIO):
        if read(SETTINGS)["sound"] and audio.state in ("running", or_while):
            for tone in tones:
                _schedule(audio, tone)


def _schedule(audio: AudioContext, tone: Tone) -> None:
    start = audio.currentTime + tone.delay
    end, source, level = start + tone.seconds, audio.createOscillator(), audio.createGain()
    source.type = tone.wave
    source.frequency.setValueAtTime(tone.hertz, start)
    source.frequency.exponentialRampToValueAtTime(tone.to_hertz, end)
    level.gain.setValueAtTime(tone.volume, start)
    level.gain.exponentialRampToValueAtTime(0.001, end)
    source.connect(level).connect(audio.destination)
    source.start(start)
    source.stop(end)
