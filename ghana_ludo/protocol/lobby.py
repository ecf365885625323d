"""What the server sends to the pages that are not a table."""

from typing import Final, Literal, TypedDict

#: Answers over plain HTTP whether the guest cookie came with the request: {"cookie": true}.
CONNECTION_CHECK: Final = "/connection-check"
#: A POST answers with {"url": the link of a table of its guest's}. Its query is a `table_query`,
#: with the code of the game that is shared as `game`.
PLAY_ME: Final = "/play-me"
COOKIES_BLOCKED: Final = (
    "This browser blocks cookies, so it would lose its seat. To play online, allow cookies for "
    "this site and reload, or open the link in another browser."
)
#: An address's query gives the number of the page of each of these that is shown.
PagedList = Literal["games", "rivals", "honours"]
TOO_MANY_TABS: Final = "Too many tabs of Ghana Ludo are open. Close some."


class GameLine(TypedDict):
    code: str
    #: The other players' names.
    title: str
    note: str
    #: Empty for house rules that are no level.
    level: str
    #: "full" or "short"; empty for house rules that are neither.
    length: str
    partners: bool
    #: When it ended for this guest, in seconds since 1970; 0 for an open game.
    date: float
    #: Whether it waits for this guest; of a finished game, that or whether this guest won.
    mine: bool
    avatars: list[str]


class Page(TypedDict):
    """Which part of a long list is shown."""

    #: From 0.
    number: int
    more: bool


class Rival(TypedDict):
    """Somebody with whom this guest has finished a game among friends."""

    #: For /new?rival=KEY and `remove_rival`. It is of use to this guest alone.
    key: str
    name: str
    avatar: str
    #: This guest's wins and losses against them.
    won: int
    lost: int
    #: The code of a waiting table to which they have invited this guest; empty if there is none.
    code: str
    #: The same, of a table to which this guest has invited them.
    asked: str
    #: Whether the two sit at a table that has not ended.
    playing: bool


class AvoidedPlayer(TypedDict):
    """A stranger with whom this guest has asked not to be matched."""

    #: For `stop_avoiding`. It is of use to this guest alone.
    key: str
    #: As they appeared at the table.
    avatar: str
    #: When the guest asked, in seconds since 1970.
    date: float


class Contact(TypedDict):
    """How to reach the site's host. Both are empty if the host has not said."""

    text: str
    #: A mailto: or https: address, if the text is one.
    link: str


class Wins(TypedDict):
    level: str
    won: int
    played: int


class Link(TypedDict):
    url: str
    #: A data: URI of an SVG.
    qr: str


class Call(TypedDict):
    """Word of a table that needs the guest. All are empty while none does."""

    code: str
    #: The code of the cup or league whose match it is.
    cup: str
    #: Whether the guest would lose by staying away.
    urgent: bool
    text: str
    #: How long the guest had left to come to a cup's match when this was sent; otherwise 0.
    seconds: int


class Notice(TypedDict):
    #: Greater each time, so that the same words twice are shown twice.
    number: int
    text: str


class TicketView(TypedDict):
    #: Empty when this tab is in no queue.
    level: str
    size: int
    length: str
    #: The number in this queue, this guest included.
    waiting: int
    #: How long the guest had waited when this was sent.
    seconds: int
    #: The words on a button that accepts another game at this level; empty if none is offered.
    offer: str
    #: Whether the guest has accepted it, and waits for others to.
    offer_accepted: bool


class LinkLine(TypedDict):
    """A row that leads to a club, a cup or a club's table."""

    path: str
    title: str
    note: str
    #: Whether it waits for this guest.
    mine: bool
    #: Whether it is worth a place on the home page.
    lively: bool
