"""Who sits at a table, and what they may be called."""

import unicodedata
from collections.abc import Collection, Iterable, Sequence
from typing import Final, NamedTuple

from ghana_ludo.engine import COLOURS, Colour
from ghana_ludo.engine.board import INDEX, PARTNER
from ghana_ludo.engine.steps import Departure
from ghana_ludo.protocol.players import (
    AVATARS,
    GROUP_NAME_LENGTH,
    NAME_END,
    NAME_LENGTH,
    NAME_START,
)
from ghana_ludo.protocol.refusal import Refusal

# These would break a line, or turn round the sentence that the name stands in.
_FORBIDDEN_CATEGORIES: Final = ("Cc", "Cs", "Zl", "Zp")
_BIDI_CONTROLS: Final = "\u202a\u202b\u202c\u202d\u202e\u2066\u2067\u2068\u2069"
# Letters and symbols by category, but drawn as nothing.
_FILLERS: Final = "\u115f\u1160\u2800\u3164\uffa0\U00013441\U00013442\U0001d159"
# An emoji newer than this Python is unassigned, and shows all the same.
_EMOJI_BLOCKS: Final = range(0x1F000, 0x1FB00)


class Seat(NamedTuple):
    colour: Colour
    name: str
    avatar: str
    #: Whose seat it is; empty for a computer. It never leaves the host.
    guest: str = ""
    #: One of ladder.characters.COMPUTERS. Online it is always a strength.
    computer: str | None = None
    autoplay: bool = False
    #: Turns in a row that ran out.
    misses: int = 0
    #: Games won by this seat in this run of rematches, the present one included.
    wins: int = 0
    #: Not yet at a quick match's table, or gone from any table.
    away: bool = False
    departure: Departure | None = None
    #: Whether the player in the partner's seat plays this colour too.
    by_partner: bool = False
    #: At a slow table: whether the referee takes the steps with no choice while they are away.
    auto_roll: bool = False
    #: In a quick match: since when its player has been disconnected, if a turn has found them so.
    offline_since: float | None = None
    #: While a rematch is offered: how many roll calls in a row its player has missed.
    roll_calls: int = 0
    #: Who had it until somebody on a new phone was given it, oldest first. Each can take it back.
    earlier_guests: tuple[str, ...] = ()

    @property
    def named_by(self) -> str:
        """The guest whose name it bears."""
        return self.earlier_guests[0] if self.earlier_guests else self.guest

    @property
    def played_by(self) -> str | None:
        """The computer that plays this seat now, if one does."""
        return self.computer or ("regular" if self.autoplay else None)

    def has_name(self, name: str) -> bool:
        return self.name.casefold() == name.casefold()


def checked_name(typed: str, longest: int = NAME_LENGTH) -> str:
    """The name as typed, less the space round it."""
    name = typed.strip()
    if len(name) > longest:
        raise Refusal(f"That name is too long. Use {longest} characters or fewer.")
    categories = [unicodedata.category(letter) for letter in name]
    if any(kind in _FORBIDDEN_CATEGORIES for kind in categories) or any(
        letter in _BIDI_CONTROLS for letter in name
    ):
        raise Refusal("That name has a character that cannot be shown. Please type it again.")
    if not any(
        (kind[0] in "LNPS" or ord(letter) in _EMOJI_BLOCKS) and letter not in _FILLERS
        for letter, kind in zip(name, categories, strict=True)
    ):
        raise Refusal("Please type a name.")
    return name


def checked_group_name(typed: str) -> str:
    """It may be typed over a default name, which isolates a player's."""
    return checked_name(typed.replace(NAME_START, "").replace(NAME_END, ""), GROUP_NAME_LENGTH)


def checked_avatar(avatar: str) -> str:
    if avatar not in AVATARS:
        raise Refusal("Please pick one of the twelve avatars.")
    return avatar


def unused_avatar(seats: Collection[Seat]) -> str:
    """One that no seat has, as its avatar or as its name."""
    used = {word for seat in seats for word in (seat.avatar, seat.name.casefold())}
    return next(avatar for avatar in AVATARS if avatar not in used)


def in_order(seats: Iterable[Seat]) -> tuple[Seat, ...]:
    return tuple(sorted(seats, key=lambda seat: INDEX[seat.colour]))


def has_both_sides(seats: Iterable[Seat]) -> bool:
    return len({INDEX[seat.colour] % 2 for seat in seats}) == 2


def on_opposite_sides(seats: Sequence[Seat]) -> tuple[Seat, ...]:
    """One seat or two. If two are partners, the second moves on by one colour."""
    if len(seats) < 2 or has_both_sides(seats):
        return in_order(seats)
    first, second = seats
    return in_order([first, second._replace(colour=COLOURS[(INDEX[first.colour] + 1) % 4])])


def with_second_colours(seats: Collection[Seat]) -> tuple[Seat, ...]:
    """Under partners, whoever has no partner plays both colours of the side."""
    taken = {seat.colour for seat in seats}
    alone = [seat for seat in seats if PARTNER[seat.colour] not in taken]
    second = [Seat(PARTNER[it.colour], it.name, it.avatar, by_partner=True) for it in alone]
    return in_order([*seats, *second])
