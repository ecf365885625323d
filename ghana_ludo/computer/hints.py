"""The master's move, with a reason. A reason is only ever a fact checked against the position."""

from math import fsum
from typing import NamedTuple

from ghana_ludo.computer.danger import kick_chances
from ghana_ludo.computer.options import giving_way
from ghana_ludo.computer.search import master_move
from ghana_ludo.engine import Game, Move
from ghana_ludo.engine.board import COLOUR_NAMES, HOME, LANE, YARD, Square, is_raider

# A kick that gains or loses more steps than two rolls could is worth remarking on.
_FAR = 12


class Hint(NamedTuple):
    #: The move to play, or None to pass.
    move: Move | None
    reason: str


def hint(game: Game) -> Hint:
    """What the master would do in a game that awaits a move, and why."""
    if not game.moves:
        raise ValueError("the game does not await a move")
    move = master_move(game)
    return Hint(move, reason_for(game, move))


def reason_for(game: Game, move: Move | None) -> str:
    """The weightiest thing that can truly be said for the master's choice."""
    if move is None:
        return _for_passing(game)
    colour = game.position.turn
    if colour in game.play(move).finished:
        return "It brings home the last piece you need." if game.winner else "It wins the game."
    return _for_kicking(game, move) if move.kicked_squares else _for_walking(game, move)


def _for_passing(game: Game) -> str:
    own = game.position.squares(game.position.turn)
    if all(move.origin != YARD and own.count(move.origin) == 2 for move in game.moves):
        return "Moving would break up your block."
    # fsum, because sum() rounds differently from one Python to the next.
    now = fsum(_dangers(game, game.pass_turn()).values())
    if all(fsum(_dangers(game, game.play(move)).values()) > now for move in game.moves):
        return "Moving would put you in more danger."
    return "The computer likes your pieces best where they stand."


def _for_kicking(game: Game, move: Move) -> str:
    if (gain := game.position.ground(move)) > _FAR:
        return f"The kick is a short cut: it takes you {gain} steps nearer home."
    victims = game.position.victims(move)
    if len(victims) > 1:
        return f"It kicks {len(victims)} pieces at once."
    return f"It kicks {COLOUR_NAMES[victims[0][0]]} back to the yard."


def _for_walking(game: Game, move: Move) -> str:
    colour, after = game.position.turn, game.play(move)
    if move.end == HOME:
        return "It brings a piece home."
    if move in giving_way(game):
        return "It opens your block, to end a stand-off."
    declined = [other for other in game.moves if other.path == move.path and other.kicked_squares]
    if declined and all(game.position.ground(other) < -_FAR for other in declined):
        return "The side kick would take you the long way round."
    if after.position.squares(colour).count(move.end) == 2:
        return "It makes a block, which nobody can pass."
    before = _dangers(game, game.pass_turn()).get(move.origin, 0.0)
    danger = _dangers(game, after).get(move.end, 0.0)
    if danger < before:
        return (
            "It puts your piece in less danger." if danger else "It gets your piece out of danger."
        )
    if move.origin == YARD:
        return "It brings a new piece out."
    if move.end in LANE[colour] and move.origin not in LANE[colour]:
        return "It gets your piece into your home lane."
    if is_raider(colour, move.origin) and not is_raider(colour, move.end):
        return "It gets your piece back on the ring."
    if not danger and any(_dangers(game, game.play(other)).get(other.end) for other in game.moves):
        return "As the pieces stand, nobody can kick it there."
    if len(game.moves) == 1:
        return "It is your only move."
    return "The computer rates it your best chance to win."


def _dangers(game: Game, after: Game) -> dict[Square, float]:
    """The chance of a kick on each of the mover's squares."""
    chances = kick_chances(after).items()
    return {square: chance for (colour, square), chance in chances if colour == game.position.turn}
