"""Who sits at a table, and what they may be called."""

import unicodedata
from collections.abc import Collection
from typing import Final, NamedTuple

from ghana_ludo.computer import Strength
from ghana_ludo.engine import Colour
from ghana_ludo.table.refusal import Refusal

#: Women and men in turn, so that a table of defaults is mixed.
AVATARS: Final = (
    *("ama", "kofi", "akosua", "kwame", "abena", "yaw"),
    *("efua", "ebo", "adzo", "komla", "awabu", "fusheini"),
)
NAME_LENGTH: Final = 20
#: The order in which seats are offered: the second player sits opposite the first.
SEAT_ORDER: Final[tuple[Colour, ...]] = ("r", "y", "g", "b")
OPPOSITE: Final[dict[Colour, Colour]] = {"r": "y", "y": "r", "g": "b", "b": "g"}

# These would break a line, or turn round the sentence that the name stands in.
_FORBIDDEN_CATEGORIES: Final = ("Cc", "Cs", "Zl", "Zp")
_BIDI_CONTROLS: Final = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
# Letters and symbols by category, but drawn as nothing.
_FILLERS: Final = "\u115f\u1160\u2800\u3164\uffa0"


class Seat(NamedTuple):
    colour: Colour
    name: str
    avatar: str
    #: Whose seat it is; empty for a computer. It never leaves the host.
    guest: str = ""
    computer: Strength | None = None
    autoplay: bool = False
    #: Turns in a row that ran out.
    misses: int = 0
    #: Games won by this seat in this run of rematches, the present one included.
    wins: int = 0
    #: Not yet at a quick match's table, or gone from any table.
    away: bool = False

    @property
    def played_by(self) -> Strength | None:
        """The strength at which the computer plays this seat now, if it does."""
        return self.computer or ("regular" if self.autoplay else None)


def checked_name(typed: str) -> str:
    """The name as typed, less the space round it."""
    name = typed.strip()
    if len(name) > NAME_LENGTH:
        raise Refusal(f"That name is too long. Use {NAME_LENGTH} characters or fewer.")
    categories = [unicodedata.category(letter) for letter in name]
    if any(kind in _FORBIDDEN_CATEGORIES for kind in categories) or any(
        letter in _BIDI_CONTROLS for letter in name
    ):
        raise Refusal("That name has a character that cannot be shown. Please type it again.")
    # An emoji newer than this Python is unassigned (Cn), and shows all the same.
    if not any(
        (kind[0] in "LNPS" or kind == "Cn") and letter not in _FILLERS
        for letter, kind in zip(name, categories, strict=True)
    ):
        raise Refusal("Please type a name.")
    return name


def checked_avatar(avatar: str) -> str:
    if avatar not in AVATARS:
        raise Refusal("Please pick one of the twelve portraits.")
    return avatar


def unused_avatar(seats: Collection[Seat]) -> str:
    used = [seat.avatar for seat in seats]
    return next(avatar for avatar in AVATARS if avatar not in used)
