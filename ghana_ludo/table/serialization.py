"""A table as plain data, for a database row or a device's save.

Seats, events, bubbles and the clock's stop are stored as lists in their fields' order, so a new
field goes last, with a default.
"""

from typing import Any, Final

from ghana_ludo.engine import Game, Position, Rules, legal_moves
from ghana_ludo.protocol.events import Event
from ghana_ludo.protocol.rules_codec import UnknownRule, rule_words, rules_from_words
from ghana_ludo.table.dice import Dice
from ghana_ludo.table.kick_tally import BestKick, KickTally
from ghana_ludo.table.model import FORMAT, Bubble, ClockStop, Table
from ghana_ludo.table.policy import POLICIES
from ghana_ludo.table.seats import Seat

# Fields that are stored under another name than their own.
_STORED_NAMES: Final = {"last_game_event": "news", "auto_action_at": "beat", "clock_stop": "halt"}
_FIELD_NAMES: Final = {stored: field for field, stored in _STORED_NAMES.items()}


class NewerFormat(ValueError):
    """Stored by a later release than this one."""


def table_data(table: Table) -> dict[str, Any]:
    """Ready for `json.dumps`. It holds the secret and the guests, so no screen may get it."""
    return {
        **{_STORED_NAMES.get(name, name): value for name, value in table._asdict().items()},
        "format": FORMAT,
        "policy": table.policy.kind,
        "rules": rule_words(table.rules),
        "game": table.game and _game_data(table.game),
    }


def table_from(data: dict[str, Any]) -> Table:
    if data["format"] > FORMAT:
        raise NewerFormat("this table was stored by a newer release")
    if data["format"] == 1:
        pieces_to_win, *switched_on = data["rules"]
        words = [f"pieces_to_win={pieces_to_win}", *switched_on]
        data = data | {"rules": words, "record_format": 1}
    try:
        rules = rules_from_words(data["rules"])
    except UnknownRule:
        raise NewerFormat("this table has a house rule of a newer release") from None
    fields = {_FIELD_NAMES.get(name, name): value for name, value in data.items()}
    del fields["format"]
    # Until format 3 the table held this, not the seat. The host finds the player offline again.
    if fields.pop("absent_since", None) is not None:
        fields["claimable"] = False
    stop = data["halt"] and ClockStop(*data["halt"])
    fields.update(
        policy=POLICIES[data["policy"]],
        rules=rules,
        seats=tuple(Seat(*seat) for seat in data["seats"]),
        dice=Dice(*data["dice"]),
        game=data["game"] and _game(data["game"], rules),
        events=tuple(Event(*event) for event in data["events"]),
        last_game_event=data["news"] and Event(*data["news"]),
        bubbles=tuple(Bubble(*bubble) for bubble in data["bubbles"]),
        clock_stop=stop and stop._replace(votes=tuple(stop.votes)),
        rematch=tuple(data["rematch"]),
    )
    if "kicks" in data:
        made, taken, best = data["kicks"]
        fields["kicks"] = KickTally(tuple(made), tuple(taken), best and BestKick(*best))
    return Table(**fields)


def _game_data(game: Game) -> list[Any]:
    position = str(game.position)
    return [position, game.die, game.sixes, game.finished, game.left, game.first, game.rounds]


def _game(data: list[Any], rules: Rules) -> Game:
    # Format 1 has no count of turns.
    notation, die, sixes, finished, left, *turns = data
    position = Position.parse(notation)
    moves = legal_moves(position, die, rules) if die else ()
    return Game(position, rules, die, moves, sixes, tuple(finished), tuple(left), *turns)
