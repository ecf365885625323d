"""What the master may do with a roll, and how it ranks those options.

It plays to win, but gives up a little of its chance to keep the game moving.
"""

from math import sqrt

from ghana_ludo.computer.settings import HORIZON
from ghana_ludo.engine import Game, Move, legal_moves
from ghana_ludo.engine.board import DISTANCE, FACES, PIECES, RING, YARD

#: A move, or None for a pass, and the game that it leaves.
Option = tuple[Move | None, Game]

#: The chance to win that a pass must gain over every move, in an even game. Each is set so that
#: under a tenth of turns are passed. Waiting pays more often with back or side kicks, among more
#: players, and when few pieces are needed.
PASS_MARGIN = 0.005
FEW_PIECES_PASS_MARGIN = 0.01
AMBUSH_PASS_MARGIN = 0.015
TWO_PLAYER_AMBUSH_PASS_MARGIN = 0.012
FEW_PIECES_AMBUSH_PASS_MARGIN = 0.04
#: Divided by the number of opposing sides: what a kick must gain in an even game, for each step
#: that it adds to the race.
SETBACK_COST = 0.0003


def may_pass(game: Game) -> bool:
    """The master passes only if a higher face would have given it a move.

    So it always plays its highest playable face, and no run of passes can last for ever.
    """
    higher = FACES[game.die :]
    return any(legal_moves(game.position, face, game.rules) for face in reversed(higher))


def options(game: Game) -> list[Option]:
    """The options in a game that awaits a move. A pass comes last, so that it loses ties."""
    moves = _moves(game)
    return [*moves, (None, game.pass_turn())] if may_pass(game) else moves


def options_by_face(game: Game) -> list[list[Option]]:
    """The options that each face would give. All passes are one and the same object."""
    passed = None, game.skip_turn()
    by_face: list[list[Option]] = []
    higher_plays = False
    for face in reversed(FACES):
        rolled = game.roll(face)
        choices = _moves(rolled)
        if not choices or higher_plays or (face < 6 and may_pass(rolled)):
            choices.append(passed)
        higher_plays = higher_plays or bool(rolled.moves)
        by_face.append(choices)
    return by_face[::-1]


def merit(game: Game, move: Move | None, chance: float) -> float:
    """The chance to win that an option leaves, less what the master charges it for delay."""
    charge = 0.0
    if move is None:
        charge = pass_margin(game) * spread(chance)
    elif move.kick or move.across is not None:
        # Scaled so that a player far behind still fights, and a certain win is never charged.
        charge = _kick_cost(game, move) * 4 * chance * (1 - chance)
    if _shuts_in_with_spare_pieces(game, move):
        return chance - charge - spread(chance)
    return chance - charge


def pass_margin(game: Game) -> float:
    rules = game.rules
    few_pieces = rules.pieces_to_win < PIECES
    if not (rules.back_kick or rules.side_kick):
        return FEW_PIECES_PASS_MARGIN if few_pieces else PASS_MARGIN
    if few_pieces:
        return FEW_PIECES_AMBUSH_PASS_MARGIN
    return TWO_PLAYER_AMBUSH_PASS_MARGIN if len(game.playing) == 2 else AMBUSH_PASS_MARGIN


def spread(chance: float) -> float:
    """How far one turn can move a chance, as a share of how far it can in an even game."""
    return 2 * sqrt(chance * (1 - chance))


def _kick_cost(game: Game, move: Move) -> float:
    """Nothing, except with back or side kicks and no near limit, where games can drag on."""
    rules, position = game.rules, game.position
    if not (rules.back_kick or rules.side_kick) or (rules.turn_limit or HORIZON) < HORIZON:
        return 0
    steps = -position.ground(move)
    for colour, square in position.victims(move):
        steps += DISTANCE[colour][YARD] - DISTANCE[colour][square]
    return SETBACK_COST * max(0, steps) / (1 if rules.partners else len(game.playing) - 1)


def _shuts_in_with_spare_pieces(game: Game, move: Move | None) -> bool:
    """Whether an option leaves a block of unneeded pieces within a roll of the only opponent.

    Such a block costs nothing to keep, and without side kicks there is no way round it. The
    opponent would stand behind it for most of the game.
    """
    rules, position = game.rules, game.position
    if rules.pieces_to_win > PIECES - 2 or rules.side_kick or len(playing := game.playing) > 2:
        return False
    colour, position = position.turn, position.after(move) if move else position
    nearest = sorted(position.squares(colour), key=DISTANCE[colour].__getitem__)
    spare = nearest[rules.pieces_to_win :]
    blocks = {it for it in spare if it < RING and spare.count(it) == 2}
    opponent = playing[playing[0] == colour]
    distance = DISTANCE[opponent]
    return any(
        0 < (block - square) % RING == distance[square] - distance[block] <= len(FACES)
        for block in blocks
        for square in position.squares(opponent)
        if square < RING
    )


def _moves(game: Game) -> list[Option]:
    return [(move, game.play(move)) for move in game.moves]
