"""How often each strength wins: `python -m benchmarks.arena [MATCH ...]`.

One player meets one or three of another kind. Its seat and the colour that starts both rotate,
and each game has dice of its own, seeded apart from training. Exits 1 if a target is missed.
"""

import argparse
import math
import time
from collections.abc import Callable, Iterator, Mapping
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from random import Random
from typing import NamedTuple

from ghana_ludo.computer import STRENGTHS, Strength, choose_move
from ghana_ludo.engine import COLOURS, LEVELS, Colour, Game, Move, Position, Rules

Player = Callable[[Game, Random], Move | None]

SEATS: dict[int, tuple[Colour, ...]] = {2: ("r", "y"), 3: ("r", "g", "y"), 4: COLOURS}


class Match(NamedTuple):
    player: str
    opponent: str
    opponents: int
    level: str
    target: float
    games: int = 2000

    @property
    def name(self) -> str:
        return f"{self.player}-{self.opponents}-{self.opponent}-{self.level}"


MATCHES = (
    *(Match("master", "regular", 1, level, 0.56) for level in LEVELS),
    *(Match("master", "regular", 3, level, 0.31) for level in LEVELS),
    # The master is too near this target for 2,000 games to tell which side it is on.
    Match("master", "random", 3, "hard", 0.84, games=20_000),
    Match("regular", "greedy", 1, "easy", 0.75),
    Match("regular", "greedy", 1, "hard", 0.63),
    Match("regular", "beginner", 1, "hard", 0.5),
)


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
    **{strength: computer(strength) for strength in STRENGTHS},
}


def play(players: Mapping[Colour, str], first: Colour, rules: Rules, seed: str) -> Iterator[Game]:
    """Every state of one game, to its end."""
    dice, whims = Random(f"{seed} dice"), Random(f"{seed} whims")
    game = Game(Position.start(players, first), rules)
    while not game.over:
        yield game
        if game.moves:
            move = PLAYERS[players[game.position.turn]](game, whims)
            game = game.play(move) if move else game.pass_turn()
        else:
            game = game.roll(1 + int(6 * dice.random()))
    yield game


def wins(match: Match, seed: str, number: int) -> bool:
    colours = SEATS[match.opponents + 1]
    seat, first = colours[number % len(colours)], colours[number // len(colours) % len(colours)]
    players = {colour: match.player if colour == seat else match.opponent for colour in colours}
    *_, end = play(players, first, LEVELS[match.level], f"{seed} {match.name} {number}")
    return end.winner == seat


def interval(won: int, games: int) -> tuple[float, float]:
    """Wilson's 95% interval."""
    z = 1.96
    centre = (won + z * z / 2) / (games + z * z)
    half = z * math.sqrt(won * (games - won) / games + z * z / 4) / (games + z * z)
    return centre - half, centre + half


def main() -> int:
    matches = {match.name: match for match in MATCHES}
    parser = argparse.ArgumentParser(description=__doc__, epilog="Matches: " + ", ".join(matches))
    parser.add_argument("matches", nargs="*", metavar="MATCH", help="default: all of them")
    parser.add_argument("--games", type=int, help="default: each match's own number")
    parser.add_argument("--seed", default="arena")
    parser.add_argument("--workers", type=int, default=2)
    args = parser.parse_args()
    if unknown := [name for name in args.matches if name not in matches]:
        parser.error(f"no such match: {', '.join(unknown)}")
    if (args.games is not None and args.games < 1) or args.workers < 1:
        parser.error("--games and --workers must be at least 1")

    missed = False
    with ProcessPoolExecutor(args.workers) as pool:
        for match in [matches[name] for name in args.matches] or MATCHES:
            began, games = time.monotonic(), args.games or match.games
            won = sum(pool.map(partial(wins, match, args.seed), range(games), chunksize=25))
            low, high = interval(won, games)
            met = won / games >= match.target
            missed |= not met
            print(
                f"{match.name:26} {won / games:.1%} ({low:.1%} to {high:.1%})"
                f" of {games} games; target {match.target:.0%} {'met' if met else 'MISSED'};"
                f" {time.monotonic() - began:.0f} s",
                flush=True,
            )
    return int(missed)


if __name__ == "__main__":
    raise SystemExit(main())
