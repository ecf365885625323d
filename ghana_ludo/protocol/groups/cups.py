"""What a cup's or a league's page is sent. Players are numbered by their place in `players`."""

from collections.abc import Sequence
from typing import Final, Literal, NamedTuple, TypedDict

from ghana_ludo.protocol.rules_codec import RuleValues

FEWEST_PLAYERS: Final = 3
MOST_PLAYERS: Final = 128
MOST_IN_A_LEAGUE: Final = 20
TABLE_SIZES: Final = (2, 4)
#: Of a pasted list of names.
LONGEST_LIST: Final = 6000
LIST_TOO_LONG: Final = f"That list is too long. Paste {LONGEST_LIST:,} characters or fewer."
#: How long a league lasts if its organiser sets no end.
LEAGUE_DAYS: Final = 28
DRAW_SCHEME: Final = "ghana-ludo-draw-1"
#: In the place of a player's number.
NOBODY: Final = -1
#: The note of a match whose result the organiser entered.
ON_A_BOARD: Final = "Played on a board"

#: A league is a cup in which everybody plays everybody.
CupKind = Literal["cup", "league"]
CupStage = Literal["open", "running", "ended"]
#: A match with a player who has no phone is played on a real board.
MatchStage = Literal["later", "waiting", "playing", "board", "decided"]


def draw_tickets(secret: str, values: Sequence[str]) -> list[str]:
    """A text for each entry. The draw is in the order of their SHA-256."""
    return [f"{DRAW_SCHEME}:{secret}:{','.join(values)}:{place}" for place in range(len(values))]


class CupPlayer(TypedDict):
    #: What the organiser's requests name them by.
    key: str
    name: str
    avatar: str
    has_phone: bool


class CupView(TypedDict):
    """All that stays the same from the draw to the final."""

    code: str
    spaced_code: str
    name: str
    kind: CupKind
    stage: CupStage
    #: When a cup is to start, or a league to end, in seconds since 1970; 0 if that isn't set.
    date: int
    rules: RuleValues
    #: Each is empty for house rules that match none.
    level: str
    length: str
    table_size: int
    players: list[CupPlayer]
    commitment: str
    #: Empty until the draw. The values are those of the players drawn, in order of entry.
    secret: str
    values: list[str]
    drawn: list[int]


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
    #: What requests name it by.
    key: str
    #: Whether the organiser can say who won it, or change that.
    decidable: bool


class RoundView(TypedDict):
    title: str
    matches: list[MatchView]


class LeagueRow(TypedDict):
    player: int
    won: int
    played: int
    #: Kicks made, less kicks taken.
    kicks: int
    withdrawn: bool


class BracketView(TypedDict):
    rounds: list[RoundView]
    #: Those who have more to play; before the draw, all who will be in it.
    still_in: list[int]
    #: Who has the cup's page open. It is empty once the draw is made.
    here: list[int]
    #: What the organiser has done to players and matches, as sentences, oldest first.
    decisions: list[str]
    champion: int
    #: A league's, best first.
    standings: list[LeagueRow]


class CupLists(TypedDict):
    """What every viewer is sent, as `Changes`."""

    cup: CupView
    bracket: BracketView


class Fixture(TypedDict):
    """One that the viewer has yet to play."""

    key: str
    opponent: int
    #: Its table, once one of the two has set it.
    code: str
    stage: MatchStage
    note: str
    #: Whether it waits for the viewer.
    mine: bool


class MyCupView(TypedDict):
    """Where the viewer stands."""

    number: int
    organises: bool
    can_enter: bool
    #: Whether there is room for the organiser to enter somebody.
    can_add: bool
    can_delete: bool
    #: One sentence, or none.
    standing: str
    #: The table of the viewer's match, while it is waiting or playing.
    code: str
    stage: MatchStage
    arrived: bool
    #: Those whom the viewer plays in that match, or in one on a real board.
    opponents: list[int]
    fixtures: list[Fixture]
    #: When this was sent: left for that match's players to arrive, or else until the cup's date.
    seconds: int
    #: The id of the cup's club, for its members.
    club: str
