"""What a player may choose to be: an avatar, a name and a colour."""

from typing import Final, TypedDict

from ghana_ludo.engine import Colour

#: Women and men in turn, so that a table of defaults is mixed.
AVATARS: Final = (
    *("ama", "kofi", "akosua", "kwame", "abena", "yaw"),
    *("efua", "ebo", "adzo", "komla", "awabu", "fusheini"),
)
#: The name of a player who has not chosen one.
AVATAR_NAMES: Final = {avatar: avatar.title() for avatar in AVATARS}
NAME_LENGTH: Final = 20
#: Of a club or a cup.
GROUP_NAME_LENGTH: Final = 40
#: Unicode's isolates, which no name may hold. In a view's sentences they stand round each name.
NAME_START: Final = "\u2068"
NAME_END: Final = "\u2069"
#: The order in which seats are offered: the second player sits opposite the first.
SEAT_ORDER: Final[tuple[Colour, ...]] = ("r", "y", "g", "b")


class PlayerChoice(TypedDict):
    """A player of a game on one device."""

    name: str
    avatar: str
    colour: Colour
    #: "person", a computer's strength, or the avatar of one of the twelve opponents.
    who: str


def isolated(name: str) -> str:
    """For a sentence, so that the name's direction of writing turns nothing round it.

    A club's or a cup's name that holds a player's is left as it is, since marks don't nest.
    """
    return name if NAME_START in name else f"{NAME_START}{name}{NAME_END}"
