"""What the master may do with a roll."""

from ghana_ludo.engine import Game, Move, legal_moves
from ghana_ludo.engine.board import FACES

#: A move, or None for a pass, and the game that it leaves.
Option = tuple[Move | None, Game]


def may_pass(game: Game) -> bool:
    """The master passes only if a higher face would have given it a move.

    So it always plays its highest playable face, and no run of passes can last for ever.
    """
    higher = FACES[game.die :]
    return any(legal_moves(game.position, face, game.rules) for face in reversed(higher))


def options(game: Game) -> list[Option]:
    """The options in a game that awaits a move. A pass comes last, so that it loses ties."""
    moves: list[Option] = [(move, game.play(move)) for move in game.moves]
    return [*moves, (None, game.pass_turn())] if may_pass(game) else moves


def options_by_face(game: Game) -> list[list[Option]]:
    """The options that each face would give. All passes are one and the same object."""
    passed = None, game.skip_turn()
    by_face: list[list[Option]] = []
    higher_plays = False
    for face in reversed(FACES):
        rolled = game.roll(face)
        choices: list[Option] = [(move, rolled.play(move)) for move in rolled.moves]
        if not choices or higher_plays or (face < 6 and may_pass(rolled)):
            choices.append(passed)
        higher_plays = higher_plays or bool(rolled.moves)
        by_face.append(choices)
    return by_face[::-1]
