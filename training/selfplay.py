"""Games of the network against itself, and what to learn from them.

A position's target is a TD(lambda) return with the luck taken out. Every face is tried at every
roll, so each step adds the mean over the faces of the best option, not the one face that fell.
"""

from dataclasses import dataclass, replace
from itertools import accumulate
from random import Random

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


def play(hall: Hall, weights: Array, rolls: int, trace: float) -> tuple[Hall, Positions, Array]:
    """Play every game on by so many rolls. Returns the hall, the positions and their targets."""
    merged = model.for_styles(weights, hall.styles)
    seen, steps = [], []
    for _ in range(rolls):
        seen.append(describe(hall.games, [1] * len(hall.games), hall.games))
        steps.append(_roll(hall, merged))
    targets = [steps[-1][0]]
    for expected, reached, goes_on in reversed(steps[:-1]):
        targets.append(expected + trace * goes_on[:, None] * (targets[-1] - reached))
    positions = Positions(*(np.concatenate(parts) for parts in zip(*seen, strict=True)))
    return hall, positions, np.concatenate(targets[::-1]).astype(np.float32)


def _roll(hall: Hall, merged: Array) -> tuple[Array, Array, Array]:
    """One roll in every game.

    Returns the chances expected over all faces, the chances in the position reached, and
    whether play goes on from there as the network would have it.
    """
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

    reached, goes_on = [], []
    for table in range(len(hall.games)):
        face = table * len(FACES) + hall.rng.randrange(len(FACES))
        index = best[face]
        if hall.rng.random() < _EXPLORE:
            index = choices[starts[face] + hall.rng.randrange(counts[face])]
        after = afters[index]
        reached.append(index)
        goes_on.append(index == best[face] and not after.finished)
        hall.finished += bool(after.finished)
        hall.games[table] = _new_game(hall) if after.finished else after
    expected = chances[best].reshape(len(hall.games), len(FACES), -1).mean(1)
    return expected, chances[reached], np.array(goes_on)
