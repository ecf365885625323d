"""The sums behind a game's review: chances, luck, skill and counts. No words and no drawing.

Luck and cost are changes in a player's chance to win, so 0.05 is five points. Once there is a
winner they stop, and only the counts go on.
"""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, field
from typing import Literal, NamedTuple

from ghana_ludo.computer.network import judge_for
from ghana_ludo.computer.options import options, options_by_face
from ghana_ludo.computer.search import best_by_face, win_chances
from ghana_ludo.engine import Colour, Game, Move
from ghana_ludo.engine.board import FACES, INDEX

__all__ = ["PlayerReview", "Review", "Step", "TurningPoint", "review", "review_at_once"]

_TURNING_POINTS = 3


class Step(NamedTuple):
    before: Game
    after: Game
    kind: Literal["roll", "off", "move", "pass", "skip", "leave"]
    #: The face of a roll, and the move of a move.
    face: int | None = None
    move: Move | None = None


class TurningPoint(NamedTuple):
    """A choice that gave something away. A move of None is a pass."""

    #: An index into the steps.
    step: int
    colour: Colour
    played: Move | None
    better: Move | None
    cost: float


@dataclass
class PlayerReview:
    #: Summed over their rolls: the best that the face offered, less the mean over all faces.
    luck: float = 0.0
    #: Summed over their choices: the best option, less the one taken. Lower is more skilful.
    given_away: float = 0.0
    #: How many times they had a move to make or to pass on.
    choices: int = 0
    #: How often they rolled 1 to 6.
    faces: list[int] = field(default_factory=lambda: [0] * len(FACES))
    #: Pieces that they kicked, their pieces that were kicked, and landings that spared somebody.
    kicks_made: int = 0
    kicks_taken: int = 0
    kicks_spared: int = 0


class Review(NamedTuple):
    #: Everyone's chance to win before the first step, and after each step.
    opening: dict[Colour, float]
    chances: list[dict[Colour, float]]
    players: dict[Colour, PlayerReview]
    #: The costliest choices, worst first: three, unless fewer gave anything away.
    turning_points: list[TurningPoint]


def review(steps: Sequence[Step]) -> Generator[float, None, Review]:
    """Yields the share of the work done after each step, up to 1.0, and returns the review."""
    if not steps:
        raise ValueError("there is nothing to review before the first roll")
    colours = steps[0].before.position.colours
    result = Review(win_chances(steps[0].before), [], {c: PlayerReview() for c in colours}, [])
    chances = result.opening
    for number, step in enumerate(steps):
        _check(step, number, steps[number - 1].after if number else step.before)
        _count(step, result.players)
        if step.before.winner:
            chances = dict(chances)
        elif step.kind == "roll":
            chances = _weigh_roll(step, result)
        else:
            best, chances = chances, win_chances(step.after)
            if step.kind in ("move", "pass"):
                _weigh_choice(step, number, best, chances, result)
        result.chances.append(chances)
        yield (number + 1) / len(steps)

    worst = sorted(result.turning_points, key=lambda point: -point.cost)[:_TURNING_POINTS]
    points = [point._replace(better=_best_move(steps[point.step].before)) for point in worst]
    return result._replace(turning_points=points)


def review_at_once(steps: Sequence[Step]) -> Review:
    """The review, for a caller that shows no progress."""
    work = review(steps)
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: Review = done.value
            return result


def _check(step: Step, number: int, reached: Game) -> None:
    if step.before is not reached and step.before != reached:
        raise ValueError(f"step {number} does not begin where the last one ended")
    if step.kind == "roll" and step.face not in FACES:
        raise ValueError(f"step {number} is a roll without a face from 1 to 6")
    if step.kind == "move" and step.move not in step.before.moves:
        raise ValueError(f"step {number} is a move without a legal move")


def _count(step: Step, players: dict[Colour, PlayerReview]) -> None:
    player = players[step.before.position.turn]
    if step.kind == "roll" and step.face:
        player.faces[step.face - 1] += 1
    player.choices += step.kind in ("move", "pass")
    if step.kind == "move" and step.move:
        for victim, _ in step.before.position.victims(step.move):
            player.kicks_made += 1
            players[victim].kicks_taken += 1
        player.kicks_spared += bool(step.before.spared(step.move))


def _weigh_roll(step: Step, result: Review) -> dict[Colour, float]:
    """Add the roll's luck. Returns the chances that it leaves."""
    assert step.face
    game, roller = step.before, step.before.position.turn
    by_face = best_by_face(game, options_by_face(game), judge_for(game))
    total = 0.0
    for chances in by_face:
        total += chances[INDEX[roller]]
    rolled = by_face[step.face - 1]
    result.players[roller].luck += rolled[INDEX[roller]] - total / len(FACES)
    return {colour: rolled[INDEX[colour]] for colour in result.players}


def _weigh_choice(
    step: Step, number: int, best: dict[Colour, float], taken: dict[Colour, float], result: Review
) -> None:
    colour = step.before.position.turn
    # What the master denies itself, so as not to stall, can beat its best; that gives nothing away.
    if (cost := best[colour] - taken[colour]) > 0:
        result.players[colour].given_away += cost
        played = step.move if step.kind == "move" else None
        result.turning_points.append(TurningPoint(number, colour, played, None, cost))


def _best_move(game: Game) -> Move | None:
    judge, mover = judge_for(game), INDEX[game.position.turn]
    return max(options(game), key=lambda option: judge.chances(option[1])[mover])[0]
