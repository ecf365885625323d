"""Everything that can be asked of a table, and its form as plain data.

As data, a command is its fields beside `"do"`, its name: `{"do": "pass", "version": 7}`. Logs hold
that form, so a name never changes once it is released. A field that is None is left out.
"""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import MISSING, dataclass, fields
from functools import cache
from typing import Any, Final, TypeVar, dataclass_transform, get_args

from ghana_ludo.computer import STRENGTHS, Strength
from ghana_ludo.engine import COLOURS, Colour, Rules
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.protocol.rules_codec import changed_rules
from ghana_ludo.protocol.talk.phrases import CHOSEN

MAX_POWER: Final = 100
#: A throw with more power than this can leave the board.
DANGER: Final = 70
#: The power of a tap, and of the computer's throws.
GENTLE: Final = 35
#: A throw's random value is this many lower-case hexadecimal digits.
VALUE_DIGITS: Final = 16

_Class = TypeVar("_Class", bound=type)
_NAMES: Final[dict[type, str]] = {}


@dataclass_transform(frozen_default=True)
def _command(name: str) -> Callable[[_Class], _Class]:
    """Makes a class an immutable command, which travels and is logged under this name."""

    def declare(kind: _Class) -> _Class:
        _NAMES[dataclass(frozen=True)(kind)] = name
        return kind

    return declare


@_command("sit")
class Sit:
    """Take a seat, or change one's own. What is left out stays as it is."""

    name: str | None = None
    avatar: str | None = None
    colour: Colour | None = None


@_command("swap")
class Swap:
    """Change seats with whoever has `colour`. Once made, it does nothing if it is sent again."""

    old_colour: Colour
    colour: Colour


@_command("arrange")
class Arrange:
    """Change the number of seats, some of the house rules, or whether the table is slow."""

    size: int | None = None
    rules: dict[str, Any] | None = None
    slow: bool | None = None


@_command("addcomputer")
class AddComputer:
    colour: Colour
    computer: Strength


@_command("freeseat")
class FreeSeat:
    colour: Colour


@_command("start")
class Start:
    """Begin with those present."""


@_command("roll")
class Roll:
    version: int
    direction: int
    power: int
    #: The browser's random value; empty from the referee.
    value: str
    #: Whether a lone move that kicks nobody plays itself.
    auto: bool


@_command("play")
class Play:
    version: int
    move: str


@_command("pass")
class Pass:
    version: int


@_command("pause")
class Pause:
    """Stop the clock, keeping the die and the time left."""


@_command("resume")
class Resume:
    """End a pause, whoever began it, or give a late player a fresh clock."""


@_command("goon")
class GoOn:
    """Among friends, vote to go on without the late player. In a quick match, put them out.

    After the game, start the rematch without those who are offline.
    """


@_command("autoplay")
class Autoplay:
    on: bool


@_command("autoroll")
class AutoRoll:
    """At a slow table, have one's rolls thrown, and choiceless turns played, while one is away."""

    on: bool


@_command("hurry")
class Hurry:
    """Have the computers play quickly, until it is a person's turn."""


@_command("say")
class Say:
    """Send a phrase, or throw a picture at the player of a colour."""

    phrase: str
    at: Colour | None = None


@_command("leave")
class Leave:
    """Give up the seat; after the game, decline a rematch."""


@_command("rematch")
class Rematch:
    """Ask for a rematch, or agree to one."""


@_command("askforseat")
class AskForSeat:
    """A watcher says that they are this seat's player, on a new phone."""

    colour: Colour


@_command("answerrequest")
class AnswerRequest:
    """Say whether the watcher who has this number is who they say."""

    number: int
    agree: bool


@_command("keepseat")
class KeepSeat:
    """A seat's own player refuses the request for it, or takes it back."""


@_command("arrive")
class Arrive:
    """The guest's screen has opened the table."""


@_command("timeout")
class TimeOut:
    """The turn's clock, or the others' patience, has run out."""


@_command("rest")
class Rest:
    """Something is due, but nobody is connected to see it."""


@_command("expire")
class Expire:
    """Nobody has touched the table for too long, or a matched player never came."""


@_command("rollcall")
class RollCall:
    """These colours, as letters, are not connected to vote or to answer a rematch."""

    absent: str


@_command("disconnected")
class Disconnected:
    """A quick match's player to move has lost the connection, or has it again."""

    gone: bool


@_command("allowclaim")
class AllowClaim:
    """That player has been gone for long enough to be put out."""


@_command("waitlonger")
class WaitLonger:
    """A cup's organiser gives this match's players more time to arrive."""


@_command("award")
class Award:
    """A cup's organiser has decided this match. Logs of format 2 don't say for whom."""

    colour: Colour | None = None


@_command("calloff")
class CallOff:
    """A cup or a league no longer needs this match."""


@_command("endby")
class EndBy:
    """A league's organiser has moved its end."""

    moment: float


@_command("withdraw")
class Withdraw:
    """A cup's organiser has withdrawn this player."""

    colour: Colour


@_command("stillhere")
class StillHere:
    """The player to move has auto-roll on, but is looking at the table. Check again later."""


@_command("outage")
class Outage:
    """The server was down. That time costs nobody anything."""

    since: float
    until: float


@_command("handover")
class Handover:
    """One guest's seat becomes another's, when two browsers turn out to be one person."""

    old: str
    new: str


@_command("giveseat")
class GiveSeat:
    """A club's founder gives a member's seat to their new phone, or gives it back."""

    old: str
    new: str


TurnCommand = Roll | Play | Pass
SeatingCommand = Sit | Swap | Arrange | AddComputer | FreeSeat | Start
ClockCommand = Pause | Resume | GoOn | Autoplay | AutoRoll | Hurry
NewPhoneCommand = AskForSeat | AnswerRequest | KeepSeat
_OtherCommand = Say | Leave | Rematch | Arrive
PlayerCommand = TurnCommand | SeatingCommand | ClockCommand | NewPhoneCommand | _OtherCommand
PresenceCommand = Rest | RollCall | Disconnected | AllowClaim | StillHere
CupCommand = WaitLonger | Award | CallOff | EndBy | Withdraw | GiveSeat
RefereeCommand = TimeOut | Expire | Outage | Handover | PresenceCommand | CupCommand
Command = PlayerCommand | RefereeCommand

_FROM_PLAYERS: Final = {_NAMES[kind]: kind for kind in PlayerCommand.__args__}
_ALL: Final = {_NAMES[kind]: kind for kind in Command.__args__}

_ALLOWED: Final[dict[str, Any]] = {
    "colour": COLOURS,
    "old_colour": COLOURS,
    "computer": STRENGTHS,
    "phrase": CHOSEN,
    "at": COLOURS,
    "size": range(2, len(COLOURS) + 1),
    "version": range(2**30),
    "direction": range(360),
    "power": range(MAX_POWER + 1),
}
_LONGEST_TEXT: Final = 200
_UNREADABLE: Final = "The table could not read that command"


def command_name(kind: type) -> str:
    return _NAMES[kind]


def command_data(command: Command) -> dict[str, Any]:
    given = {name: value for name, value in vars(command).items() if value is not None}
    return {"do": _NAMES[type(command)], **given}


def parse_command(data: object) -> Command:
    """A command from a player's screen. Anything but the exact fields and types is refused."""
    command = _parse(data, _FROM_PLAYERS)
    if isinstance(command, Roll) and not is_value(command.value):
        raise Refusal(f"{_UNREADABLE}: its value is not {VALUE_DIGITS} hexadecimal digits.")
    return command


def parse_logged(data: object) -> Command:
    """A command from a table's log, where the referee's own stand too."""
    return _parse(data, _ALL)


def parse_rules(data: object) -> Rules:
    """The default rules, with the changes that a screen has sent."""
    with suppress(ValueError):
        if isinstance(data, dict):
            return changed_rules(Rules(), data)
    raise Refusal("Those house rules could not be read.")


def is_value(text: str) -> bool:
    return len(text) == VALUE_DIGITS and not text.strip("0123456789abcdef")


def _parse(data: object, kinds: dict[str, Any]) -> Command:
    if not isinstance(data, dict) or type(data.get("do")) is not str or data["do"] not in kinds:
        raise Refusal(f"{_UNREADABLE}.")
    kind = kinds[data["do"]]
    types, required = _fields_of(kind)
    given = {key: data[key] for key in types if key in data}
    if len(given) != len(data) - 1 or not required <= given.keys():
        raise Refusal(f"{_UNREADABLE}: it has the wrong fields.")
    for name, value in given.items():
        _check_field(name, types[name], value)
    command: Command = kind(**given)
    return command


@cache
def _fields_of(kind: type) -> tuple[dict[str, type], frozenset[str]]:
    """The type of each field, and the names of those that have no default."""

    def exact(annotation: object) -> type:
        members = (annotation, *get_args(annotation))
        return next((it for it in (int, bool, float) if it in members), str)

    types = {field.name: exact(field.type) for field in fields(kind)}
    return types, frozenset(it.name for it in fields(kind) if it.default is MISSING)


def _check_field(name: str, exact: type, value: object) -> None:
    if name == "rules":
        parse_rules(value)
        return
    if type(value) is not exact and (exact, type(value)) != (float, int):
        raise Refusal(f"{_UNREADABLE}: its {name} is of the wrong type.")
    if name in _ALLOWED and value not in _ALLOWED[name]:
        raise Refusal(f"{_UNREADABLE}: there is no such {name}.")
    # Names are left whole, so that a long one gets its own message.
    if isinstance(value, str) and name != "name" and len(value) > _LONGEST_TEXT:
        raise Refusal(f"{_UNREADABLE}: its {name} is too long.")
