"""Everything that can be asked of a table, and its form as plain data.

As data, a command is its fields beside `"do"`, its name: `{"do": "pass", "version": 7}`.
"""

from dataclasses import asdict
from typing import Any, Final, NamedTuple

from ghana_ludo.computer import STRENGTHS, Strength
from ghana_ludo.engine import COLOURS, Colour, Rules
from ghana_ludo.table.chatter import PHRASES
from ghana_ludo.table.dice import MAX_STRENGTH, VALUE_DIGITS
from ghana_ludo.table.refusal import Refusal


class Sit(NamedTuple):
    """Take a seat, or change the name, portrait or colour of one's own."""

    name: str
    avatar: str
    colour: Colour


class Arrange(NamedTuple):
    size: int
    rules: Rules


class AddComputer(NamedTuple):
    colour: Colour
    computer: Strength


class FreeSeat(NamedTuple):
    colour: Colour


class Start(NamedTuple):
    """Begin with those present."""


class Roll(NamedTuple):
    version: int
    direction: int
    strength: int
    #: The browser's random value; empty from the referee.
    value: str
    #: Whether a lone move that kicks nobody plays itself.
    auto: bool


class Play(NamedTuple):
    version: int
    move: str


class Pass(NamedTuple):
    version: int


class Pause(NamedTuple):
    """Stop the clock, keeping the die and the time left."""


class Resume(NamedTuple):
    """End a pause, whoever began it."""


class GoOn(NamedTuple):
    """Vote to go on without the late player."""


class Autoplay(NamedTuple):
    on: bool


class Say(NamedTuple):
    phrase: str


class Leave(NamedTuple):
    """Give up the seat; after the game, decline a rematch."""


class Rematch(NamedTuple):
    """Ask for a rematch, or agree to one."""


class Arrive(NamedTuple):
    """The guest's screen has opened the table."""


class TimeOut(NamedTuple):
    """The turn's clock, or the others' patience, has run out."""


class Rest(NamedTuple):
    """Something is due, but nobody is connected to see it."""


class Expire(NamedTuple):
    """Nobody has touched the table for too long, or a matched player never came."""


class RollCall(NamedTuple):
    """Stop waiting for these colours, as letters, to answer a rematch."""

    absent: str


class Outage(NamedTuple):
    """The server was down. That time costs nobody anything."""

    since: float
    until: float


class Handover(NamedTuple):
    """One guest's seat becomes another's, when two browsers turn out to be one person."""

    old: str
    new: str


TurnCommand = Roll | Play | Pass
SeatingCommand = Sit | Arrange | AddComputer | FreeSeat | Start
PlayerCommand = (
    TurnCommand | SeatingCommand | Pause | Resume | GoOn | Autoplay | Say | Leave | Rematch | Arrive
)
RefereeCommand = TimeOut | Rest | Expire | RollCall | Outage | Handover
Command = PlayerCommand | RefereeCommand

_FROM_PLAYERS: Final = {kind.__name__.lower(): kind for kind in PlayerCommand.__args__}
_ALL: Final = {kind.__name__.lower(): kind for kind in Command.__args__}

_ALLOWED: Final[dict[str, Any]] = {
    "colour": COLOURS,
    "computer": STRENGTHS,
    "phrase": PHRASES,
    "size": range(2, len(COLOURS) + 1),
    "version": range(2**30),
    "direction": range(360),
    "strength": range(MAX_STRENGTH + 1),
}
_LONGEST_TEXT: Final = 200
_UNREADABLE: Final = "The table could not read that command"


def command_data(command: Command) -> dict[str, Any]:
    data = {"do": type(command).__name__.lower(), **command._asdict()}
    if isinstance(command, Arrange):
        data["rules"] = asdict(command.rules)
    return data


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
    try:
        if isinstance(data, dict):
            return Rules(**data)
    except (TypeError, ValueError):
        pass
    raise Refusal("Those house rules could not be read.")


def is_value(text: str) -> bool:
    return len(text) == VALUE_DIGITS and not text.strip("0123456789abcdef")


def _parse(data: object, kinds: dict[str, Any]) -> Command:
    if not isinstance(data, dict) or type(data.get("do")) is not str or data["do"] not in kinds:
        raise Refusal(f"{_UNREADABLE}.")
    kind = kinds[data["do"]]
    if data.keys() != {"do", *kind._fields}:
        raise Refusal(f"{_UNREADABLE}: it has the wrong fields.")
    types = kind.__annotations__
    command: Command = kind(*[_field(name, types[name], data[name]) for name in kind._fields])
    return command


def _field(name: str, annotation: object, value: object) -> object:
    if annotation is Rules:
        return parse_rules(value)
    exact = annotation if annotation in (int, bool, float) else str
    if type(value) is not exact and (exact, type(value)) != (float, int):
        raise Refusal(f"{_UNREADABLE}: its {name} is of the wrong type.")
    if name in _ALLOWED and value not in _ALLOWED[name]:
        raise Refusal(f"{_UNREADABLE}: there is no such {name}.")
    # Names are left whole, so that a long one gets its own message.
    if isinstance(value, str) and name != "name" and len(value) > _LONGEST_TEXT:
        raise Refusal(f"{_UNREADABLE}: its {name} is too long.")
    return value
