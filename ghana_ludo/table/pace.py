"""How long things take on screen, in seconds. The referee waits as long before it acts."""

from typing import Final

from ghana_ludo.engine import Move

THROW: Final = 0.65
STEP: Final = 0.14
#: A victim's flight, and the pause between the two kicks of a double kick.
KICK: Final = 0.5
BETWEEN_KICKS: Final = 0.1
#: After a pass or a departure: time to take it in.
BEAT: Final = 0.8
#: Before the computer picks up the die, or a piece.
BREATH: Final = 0.45
#: From a throw that gives no move until the computer's next one.
EMPTY_ROLL: Final = 0.85
#: How long the result waits for the winner's celebration.
WIN: Final = 2.4
#: What each setting of the animation speed multiplies all of these by, and what hurrying does.
SPEEDS: Final = {"slow": 1.4, "normal": 1.0, "fast": 0.45}
HURRIED: Final = 0.25


def move_seconds(move: Move) -> float:
    steps = len(move.path) + 1 + (move.across is not None) * 2
    return STEP * steps + (0, KICK, KICK + BETWEEN_KICKS)[len(move.kicked_squares)]
