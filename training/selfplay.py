"""Games of the network against itself, and what to learn from them.

Returns have the luck taken out. Every face is tried at every roll, so each step adds the mean
over the faces of the best option, not the one face that fell.
"""

from dataclasses import dataclass, replace
from itertools import accumulate
from random import Random
from typing import NamedTuple

import numpy as np

from ghana_ludo.computer.features import styles
from ghana_ludo.computer.options import options_by_face
from ghana_ludo.engine import COLOURS, LEVELS, Game, Position, Rules
from ghana_ludo.engine.board import FACES
from training import model
from training.inputs import Array, Positions, describe

_HOUSE_RULES = 0.25
_ANY_SEATS = 0.25
_EXPLORE = 0.03


@dataclass
class Hall:
    """Games that are played side by side, with the same styles and number of players."""

    level: str
    players: int
    rng: Random
    games: list[Game]
    finished: int = 0

    @property
    def styles(self) -> tuple[bool, ...]:
        return styles(LEVELS[self.level], self.players)


class Lesson(NamedTuple):
    """One round in a hall. Arrays run by roll, then game, then player."""

    positions: Positions
    #: TD(lambda) returns, which look a few rolls ahead.
    near: Array
    #: Returns that look as far ahead as the game has been played.
    far: Array
    #: Whether the position's game is still being played.
    unfinished: Array
    #: By game: the chances where the round left it.
    reached: Array


class _Roll(NamedTuple):
    """One roll in every game of a hall."""

    #: The chances expected over all faces, and those in the position reached.
    expected: Array
    reached: Array
    #: Whether the option taken was the network's own choice, and whether it ended the game.
    chosen: Array
    ended: Array


def open_hall(level: str, players: int, size: int, seed: int) -> Hall:
    """A hall whose games are at every stage, so that no round sees openings alone."""
    hall = Hall(level, players, Random(f"training {seed} {level} {players}"), [])
    for _ in range(size):
        game = _new_game(hall)
        for _ in range(hall.rng.randrange(150 * players)):
            game = game.roll(hall.rng.choice(FACES))
            game = game.play(hall.rng.choice(game.moves)) if game.moves else game
            game = _new_game(hall) if game.over else game
        hall.games.append(game)
    return hall


def _new_game(hall: Hall) -> Game:
    rng, rules = hall.rng, LEVELS[hall.level]
    if rng.random() < _HOUSE_RULES:
        # Rules that change the styles belong in another hall.
        while styles(rules := _house_rules(rng), hall.players) != hall.styles:
            pass
    colours = rng.sample(COLOURS, hall.players)
    if hall.players == 2 and rng.random() > _ANY_SEATS:
        colours = ["r", "y"]
    return Game(Position.start(colours, rng.choice(colours)), rules)


def _house_rules(rng: Random) -> Rules:
    rules = Rules(
        back_kick=rng.random() < 0.6,
        side_kick=rng.random() < 0.6,
        home_kick=rng.random() < 0.5,
        safe_starts=rng.random() < 0.35,
        enter_on_one=rng.random() < 0.35,
        three_sixes=rng.random() < 0.7,
        tip_side_kick=rng.random() < 0.7,
        kick_earns_roll=rng.random() < 0.35,
        pieces_to_win=rng.choice((1, 1, 1, 2, 2, 2, 3, 4, 4)),
    )
    return replace(rules, kicks=False) if rng.random() < 0.04 else rules


def play(hall: Hall, weights: Array, rolls: int, trace: float) -> tuple[Hall, Lesson]:
    """Play every game on by so many rolls. `trace` is the lambda of the near returns."""
    merged = model.for_styles(weights, hall.styles)
    seen, steps = [], []
    for _ in range(rolls):
        seen.append(describe(hall.games, [1] * len(hall.games), hall.games))
        steps.append(_roll(hall, merged))
    expected, reached, chosen, ended = map(np.array, zip(*steps, strict=True))
    near = returns(expected, reached, trace * (chosen & ~ended))
    # One move at random changes little of what a game shows in the long run.
    far = returns(expected, reached, ~ended)
    unfinished = ~np.logical_or.accumulate(ended[::-1])[::-1]
    positions = Positions(*(np.concatenate(parts) for parts in zip(*seen, strict=True)))
    return hall, Lesson(positions, near, far, unfinished, reached[-1])


def returns(expected: Array, reached: Array, carried: Array) -> Array:
    """What each roll expected, plus the share that it carries of what was learned after it."""
    totals = expected.copy()
    for roll in reversed(range(len(totals) - 1)):
        totals[roll] += carried[roll][:, None] * (totals[roll + 1] - reached[roll])
    return totals


def _roll(hall: Hall, merged: Array) -> _Roll:
    afters: list[Game] = []
    sizes, choices, counts = [], [], []
    for game in hall.games:
        passed = len(afters)
        afters.append(game.skip_turn())
        for options in options_by_face(game):
            counts.append(len(options))
            for move, after in options:
                choices.append(len(afters) if move else passed)
                if move:
                    afters.append(after)
        sizes.append(len(afters) - passed)

    chances = model.chances(merged, describe(hall.games, sizes, afters))
    movers = np.repeat([g.position.colours.index(g.position.turn) for g in hall.games], sizes)
    won = [index for index, after in enumerate(afters) if after.finished]
    chances[won] = np.eye(hall.players)[movers[won]]

    choice = np.array(choices)
    starts = [0, *accumulate(counts[:-1])]
    merits = chances[choice, movers[choice]]
    is_best = merits == np.repeat(np.maximum.reduceat(merits, starts), counts)
    firsts = np.minimum.reduceat(np.where(is_best, np.arange(len(choice)), len(choice)), starts)
    best = choice[firsts]

    reached, chosen, ended = [], [], []
    for table in range(len(hall.games)):
        face = table * len(FACES) + hall.rng.randrange(len(FACES))
        index = best[face]
        if hall.rng.random() < _EXPLORE:
            index = choices[starts[face] + hall.rng.randrange(counts[face])]
        after = afters[index]
        reached.append(index)
        chosen.append(index == best[face])
        ended.append(bool(after.finished))
        hall.games[table] = _new_game(hall) if after.finished else after
    hall.finished += sum(ended)
    expected = chances[best].reshape(len(hall.games), len(FACES), -1).mean(1)
    return _Roll(expected, chances[reached], np.array(chosen), np.array(ended))
