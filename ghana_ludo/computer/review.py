"""The sums behind a game's review: chances, luck, skill and counts. No words and no drawing.

Luck and cost are changes in a player's chance to win, so 0.05 is five points. Under partners that
is the side's chance, and each change counts for the colour that rolled, or for its partner once it
has been handed over. Once there is a winner they stop, and only the counts go on.
"""

from collections.abc import Generator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from ghana_ludo.computer.network import evaluator_for
from ghana_ludo.computer.options import options_by_face
from ghana_ludo.computer.search import best_by_face, best_option, win_chances
from ghana_ludo.engine import Colour, Game, Move
from ghana_ludo.engine.board import FACES, INDEX, PARTNER
from ghana_ludo.engine.steps import Step

__all__ = ["SLIP", "PlayerReview", "Review", "TurningPoint", "review", "review_at_once"]

#: A choice that costs this much is a slip. Less would be shown as 0 points.
SLIP = 0.005
_TURNING_POINTS = 3
# With a chance nearer than this to 0 or 1, a player would look skilful whatever they did.
_DECIDED = 0.05


class TurningPoint(NamedTuple):
    """One of the costliest slips. A move of None is a pass."""

    #: An index into the steps.
    step: int
    #: The colour for which it counts.
    colour: Colour
    played: Move | None
    #: A pass only where the master would play one. `hints.reason_for` says why it is better.
    better: Move | None
    cost: float


@dataclass
class PlayerReview:
    #: Summed over their rolls: the best that the face offered, less the mean over all faces.
    luck: float = 0.0
    #: For each real choice: the best option, less the one taken. Lower is more skilful.
    costs: list[float] = field(default_factory=list)
    #: How often they rolled 1 to 6.
    faces: list[int] = field(default_factory=lambda: [0] * len(FACES))
    #: Pieces that they kicked, their pieces that were kicked, and landings that spared somebody.
    kicks_made: int = 0
    kicks_taken: int = 0
    kicks_spared: int = 0

    @property
    def given_away(self) -> float:
        return sum(self.costs)


class Review(NamedTuple):
    #: Everyone's chance to win before the first step, and after each step.
    opening: dict[Colour, float]
    chances: list[dict[Colour, float]]
    players: dict[Colour, PlayerReview]
    #: The costliest slips, worst first: three, unless there were fewer.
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
    counts_for = {colour: colour for colour in players}
    for number, step in enumerate(steps):
        game, colour = games[-1], counts_for[step.colour]
        games.append(_after(game, step, number))
        move = game.move_named(step.move) if step.verb == "moves" else None
        _count(game, step, move, {it: players[counts_for[it]] for it in players})
        if step.verb == "hands over":
            counts_for[step.colour] = PARTNER[step.colour]
        if game.winner:
            chances = dict(chances)
        elif step.verb == "rolls" and step.face:
            chances = _weigh_roll(game, step.face, players[colour])
        else:
            best, chances = chances, win_chances(games[-1])
            # A move that the master rejects as too slow can beat its own; that gives nothing away.
            cost = max(0.0, best[colour] - chances[colour])
            if _is_real_choice(game, step, best[colour], cost):
                players[colour].costs.append(cost)
                if cost >= SLIP:
                    result.turning_points.append(TurningPoint(number, colour, move, None, cost))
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
    if step.verb in ("rolls", "moves", "passes") and step.colour != game.position.turn:
        raise ValueError(f"step {number} is out of turn")
    try:
        return step.after(game)
    except ValueError as error:
        raise ValueError(f"step {number} is illegal: {error}") from None


def _is_real_choice(game: Game, step: Step, chance: float, cost: float) -> bool:
    """Playing the only move is none: it may have played itself."""
    chose = step.verb == "passes" or (step.verb == "moves" and len(game.moves) > 1)
    return chose and (cost >= SLIP or _DECIDED < chance < 1 - _DECIDED)


def _count(game: Game, step: Step, move: Move | None, players: dict[Colour, PlayerReview]) -> None:
    player = players[step.colour]
    if step.verb == "rolls" and step.face:
        player.faces[step.face - 1] += 1
    if move:
        for victim, _ in game.position.victims(move):
            player.kicks_made += 1
            players[victim].kicks_taken += 1
        player.kicks_spared += bool(game.spared(move))


def _weigh_roll(game: Game, face: int, player: PlayerReview) -> dict[Colour, float]:
    """Add the roll's luck. Returns the chances that it leaves."""
    roller = game.position.turn
    by_face = best_by_face(game, options_by_face(game), evaluator_for(game), check_passes=True)
    total = 0.0
    for chances in by_face:
        total += chances[INDEX[roller]]
    rolled = by_face[face - 1]
    player.luck += rolled[INDEX[roller]] - total / len(FACES)
    return {colour: rolled[INDEX[colour]] for colour in game.position.colours}
