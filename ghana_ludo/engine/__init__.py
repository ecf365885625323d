"""The rules of Ghana Ludo. Values are immutable; nothing here rolls a die or reads a clock."""

from ghana_ludo.engine.board import COLOURS, Colour
from ghana_ludo.engine.game import Game
from ghana_ludo.engine.moves import legal_moves
from ghana_ludo.engine.position import Position
from ghana_ludo.engine.routes import Move
from ghana_ludo.engine.rules import LENGTHS, LEVELS, Rules

__all__ = [
    "COLOURS",
    "LENGTHS",
    "LEVELS",
    "Colour",
    "Game",
    "Move",
    "Position",
    "Rules",
    "legal_moves",
]
