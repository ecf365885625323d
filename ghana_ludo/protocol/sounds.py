"""A sound, as the page plays it. Nothing is recorded: every sound is a few swept tones."""

from typing import Final, Literal, NamedTuple


class Tone(NamedTuple):
    #: Seconds after the cue, and until it has died away.
    delay: float
    seconds: float
    #: It sweeps from one pitch to the other.
    hertz: float
    to_hertz: float
    volume: float
    wave: Literal["sine", "square", "triangle"] = "triangle"


CHIME: Final = (Tone(0, 0.4, 660, 660, 0.15, "sine"), Tone(0.12, 0.4, 880, 880, 0.15, "sine"))
