"""The twelve in a round robin of two-player games: `python -m benchmarks.ladder`.

Each deal of dice is played twice, with the seats swapped. Ratings are Bradley and Terry's, on Elo's
scale, with the master at 0; their intervals come from resampling the deals. Brackets hold 95%
intervals. Exits 1 if a target is missed.
"""

import argparse
import math
from collections import Counter
from collections.abc import Mapping, Sequence
from concurrent.futures import ProcessPoolExecutor
from functools import partial
from itertools import combinations, pairwise
from random import Random
from typing import NamedTuple

from benchmarks.arena import MOST_PASSED, Estimate, Result, share_passed, share_won
from ghana_ludo.computer.search import best_option
from ghana_ludo.engine import LENGTHS, LEVELS, Colour, Game, Move, Rules
from ghana_ludo.ladder import habits
from ghana_ludo.ladder.characters import CHARACTERS, computer_move
from ghana_ludo.ladder.habits import Candidate, Habit
from ghana_ludo.ladder.opponents import OPPONENTS
from ghana_ludo.table.kick_tally import KickTally

RUNGS = [opponent["avatar"] for opponent in OPPONENTS]
#: The upper rung, then the lower.
Pairing = tuple[str, str]
#: The least that the upper rung must win.
TARGETS: dict[Pairing, float] = {
    **dict.fromkeys(zip(RUNGS[3:], RUNGS, strict=False), 0.55),
    (RUNGS[-1], RUNGS[0]): 0.85,
}
#: A pairing with a target plays this many times the games.
TARGET_GAMES = 3
#: Habits are counted in the first so many deals of each pairing.
WATCHED_DEALS = 5
#: Counted over the choices in which a player could do this, and could do otherwise.
MEASURES: dict[Habit, str] = {
    habits.sparing: "kicks nobody",
    habits.no_habit: "plays the evaluator's first choice",
    habits.racing: "moves the front piece",
    habits.bringing_up_the_rear: "moves the last piece",
    habits.daring: "stops where it can be kicked",
    habits.blocking: "leaves the most blocks",
    habits.keeping_safe: "leaves the least danger",
    habits.lying_in_wait: "covers the most squares",
    habits.kicking: "kicks",
    habits.avenging: "goes after who kicked it",
    habits.hunting_the_leader: "goes after the leading piece",
}

_RESAMPLES = 200
_FITTING_ROUNDS = 300


class Played(NamedTuple):
    """One game."""

    results: dict[str, Result]
    #: By player, habit, and whether the move followed it: how many choices.
    choices: Counter[tuple[str, Habit, bool]]


def play(rules: Rules, seed: str, pairing: Pairing, number: int) -> Played:
    deal, swapped = divmod(number, 2)
    name = f"{seed} {' '.join(pairing)} {deal}"
    players: dict[Colour, str] = {"r": pairing[swapped], "y": pairing[1 - swapped]}
    dice, whims = {it: Random(f"{name} {it}") for it in players}, Random(f"{name} whims")
    game, tally = Game.start(players, rules), KickTally()
    rolls = turn = 0
    playable: dict[Colour, set[int]] = {it: set() for it in players}
    passes: Counter[Colour] = Counter()
    choices: Counter[tuple[str, Habit, bool]] = Counter()
    while not game.over:
        colour = game.position.turn
        if game.moves:
            playable[colour].add(turn)
            grudges = tally.grudges_of(colour)
            move = computer_move(game, players[colour], whims, grudges)
            if move and deal < WATCHED_DEALS:
                choices.update((players[colour], *it) for it in followed(game, move, grudges))
            passes[colour] += move is None
            tally = tally.after(game.position, move) if move else tally
            game = game.play(move) if move else game.pass_turn()
        else:
            game, rolls = game.roll(1 + int(6 * dice[colour].random())), rolls + 1
        turn += game.position.turn != colour
    results = {
        player: Result(it in game.winners, rolls, len(playable[it]), passes[it])
        for it, player in players.items()
    }
    return Played(results, choices)


def followed(game: Game, move: Move, grudges: str) -> list[tuple[Habit, bool]]:
    """Each habit that tells these moves apart, and whether this move is one that it likes best."""
    if len(game.moves) < 2:
        return []
    candidates = [Candidate(game, it, game.play(it), grudges) for it in game.moves]
    found = [(habits.no_habit, move == best_option(game).move)]
    for habit in MEASURES:
        likings = [habit(it) for it in candidates]
        if min(likings) < max(likings):
            found.append((habit, likings[game.moves.index(move)] == max(likings)))
    return found


def fit(wins: Mapping[Pairing, Sequence[int]]) -> list[float]:
    """Each rung's rating, from the upper rung's wins in each deal of each pairing."""
    won = dict.fromkeys(RUNGS, 0.0)
    met: dict[str, list[tuple[str, int]]] = {it: [] for it in RUNGS}
    for (upper, lower), deals in wins.items():
        # One drawn game more keeps a rating finite after a clean sweep.
        games, share = 2 * len(deals) + 1, sum(deals) + 0.5
        won[upper] += share
        won[lower] += games - share
        met[upper].append((lower, games))
        met[lower].append((upper, games))
    odds = dict.fromkeys(RUNGS, 1.0)
    for _ in range(_FITTING_ROUNDS):
        for it in RUNGS:
            odds[it] = won[it] / sum(games / (odds[it] + odds[other]) for other, games in met[it])
    return [400 * math.log10(odds[it] / odds[RUNGS[-1]]) for it in RUNGS]


def with_interval(value: float, resampled: Sequence[float]) -> Estimate:
    ordered, outside = sorted(resampled), len(resampled) // 40
    return Estimate(value, ordered[outside], ordered[-1 - outside])


def ratings(games: Mapping[Pairing, Sequence[Played]]) -> list[tuple[str, bool]]:
    wins = {
        pairing: [sum(it.results[pairing[0]].won for it in played[n : n + 2]) for n in deals]
        for pairing, played in games.items()
        for deals in [range(0, len(played), 2)]
    }
    rng, fitted = Random(0), fit(wins)
    others = [
        fit({pairing: rng.choices(deals, k=len(deals)) for pairing, deals in wins.items()})
        for _ in range(_RESAMPLES)
    ]
    rated = [with_interval(it, [other[n] for other in others]) for n, it in enumerate(fitted)]
    lines = [(f"{RUNGS[0]:9} {rated[0]:.0f}", False)]
    for below, rung in pairwise(range(len(RUNGS))):
        step = with_interval(fitted[rung] - fitted[below], [it[rung] - it[below] for it in others])
        lines += [(f"{RUNGS[rung]:9} {rated[rung]:.0f}, up {step:.0f}", step.value <= 0)]
    return lines


def matches(games: Mapping[Pairing, Sequence[Played]]) -> list[tuple[str, bool]]:
    lines = []
    for (upper, lower), least in TARGETS.items():
        won = share_won([it.results[upper] for it in games[upper, lower]])
        words = f"{upper} beats {lower} in {won:.1%} of {len(games[upper, lower])}"
        lines += [(f"{words}; at least {least:.0%}", won.value < least)]
    return lines


def passing(games: Sequence[Played]) -> list[tuple[str, bool]]:
    shares = {
        player: share_passed([it.results[player] for it in games if player in it.results])
        for player in RUNGS
    }
    return [
        (f"{player:9} {share:.1%}; at most {MOST_PASSED:.0%}", share.value > MOST_PASSED)
        for player, share in shares.items()
        if share.value
    ]


def characters(games: Sequence[Played]) -> list[tuple[str, bool]]:
    choices = sum((it.choices for it in games), Counter[tuple[str, Habit, bool]]())

    def share(players: Sequence[str], habit: Habit) -> str:
        yes, no = (sum(choices[it, habit, did] for it in players) for did in (True, False))
        return f"{yes / max(1, yes + no):.0%} of {yes + no}"

    lines = []
    for player in RUNGS:
        habit = CHARACTERS[player].habit if player in CHARACTERS else habits.no_habit
        own, field = share([player], habit), share([it for it in RUNGS if it != player], habit)
        lines += [(f"{player:9} {MEASURES[habit]} in {own}; the others in {field}", False)]
    return lines


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--level", choices=LEVELS, default="medium")
    parser.add_argument("--length", choices=LENGTHS, default="full")
    parser.add_argument("--games", type=int, default=200, help="of each pairing")
    parser.add_argument("--seed", default="ladder")
    parser.add_argument("--workers", type=int, default=2)
    args = parser.parse_args()
    if args.games < 2 or args.games % 2 or args.workers < 1:
        parser.error("--games must be even and at least 2, and --workers at least 1")

    rules, games = LEVELS[args.level].with_length(args.length), {}
    with ProcessPoolExecutor(args.workers) as pool:
        for lower, upper in combinations(RUNGS, 2):
            numbers = range(args.games * (TARGET_GAMES if (upper, lower) in TARGETS else 1))
            playing = partial(play, rules, args.seed, (upper, lower))
            games[upper, lower] = list(pool.map(playing, numbers, chunksize=10))
    everything = [game for played in games.values() for game in played]
    print(f"{args.level}, {args.length}, two players: {len(everything)} games")
    sections = {
        "Ratings": ratings(games),
        "Matches": matches(games),
        "Playable turns passed, by those who pass": passing(everything),
        "Characters, in the choices that tell": characters(everything),
    }
    for title, lines in sections.items():
        print(title, *(f"  {line}{' MISSED' * missed}" for line, missed in lines), sep="\n")
    return int(any(missed for lines in sections.values() for _, missed in lines))


if __name__ == "__main__":
    raise SystemExit(main())
