"""The master's choice."""

from ghana_ludo.computer.heuristics import regular_move
from ghana_ludo.engine import Colour, Game, Move


def master_move(game: Game) -> Move | None:
    return regular_move(game)


def win_chances(game: Game) -> dict[Colour, float]:
    colours = game.position.colours
    if game.winner:
        return {colour: float(colour == game.winner) for colour in colours}
    odds = {colour: 0.97 ** game.position.distance_left(colour) for colour in game.playing}
    return {colour: odds.get(colour, 0.0) / sum(odds.values()) for colour in colours}
