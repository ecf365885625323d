"""Plays each option of a position to the end of the game, and judges the answer's lead."""

from collections.abc import Callable
from math import sqrt
from random import Random

from ghana_ludo.engine import Game, Move
from ghana_ludo.puzzles.mined import Puzzle
from mining.options import after_each_option
from mining.policy import quick_player

#: The share of games by which an answer must beat every other option.
LEAD = 0.05
#: The evidence is looked at after so many trials.
LOOKS = (200, 400, 800)
#: Each look uses a 98.3% interval, so that all three hold together at least 95% of the time.
Z = 2.394
#: A third six is not played, so a turn has at most three rolls.
_ROLLS_A_TURN = 3


def rolled_out(puzzle: Puzzle, trials: int) -> Puzzle:
    """The puzzle, with its evidence carried on to so many trials."""
    options, choose = after_each_option(puzzle.game), quick_player(puzzle.game.rules).move
    wins = {name: puzzle.wins.get(name, 0) for name in options}
    differing = {name: puzzle.differing.get(name, 0) for name in options}
    for trial in range(puzzle.trials, trials):
        dice = TrialDice(f"{puzzle.position} {puzzle.face} {trial}")
        won = {name: red_wins(game, dice, choose) for name, game in options.items()}
        for name in options:
            wins[name] += won[name]
            differing[name] += won[name] != won[puzzle.answer]
    return puzzle._replace(trials=trials, wins=wins, differing=differing)


def leads(puzzle: Puzzle) -> list[tuple[float, float]]:
    """The answer's lead over each other option, and half the width of that lead's interval."""
    found = []
    for name, wins in puzzle.wins.items():
        if name != puzzle.answer:
            lead = (puzzle.wins[puzzle.answer] - wins) / puzzle.trials
            variance = puzzle.differing[name] / puzzle.trials - lead**2
            found.append((lead, Z * sqrt(variance / (puzzle.trials - 1))))
    return found


def is_proven(puzzle: Puzzle) -> bool:
    """Stopping early favours a lucky lead, so until the last look the interval must clear LEAD."""
    floor = 0 if puzzle.trials == LOOKS[-1] else LEAD
    return all(lead >= LEAD and lead - error > floor for lead, error in leads(puzzle))


def proven(candidate: Puzzle) -> Puzzle | None:
    """The candidate with its evidence; None if that falls short at any look."""
    for trials in LOOKS:
        candidate = rolled_out(candidate, trials)
        if is_proven(candidate):
            return candidate
        if min(leads(candidate))[0] < LEAD:
            break
    return None


class TrialDice(dict[int, int]):
    """One trial's faces, by turn and roll, so that every option meets the same luck."""

    def __init__(self, seed: str) -> None:
        self._random = Random(seed).random

    def __missing__(self, place: int) -> int:
        while len(self) <= place:
            self[len(self)] = 1 + int(self._random() * 6)
        return self[place]


def red_wins(game: Game, dice: TrialDice, choose: Callable[[Game], Move | None]) -> bool:
    """`choose` plays both sides, and gives None to pass."""
    turn, colour = 0, "r"
    while not game.over:
        if game.position.turn != colour:
            turn, colour = turn + 1, game.position.turn
        game = game.roll(dice[turn * _ROLLS_A_TURN + game.sixes])
        if game.moves:
            move = choose(game)
            game = game.play(move) if move else game.pass_turn()
    return game.winner == "r"
