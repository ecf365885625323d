"""A review in words and shapes, for the page and the result card to draw."""

from collections.abc import Sequence
from typing import Final, TypedDict

from ghana_ludo.browser.afterwards.chart import Band, bands, pin_rows
from ghana_ludo.browser.afterwards.diagram import Diagram, diagram
from ghana_ludo.browser.afterwards.reel import Reel
from ghana_ludo.computer.review import PlayerReview, Review, TurningPoint
from ghana_ludo.engine import Colour, Move
from ghana_ludo.engine.board import FACES
from ghana_ludo.table.choices import label
from ghana_ludo.table.seats import Seat
from ghana_ludo.table.table import Table

# For two players; with more, a roll decides less.
_LUCK: Final = (
    (-0.35, "Very unlucky", "The dice were cruel."),
    (-0.1, "Unlucky", "The dice gave less than usual."),
    (0.1, "Usual luck", "The dice gave about the usual."),
    (0.35, "Lucky", "The dice gave more than usual."),
    (float("inf"), "Very lucky", "The dice were very kind."),
)
# By _slips. The regular computer is mostly "Very good", and the beginner "Good" or below.
_SKILL: Final = (
    (0.002, "Masterly", "Nearly always the best move."),
    (0.006, "Very good", "Only small slips."),
    (0.0105, "Good", "A few better moves were missed."),
    (0.02, "Learning", "Many better moves were missed."),
    (float("inf"), "Just starting", "See the turning points for tips."),
)
# Chi-squared with five degrees of freedom passes these in 1 game of 20, and of 100.
_EVENNESS: Final = (
    (11.07, "Bumps like these are normal."),
    (15.09, "Fair dice are this bumpy for about 1 player in 20."),
    (float("inf"), "Fair dice are this bumpy for fewer than 1 player in 100."),
)
_ENOUGH_ROLLS: Final = 30
#: A slip that costs less would be shown as 0 points.
_LEAST_COST: Final = 0.005


class Grade(TypedDict):
    title: str
    words: str
    #: From 1 to 5, the best; 0 if there was nothing to grade.
    level: int
    points: str


class Player(TypedDict):
    colour: Colour
    name: str
    avatar: str
    #: From 1; 0 in a cancelled game.
    place: int
    luck: Grade
    skill: Grade
    faces: list[int]
    #: What fair dice give of each face on average, and the count that fills a bar.
    fair: float
    tallest: float
    evenness: str
    #: Made, taken and spared.
    kicks: list[int]


class Moment(TypedDict):
    frame: int
    #: How far through the game, from 0 to 100.
    at: float
    #: The row of its pin on the chart, from 0 at the top.
    row: int
    colour: Colour
    avatar: str
    title: str
    cost: str
    played: str
    better: str
    #: The two moves in notation; empty for a pass.
    marks: dict[str, str]
    diagram: Diagram


class Report(TypedDict):
    code: str
    headline: str
    about: str
    verdict: str
    bands: list[Band]
    #: The chart, for those who can't see it.
    course: str
    players: list[Player]
    moments: list[Moment]


def report(reel: Reel, review: Review) -> Report:
    record, table = reel.record, reel.tables[0]
    order = record.ranking or tuple(review.players)
    rolls = sum(step.verb == "rolls" for step in record.steps)
    chances = [review.opening, *review.chances]
    slips = _slips(reel, review)
    points = sorted(point for point in review.turning_points if point.cost >= _LEAST_COST)
    places = [round(100 * point.step / reel.last, 1) for point in points]
    return Report(
        code=record.code,
        headline=f"{table.seat(order[0]).name} wins!" if record.ranking else "No winner",
        about=" · ".join(
            (
                f"{(record.rules.level or 'house').title()} rules",
                _counted(rolls, "roll"),
                _counted(sum(player.kicks_made for player in review.players.values()), "kick"),
            )
        ),
        verdict=_verdict(table, review, slips),
        bands=bands(chances),
        course=_course(table, chances),
        players=[
            _player(table.seat(colour), place if record.ranking else 0, review, slips.get(colour))
            for place, colour in enumerate(order, start=1)
        ],
        moments=[_moment(reel, *it) for it in zip(points, places, pin_rows(places), strict=True)],
    )


def _slips(reel: Reel, review: Review) -> dict[Colour, float]:
    """What each player who had a choice gave away at one, as if the game were always even.

    Someone far behind has little to lose, and would look skilful whatever they did.
    """
    stakes: dict[Colour, float] = {}
    for step, before in zip(reel.record.steps, [review.opening, *review.chances], strict=False):
        if step.verb in ("moves", "passes") and 0 < (chance := before[step.colour]) < 1:
            stakes[step.colour] = stakes.get(step.colour, 0) + 4 * chance * (1 - chance)
    return {colour: review.players[colour].given_away / stake for colour, stake in stakes.items()}


def _verdict(table: Table, review: Review, slips: dict[Colour, float]) -> str:
    players = review.players
    luckiest = max(players, key=lambda colour: players[colour].luck)
    dice = f"{table.seat(luckiest).name} had the best dice"
    if len(slips) < 2:
        return f"{dice}."
    wisest = min(slips, key=slips.__getitem__)
    if wisest == luckiest:
        return f"{dice}, and chose the best moves too."
    return f"{dice}. {table.seat(wisest).name} chose the best moves."


def _course(table: Table, chances: Sequence[dict[Colour, float]]) -> str:
    parts = []
    for when, quarter in (("After a quarter", 1), ("Halfway", 2), ("After three quarters", 3)):
        moment = chances[(len(chances) - 1) * quarter // 4]
        shares = (f"{table.seat(colour).name} {share:.0%}" for colour, share in moment.items())
        parts.append(f"{when}: {', '.join(shares)}.")
    return " ".join(["Chances to win.", *parts])


def _player(seat: Seat, place: int, review: Review, slip: float | None) -> Player:
    player, scale = review.players[seat.colour], len(review.players) / 2
    return Player(
        colour=seat.colour,
        name=seat.name,
        avatar=seat.avatar,
        place=place,
        luck=_luck(player, scale),
        skill=_skill(player, slip),
        faces=player.faces,
        fair=round(sum(player.faces) / len(FACES), 1),
        tallest=max(1, *player.faces),
        evenness=_evenness(player.faces),
        kicks=[player.kicks_made, player.kicks_taken, player.kicks_spared],
    )


def _luck(player: PlayerReview, scale: float) -> Grade:
    index = next(n for n, (most, *_) in enumerate(_LUCK) if player.luck * scale < most)
    _, title, words = _LUCK[index]
    points = round(100 * player.luck)
    change = f"{'Cost' if points < 0 else 'Worth'} {_counted(abs(points), 'point')}"
    return Grade(title=title, words=words, level=index + 1, points=change)


def _skill(player: PlayerReview, slip: float | None) -> Grade:
    if slip is None:
        return Grade(title="No moves", words="There was nothing to choose.", level=0, points="")
    index = next(n for n, (most, *_) in enumerate(_SKILL) if slip < most)
    _, title, words = _SKILL[index]
    points = f"Gave away {_counted(round(100 * player.given_away), 'point')}"
    return Grade(title=title, words=words, level=len(_SKILL) - index, points=points)


def _evenness(faces: Sequence[int]) -> str:
    if sum(faces) < _ENOUGH_ROLLS:
        return "So few rolls are always bumpy."
    fair = sum(faces) / len(FACES)
    chi_squared = sum((count - fair) ** 2 / fair for count in faces)
    return next(words for most, words in _EVENNESS if chi_squared < most)


def _moment(reel: Reel, point: TurningPoint, at: float, row: int) -> Moment:
    table = reel.tables[point.step]
    game, seat = table.game_in_play, table.seat(point.colour)

    def words(move: Move | None) -> str:
        return label(table, game, move) if move else "Pass"

    played, better = words(point.played), words(point.better)
    if point.played and point.better and point.played.origin != point.better.origin:
        better += " with another piece" if better == played else ""
    return Moment(
        frame=point.step,
        at=at,
        row=row,
        colour=seat.colour,
        avatar=seat.avatar,
        title=f"{seat.name} rolled {game.die}",
        cost=f"This choice gave away {_counted(max(1, round(100 * point.cost)), 'point')}.",
        played=played,
        better=better,
        marks={"played": str(point.played or ""), "better": str(point.better or "")},
        diagram=diagram(game.position, point.played, point.better),
    )


def _counted(count: int, thing: str) -> str:
    return f"{count} {thing}{'' if count == 1 else 's'}"
