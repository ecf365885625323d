"""How the strengths play against each other: `python -m benchmarks.arena [PATTERN ...]`.

One player, or one side of partners, meets opponents of another kind. Its seat and the colour that
starts both rotate, and each game has dice of its own, seeded apart from training. Brackets hold 95%
intervals. Exits 1 if a target is missed.
"""

import argparse
import math
import statistics
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import replace
from fnmatch import fnmatch
from functools import partial
from itertools import pairwise
from random import Random
from typing import NamedTuple

from ghana_ludo.computer import STRENGTHS, Strength, choose_move
from ghana_ludo.computer.search import master_move
from ghana_ludo.engine import COLOURS, LENGTHS, LEVELS, Colour, Game, Move, Rules

Player = Callable[[Game, Random], Move | None]

#: The colours at each kind of table.
TABLES: dict[str, tuple[Colour, ...]] = {
    "two": ("r", "y"),
    "three": ("r", "g", "y"),
    "four": COLOURS,
    "partners": COLOURS,
}
#: The most that the master may pass, of the turns in which it can move.
MOST_PASSED = 0.10

_Z = 1.96


class Match(NamedTuple):
    player: str
    opponent: str
    table: str
    length: str
    level: str
    least_won: float | None = None
    most_rolls: int | None = None
    games: int = 2000

    @property
    def name(self) -> str:
        return f"{self.player}-{self.opponent}-{self.table}-{self.length}-{self.level}"


def _at_every_level(*kind: str, least_won: float | None = None, games: int = 2000) -> list[Match]:
    player, opponent, table, length = kind
    return [Match(player, opponent, table, length, it, least_won, games=games) for it in LEVELS]


MATCHES = (
    *_at_every_level("master", "regular", "two", "full", least_won=0.65),
    *_at_every_level("master", "regular", "four", "full", least_won=0.33),
    *_at_every_level("master", "regular", "two", "short", least_won=0.58),
    *_at_every_level("master", "regular", "four", "short", least_won=0.30),
    *_at_every_level("master", "regular", "partners", "full", least_won=0.60),
    *_at_every_level("master_without_passes", "regular", "two", "full", least_won=0.55),
    Match("master", "master", "two", "full", "easy", games=500),
    Match("master", "master", "two", "full", "medium", most_rolls=350, games=500),
    Match("master", "master", "two", "full", "hard", most_rolls=350, games=500),
    # A share of turns settles in far fewer games than a share of wins.
    *_at_every_level("master", "master", "two", "short", games=100),
    *(
        match
        for table in ("four", "partners")
        for length in LENGTHS
        for match in _at_every_level("master", "master", table, length, games=40)
    ),
    Match("master", "random", "four", "full", "hard", least_won=0.84),
    Match("regular", "greedy", "two", "full", "easy", least_won=0.75),
    Match("regular", "greedy", "two", "full", "hard", least_won=0.63),
    Match("regular", "beginner", "two", "full", "hard", least_won=0.5),
)


class Result(NamedTuple):
    """One game, for the player that is being measured."""

    won: bool
    rolls: int
    playable_turns: int
    passes: int


class Estimate(NamedTuple):
    """A figure and its 95% interval."""

    value: float
    low: float
    high: float

    def __format__(self, spec: str) -> str:
        return f"{self.value:{spec}} ({self.low:{spec}} to {self.high:{spec}})"


def at_random(game: Game, rng: Random) -> Move:
    return rng.choice(game.moves)


def greedy(game: Game, rng: Random) -> Move:
    """Takes the biggest lead in distance, blind to danger. Ties are drawn by lot."""

    def lead(move: Move) -> tuple[int, float]:
        after = game.position.after(move)
        others = [colour for colour in game.playing if colour != after.turn]
        own = after.distance_left(after.turn)
        return sum(after.distance_left(colour) - own for colour in others), rng.random()

    return max(game.moves, key=lead)


def computer(strength: Strength) -> Player:
    return lambda game, rng: choose_move(game, strength, rng)


PLAYERS: dict[str, Player] = {
    "random": at_random,
    "greedy": greedy,
    "master_without_passes": lambda game, _: master_move(game, passing=False),
    **{strength: computer(strength) for strength in STRENGTHS},
}


def rules_for(table: str, length: str, level: str) -> Rules:
    return replace(LEVELS[level].with_length(length), partners=table == "partners")


def play(
    game: Game, players: Mapping[Colour, str], seed: str
) -> Iterator[tuple[Game, Move | None]]:
    """Every state of a game, to its end, each with the move that was then played, if one was."""
    dice, whims = Random(f"{seed} dice"), Random(f"{seed} whims")
    while not game.over:
        move = PLAYERS[players[game.position.turn]](game, whims) if game.moves else None
        yield game, move
        if game.moves:
            game = game.play(move) if move else game.pass_turn()
        else:
            game = game.roll(1 + int(6 * dice.random()))
    yield game, None


def result(match: Match, seed: str, number: int) -> Result:
    colours = TABLES[match.table]
    seat, first = colours[number % len(colours)], colours[number // len(colours) % len(colours)]
    start = Game.start(colours, rules_for(match.table, match.length, match.level), first)
    players = {it: match.player if it in start.side(seat) else match.opponent for it in colours}
    states = list(play(start, players, f"{seed} {match.name} {number}"))
    rolls = passes = turn = 0
    playable_turns = set()
    for (game, move), (after, _) in pairwise(states):
        rolls += not game.moves
        if game.moves and players[game.position.turn] == match.player:
            playable_turns.add(turn)
            passes += move is None
        turn += after.position.turn != game.position.turn
    return Result(seat in states[-1][0].winners, rolls, len(playable_turns), passes)


def share_won(results: Sequence[Result]) -> Estimate:
    """With Wilson's interval."""
    won, games = sum(game.won for game in results), len(results)
    centre = (won + _Z**2 / 2) / (games + _Z**2)
    half = _Z * math.sqrt(won * (games - won) / games + _Z**2 / 4) / (games + _Z**2)
    return Estimate(won / games, centre - half, centre + half)


def share_passed(results: Sequence[Result]) -> Estimate:
    """The passes of one game go together, so the interval counts games."""
    turns = sum(game.playable_turns for game in results)
    share = sum(game.passes for game in results) / turns
    half = _Z * math.hypot(*(game.passes - share * game.playable_turns for game in results)) / turns
    return Estimate(share, max(0, share - half), share + half)


def median_rolls(results: Sequence[Result]) -> Estimate:
    """With the interval that the ranks give, whatever the distribution."""
    rolls = sorted(game.rolls for game in results)
    outside = max(0, int((len(rolls) - _Z * math.sqrt(len(rolls))) / 2) - 1)
    return Estimate(statistics.median(rolls), rolls[outside], rolls[-1 - outside])


def report(match: Match, results: Sequence[Result]) -> bool:
    """Prints a match's figures; whether any missed its target."""
    won, passed, rolls = share_won(results), share_passed(results), median_rolls(results)
    lines: list[tuple[str, bool]] = []
    if match.least_won:
        lines += [(f"won {won:.1%}; at least {match.least_won:.0%}", won.value < match.least_won)]
    if match.player == "master":
        lines += [(f"passed {passed:.1%}; at most {MOST_PASSED:.0%}", passed.value > MOST_PASSED)]
    longest = max(game.rolls for game in results)
    limit = f"; at most {match.most_rolls}" if match.most_rolls else ""
    too_long = rolls.value > (match.most_rolls or math.inf)
    lines += [(f"median rolls {rolls:.0f}, longest {longest}{limit}", too_long)]
    for line, missed in lines:
        print(f"  {line}{' MISSED' * missed}", flush=True)
    return any(missed for _, missed in lines)


def main() -> int:
    names = ", ".join(match.name for match in MATCHES)
    parser = argparse.ArgumentParser(description=__doc__, epilog=f"Matches: {names}")
    parser.add_argument("patterns", nargs="*", metavar="PATTERN", help="such as '*-short-*'")
    parser.add_argument("--games", type=int, help="default: each match's own number")
    parser.add_argument("--seed", default="arena")
    parser.add_argument("--workers", type=int, default=2)
    args = parser.parse_args()
    chosen: list[Match] = []
    for pattern in args.patterns or ["*"]:
        if not (found := [match for match in MATCHES if fnmatch(match.name, pattern)]):
            parser.error(f"no such match: {pattern}")
        chosen += found
    if (args.games is not None and args.games < 1) or args.workers < 1:
        parser.error("--games and --workers must be at least 1")

    missed = False
    with ProcessPoolExecutor(args.workers) as pool:
        for match in dict.fromkeys(chosen):
            began, games = time.monotonic(), args.games or match.games
            results = list(pool.map(partial(result, match, args.seed), range(games), chunksize=20))
            print(f"{match.name}: {games} games in {time.monotonic() - began:.0f} s")
            missed |= report(match, results)
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())
