"""Why a puzzle's answer is best. Every sentence is a fact of the position or its rollouts."""

from typing import Final

from ghana_ludo.computer.danger import dangers
from ghana_ludo.engine import Colour, Game, Move
from ghana_ludo.engine.board import DISTANCE, HOME, LANE, START, YARD, Square, next_square
from ghana_ludo.puzzles.mined import Puzzle
from ghana_ludo.table.views.board_guides import SHORT_CUT
from ghana_ludo.table.views.status_line import counted

#: In squares: a smaller difference in what is at risk, or a larger setback, explains nothing.
_RISK_WORTH_SAYING: Final = 1.5
_SMALL_SETBACK: Final = 15


def rival(puzzle: Puzzle) -> str:
    """The option to set beside the answer: the best kick if one is declined, else the next best."""
    game = puzzle.game
    if puzzle.theme in ("spare", "decline"):
        options = [str(move) for move in game.moves if move.kicked_squares]
    else:
        options = [name for name in puzzle.wins if name != puzzle.answer]
    return max(options, key=puzzle.wins.__getitem__)


def reason(puzzle: Puzzle) -> str:
    game = puzzle.game
    move = game.move_named(puzzle.answer)
    if puzzle.theme == "kick":
        return _for_kicking(game, move)
    if puzzle.theme == "block":
        return _for_walking(game, move)
    merit = "Spare Kofi." if puzzle.theme == "spare" else _for_walking(game, move)
    return f"{merit} {_against_kicking(puzzle, move, game.move_named(rival(puzzle)))}"


def _for_kicking(game: Game, move: Move) -> str:
    after, ground = game.play(move), game.position.ground(move)
    both = "kicks two pieces and " if len(game.position.victims(move)) > 1 else ""
    # A piece just behind its own start has as far to go as one in the yard.
    setback = _setback(game, move)
    loss = (
        f"sets Kofi back {counted(setback, 'square')}" if setback > 0 else "sends Kofi to the yard"
    )
    words = f"It {both}{loss}"
    if ground >= SHORT_CUT:
        return f"{words}. And it is a short cut, which wins you {ground} squares."
    if min(after.position.squares("y")) >= HOME:
        return f"{words}, and leaves Kofi no piece to move until one comes out."
    if _at_risk(game.pass_turn()) - _at_risk(after) >= _RISK_WORTH_SAYING:
        return f"{words}, and leaves your own pieces in less danger."
    return f"{words}."


def _for_walking(game: Game, move: Move) -> str:
    before = dangers(game.pass_turn(), "r")
    if move.end == HOME:
        return "It brings a piece home."
    if move.end in game.position.squares("r"):
        held = sum(_must_pass(square, move.end) for square in game.position.squares("y"))
        risk = round(before.get(move.end, 0), 2)
        safe = f"ends that piece’s {risk:.0%} risk of a kick" if risk else "can’t be kicked"
        bars = f", and bars the way home for {held} of Kofi’s pieces" if held else ""
        return f"The block {safe}{bars}."
    was, now = before.get(move.origin, 0), dangers(game.play(move), "r").get(move.end, 0)
    if round(100 * was) > round(100 * now):
        return f"It cuts that piece’s risk of a kick from {was:.0%} to {now:.0%}."
    if move.origin == YARD:
        return "It brings a new piece out."
    if move.end in LANE["r"] and move.origin not in LANE["r"]:
        return "It gets a piece into your lane."
    return f"It leaves that piece {counted(DISTANCE['r'][move.end], 'square')} from home."


def _against_kicking(puzzle: Puzzle, move: Move, kick: Move) -> str:
    game = puzzle.game
    if (ground := game.position.ground(kick)) <= -SHORT_CUT:
        return f"The kick would cost you {-ground} squares."
    kicked, safer = game.play(kick), dangers(game.play(move), "r")
    if _at_risk(kicked) - _at_risk(game.play(move)) >= _RISK_WORTH_SAYING:
        risks = dangers(kicked, "r")
        worst = max(risks, key=lambda it: (risks[it] - safer.get(it, 0)) * _gone("r", it))
        piece = f"your piece {counted(DISTANCE['r'][worst], 'square')} from home"
        return f"After the kick, {piece} would run a risk of {risks[worst]:.0%}."
    if (setback := _setback(game, kick)) <= 0:
        return "The kick would cost Kofi no ground."
    if setback <= _SMALL_SETBACK:
        return f"The kick would set Kofi back only {counted(setback, 'square')}."
    if _is_barred(game, move, kick):
        chases = _must_pass(START["y"], kick.end)
        again = " Kicked, it could come out again behind you." if chases else ""
        return f"Your block already bars the way home for the piece that you could kick.{again}"
    fewer = puzzle.percent_won(puzzle.answer) - puzzle.percent_won(str(kick))
    return f"The kick would set Kofi back {setback} squares, but wins {fewer} fewer games in 100."


def _is_barred(game: Game, move: Move, kick: Move) -> bool:
    """Whether, after the move, a red block stands in the way of all that the kick would take."""
    own = game.play(move).position.squares("r")
    standing = {square for square in own if square < HOME and own.count(square) == 2}
    return all(any(_must_pass(it, block) for block in standing) for it in kick.kicked_squares)


def _gone(colour: Colour, square: Square) -> int:
    return DISTANCE[colour][YARD] - DISTANCE[colour][square]


def _setback(game: Game, move: Move) -> int:
    return sum(_gone(*victim) for victim in game.position.victims(move))


def _at_risk(game: Game) -> float:
    """The squares that red can expect to lose if yellow goes for a kick."""
    return sum(risk * _gone("r", square) for square, risk in dangers(game, "r").items())


def _must_pass(square: Square, block: Square) -> bool:
    """Whether a yellow piece on the board has the block on its walk home."""
    while square < HOME:
        square = next_square("y", square)
        if square == block:
            return True
    return False
