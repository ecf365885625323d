"""Grades for luck and skill. Each sentence follows from the figures shown beside it."""

from collections.abc import Mapping
from math import inf
from typing import Final, NamedTuple

from ghana_ludo.computer.review import SLIP, Review
from ghana_ludo.engine import Colour
from ghana_ludo.protocol.review import Grade
from ghana_ludo.table.views.status_line import counted

# Points, for two sides; with more, a roll decides less.
_LUCK: Final = (
    (-35, "Very unlucky", "The dice were cruel."),
    (-10, "Unlucky", "The dice gave less than usual."),
    (10, "Usual luck", "The dice gave about the usual."),
    (35, "Lucky", "The dice gave more than usual."),
    (inf, "Very lucky", "The dice were very kind."),
)
# A grade is for less than so many hundredths of a point a choice, and so many points at once.
# The regular computer is mostly "Very good".
_SKILL: Final = (
    (25, 5, "Masterly"),
    (65, 15, "Very good"),
    (120, inf, "Good"),
    (250, inf, "Learning"),
    (inf, inf, "Just starting"),
)
ENOUGH_CHOICES: Final = 10
#: Nobody is named as the luckiest by fewer points than this.
CLEAR_LUCK: Final = 5
#: Nor as the best chooser by fewer hundredths of a point a choice.
CLEAR_SKILL: Final = 15


class Figures(NamedTuple):
    """One colour's, in whole points."""

    luck: int
    given_away: int
    #: Real choices, the slips among them, and what the worst slip cost.
    choices: int
    slips: int
    worst: int

    @property
    def graded(self) -> bool:
        return self.choices >= ENOUGH_CHOICES

    @property
    def loss_per_choice(self) -> int:
        """In hundredths of a point."""
        return round(100 * self.given_away / self.choices)


def points_for_slip(cost: float) -> int:
    return max(1, round(100 * cost))


def figures_of(review: Review, colour: Colour) -> Figures:
    player = review.players[colour]
    slips = [points_for_slip(cost) for cost in player.costs if cost >= SLIP]
    # Rounded one by one, the turning points could add up to more than the total.
    shown = sum(points_for_slip(it.cost) for it in review.turning_points if it.colour == colour)
    worst = max(slips, default=0)
    given_away = max(round(100 * player.given_away), shown, worst)
    return Figures(round(100 * player.luck), given_away, len(player.costs), len(slips), worst)


def luck_grade(figures: Figures, sides: int) -> Grade:
    index = next(n for n, (most, *_) in enumerate(_LUCK) if figures.luck * sides / 2 < most)
    _, title, words = _LUCK[index]
    change = f"{'Cost' if figures.luck < 0 else 'Worth'} {counted(abs(figures.luck), 'point')}"
    return Grade(title=title, words=words, level=index + 1, points=change)


def skill_grade(figures: Figures) -> Grade:
    choices = counted(figures.choices, "choice")
    points = f"Gave away {counted(figures.given_away, 'point')} in {choices}"
    if not figures.graded:
        return Grade(title="No grade", words="Too few real choices.", level=0, points=points)
    index, title = next(
        (index, title)
        for index, (loss, worst, title) in enumerate(_SKILL)
        if figures.loss_per_choice < loss and figures.worst < worst
    )
    points += f", {figures.loss_per_choice / 100:.2f} each"
    return Grade(title=title, words=_slips(figures), level=len(_SKILL) - index, points=points)


def _slips(figures: Figures) -> str:
    cost = counted(figures.worst, "point")
    if figures.slips > 1:
        return f"{figures.slips} slips. The worst cost {cost}."
    return f"One slip, which cost {cost}." if figures.slips else "No slips."


def verdict(players: Mapping[str, Figures]) -> str:
    """Who had the best dice and who chose best, where that is clear. `players` go by name."""
    luck = {name: it.luck for name, it in players.items()}
    if max(luck.values()) <= 0:
        luckiest, dice = None, "Nobody was lucky"
    else:
        luckiest = _clear_best(luck, CLEAR_LUCK)
        dice = f"{luckiest} had the best dice" if luckiest else "Nobody had clearly the best dice"
    if not all(it.graded for it in players.values()):
        return f"{dice}."
    wisest = _clear_best({name: -it.loss_per_choice for name, it in players.items()}, CLEAR_SKILL)
    top_grade = max(skill_grade(it)["level"] for it in players.values())
    if wisest is None or skill_grade(players[wisest])["level"] < top_grade:
        return f"{dice}. Nobody chose clearly the best moves."
    if wisest == luckiest:
        return f"{dice}, and chose the best moves too."
    return f"{dice}. {wisest} chose the best moves."


def _clear_best(figures: Mapping[str, int], lead: int) -> str | None:
    best, second, *_ = sorted(figures, key=figures.__getitem__, reverse=True)
    return best if figures[best] - figures[second] >= lead else None
