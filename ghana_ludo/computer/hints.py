"""The master's move, with a reason. A reason is only ever a fact checked against the position."""

from typing import NamedTuple

from ghana_ludo.computer.danger import dangers
from ghana_ludo.computer.passing import reason_to_pass
from ghana_ludo.computer.search import master_move
from ghana_ludo.engine import Game, Move
from ghana_ludo.engine.board import COLOUR_NAMES, HOME, LANE, YARD, is_raider

# A kick that gains or loses more steps than two rolls could is worth remarking on.
_FAR = 12
# With so few turns left, taking the lead is worth remarking on.
_LAST_TURNS = 5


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
        if reason := reason_to_pass(game):
            return reason
        raise ValueError("the master would not pass here")
    turn, after = game.position.turn, game.play(move)
    if turn in after.winners and not game.winners:
        return "It wins the game."
    if after.finished != game.finished:
        return "It brings home the last piece you need."
    if move.kicked_squares:
        return _for_kicking(game, move)
    ends_soon = 0 < (game.turns_left(turn) or 0) <= _LAST_TURNS
    if ends_soon and turn in after.leaders and turn not in game.leaders:
        return "It takes the lead, and the turns are running out."
    return _for_walking(game, move)


def _for_kicking(game: Game, move: Move) -> str:
    if (gain := game.position.ground(move)) > _FAR:
        return f"The kick is a short cut: it takes you {gain} steps nearer home."
    victims = game.position.victims(move)
    if len(victims) > 1:
        return f"It kicks {len(victims)} pieces at once."
    return f"It kicks {COLOUR_NAMES[victims[0][0]]} back to the yard."


def _for_walking(game: Game, move: Move) -> str:
    colour, after = game.mover, game.play(move)
    your = "your" if colour == game.position.turn else "your partner’s"
    if move.end == HOME:
        return "It brings a piece home."
    declined = [other for other in game.moves if other.path == move.path and other.kicked_squares]
    if declined and all(game.position.ground(other) < -_FAR for other in declined):
        return "The side kick would take you the long way round."
    if after.position.squares(colour).count(move.end) == 2:
        return "It makes a block, which nobody can pass."
    before = dangers(game.pass_turn(), colour).get(move.origin, 0.0)
    danger = dangers(after, colour).get(move.end, 0.0)
    if danger < before:
        return (
            f"It puts {your} piece in less danger."
            if danger
            else f"It gets {your} piece out of danger."
        )
    if move.origin == YARD:
        return "It brings a new piece out."
    if move.end in LANE[colour] and move.origin not in LANE[colour]:
        return f"It gets {your} piece into its home lane."
    if is_raider(colour, move.origin) and not is_raider(colour, move.end):
        return f"It gets {your} piece back on the ring."
    if not danger and any(dangers(game.play(other), colour).get(other.end) for other in game.moves):
        return "As the pieces stand, nobody can kick it there."
    if len(game.moves) == 1:
        return "It is your only move."
    return "The computer rates it your best chance to win."
