"""The master: the network's chances, with expectimax on top where the choice is close."""

from operator import attrgetter
from typing import NamedTuple

from ghana_ludo.computer.network import Evaluator, evaluator_for
from ghana_ludo.computer.options import Option, merit, options, options_by_face, spread
from ghana_ludo.computer.passing import pass_is_refuted, reason_to_pass
from ghana_ludo.engine import Colour, Game, Move
from ghana_ludo.engine.board import FACES, INDEX

#: The most positions that a search may evaluate. It is not a time, so every host chooses alike.
BUDGET = 64
#: Options this near the best, in an even game, are searched. A lopsided game narrows it.
_CLOSE = 0.012
_MERIT = attrgetter("merit")


class Rated(NamedTuple):
    """An option, everyone's chances after it, and its merit to the roller."""

    move: Move | None
    after: Game
    chances: list[float]
    merit: float


def master_move(game: Game, passing: bool = True) -> Move | None:
    """The master's choice in a game that awaits a move; None is a pass."""
    passing = passing and not pass_is_refuted(game)
    choices = [(move, after) for move, after in options(game) if move or passing]
    if len(choices) == 1:
        return choices[0][0]
    evaluator = evaluator_for(game)
    rated = sorted([_rated(game, *it, evaluator) for it in choices], key=lambda it: -it.merit)
    close = _close(game, rated)
    if any(it.move is None for it in close) and not reason_to_pass(game):
        close = _close(game, [it for it in rated if it.move])
    if len(close) == 1 or any(it.after.over or it.after.playing != game.playing for it in close):
        return close[0].move
    return _best_a_roll_on(game, close, evaluator, BUDGET - len(choices))


def best_option(game: Game) -> Rated:
    """The network's first choice in a game that awaits a move. Only a pass is searched."""
    evaluator = evaluator_for(game)
    rated = [_rated(game, *option, evaluator) for option in options(game)]
    best = max(rated, key=_MERIT)
    return best if best.move or not master_move(game) else max(rated[:-1], key=_MERIT)


def best_by_face(
    game: Game, by_face: list[list[Option]], evaluator: Evaluator, check_passes: bool
) -> list[list[float]]:
    """Everyone's chances after each face, if the player to roll makes the most of it.

    With `check_passes`, a pass counts only if the master would play it. Asking takes time.
    """
    passed: Rated | None = None
    bests = []
    for face, choices in zip(FACES, by_face, strict=True):
        moves = [_rated(game, move, after, evaluator) for move, after in choices if move]
        best = max(moves, key=_MERIT, default=None)
        if len(moves) < len(choices):
            passed = passed or _rated(game, *choices[-1], evaluator)
            if best is None or (
                passed.merit > best.merit and not (check_passes and master_move(game.roll(face)))
            ):
                best = passed
        assert best
        bests.append(best.chances)
    return bests


def win_chances(game: Game) -> dict[Colour, float]:
    """Each colour's chance to win, were everyone to play on as the master does.

    Partners both have their side's chance. A colour that has left has none. Once there is a winner
    it has all, even while the others play for places.
    """
    if winners := game.winners:
        return {colour: float(colour in winners) for colour in game.position.colours}
    chances = best_option(game).chances if game.moves else evaluator_for(game).chances(game)
    return {colour: chances[INDEX[colour]] for colour in game.position.colours}


def _rated(game: Game, move: Move | None, after: Game, evaluator: Evaluator) -> Rated:
    chances = evaluator.chances(after)
    return Rated(move, after, chances, merit(game, move, chances[INDEX[game.position.turn]]))


def _close(game: Game, ranked: list[Rated]) -> list[Rated]:
    """The options that are too near the first for the network alone to choose."""
    chance = ranked[0].chances[INDEX[game.position.turn]]
    near_enough = ranked[0].merit - _CLOSE * spread(chance)
    close = [option for option in ranked if option.merit >= near_enough]
    # The network misjudges passes more than moves, so a pass is always searched beside a move.
    return close if close[0].move or len(close) > 1 else ranked[:2]


def _best_a_roll_on(
    game: Game, choices: list[Rated], evaluator: Evaluator, budget: int
) -> Move | None:
    """The best of as many of the leading choices as the budget can look one roll beyond."""
    affordable = []
    for choice in choices:
        by_face = options_by_face(choice.after)
        budget -= 1 + sum(reply is not None for replies in by_face for reply, _ in replies)
        if budget < 0:
            break
        affordable.append((choice, by_face))
    if len(affordable) < 2:
        return choices[0].move

    def expected(searched: tuple[Rated, list[list[Option]]]) -> float:
        choice, by_face = searched
        total = 0.0
        for chances in best_by_face(choice.after, by_face, evaluator, check_passes=False):
            total += chances[INDEX[game.position.turn]]
        return merit(game, choice.move, total / len(FACES))

    return max(affordable, key=expected)[0].move
