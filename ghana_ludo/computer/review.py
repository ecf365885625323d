"""The sums behind a game's review: chances, luck, skill and counts. No words and no drawing.

Luck and cost are changes in a player's chance to win, so 0.05 is five points. Under partners that
is the side's chance, and each change counts for the colour that rolled. Once there is a winner they
stop, and only the counts go on.
"""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ghana_ludo.computer.network import evaluator_for
from ghana_ludo.computer.options import options_by_face
from ghana_ludo.computer.search import best_by_face, best_option, win_chances
from ghana_ludo.engine import Colour, Game, Move
from ghana_ludo.engine.board import FACES, INDEX
from ghana_ludo.engine.steps import Step

__all__ = ["PlayerReview", "Review", "TurningPoint", "review", "review_at_once"]

_TURNING_POINTS = 3
_CHOICES = ("moves", "passes")


class TurningPoint(NamedTuple):
    """A choice that gave something away. A move of None is a pass."""

    #: An index into the steps.
    step: int
    colour: Colour
    played: Move | None
    #: A pass only where the master would play one. `hints.reason_for` says why it is better.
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


def review(opening: Game, steps: Sequence[Step]) -> Generator[float, None, Review]:
    """Yields the share of the work done after each step, up to 1.0, and returns the review.

    Raises ValueError if the steps cannot be played from the opening.
    """
    if not steps:
        raise ValueError("there is nothing to review before the first roll")
    players = {colour: PlayerReview() for colour in opening.position.colours}
    result = Review(win_chances(opening), [], players, [])
    games, chances = [opening], result.opening
    for number, step in enumerate(steps):
        game = games[-1]
        games.append(_after(game, step, number))
        move = game.move_named(step.move) if step.verb == "moves" else None
        _count(game, step, move, players)
        if game.winner:
            chances = dict(chances)
        elif step.verb == "rolls" and step.face:
            chances = _weigh_roll(game, step.face, players)
        else:
            best, chances = chances, win_chances(games[-1])
            # A move that the master rejects as too slow can beat its own; that gives nothing away.
            if step.verb in _CHOICES and (cost := best[step.colour] - chances[step.colour]) > 0:
                players[step.colour].given_away += cost
                result.turning_points.append(TurningPoint(number, step.colour, move, None, cost))
        result.chances.append(chances)
        yield (number + 1) / len(steps)

    worst = sorted(result.turning_points, key=lambda point: -point.cost)[:_TURNING_POINTS]
    points = [point._replace(better=best_option(games[point.step]).move) for point in worst]
    return result._replace(turning_points=points)


def review_at_once(opening: Game, steps: Sequence[Step]) -> Review:
    """The review, for a caller that shows no progress."""
    work = review(opening, steps)
    while True:
        try:
            next(work)
        except StopIteration as done:
            result: Review = done.value
            return result


def _after(game: Game, step: Step, number: int) -> Game:
    if step.verb in ("rolls", *_CHOICES) and step.colour != game.position.turn:
        raise ValueError(f"step {number} is out of turn")
    try:
        return step.after(game)
    except ValueError as error:
        raise ValueError(f"step {number} is illegal: {error}") from None


def _count(game: Game, step: Step, move: Move | None, players: dict[Colour, PlayerReview]) -> None:
    player = players[step.colour]
    if step.verb == "rolls" and step.face:
        player.faces[step.face - 1] += 1
    player.choices += step.verb in _CHOICES
    if move:
        for victim, _ in game.position.victims(move):
            player.kicks_made += 1
            players[victim].kicks_taken += 1
        player.kicks_spared += bool(game.spared(move))


def _weigh_roll(game: Game, face: int, players: dict[Colour, PlayerReview]) -> dict[Colour, float]:
    """Add the roll's luck. Returns the chances that it leaves."""
    roller = game.position.turn
    by_face = best_by_face(game, options_by_face(game), evaluator_for(game), check_passes=True)
    total = 0.0
    for chances in by_face:
        total += chances[INDEX[roller]]
    rolled = by_face[face - 1]
    players[roller].luck += rolled[INDEX[roller]] - total / len(FACES)
    return {colour: rolled[INDEX[colour]] for colour in players}
