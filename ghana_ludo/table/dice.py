"""Dice that anyone can check afterwards. docs/fair-dice.md gives the scheme."""

import hashlib
import hmac
from collections.abc import Sequence
from itertools import count
from typing import Final, NamedTuple

from ghana_ludo.engine import Colour
from ghana_ludo.protocol.commands import DANGER

SCHEME: Final = "ghana-ludo-dice-1"
SECRET_BYTES: Final = 32


def off_board_percent(power: int) -> int:
    return 2 * max(0, power - DANGER)


class Dice(NamedTuple):
    """A table's dice between two throws."""

    code: str
    #: In hexadecimal. Nobody may see it until the game ends.
    secret: str
    throws: int = 0
    #: A running hash of the players' values so far, so that a throw's cost never grows.
    values: str = "0" * 64

    def __repr__(self) -> str:
        # Tracebacks and logs print values; the secret must be in neither.
        return f"Dice({self.code!r}, throws={self.throws})"

    @property
    def commitment(self) -> str:
        """The secret's hash, shown before the first throw."""
        return hashlib.sha256(bytes.fromhex(self.secret)).hexdigest()

    def throw(self, value: str, power: int) -> tuple["Dice", int | None]:
        """The dice afterwards, and the face, or None if the die left the board.

        A throw that the computer makes has an empty value.
        """
        values = hashlib.sha256(f"{self.values}:{value}".encode()).hexdigest()
        dice = Dice(self.code, self.secret, self.throws + 1, values)
        risk = off_board_percent(power)
        if risk and dice.draw("off", 100) < risk:
            return dice, None
        return dice, dice.draw("face", 6) + 1

    def first(self, colours: Sequence[Colour]) -> Colour:
        """Who starts, of these colours in the order r g y b."""
        return colours[Dice(self.code, self.secret).draw("first", len(colours))]

    def draw(self, label: str, sides: int) -> int:
        """A number below `sides`, each as likely as the next."""
        fair = 256 - 256 % sides
        for attempt in count():
            for byte in self.digest(label, attempt):
                if byte < fair:
                    return byte % sides
        raise AssertionError("count() never ends")

    def digest(self, label: str, attempt: int = 0) -> bytes:
        message = f"{SCHEME}:{self.code}:{self.throws}:{self.values}:{label}:{attempt}"
        return hmac.digest(bytes.fromhex(self.secret), message.encode(), "sha256")
