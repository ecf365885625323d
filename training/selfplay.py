"""Games of the network against itself, and what to learn from them.

Returns have the luck taken out. Every face is tried at every roll, so each step adds the mean
over the faces of the best move, not the one face that fell.

Where small errors add up over a game (turn limits, partners, and two players with back or side
kicks), 5% or 10% of each target is the return as far as the game has been played. A much larger
share is too noisy to learn from.

Nobody passes. A network that may pass learns to depend on it, plays badly without, and makes games
long.
"""

from dataclasses import dataclass, replace
from itertools import accumulate
from random import Random
from typing import NamedTuple

import numpy as np

from ghana_ludo.computer.settings import styles
from ghana_ludo.engine import COLOURS, Game, Rules
from ghana_ludo.engine.board import FACES
from training import model
from training.inputs import Array, Positions, describe

_HOUSE_RULES = 0.2
_ANY_SEATS = 0.25
_EXPLORE = 0.03


@dataclass
class Batch:
    """Games that are played side by side, with the same styles and number of players."""

    rules: Rules
    players: int
    rng: Random
    games: list[Game]
    finished: int = 0

    @property
    def styles(self) -> dict[str, bool]:
        return styles(self.rules, self.players)


class Samples(NamedTuple):
    """One round in a batch. Arrays run by roll, then game, then player."""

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
    """One roll in every game of a batch."""

    #: The chances expected over all faces, and those in the position reached.
    expected: Array
    reached: Array
    #: Whether the move taken was the network's own choice, and whether it ended the game.
    chosen: Array
    ended: Array


def new_batch(rules: Rules, players: int, size: int, seed: int) -> Batch:
    """A batch whose games are at every stage, so that no round sees openings alone."""
    name = f"{rules.level} {rules.length} {players} {rules.partners}"
    batch = Batch(rules, players, Random(f"training {seed} {name}"), [])
    for _ in range(size):
        game = _new_game(batch)
        for _ in range(batch.rng.randrange(150 * players)):
            game = game.roll(batch.rng.choice(FACES))
            game = game.play(batch.rng.choice(game.moves)) if game.moves else game
            game = _new_game(batch) if game.over else game
        batch.games.append(game)
    return batch


def _new_game(batch: Batch) -> Game:
    rng, rules = batch.rng, batch.rules
    if rng.random() < _HOUSE_RULES:
        # Rules that change the styles belong in another batch.
        while (
            styles(rules := _house_rules(rng, batch.rules.partners), batch.players) != batch.styles
        ):
            pass
    colours = rng.sample(COLOURS, batch.players)
    if batch.players == 2 and rng.random() > _ANY_SEATS:
        colours = ["r", "y"]
    return Game.start(colours, rules, rng.choice(colours))


def _house_rules(rng: Random, partners: bool) -> Rules:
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
        head_start=rng.random() < 0.3,
        turn_limit=rng.randint(10, 100) if rng.random() < 0.2 else None,
        partners=partners,
    )
    return replace(rules, kicks=False) if rng.random() < 0.04 else rules


def play(batch: Batch, weights: Array, rolls: int, trace: float) -> tuple[Batch, Samples]:
    """Play every game on by so many rolls. `trace` is the lambda of the near returns."""
    merged = model.for_styles(weights, batch.styles)
    seen, steps = [], []
    for _ in range(rolls):
        seen.append(describe(batch.games, [1] * len(batch.games), batch.games))
        steps.append(_roll(batch, merged))
    expected, reached, chosen, ended = map(np.array, zip(*steps, strict=True))
    near = returns(expected, reached, trace * (chosen & ~ended))
    # One move at random changes little of what a game shows in the long run.
    far = returns(expected, reached, ~ended)
    unfinished = ~np.logical_or.accumulate(ended[::-1])[::-1]
    positions = Positions(*(np.concatenate(parts) for parts in zip(*seen, strict=True)))
    return batch, Samples(positions, near, far, unfinished, reached[-1])


def returns(expected: Array, reached: Array, carried: Array) -> Array:
    """What each roll expected, plus the share that it carries of what was learned after it."""
    totals = expected.copy()
    for roll in reversed(range(len(totals) - 1)):
        totals[roll] += carried[roll][:, None] * (totals[roll + 1] - reached[roll])
    return totals


def _roll(batch: Batch, merged: Array) -> _Roll:
    afters: list[Game] = []
    sizes, choices, counts = [], [], []
    for game in batch.games:
        stuck = len(afters)
        afters.append(game.skip_turn())
        for face in FACES:
            rolled, first = game.roll(face), len(afters)
            afters += map(rolled.play, rolled.moves)
            choices += range(first, len(afters)) or (stuck,)
            counts.append(len(rolled.moves) or 1)
        sizes.append(len(afters) - stuck)

    chances = model.chances(merged, describe(batch.games, sizes, afters), batch.rules.partners)
    movers = np.repeat([g.position.colours.index(g.position.turn) for g in batch.games], sizes)
    for index, after in enumerate(afters):
        if after.over:
            chances[index] = np.isin(after.position.colours, after.winners)

    choice = np.array(choices)
    starts = [0, *accumulate(counts[:-1])]
    merits = chances[choice, movers[choice]]
    is_best = merits == np.repeat(np.maximum.reduceat(merits, starts), counts)
    firsts = np.minimum.reduceat(np.where(is_best, np.arange(len(choice)), len(choice)), starts)
    best = choice[firsts]

    reached, chosen, ended = [], [], []
    for table in range(len(batch.games)):
        face = table * len(FACES) + batch.rng.randrange(len(FACES))
        index = best[face]
        if batch.rng.random() < _EXPLORE:
            index = choices[starts[face] + batch.rng.randrange(counts[face])]
        after = afters[index]
        reached.append(index)
        chosen.append(index == best[face])
        ended.append(after.over)
        batch.games[table] = _new_game(batch) if after.over else after
    batch.finished += sum(ended)
    expected = chances[best].reshape(len(batch.games), len(FACES), -1).mean(1)
    return _Roll(expected, chances[reached], np.array(chosen), np.array(ended))
