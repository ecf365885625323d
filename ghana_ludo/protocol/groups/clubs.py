"""What the server sends to a club's page."""

from typing import Final, Literal, TypedDict

from ghana_ludo.protocol.lobby import LinkLine, Page
from ghana_ludo.protocol.rules_codec import RuleValues

MOST_MEMBERS: Final = 200


class MemberView(TypedDict):
    key: str
    name: str
    avatar: str
    founder: bool


class MoveView(TypedDict):
    """A member's record that the founder has joined to a new member."""

    #: The old member's.
    key: str
    text: str


class Honour(TypedDict):
    #: Like "March 2027", or the name of a cup.
    title: str
    kind: Literal["month", "cup", "league"]
    name: str
    avatar: str


class ClubView(TypedDict):
    code: str
    spaced_code: str
    name: str
    founder: str
    size: int
    rules: RuleValues
    #: Each is empty for house rules that match none.
    level: str
    length: str
    #: The viewer's key among the members; empty for a visitor, who is sent nothing more.
    me: str
    is_founder: bool
    #: Whether the viewer has taken the club over, and has yet to be told.
    new_founder: bool
    #: Those whom the founder has removed. Nobody else is sent them.
    removed: list[MemberView]
    #: What stops a visitor from joining; empty if nothing does.
    closed: str
    #: The recent ones; for a member whose own record has moved, that one alone.
    moves: list[MoveView]


class ScoreView(TypedDict):
    key: str
    wins: int
    games: int
    kicks: int


class StandingsView(TypedDict):
    """Best first. Only members who have played are listed."""

    month: list[ScoreView]
    ever: list[ScoreView]


class Meetings(TypedDict):
    """Head to head: the games in which the viewer beat this member, and lost to them."""

    key: str
    month: list[int]
    ever: list[int]


class ClubLists(TypedDict):
    """What members alone are sent, as `Changes`."""

    members: list[MemberView]
    #: The keys of those who are here.
    here: list[str]
    club_games: list[LinkLine]
    standings: StandingsView
    meetings: list[Meetings]
    honours: list[Honour]
    honours_page: Page
