"""A table as plain data, for a database row or a device's save.

Its named tuples are stored as lists in their fields' order, so a new field goes last, with a
default. Whatever is read goes through `upgrade` first.
"""

from typing import Any

from ghana_ludo.engine import Game, Position, Rules, legal_moves
from ghana_ludo.protocol.commands import Command, parse_logged
from ghana_ludo.protocol.events import Event
from ghana_ludo.protocol.rules_codec import UnknownRule, rule_words, rules_from_words
from ghana_ludo.table import upgrade
from ghana_ludo.table.dice import Dice
from ghana_ludo.table.kick_tally import BestKick, KickTally
from ghana_ludo.table.model import (
    FORMAT,
    Bubble,
    ClockStop,
    Ending,
    Group,
    Recent,
    RematchOffer,
    SeatRequest,
    Table,
    TurnClock,
)
from ghana_ludo.table.policy import POLICIES
from ghana_ludo.table.seats import Seat


class NewerFormat(ValueError):
    """Stored by a later release than this one."""


def table_data(table: Table) -> dict[str, Any]:
    """Ready for `json.dumps`. It holds the secret and the guests, so no screen may get it."""
    return table._asdict() | {
        "format": FORMAT,
        "policy": table.policy.kind,
        "rules": rule_words(table.rules),
        "game": table.game and _game_data(table.game),
    }


def table_from(data: dict[str, Any]) -> Table:
    if data["format"] > FORMAT:
        raise NewerFormat("this table was stored by a newer release")
    data = upgrade.table(data)
    try:
        rules = rules_from_words(data["rules"])
    except UnknownRule:
        raise NewerFormat("this table has a house rule of a newer release") from None
    events, game_event, bubbles = data["recent"]
    clock, (keen, code) = TurnClock(*data["clock"]), data["rematch"]
    made, taken, best, grudges = KickTally(*data["kicks"])
    stop = clock.stop and ClockStop(*clock.stop)
    asked = data["seat_request"] and SeatRequest(*data["seat_request"])
    return Table(*(data[name] for name in Table._fields))._replace(
        policy=POLICIES[data["policy"]],
        rules=rules,
        seats=tuple(map(_seat, data["seats"])),
        dice=Dice(*data["dice"]),
        game=data["game"] and _game(data["game"], rules),
        answered=tuple(data["answered"]),
        recent=Recent(
            tuple(Event(*event) for event in events),
            game_event and Event(*game_event),
            tuple(Bubble(*bubble) for bubble in bubbles),
        ),
        clock=clock._replace(stop=stop and stop._replace(votes=tuple(stop.votes))),
        ending=Ending(*data["ending"]),
        rematch=RematchOffer(tuple(keen), code),
        group=Group(*data["group"]),
        kicks=KickTally(tuple(made), tuple(taken), best and BestKick(*best), tuple(grudges)),
        seat_request=asked and asked._replace(agreed=tuple(asked.agreed)),
        turned_away=tuple(data["turned_away"]),
    )


def event_from(logged: list[Any]) -> Event:
    return upgrade.event(Event(*logged))


def command_from(logged: dict[str, object]) -> Command:
    return parse_logged(upgrade.command(logged))


def _seat(fields: list[Any]) -> Seat:
    seat = Seat(*fields)
    return seat._replace(earlier_guests=tuple(seat.earlier_guests))


def _game_data(game: Game) -> list[object]:
    position = str(game.position)
    return [position, game.die, game.sixes, game.finished, game.left, game.first, game.rounds]


def _game(data: list[Any], rules: Rules) -> Game:
    notation, die, sixes, finished, left, first, rounds = data
    position = Position.parse(notation)
    moves = legal_moves(position, die, rules) if die else ()
    return Game(position, rules, die, moves, sixes, tuple(finished), tuple(left), first, rounds)
