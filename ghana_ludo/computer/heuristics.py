"""The two strengths that go by rule of thumb. Each always moves when it can."""

from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

from ghana_ludo.computer.danger import kick_chances
from ghana_ludo.engine import COLOURS, Colour, Game, Move
from ghana_ludo.engine.board import DISTANCE, HOME, LANE, LANE_LENGTH, PIECES, YARD, Square

if TYPE_CHECKING:
    from random import Random

_Worths = Mapping[Colour, Sequence[float]]
_Danger = Mapping[tuple[Colour, Square], float]

#: How often the beginner plays any move at all.
_SLIPS = 0.15
#: In steps: being out of the yard, which takes a six; reaching the lane; and getting home.
_OUT, _IN_LANE, _HOME = 16, 8, 6
#: A step counts for a little more the further the piece has come, through more dangers.
_GROWTH = 0.006
#: What a piece counts for when it isn't among the nearest that are needed.
_SPARE = 0.5
#: Over this many last turns, all else fades before the plain steps that will decide the game.
_LAST_TURNS = 10
#: In steps: more than any lead.
_WIN = 10_000


def _worth(colour: Colour, square: Square) -> float:
    if square == YARD:
        return 0
    # Steps up the lane bring nothing: from any of its squares, one face gets home.
    left = max(DISTANCE[colour][square], LANE_LENGTH + 1)
    steps = DISTANCE[colour][YARD] - left
    sheltered = square == HOME or square in LANE[colour]
    return _OUT + steps + _GROWTH * steps * steps + _IN_LANE * sheltered + _HOME * (square == HOME)


_WORTH = {colour: [_worth(colour, square) for square in range(YARD + 1)] for colour in COLOURS}
_STEPS_GONE = {it: [DISTANCE[it][YARD] - left for left in DISTANCE[it]] for it in COLOURS}
_DISTANCE_GONE = {
    colour: [_OUT * (square != YARD) + steps for square, steps in enumerate(_STEPS_GONE[colour])]
    for colour in COLOURS
}


def beginner_move(game: Game, rng: "Random") -> Move:
    """Goes for distance and kicks, sees no danger, and sometimes slips."""
    if rng.random() < _SLIPS:
        # Only random() is promised to give the same numbers in every Python.
        return game.moves[int(rng.random() * len(game.moves))]
    return max(game.moves, key=lambda move: _lead(game, game.play(move), _DISTANCE_GONE, {}))


def regular_move(game: Game) -> Move:
    """Weighs every piece's progress, its own and the others', against the chance of a kick."""
    if len(game.moves) == 1:
        return game.moves[0]

    def merit(move: Move) -> float:
        after = game.play(move)
        return _lead(game, after, _WORTH, kick_chances(after))

    return max(game.moves, key=merit)


def _lead(game: Game, after: Game, worths: _Worths, danger: _Danger) -> float:
    """The progress that the roller's side can expect to keep, less that of its average rival."""
    turn, partners = game.position.turn, game.rules.partners
    if turn in after.finished and not partners:
        return float("inf")
    turns = game.turns_left(turn)
    patience = min(1, (turns - 1) / _LAST_TURNS) if turns else 1
    own = others = 0.0
    playing, side = after.playing, game.side(turn)
    for colour in playing:
        progress = _progress(after, colour, worths, danger, patience)
        if patience < 1:
            progress *= patience
            progress += (1 - patience) * _progress(after, colour, _STEPS_GONE, danger, 0)
        if colour in side:
            own += progress
        else:
            others += progress
    won = after.over and turn in after.winners
    return _WIN * won + own - others / (1 if partners else len(playing) - 1)


def _progress(
    game: Game, colour: Colour, worths: _Worths, danger: _Danger, patience: float
) -> float:
    squares = (HOME,) * PIECES if colour in game.finished else game.position.squares(colour)
    worth, needed = worths[colour], game.rules.pieces_to_win
    kept = [worth[square] * (1 - danger.get((colour, square), 0.0)) for square in squares]
    if needed < PIECES:
        kept.sort(reverse=True)
        kept[needed:] = [_SPARE * patience * spare for spare in kept[needed:]]
    # Not sum(), which rounds differently from one Python to the next.
    return kept[0] + kept[1] + kept[2] + kept[3]
