"""A table as plain data, for a database row or a device's save.

Seats, events, bubbles and the halt are stored as lists in their fields' order, so a new field
goes last, with a default.
"""

from typing import Any, Final

from ghana_ludo.engine import Game, Position, Rules, legal_moves
from ghana_ludo.engine.rules import SWITCHES
from ghana_ludo.table.dice import Dice
from ghana_ludo.table.events import Event
from ghana_ludo.table.policy import POLICIES
from ghana_ludo.table.seats import Seat
from ghana_ludo.table.table import Bubble, Halt, Table

FORMAT: Final = 1


class NewerFormat(ValueError):
    """Stored by a later release than this one."""


def table_data(table: Table) -> dict[str, Any]:
    """Ready for `json.dumps`. It holds the secret and the guests, so no screen may get it."""
    game, rules = table.game, table.rules
    return {
        **table._asdict(),
        "format": FORMAT,
        "policy": table.policy.kind,
        "rules": [rules.pieces_to_win, *[name for name in SWITCHES if getattr(rules, name)]],
        "game": game and (str(game.position), game.die, game.sixes, game.finished, game.left),
    }


def table_from(data: dict[str, Any]) -> Table:
    fields = dict(data)
    if fields.pop("format") > FORMAT:
        raise NewerFormat("this table was stored by a newer release")
    pieces_to_win, *switched_on = data["rules"]
    rules = Rules(pieces_to_win=pieces_to_win, **{name: name in switched_on for name in SWITCHES})
    halt = data["halt"] and Halt(*data["halt"])
    fields.update(
        policy=POLICIES[data["policy"]],
        rules=rules,
        seats=tuple(Seat(*seat) for seat in data["seats"]),
        dice=Dice(*data["dice"]),
        game=data["game"] and _game(data["game"], rules),
        events=tuple(Event(*event) for event in data["events"]),
        news=data["news"] and Event(*data["news"]),
        bubbles=tuple(Bubble(*bubble) for bubble in data["bubbles"]),
        halt=halt and halt._replace(votes=tuple(halt.votes)),
        rematch=tuple(data["rematch"]),
    )
    return Table(**fields)


def _game(data: list[Any], rules: Rules) -> Game:
    notation, die, sixes, finished, left = data
    position = Position.parse(notation)
    moves = legal_moves(position, die, rules) if die else ()
    return Game(position, rules, die, moves, sixes, tuple(finished), tuple(left))
