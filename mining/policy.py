"""A quick player for two-player games, who needs no weights, so that rollouts can be repeated.

It takes the move that leaves the best lead in progress, less what each side can expect to lose to a
kick on one roll. It overlooks blocks in a kicker's way and the turn limit, and never passes.
"""

from functools import lru_cache

from ghana_ludo.computer.possible_kicks import kick_rules, kicks_from
from ghana_ludo.engine import COLOURS, Colour, Game, Move, Rules
from ghana_ludo.engine.board import DISTANCE, HOME, INDEX, LANE, LANE_LENGTH, YARD, Square
from ghana_ludo.engine.position import moved

Squares = tuple[Square, ...]
#: A colour's progress; for each lone piece, where an aim holds its square and what each face there
#: would cost; and the colour's own aim.
_Outlook = tuple[float, list[tuple[int, float]], int]

#: In steps: being out of the yard, being in the lane, being home, and having won.
_OUT, _IN_LANE, _HOME, _WON = 16, 8, 6, 10_000
#: What a piece counts for when it isn't among the nearest that are needed.
_SPARE = 0.5
#: What a threat counts for, since its target moves first.
_ESCAPABLE = 0.5
_FACES = 6
_ALL_FACES = (1 << _FACES) - 1


class QuickPlayer:
    """Plays red or yellow under one set of rules."""

    def __init__(self, rules: Rules) -> None:
        self._needed, self._kick_rules = rules.pieces_to_win, kick_rules(rules)
        self._outlook = lru_cache(1 << 15)(self._work_out)
        self._aims: dict[Colour, list[int]] = {
            colour: [self._aim(colour, square) for square in range(YARD + 1)] for colour in "ry"
        }

    def move(self, game: Game) -> Move:
        if len(game.moves) == 1:
            return game.moves[0]
        pieces, colour = game.position
        rival: Colour = "y" if colour == "r" else "r"
        mover = INDEX[colour]
        best, best_lead = game.moves[0], -float("inf")
        for move in game.moves:
            after = moved(pieces, mover, move)
            own, theirs = after[mover], after[mover - 2]
            own_progress, own_stakes, own_aim = self._outlook(colour, own)
            their_progress, their_stakes, their_aim = self._outlook(rival, theirs)
            lead = own_progress - their_progress
            for shift, stake in own_stakes:
                lead -= (their_aim >> shift & _ALL_FACES).bit_count() * stake
            for shift, stake in their_stakes:
                lead += (own_aim >> shift & _ALL_FACES).bit_count() * stake * _ESCAPABLE
            if lead > best_lead:
                best, best_lead = move, lead
        return best

    def _aim(self, colour: Colour, square: Square) -> int:
        """Six bits for each target square: the faces with which this piece would kick there."""
        kicks = kicks_from(self._kick_rules, colour, square)
        return sum({1 << kick.target * _FACES + kick.face - 1 for kick in kicks})

    def _work_out(self, colour: Colour, squares: Squares) -> _Outlook:
        worth, aims, needed = _WORTH[colour], self._aims[colour], self._needed
        stakes, progress, aim = [], float(_WON * (squares.count(HOME) >= needed)), 0
        for rank, square in enumerate(sorted(squares, key=worth.__getitem__, reverse=True)):
            counted = worth[square] * (1 if rank < needed else _SPARE)
            progress += counted
            aim |= aims[square]
            if square < HOME and squares.count(square) == 1:
                stakes.append((square * _FACES, counted / _FACES))
        return progress, stakes, aim


def _worth(colour: Colour, square: Square) -> int:
    if square == YARD:
        return 0
    # Steps up the lane bring nothing: from any of its squares, one face gets home.
    steps = DISTANCE[colour][YARD] - max(DISTANCE[colour][square], LANE_LENGTH + 1)
    shelter = _IN_LANE + _HOME if square == HOME else _IN_LANE * (square in LANE[colour])
    return _OUT + steps + steps**2 // 160 + shelter


_WORTH = {colour: [_worth(colour, square) for square in range(YARD + 1)] for colour in COLOURS}

quick_player = lru_cache(QuickPlayer)
