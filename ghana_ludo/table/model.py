"""`Table`: all that is known of one table, as an immutable value."""

from collections.abc import Callable, Iterable
from typing import Any, Final, Literal, NamedTuple, TypedDict, Unpack

from ghana_ludo.engine import Colour, Game, Rules
from ghana_ludo.engine.board import COLOUR_NAMES, INDEX, PARTNER
from ghana_ludo.ladder.lines import reaction_of
from ghana_ludo.protocol.events import Event, EventKind
from ghana_ludo.protocol.players import isolated
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.protocol.views import Status, Teams, teams_of
from ghana_ludo.table.dice import Dice
from ghana_ludo.table.kick_tally import KickTally
from ghana_ludo.table.policy import IDLE_SECONDS, Policy
from ghana_ludo.table.seats import Seat

#: Why a table was cancelled.
Cause = Literal["idle", "deserted", "no_show", "too_long", "walkover", "awarded", "called_off"]

#: The actor of the commands that deadlines and the host itself give. No guest has this id.
REFEREE: Final = "referee"
#: The one guest who holds every person's seat in a game on this device.
THIS_DEVICE: Final = "device"

#: The format in which this release stores tables and writes records.
FORMAT: Final = 3

_EVENTS_KEPT: Final = 6


class ClockStop(NamedTuple):
    """Why the clock stands still."""

    #: Who paused, who is late, or who is offered both colours.
    colour: Colour
    late: bool
    since: float
    seconds_left: float
    #: Who would go on without the late player.
    votes: tuple[Colour, ...] = ()
    #: Whether the others have waited long enough to vote, or to resume after an offer.
    overdue: bool = False
    #: When the referee is to count the votes of those who are connected.
    count_at: float | None = None
    offers_both_colours: bool = False
    #: Who is offered both colours of the other side too.
    also_offered: Colour | None = None

    @property
    def offered(self) -> tuple[Colour, ...]:
        """Those who have yet to say whether they will play both colours."""
        colours = (self.colour, self.also_offered) if self.offers_both_colours else ()
        return tuple(colour for colour in colours if colour)


class Bubble(NamedTuple):
    colour: Colour
    #: The event that caused it, and a key of ladder.lines.ALL_LINES.
    number: int
    line: str
    at: float
    #: Who threw the picture that this answers.
    thrower: Colour | None = None


class TurnClock(NamedTuple):
    """What the table is waiting for, and until when."""

    turn_ends: float | None = None
    #: When the referee next plays for the seat to move, or checks who is still there for a rematch.
    auto_action_at: float | None = None
    stop: ClockStop | None = None
    #: Nobody is connected, so no deadline but the week's runs until somebody arrives.
    resting: bool = False
    #: In a quick match: whether the player to move has been disconnected for long enough for the
    #: others to put them out.
    claimable: bool = False
    #: How often the player to move, who has auto-roll on, has been found looking at this step.
    auto_roll_checks: int = 0
    #: A player has asked the computers to be quick, until a person's turn.
    hurried: bool = False


class _ClockChanges(TypedDict, total=False):
    turn_ends: float | None
    auto_action_at: float | None
    stop: ClockStop | None
    resting: bool
    claimable: bool
    auto_roll_checks: int
    hurried: bool


class Recent(NamedTuple):
    """What has just happened and been said."""

    events: tuple[Event, ...] = ()
    #: The last that the status line tells.
    game_event: Event | None = None
    bubbles: tuple[Bubble, ...] = ()


class Ending(NamedTuple):
    """Why a game was not played out."""

    cause: Cause | None = None
    #: To whom a cup's organiser awarded the match.
    awarded_to: Colour | None = None


class RematchOffer(NamedTuple):
    keen: tuple[Colour, ...] = ()
    #: The table at which it is played, once it is agreed.
    code: str = ""


class SeatRequest(NamedTuple):
    """A watcher's word that they are a seat's player, on a new phone."""

    guest: str
    holder: str
    #: Only the watcher and those who are asked see it, so it tells one newcomer from another.
    number: int
    since: float
    agreed: tuple[str, ...] = ()


class Group(NamedTuple):
    """The id of the club in whose standings a table counts, and the code of its cup."""

    club: str = ""
    cup: str = ""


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
    #: Whether a person made this version, and their command's data, to know it if it is resent.
    answered: tuple[object, ...] = ()
    #: The face last thrown; 0 if the die left the board.
    face: int = 0
    recent: Recent = Recent()
    clock: TurnClock = TurnClock()
    ending: Ending = Ending()
    rematch: RematchOffer = RematchOffer()
    group: Group = Group()
    kicks: KickTally = KickTally()
    #: Scored as in a record of format 1: by all four pieces' distance, with no kicks counted.
    plain_scoring: bool = False
    seat_request: SeatRequest | None = None
    #: The latest guests whose requests for a seat were refused or undone.
    turned_away: tuple[str, ...] = ()
    #: The end of its league; 0 for any other table.
    ends_by: float = 0

    @property
    def ended(self) -> bool:
        return self.status in ("finished", "cancelled")

    @property
    def decided(self) -> bool:
        """Whether it ended with a winner, by play or by a cup's organiser."""
        return self.status == "finished" or self.ending.awarded_to is not None

    @property
    def idle_ends(self) -> float:
        """When it will have gone untouched for long enough to be cancelled, or its league ends."""
        week = self.touched + IDLE_SECONDS
        return min(week, self.ends_by) if self.ends_by else week

    @property
    def people(self) -> tuple[Seat, ...]:
        return tuple(seat for seat in self.seats if seat.guest)

    @property
    def displaced(self) -> list[str]:
        """The guests whose seats somebody else has been given."""
        return [it for seat in self.seats for it in seat.earlier_guests if not self.seat_of(it)]

    @property
    def last_event(self) -> int:
        return self.recent.events[-1].number if self.recent.events else 0

    @property
    def game_in_play(self) -> Game:
        if self.ended:
            raise Refusal("This game is over.")
        if self.game is None:
            raise Refusal("The game hasn’t started yet.")
        return self.game

    @property
    def teams(self) -> Teams:
        players = self.size if self.game is None else sum(not it.by_partner for it in self.seats)
        return teams_of(self.rules.partners, players)

    @property
    def mover(self) -> Seat:
        """The seat of the player whose turn it is."""
        return self.player(self.game_in_play.position.turn)

    @property
    def ranking(self) -> tuple[Colour, ...]:
        """The colours, best first, as things stand."""
        game = self.game
        if game is None or not self.plain_scoring:
            return game.ranking if game else ()
        return (*game.finished, *sorted(game.playing, key=self.steps_to_go), *reversed(game.left))

    def steps_to_go(self, colour: Colour) -> int:
        assert self.game is not None
        game = self.game
        return (game.position.distance_left if self.plain_scoring else game.steps_to_go)(colour)

    def seat(self, colour: Colour) -> Seat:
        for seat in self.seats:
            if seat.colour == colour:
                return seat
        raise LookupError(f"{colour} has no seat")

    def player(self, colour: Colour) -> Seat:
        """The seat of whoever plays this colour: its own, or its partner's."""
        seat = self.seat(colour)
        return self.seat(PARTNER[colour]) if seat.by_partner else seat

    def colours_of(self, seat: Seat) -> list[Colour]:
        return [it.colour for it in self.seats if self.player(it.colour).colour == seat.colour]

    def name(self, colour: Colour) -> str:
        """The name of this colour's player, with their colour if another player has it too."""
        seat = self.player(colour)
        names = [it.name.casefold() for it in self.seats if not it.by_partner]
        shared = names.count(seat.name.casefold()) > 1
        return f"{seat.name} ({COLOUR_NAMES[seat.colour]})" if shared else seat.name

    def named(self, colour: Colour) -> str:
        """Like `name`, for a sentence."""
        return isolated(self.name(colour))

    def own_name(self, seat: Seat) -> str:
        """Like `name`, but of whoever sat here, even if they left the colour to a partner."""
        return seat.name if seat.by_partner else self.name(seat.colour)

    def names(self, colours: Iterable[str]) -> list[str]:
        """The names of these colours' players, each once, in the order r g y b."""
        wanted = set(colours)
        return list(dict.fromkeys(self.name(it.colour) for it in self.seats if it.colour in wanted))

    def others(self, guest: str) -> list[Seat]:
        """One seat for each player but this guest, though some play two colours."""
        return [it for it in self.seats if it.guest != guest and (it.guest or not it.by_partner)]

    def seat_of(self, guest: str) -> Seat | None:
        """The guest's seat. Of several, as on one device, the one whose turn it is."""
        own = [seat for seat in self.seats if guest and seat.guest == guest]
        if len(own) > 1 and self.game and (mover := self.player(self.game.position.turn)) in own:
            return mover
        return own[0] if own else None

    def own_seat(self, guest: str) -> Seat:
        seat = self.seat_of(guest)
        if seat is None:
            raise Refusal("You are watching. Only players can do that.")
        return seat

    def with_seat(self, changed: Seat) -> "Table":
        seats = tuple(changed if seat.colour == changed.colour else seat for seat in self.seats)
        return self._replace(seats=seats)

    def with_guests(self, changed: Callable[[str], str]) -> "Table":
        """With every guest's id put through the function."""

        def each(guests: tuple[str, ...]) -> tuple[str, ...]:
            return tuple(map(changed, guests))

        seats = tuple(
            it._replace(guest=changed(it.guest), earlier_guests=each(it.earlier_guests))
            for it in self.seats
        )
        if asked := self.seat_request:
            guest, holder = each(asked[:2])
            asked = asked._replace(guest=guest, holder=holder, agreed=each(asked.agreed))
        host, turned_away = changed(self.host), each(self.turned_away)
        return self._replace(seats=seats, host=host, seat_request=asked, turned_away=turned_away)

    def with_clock(self, **changes: Unpack[_ClockChanges]) -> "Table":
        return self._replace(clock=self.clock._replace(**changes))

    def with_clock_stopped(self, stop: ClockStop) -> "Table":
        return self._replace(status="paused").with_clock(stop=stop, turn_ends=None)

    def with_event(self, kind: EventKind, colour: Colour, **fields: Any) -> "Table":
        events, game_event, bubbles = self.recent
        event = Event(self.last_event + 1, kind, colour, **fields)
        events = (*events[1 - _EVENTS_KEPT :], event)
        return self._replace(
            recent=Recent(events, game_event if kind == "said" else event, bubbles)
        )

    def with_bubble(
        self, colour: Colour, line: str, now: float, thrower: Colour | None = None
    ) -> "Table":
        others = (bubble for bubble in self.recent.bubbles if bubble.colour != colour)
        return self.with_bubbles(*others, Bubble(colour, self.last_event, line, now, thrower))

    def with_bubbles(self, *bubbles: Bubble) -> "Table":
        """These, and no others."""
        return self._replace(recent=self.recent._replace(bubbles=bubbles))

    def with_reaction(self, colour: Colour, occasion: str, now: float) -> "Table":
        # By colour too, so that onlookers don't all say the same.
        line = reaction_of(self.player(colour).computer, occasion, self.last_event + INDEX[colour])
        return self.with_bubble(colour, line, now)

    def events_after(self, number: int) -> tuple[Event, ...]:
        """Those that are still kept. One command never makes more than are."""
        return tuple(event for event in self.recent.events if event.number > number)
