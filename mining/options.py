"""What red can do in a position, and what kind of move each is."""

from ghana_ludo.engine import Game, Move
from ghana_ludo.engine.board import HOME
from ghana_ludo.puzzles.mined import PASS, Theme


def theme_of(game: Game, move: Move) -> Theme | None:
    if move.kicked_squares:
        return "kick"
    if game.spared(move):
        return "spare"
    if any(other.kicked_squares for other in game.moves):
        return "decline"
    return "block" if move.end != HOME and move.end in game.position.squares(game.mover) else None


def after_each_option(game: Game) -> dict[str, Game]:
    """The game after each move, by its notation, and last after a pass."""
    return {**{str(move): game.play(move) for move in game.moves}, PASS: game.pass_turn()}
