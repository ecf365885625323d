"""What a thrower sends with a throw: its power, and a random value."""

from typing import Final

MAX_POWER: Final = 100
#: A throw with more power than this can leave the board.
DANGER: Final = 70
#: The power of a tap, and of the computer's throws.
GENTLE: Final = 35
#: A value is this many lower-case hexadecimal digits.
VALUE_DIGITS: Final = 16
