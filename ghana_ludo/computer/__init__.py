"""The computer opponent. It sees the game and its own roll, and never the source of the dice."""

from ghana_ludo.computer.hints import Hint, hint
from ghana_ludo.computer.search import win_chances
from ghana_ludo.computer.strengths import STRENGTHS, Strength, choose_move

__all__ = ["STRENGTHS", "Hint", "Strength", "choose_move", "hint", "win_chances"]
