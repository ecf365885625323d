"""What the server sends to a cup's page. Players are numbered by their place in `players`."""

from collections.abc import Sequence
from typing import Final, Literal, NamedTuple, TypedDict

FEWEST_PLAYERS: Final = 3
MOST_PLAYERS: Final = 128
TABLE_SIZES: Final = (2, 4)
DRAW_SCHEME: Final = "ghana-ludo-draw-1"
#: In the place of a player's number.
NOBODY: Final = -1

CupStage = Literal["open", "running", "ended"]
MatchStage = Literal["later", "waiting", "playing", "decided"]


def draw_tickets(secret: str, values: Sequence[str]) -> list[str]:
    """A text for each entry. The draw is in the order of their SHA-256."""
    return [f"{DRAW_SCHEME}:{secret}:{','.join(values)}:{place}" for place in range(len(values))]


class CupPlayer(TypedDict):
    #: What the organiser's requests name them by.
    key: str
    name: str
    avatar: str


class CupView(TypedDict):
    """All that stays the same from the draw to the final."""

    code: str
    spaced_code: str
    name: str
    stage: CupStage
    level: str
    length: str
    table_size: int
    players: list[CupPlayer]
    commitment: str
    #: Empty until the draw. The values are those of the players drawn, in order of entry.
    secret: str
    values: list[str]


class MatchView(NamedTuple):
    #: NOBODY for one that is not yet known.
    players: list[int]
    winner: int
    stage: MatchStage
    #: Its table, if there is a game to watch or a wait to extend.
    code: str
    note: str
    #: For each player, a word if they have dropped out here. Empty if none has.
    marks: list[str]


class RoundView(TypedDict):
    title: str
    matches: list[MatchView]


class BracketView(TypedDict):
    rounds: list[RoundView]
    #: Those who have more to play; before the draw, all who will be in it.
    still_in: list[int]
    #: Who has the cup's page open. It is empty once the draw is made.
    here: list[int]
    #: What the organiser has done to players and matches, as sentences, oldest first.
    decisions: list[str]
    champion: int


class MyCupView(TypedDict):
    """Where the viewer stands."""

    number: int
    organises: bool
    can_enter: bool
    can_delete: bool
    #: One sentence, or none.
    standing: str
    #: The table of the viewer's match, while it is waiting or playing.
    code: str
    stage: MatchStage
    arrived: bool
    #: Left for that match's players to arrive, when this was sent.
    seconds: int
    #: The id of the cup's club, for its members.
    club: str
