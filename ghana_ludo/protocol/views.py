"""What a table's host sends to a screen."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple, TypedDict

from ghana_ludo.engine import Colour
from ghana_ludo.protocol.cues import Moment
from ghana_ludo.protocol.events import Event
from ghana_ludo.protocol.rules_codec import RuleValues
from ghana_ludo.protocol.talk.phrases import Mood

Status = Literal["waiting", "playing", "paused", "finished", "cancelled"]
Kind = Literal["device", "friends", "slow", "quick", "cup", "league", "slow_league"]
Threat = Literal["", "near", "far"]
Teams = Literal["none", "partners", "two_colours"]


def teams_of(partners: bool, players: int) -> Teams:
    return "none" if not partners else "two_colours" if players == 2 else "partners"


class Choice(NamedTuple):
    move: str
    #: The piece's colour, and the number that it shares with its buttons.
    colour: Colour
    number: int
    #: Squares by name: where the piece stands, where it ends, and for a side kick where it lands.
    origin: str
    spot: str
    landing: str
    #: A `Kick`; empty if it kicks nobody.
    kick: str
    #: Its way's ends and corners, as "column,row column,row". A square's middle is a whole number.
    route: str
    label: str = ""
    #: The ground that a kick wins or loses.
    detail: str = ""
    #: What to ask when other moves share this piece and landing.
    question: str = ""
    #: Whether the piece can then be kicked: by one roll, or only after a six.
    threat: Threat = ""


class Trail(NamedTuple):
    """The last move."""

    colour: Colour
    #: As in a Choice, but with every square on the way.
    route: str
    #: The piece that moved and those that it kicked, by their order in the position.
    piece: int
    victims: list[int]
    #: Empty unless it was a short cut.
    caption: str
    moment: Moment | Literal[""]


class BubbleView(NamedTuple):
    colour: Colour
    #: The number of the event that caused it.
    number: int
    #: The key of the phrase or picture that a player chose, or that this answers; otherwise empty.
    phrase: str
    text: str
    mood: Mood
    #: The colour that threw the picture which this answers; otherwise empty.
    thrower: str


class View(NamedTuple):
    """What one screen shows of the play. It is sent after every step, so it travels as a list."""

    version: int
    status: Status
    #: In the engine's notation; empty before the start.
    position: str
    #: How many throws there have been, and the last one's face (0: off the board).
    throws: int
    face: int
    #: What the colour to move must do, and whether this screen is the one to do it.
    task: Literal["roll", "move", ""]
    mine: int
    story: str
    prompt: str
    #: Left on the clock when the view was made, so that no phone's clock matters. 0: no clock.
    #: At a slow table, what is left of its week.
    seconds: int
    #: From this view until a lone move plays itself; 0 if none is about to.
    auto_seconds: float
    #: The turns that the colour to move has left, and who leads. 0 and empty with no limit near.
    #: Once the limit or an award has ended the game, `leader` says what decided it.
    turns_left: int
    leader: str
    #: The colour whose pieces this turn moves, which may be a partner's; empty if none.
    mover: str
    #: Whether the computers are playing at speed.
    hurried: int
    #: Where each of the position's pieces stands on its square: see table/views/piece_layout.py.
    slots: str
    trail: Trail | None
    #: Only the screen that must move gets them.
    choices: list[Choice]
    bubbles: list[BubbleView]
    events: list[Event]

    def to_wire(self) -> list[Any]:
        choices, bubbles = (list(map(list, rows)) for rows in (self.choices, self.bubbles))
        trail = list(self.trail) if self.trail else None
        return [*self[:-4], trail, choices, bubbles, [event.to_wire() for event in self.events]]

    @staticmethod
    def from_wire(fields: Sequence[Any]) -> "View":
        view = View(*fields)
        return view._replace(
            trail=Trail(*view.trail) if view.trail else None,
            choices=[Choice(*it) for it in view.choices],
            bubbles=[BubbleView(*it) for it in view.bubbles],
            events=[Event(*it) for it in view.events],
        )


class SeatView(TypedDict):
    colour: Colour
    name: str
    avatar: str
    #: The strength of a computer player; empty for a person.
    computer: str
    autoplay: bool
    auto_roll: bool
    connected: bool
    away: bool
    host: bool
    mine: bool
    #: "A" or "B" under partners; otherwise empty.
    side: str
    #: Whether its player also has the partner's colour, and sits there.
    second_colour: bool
    #: From 1, once the colour is home while others play on; otherwise 0.
    place: int
    wins: int
    rematch: bool


class LatePlayer(TypedDict):
    """A player who keeps the viewer waiting."""

    name: str
    #: The words on the button that goes on without them; empty while there is none.
    action: str
    note: str


class SeatRequestView(TypedDict):
    """What the viewer may do about a player who is on a new phone."""

    #: The seats that the viewer could ask for.
    colours: list[Colour]
    line: str
    #: If the viewer is asked: the name of the seat, and the number on the newcomer's screen.
    name: str
    number: int
    #: Whether the seat that is asked for, or has been taken, is the viewer's.
    can_keep: bool


class Place(TypedDict):
    #: From 1; 0 for a player who left their colour to a partner, or who lost by an award.
    place: int
    colour: str
    name: str
    avatar: str
    wins: int
    note: str
    #: The kicks made, and those taken, in words. Empty in a game with none counted.
    kicks: list[str]


class CatchUpLine(TypedDict):
    colour: str
    text: str
    #: Whether it tells of a phrase or a picture.
    phrase: bool
    kick: bool
    #: Whether the server threw the die for a person.
    automatic: bool


class CatchUp(TypedDict):
    """What happened at a slow table since the viewer last looked."""

    #: That of its last event.
    number: int
    #: How many lines before these are left out.
    earlier: int
    lines: list[CatchUpLine]


class SeatingView(TypedDict):
    """What one screen shows of the seats and rules. It changes rarely, so is sent apart."""

    code: str
    spaced_code: str
    kind: Kind
    slow: bool
    rules: RuleValues
    #: Each is empty for house rules that match none.
    level: str
    length: str
    teams: Teams
    size: int
    seats: list[SeatView]
    #: The viewer's colour, the first of them on one device; empty for a watcher.
    me: str
    #: As typed. In `seats`, a name that two players share has their colour after it.
    my_name: str
    #: Whether just one person plays on this screen.
    one_viewer: bool
    free: list[Colour]
    is_host: bool
    can_sit: bool
    can_start: bool
    #: What stops the start; empty if nothing does.
    not_ready: str
    can_pause: bool
    can_resume: bool
    #: Whether the viewer has turns to come, which the computer could play.
    has_turns: bool
    #: What leaving the game would cost the viewer; empty if they are not in it.
    leave_warning: str
    #: Whether the viewer sat down, and has since left or been put out.
    out: bool
    #: Whether the viewer's partner has gone, and the table awaits the viewer's answer.
    offered_both_colours: bool
    late: LatePlayer | None
    seat_request: SeatRequestView | None
    warning: str
    #: The hash of the dice's secret, and the secret itself once the table has ended.
    commitment: str
    secret: str
    #: Best first; empty until the game is decided.
    places: list[Place]
    best_moment: str
    can_rematch: bool
    rematch_note: str
    #: The words on the button that starts it without those who are offline; empty for no button.
    rematch_without: str
    #: The rematch's table, for those who play in it and those who watch.
    next_code: str
    #: The code of the cup or league whose match this is; and, for its members, the id of its club.
    cup: str
    club: str
    #: Whether the viewer can send and hear voice notes.
    voice: bool
