"""A card to share, and the key that its sheet uses."""

from typing import Any, Final, NotRequired, TypedDict

from ghana_ludo.protocol.review import Band
from ghana_ludo.protocol.store.key import Key

#: A POST answers with {"url": the link of a table of its guest's}. Its query is a `table_query`,
#: with the code of the game that is shared as `game`.
PLAY_ME: Final = "/play-me"


class CardRow(TypedDict):
    #: From 1; 0 for none.
    place: int
    colour: str
    avatar: str
    name: str
    note: str


class Card(TypedDict):
    title: str
    #: The small line under the title, and those at the foot.
    about: str
    lines: list[str]
    #: A first row that has place 1 is also drawn large.
    rows: list[CardRow]
    #: A review's chart.
    bands: NotRequired[list[Band]]


class Sharing(TypedDict, total=False):
    """Empty until the picture has been drawn."""

    #: A File with an `address`.
    picture: Any
    alt: str
    message: str


#: Set while the share sheet is open.
SHARING: Final = Key[Sharing | None]("sharing", None)
