"""A review in words and shapes, for the page and the result card to draw."""

from collections.abc import Sequence
from typing import Final

from ghana_ludo.browser.replay.timeline import Timeline
from ghana_ludo.browser.review.chart import bands, pin_rows
from ghana_ludo.browser.review.diagram import diagram
from ghana_ludo.browser.review.grades import (
    Figures,
    figures_of,
    luck_grade,
    skill_grade,
    verdict,
)
from ghana_ludo.computer.hints import reason_for
from ghana_ludo.computer.review import PlayerReview, Review, TurningPoint
from ghana_ludo.engine import Colour, Game, Move
from ghana_ludo.engine.board import COLOUR_NAMES, FACES
from ghana_ludo.protocol.review import Player, Report, TurningPointView
from ghana_ludo.table.model import Table
from ghana_ludo.table.views.move_labels import label
from ghana_ludo.table.views.rules_title import rules_title
from ghana_ludo.table.views.status_line import counted, plain, prompt

# Chi-squared with five degrees of freedom passes these in 1 game of 20, and of 100.
_EVENNESS: Final = (
    (11.07, "Bumps like these are normal."),
    (15.09, "Fair dice are this bumpy for about 1 player in 20."),
    (float("inf"), "Fair dice are this bumpy for fewer than 1 player in 100."),
)
_ENOUGH_ROLLS: Final = 30
#: A slip that costs less would be shown as 0 points.
_LEAST_COST: Final = 0.005


def report(timeline: Timeline, review: Review) -> Report:
    record, table = timeline.record, timeline.tables[0]
    rolls = sum(step.verb == "rolls" for step in record.steps)
    kicks = sum(player.kicks_made for player in review.players.values())
    chances = [review.opening, *review.chances]
    figures = figures_of(timeline.opening, record.steps, review)
    by_name = {_name(table, colour): it for colour, it in figures.items()}
    points = sorted(point for point in review.turning_points if point.cost >= _LEAST_COST)
    pins = [round(100 * point.step / timeline.last, 1) for point in points]
    return Report(
        code=record.code,
        headline=plain(prompt(timeline.tables[-1], None)) if record.ranking else "No winner",
        about=f"{rules_title(record.rules)} · {counted(rolls, 'roll')} · {counted(kicks, 'kick')}",
        verdict=f"{_ending(timeline)} {verdict(by_name)}".strip(),
        bands=bands([_shares(timeline.opening, moment) for moment in chances]),
        course=_course(table, chances),
        players=[
            _player(timeline, colour, review.players[colour], figures[colour])
            for colour in record.ranking or review.players
        ],
        moments=[_moment(timeline, *it) for it in zip(points, pins, pin_rows(pins), strict=True)],
    )


def _ending(timeline: Timeline) -> str:
    """How the game ended, unless it was played out."""
    last, table = timeline.record.steps[-1], timeline.tables[-1]
    if not timeline.record.ranking:
        return "The game was cancelled."
    if last.verb in ("leaves", "runs out of time"):
        went = "left the game" if last.verb == "leaves" else "ran out of time"
        return f"{table.name(last.colour)} {went}."
    return "The turns ran out." if table.game and table.game.out_of_turns else ""


def _shares(game: Game, chances: dict[Colour, float]) -> dict[Colour, float]:
    """Chances that add up to 1: partners halve their side's, and stand next to each other."""
    sides = dict.fromkeys(map(game.side, chances))
    return {colour: chances[colour] / len(side) for side in sides for colour in side}


def _course(table: Table, chances: Sequence[dict[Colour, float]]) -> str:
    parts = []
    for when, quarter in (("After a quarter", 1), ("Halfway", 2), ("After three quarters", 3)):
        moment = chances[(len(chances) - 1) * quarter // 4]
        shares = (f"{_name(table, colour)} {share:.0%}" for colour, share in moment.items())
        parts.append(f"{when}: {', '.join(shares)}.")
    return " ".join(["Chances to win.", *parts])


def _player(timeline: Timeline, colour: Colour, counts: PlayerReview, figures: Figures) -> Player:
    table, ranking = timeline.tables[0], timeline.record.ranking
    side_size = len(timeline.opening.side(colour))
    return Player(
        colour=colour,
        name=_name(table, colour),
        avatar=table.seat(colour).avatar,
        place=ranking.index(colour) // side_size + 1 if ranking else 0,
        luck=luck_grade(figures, len(table.seats) // side_size),
        skill=skill_grade(figures),
        faces=counts.faces,
        fair=round(sum(counts.faces) / len(FACES), 1),
        tallest=max(1, *counts.faces),
        evenness=_evenness(counts.faces),
        kicks=[counts.kicks_made, counts.kicks_taken, counts.kicks_spared],
    )


def _evenness(faces: Sequence[int]) -> str:
    if sum(faces) < _ENOUGH_ROLLS:
        return "So few rolls are always bumpy."
    fair = sum(faces) / len(FACES)
    chi_squared = sum((count - fair) ** 2 / fair for count in faces)
    return next(words for most, words in _EVENNESS if chi_squared < most)


def _moment(timeline: Timeline, point: TurningPoint, at: float, row: int) -> TurningPointView:
    table = timeline.tables[point.step]
    game, seat = table.game_in_play, table.seat(point.colour)

    def words(move: Move | None) -> str:
        return plain(label(table, game, move)) if move else "Pass"

    played, better = words(point.played), words(point.better)
    if point.played and point.better and point.played.origin != point.better.origin:
        better += " with another piece" if better == played else ""
    return TurningPointView(
        frame=point.step,
        at=at,
        row=row,
        colour=seat.colour,
        avatar=seat.avatar,
        title=f"{_name(table, seat.colour)} rolled {game.die}",
        cost=f"This choice gave away {counted(max(1, round(100 * point.cost)), 'point')}.",
        played=played,
        better=better,
        reason=reason_for(game, point.better),
        marks={"played": str(point.played or ""), "better": str(point.better or "")},
        diagram=diagram(game.position, point.played, point.better),
    )


def _name(table: Table, colour: Colour) -> str:
    """With the colour, if its player has two."""
    has_two = len(table.colours_of(table.player(colour))) > 1
    return f"{table.name(colour)}, {COLOUR_NAMES[colour]}" if has_two else table.name(colour)
