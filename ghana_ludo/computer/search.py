"""The master: the network's judgement, with expectimax on top where the choice is close."""

from math import sqrt

from ghana_ludo.computer.network import Judge, judge_for
from ghana_ludo.computer.options import Option, options, options_by_face
from ghana_ludo.engine import Colour, Game, Move
from ghana_ludo.engine.board import FACES, INDEX

#: The most positions that a search may judge. It is not a time, so every host chooses alike.
BUDGET = 64
#: Options this near the best, in an even game, are searched. A lopsided game narrows it.
_CLOSE = 0.002


def master_move(game: Game) -> Move | None:
    """The master's choice in a game that awaits a move; None is a pass."""
    choices = options(game)
    if len(choices) == 1:
        return choices[0][0]
    judge, mover = judge_for(game), INDEX[game.position.turn]
    merits = [judge.chances(after)[mover] for _, after in choices]
    ranked = sorted(range(len(choices)), key=lambda choice: -merits[choice])
    best = merits[ranked[0]]
    near_enough = best - 2 * _CLOSE * sqrt(best * (1 - best))
    close = [choices[choice] for choice in ranked if merits[choice] >= near_enough]
    if len(close) == 1 or close[0][1].finished != game.finished:
        return close[0][0]
    return _best_a_roll_on(close, judge, mover, BUDGET - len(choices))


def _best_a_roll_on(choices: list[Option], judge: Judge, mover: int, budget: int) -> Move | None:
    """The best of as many of the leading choices as the budget can look one roll beyond."""
    affordable = []
    for move, after in choices:
        by_face = options_by_face(after)
        budget -= 1 + sum(reply is not None for replies in by_face for reply, _ in replies)
        if budget < 0:
            break
        affordable.append((move, after, by_face))
    if len(affordable) < 2:
        return choices[0][0]

    def expected(choice: tuple[Move | None, Game, list[list[Option]]]) -> float:
        _, after, by_face = choice
        total = 0.0
        for chances in best_by_face(after, by_face, judge):
            total += chances[mover]
        return total / len(FACES)

    return max(affordable, key=expected)[0]


def best_by_face(game: Game, by_face: list[list[Option]], judge: Judge) -> list[list[float]]:
    """Everyone's chances after each face, if the player to roll makes the most of it."""
    roller = INDEX[game.position.turn]
    passed: list[float] = []
    bests = []
    for choices in by_face:
        best: list[float] = []
        for move, after in choices:
            if move:
                chances = judge.chances(after)
            else:
                chances = passed = passed or judge.chances(after)
            if not best or chances[roller] > best[roller]:
                best = chances
        bests.append(best)
    return bests


def win_chances(game: Game) -> dict[Colour, float]:
    """Each colour's chance to win, were everyone to play on as well as the master.

    A colour that has left has none. Once there is a winner it has all, even while the others
    play for places.
    """
    if game.winner:
        return {colour: float(colour == game.winner) for colour in game.position.colours}
    judge, mover = judge_for(game), INDEX[game.position.turn]
    afters = [after for _, after in options(game)] if game.moves else [game]
    chances = max(map(judge.chances, afters), key=lambda chances: chances[mover])
    return {colour: chances[INDEX[colour]] for colour in game.position.colours}
