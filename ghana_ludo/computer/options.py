"""What the master may do with a roll: all that the rules allow, except stall the game."""

from ghana_ludo.engine import Game, Move, legal_moves
from ghana_ludo.engine.board import FACES, RING
from ghana_ludo.engine.moves import blocks

#: A move, or None for a pass, and the game that it leaves.
Option = tuple[Move | None, Game]


def may_pass(game: Game) -> bool:
    """The master passes only if a higher face would have given it a move.

    So it always plays its highest playable face, and no run of passes can last for ever.
    """
    higher = FACES[game.die :]
    return any(legal_moves(game.position, face, game.rules) for face in reversed(higher))


def giving_way(game: Game) -> list[Move]:
    """The moves that open a stand-off, if the master must now play one.

    When one block stands just behind another, whoever opens first is kicked, and loose pieces can
    circle for thousands of rolls. So the block in front gives way on a second six in a row.
    """
    if game.sixes != 2:
        return []
    colour = game.position.turn
    own = game.position.squares(colour)
    theirs = blocks(game.position.pieces).difference(own)
    in_front = {(square + face) % RING for square in theirs if square < RING for face in FACES}
    opening = [it for it in game.moves if it.origin in in_front and own.count(it.origin) == 2]
    if opening and any(colour in game.play(move).finished for move in game.moves):
        return []
    return opening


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


def _moves(game: Game) -> list[Option]:
    return [(move, game.play(move)) for move in giving_way(game) or game.moves]
