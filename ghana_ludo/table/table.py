"""A table between two commands."""

from typing import Any, Final, Literal, NamedTuple

from ghana_ludo.engine import Colour, Game, Rules
from ghana_ludo.table.chatter import reaction
from ghana_ludo.table.dice import Dice
from ghana_ludo.table.events import Event, EventKind
from ghana_ludo.table.policy import Policy
from ghana_ludo.table.refusal import Refusal
from ghana_ludo.table.seats import Seat

Status = Literal["waiting", "playing", "paused", "finished", "cancelled"]
#: Why a table was cancelled.
Cause = Literal["idle", "deserted", "no_show"]

#: The actor of the commands that deadlines and the host itself give. No guest has this id.
REFEREE: Final = "referee"
#: The one guest who holds every person's seat in a game on this device.
THIS_DEVICE: Final = "device"

_EVENTS_KEPT: Final = 6


class Halt(NamedTuple):
    """Why the clock stands still."""

    #: Who paused, or who is late.
    colour: Colour
    late: bool
    since: float
    seconds_left: float
    #: Who would go on without the late player.
    votes: tuple[Colour, ...] = ()
    #: Whether the others have waited long enough to vote.
    overdue: bool = False


class Bubble(NamedTuple):
    colour: Colour
    #: The event that caused it, and a key of chatter.LINES.
    number: int
    line: str
    at: float


class Table(NamedTuple):
    code: str
    policy: Policy
    rules: Rules
    #: In the order r g y b.
    seats: tuple[Seat, ...]
    size: int
    host: str
    dice: Dice
    #: When a person last gave a command, and when anything last changed.
    touched: float
    written: float
    status: Status = "waiting"
    game: Game | None = None
    #: Counts every change. The store writes on condition that it is unchanged.
    revision: int = 0
    #: Counts changes to play. A roll, move or pass names the version that it answers, so that
    #: a phrase sent in the meantime doesn't make it stale.
    version: int = 0
    #: The command that made this version, to tell a resend from a stale command.
    answered: str = ""
    #: The last few events, and the last that the status line tells.
    events: tuple[Event, ...] = ()
    news: Event | None = None
    bubbles: tuple[Bubble, ...] = ()
    #: The face last thrown; 0 if the die left the board.
    face: int = 0
    turn_ends: float | None = None
    #: When the referee next plays for the seat to move, or calls the roll for a rematch.
    beat: float | None = None
    halt: Halt | None = None
    #: Nobody is connected, so nothing plays itself until somebody arrives.
    resting: bool = False
    cause: Cause | None = None
    #: Who wants a rematch, and the table at which it is played.
    rematch: tuple[Colour, ...] = ()
    next_code: str = ""

    @property
    def ended(self) -> bool:
        return self.status in ("finished", "cancelled")

    @property
    def people(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if seat.guest)

    @property
    def last_event(self) -> int:
        return self.events[-1].number if self.events else 0

    @property
    def game_in_play(self) -> Game:
        if self.ended:
            raise Refusal("This game is over.")
        if self.game is None:
            raise Refusal("The game hasn’t started yet.")
        return self.game

    def seat(self, colour: Colour) -> Seat:
        return next(seat for seat in self.seats if seat.colour == colour)

    def seat_of(self, guest: str) -> Seat | None:
        """The guest's seat. Of several, as on one device, the one whose turn it is."""
        found = None
        for seat in self.seats:
            if guest and seat.guest == guest:
                if self.game is not None and seat.colour == self.game.position.turn:
                    return seat
                found = found or seat
        return found

    def own_seat(self, guest: str) -> Seat:
        seat = self.seat_of(guest)
        if seat is None:
            raise Refusal("You are watching. Only players can do that.")
        return seat

    def with_seat(self, changed: Seat) -> "Table":
        seats = tuple(changed if seat.colour == changed.colour else seat for seat in self.seats)
        return self._replace(seats=seats)

    def with_event(self, kind: EventKind, colour: Colour, **fields: Any) -> "Table":
        event = Event(self.last_event + 1, kind, colour, **fields)
        news = self.news if kind == "said" else event
        return self._replace(events=(*self.events[1 - _EVENTS_KEPT :], event), news=news)

    def with_bubble(self, colour: Colour, line: str, now: float) -> "Table":
        others = (bubble for bubble in self.bubbles if bubble.colour != colour)
        return self._replace(bubbles=(*others, Bubble(colour, self.last_event, line, now)))

    def with_reaction(self, colour: Colour, occasion: str, now: float) -> "Table":
        return self.with_bubble(colour, reaction(occasion, self.last_event), now)

    def events_after(self, number: int) -> tuple[Event, ...]:
        """Those that are still kept. One command never makes more than are."""
        return tuple(event for event in self.events if event.number > number)
