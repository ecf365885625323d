"""What the master's network is told about the rules and the turn limit.

Settings and styles have names, under which the weights file keeps their rows. One that the file
lacks counts for nothing, so a new house rule can be listed here without training again.
"""

from typing import Final

from ghana_ludo.engine import Rules
from ghana_ludo.engine.board import PIECES

#: Turn inputs have weights at these numbers of turns left, and fade to nothing at the horizon.
TURN_KNOTS: Final = (0, 1, 2, 4, 8, 16, 32)
HORIZON: Final = 64
#: A lead is given twice: as it is, and cut off at this many steps, where single steps decide.
NARROW_LEAD: Final = 8
#: What each turn input counts for, in 32nds: a constant, the lead, the narrow lead, the steps to
#: go, and the steps that stand to be lost to kicks at once, to kicks later, and to chasers.
TURN_UNITS: Final = (32, 2, 4, 1, 1, 1, 1)


def settings(rules: Rules, players: int) -> dict[str, bool]:
    """What holds for a whole game. Each has one row of weights."""
    return {
        "no_kicks": not rules.kicks,
        "back_kick": rules.kicks and rules.back_kick,
        "side_kick": rules.kicks and rules.side_kick,
        "no_tip_side_kick": rules.kicks and rules.side_kick and not rules.tip_side_kick,
        "safe_starts": rules.kicks and rules.safe_starts,
        "kick_earns_roll": rules.kicks and rules.kick_earns_roll,
        "enter_on_one": rules.enter_on_one,
        "one_piece": rules.pieces_to_win == 1,
        "two_pieces": rules.pieces_to_win == 2,
        "three_pieces": rules.pieces_to_win == 3,
        "three_players": players == 3,
    }


def styles(rules: Rules, players: int) -> dict[str, bool]:
    """The settings that change the game so much that each has a row for every square."""
    return {
        "back_or_side_kick": rules.kicks and (rules.back_kick or rules.side_kick),
        "home_kick": rules.kicks and rules.home_kick,
        "two_players": players == 2,
        "spare_pieces": rules.pieces_to_win < PIECES,
        "partners": rules.partners,
    }
