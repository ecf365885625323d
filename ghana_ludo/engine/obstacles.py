"""Why a piece cannot move, for telling its player."""

from typing import Literal

from ghana_ludo.engine.board import HOME, YARD, Square
from ghana_ludo.engine.moves import blocks, legal_moves, moving_colour
from ghana_ludo.engine.position import Position
from ghana_ludo.engine.routes import routes_for
from ghana_ludo.engine.rules import Rules

Obstacle = Literal["block", "raider", "exact", "yard", "home"]

_MOST_SURPRISING_FIRST: tuple[Obstacle, ...] = ("block", "raider", "exact", "yard", "home")


def obstacle(position: Position, origin: Square, roll: int, rules: Rules) -> Obstacle | None:
    """What stops the moving colour's piece on this square; None if it has a move."""
    if any(move.origin == origin for move in legal_moves(position, roll, rules)):
        return None
    return _why_stuck(position, origin, roll, rules)


def _why_stuck(position: Position, origin: Square, roll: int, rules: Rules) -> Obstacle:
    if origin == HOME:
        return "home"
    if origin == YARD and not rules.enters_on(roll):
        return "yard"
    forward = routes_for(moving_colour(position, rules), roll)[origin].forward
    if forward is None:
        return "exact"
    return "raider" if blocks(position.pieces).isdisjoint(forward.walk.path) else "block"


def main_obstacle(position: Position, roll: int, rules: Rules) -> Obstacle | None:
    """The best reason why a roll gives no move; None if it gives one."""
    if legal_moves(position, roll, rules):
        return None
    own = position.squares(moving_colour(position, rules))
    found = [_why_stuck(position, origin, roll, rules) for origin in own]
    return next(reason for reason in _MOST_SURPRISING_FIRST if reason in found)
