"""The two strengths that go by rule of thumb. Each always moves when it can."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from ghana_ludo.computer.danger import kick_chances
from ghana_ludo.engine import COLOURS, Colour, Game, Move
from ghana_ludo.engine.board import DISTANCE, HOME, LANE, LANE_LENGTH, YARD, Square

if TYPE_CHECKING:
    from random import Random

#: How often the beginner plays any move at all.
_SLIPS = 0.15
#: In steps: being out of the yard, which takes a six; reaching the lane; and getting home.
_OUT, _IN_LANE, _HOME = 16, 8, 6
#: A step counts for a little more the further the piece has come, through more dangers.
_GROWTH = 0.006


def _worth(colour: Colour, square: Square) -> float:
    if square == YARD:
        return 0
    # Steps up the lane bring nothing: from any of its squares, one face gets home.
    left = max(DISTANCE[colour][square], LANE_LENGTH + 1)
    steps = DISTANCE[colour][YARD] - left
    sheltered = square == HOME or square in LANE[colour]
    return _OUT + steps + _GROWTH * steps * steps + _IN_LANE * sheltered + _HOME * (square == HOME)


_WORTH = {colour: [_worth(colour, square) for square in range(YARD + 1)] for colour in COLOURS}
_DISTANCE_GONE = {
    colour: [_OUT * (square != YARD) - left for square, left in enumerate(DISTANCE[colour])]
    for colour in COLOURS
}


def beginner_move(game: Game, rng: "Random") -> Move:
    """Goes for distance and kicks, sees no danger, and sometimes slips."""
    if rng.random() < _SLIPS:
        # Only random() is promised to give the same numbers in every Python.
        return game.moves[int(rng.random() * len(game.moves))]
    colour = game.position.turn
    return max(game.moves, key=lambda move: _lead(game.play(move), colour, _DISTANCE_GONE, {}))


def regular_move(game: Game) -> Move:
    """Weighs every piece's progress, its own and the others', against the chance of a kick."""
    if len(game.moves) == 1:
        return game.moves[0]
    colour = game.position.turn

    def merit(move: Move) -> float:
        after = game.play(move)
        return _lead(after, colour, _WORTH, kick_chances(after))

    return max(game.moves, key=merit)


def _lead(
    game: Game,
    colour: Colour,
    worths: Mapping[Colour, Sequence[float]],
    danger: dict[tuple[Colour, int], float],
) -> float:
    """The progress that a colour can expect to keep, less that of its average opponent."""
    if colour in game.finished:
        return float("inf")
    own = others = 0.0
    playing = game.playing
    for player in playing:
        worth = worths[player]
        progress = 0.0
        for square in game.position.squares(player):
            progress += worth[square] * (1 - danger.get((player, square), 0.0))
        if player == colour:
            own = progress
        else:
            others += progress
    return own - others / (len(playing) - 1)
