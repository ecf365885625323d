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
    points_for_slip,
    skill_grade,
    verdict,
)
from ghana_ludo.computer.hints import reason_for
from ghana_ludo.computer.review import PlayerReview, Review, TurningPoint
from ghana_ludo.engine import COLOURS, Colour, Game, Move
from ghana_ludo.engine.board import COLOUR_NAMES, FACES
from ghana_ludo.protocol.review import Player, Report, TurningPointView
from ghana_ludo.protocol.rules_codec import table_query
from ghana_ludo.records.ending_lines import UNFINISHED, ending_lines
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


def report(timeline: Timeline, review: Review) -> Report:
    record, table, last = timeline.record, timeline.tables[0], timeline.tables[-1]
    rolls = sum(step.verb == "rolls" for step in record.steps)
    kicks = sum(player.kicks_made for player in review.players.values())
    chances = [review.opening, *review.chances]
    figures = {colour: figures_of(review, colour) for colour in review.players}
    by_name = {_name(table, colour): it for colour, it in figures.items()}
    points = sorted(review.turning_points)
    pins = [round(100 * point.step / timeline.last, 1) for point in points]
    return Report(
        code=record.code,
        headline=plain(prompt(last, None)) if last.ended else UNFINISHED,
        about=f"{rules_title(record.rules)} · {counted(rolls, 'roll')} · {counted(kicks, 'kick')}",
        verdict=" ".join([*ending_lines(record, timeline.tables), verdict(by_name)]),
        bands=bands([_shares(timeline.opening, moment) for moment in chances]),
        course=_course(table, chances),
        players=[
            _player(timeline, colour, place, review.players[colour], figures[colour])
            for colour, place in _places(timeline).items()
        ],
        moments=[_moment(timeline, *it) for it in zip(points, pins, pin_rows(pins), strict=True)],
        table_query=table_query(record.rules, 2 if table.teams == "two_colours" else len(COLOURS)),
    )


def _places(timeline: Timeline) -> dict[Colour, int]:
    """Best first. As at the result, whoever handed a colour over shares none of its side's."""
    ranking, last = timeline.record.ranking, timeline.tables[-1]
    if not ranking:
        winner = last.ending.awarded_to
        colours = sorted(timeline.opening.position.colours, key=lambda it: it != winner)
        return {colour: int(colour == winner) for colour in colours}
    gone = {seat.colour for seat in last.seats if seat.by_partner and seat.departure}
    return {
        colour: 0 if colour in gone else place
        for place, side in enumerate(dict.fromkeys(map(timeline.opening.side, ranking)), start=1)
        for colour in sorted(side, key=lambda it: (it in gone, ranking.index(it)))
    }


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


def _player(
    timeline: Timeline, colour: Colour, place: int, counts: PlayerReview, figures: Figures
) -> Player:
    table, side_size = timeline.tables[0], len(timeline.opening.side(colour))
    return Player(
        colour=colour,
        name=_name(table, colour),
        avatar=table.seat(colour).avatar,
        place=place,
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
        title=f"{_name(timeline.tables[0], seat.colour)} rolled {game.die}",
        cost=f"This choice gave away {counted(points_for_slip(point.cost), 'point')}.",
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
