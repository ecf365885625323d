"""How long things take on screen, in seconds. The referee waits as long before it acts."""

from typing import Final

from ghana_ludo.engine import Move

THROW: Final = 0.9
STEP: Final = 0.14
KICK: Final = 0.6
#: After the die has settled: time to read it, and to pass on a lone move.
BEAT: Final = 0.8
#: Before the computer picks up the die.
BREATH: Final = 0.45
#: What each setting of the animation speed multiplies all of these by.
SPEEDS: Final = {"slow": 1.4, "normal": 1.0, "fast": 0.45}


def move_seconds(move: Move) -> float:
    steps = len(move.path) + 1 + (move.across is not None) * 2
    return STEP * steps + KICK * len(move.kicked_squares)
