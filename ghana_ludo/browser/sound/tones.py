"""What each moment sounds and feels like."""

from typing import Final

from ghana_ludo.protocol.sounds import Tone


def _knock(hertz: float, volume: float, delay: float = 0) -> tuple[Tone, ...]:
    """Something hard on wood: a click, and the board's hollow note."""
    return (
        Tone(delay, 0.02, hertz * 4.3, hertz * 2, volume / 3, "square"),
        Tone(delay, 0.08, hertz, hertz * 0.6, volume),
    )


def _clink(volume: float, delay: float = 0) -> tuple[Tone, ...]:
    """The die on the glass: a short, high ring over a tap."""
    return (
        Tone(delay, 0.06, 3300 + 2000 * delay, 3150, volume / 2, "sine"),
        Tone(delay, 0.035, 1250, 620, volume),
    )


def _tune(*hertz: float, beat: float, volume: float = 0.16) -> tuple[Tone, ...]:
    return tuple(Tone(n * beat, 0.32, note, note, volume) for n, note in enumerate(hertz))


TONES: Final[dict[str, tuple[Tone, ...]]] = {
    "throw": tuple(Tone(0.035 * n, 0.03, 2100 - 300 * n, 900, 0.05, "square") for n in range(3)),
    "bounce": _clink(0.2),
    "rattle": (*_clink(0.14), *_clink(0.09, 0.11), *_clink(0.06, 0.18), *_clink(0.04, 0.225)),
    "six": _tune(784, 1175, beat=0.08),
    "off": (Tone(0, 0.35, 900, 160, 0.16, "sine"), *_knock(230, 0.3, 0.36)),
    "step": (Tone(0, 0.05, 700, 420, 0.16),),
    "land": _knock(400, 0.26),
    "out": (Tone(0, 0.14, 380, 900, 0.2),),
    "kick": (
        *_knock(260, 0.5),
        Tone(0, 0.2, 150, 55, 0.5, "sine"),
        Tone(0.04, 0.45, 1500, 320, 0.1, "sine"),
    ),
    "home": _tune(523, 659, 784, 1047, beat=0.07),
    "win": _tune(523, 659, 784, 1047, 784, 1047, 1319, beat=0.13, volume=0.2),
}

#: Milliseconds on, off, on.
BUZZES: Final[dict[str, tuple[int, ...]]] = {
    "kick": (70, 40, 30),
    "off": (120,),
    "six": (20, 50, 20),
    "home": (30,),
    "win": (60, 60, 60, 60, 160),
}
