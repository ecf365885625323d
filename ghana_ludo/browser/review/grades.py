"""Grades for luck and skill. Each sentence follows from the whole points shown beside it."""

from collections.abc import Mapping, Sequence
from typing import Final, NamedTuple

from ghana_ludo.computer.review import Review
from ghana_ludo.engine import Colour, Game
from ghana_ludo.engine.steps import Step
from ghana_ludo.protocol.review import Grade
from ghana_ludo.table.views.status_line import counted

# Points, for two sides; with more, a roll decides less.
_LUCK: Final = (
    (-35, "Very unlucky", "The dice were cruel."),
    (-10, "Unlucky", "The dice gave less than usual."),
    (10, "Usual luck", "The dice gave about the usual."),
    (35, "Lucky", "The dice gave more than usual."),
    (float("inf"), "Very lucky", "The dice were very kind."),
)
# Points given away a choice. The regular computer is mostly "Very good".
_SKILL: Final = (
    (0.25, "Masterly", "Nearly always the best move."),
    (0.65, "Very good", "Only small slips."),
    (1.2, "Good", "A few better moves were missed."),
    (2.5, "Learning", "Many better moves were missed."),
    (float("inf"), "Just starting", "See the turning points for tips."),
)
ENOUGH_CHOICES: Final = 10
#: Nobody is named as the best at something by fewer points than this.
CLEAR_LEAD: Final = 5
# With a chance nearer than this to 0 or 1, a player would look skilful whatever they did.
_DECIDED: Final = 0.05


class Figures(NamedTuple):
    """One colour's, in whole points."""

    luck: int
    given_away: int
    #: Those made between real options, while the game was still open.
    choices: int

    @property
    def graded(self) -> bool:
        return self.choices >= ENOUGH_CHOICES


def figures_of(opening: Game, steps: Sequence[Step], review: Review) -> dict[Colour, Figures]:
    costs: dict[Colour, list[float]] = {colour: [] for colour in review.players}
    game = opening
    for step, before, after in zip(
        steps, [review.opening, *review.chances], review.chances, strict=False
    ):
        chose = step.verb == "passes" or (step.verb == "moves" and len(game.moves) > 1)
        if chose and _DECIDED < before[step.colour] < 1 - _DECIDED:
            costs[step.colour].append(max(0, before[step.colour] - after[step.colour]))
        game = step.after(game)
    return {
        colour: Figures(
            round(100 * player.luck), round(100 * sum(costs[colour])), len(costs[colour])
        )
        for colour, player in review.players.items()
    }


def luck_grade(figures: Figures, sides: int) -> Grade:
    index = next(n for n, (most, *_) in enumerate(_LUCK) if figures.luck * sides / 2 < most)
    _, title, words = _LUCK[index]
    change = f"{'Cost' if figures.luck < 0 else 'Worth'} {counted(abs(figures.luck), 'point')}"
    return Grade(title=title, words=words, level=index + 1, points=change)


def skill_grade(figures: Figures) -> Grade:
    choices = counted(figures.choices, "choice")
    if not figures.graded:
        return Grade(title="No grade", words="Too few real choices.", level=0, points=choices)
    index = next(n for n, it in enumerate(_SKILL) if figures.given_away / figures.choices < it[0])
    _, title, words = _SKILL[index]
    points = f"Gave away {counted(figures.given_away, 'point')} in {choices}"
    return Grade(title=title, words=words, level=len(_SKILL) - index, points=points)


def verdict(players: Mapping[str, Figures]) -> str:
    """Who had the best dice and who chose best, where that is clear. `players` go by name."""
    luckiest = _clear_best({name: it.luck for name, it in players.items()})
    dice = f"{luckiest} had the best dice" if luckiest else "Nobody had clearly the best dice"
    if not all(it.graded for it in players.values()):
        return f"{dice}."
    wisest = _clear_best({name: -it.given_away for name, it in players.items()})
    top_grade = max(skill_grade(it)["level"] for it in players.values())
    if wisest is None or skill_grade(players[wisest])["level"] < top_grade:
        return f"{dice}. Nobody chose clearly the best moves."
    if wisest == luckiest:
        return f"{dice}, and chose the best moves too."
    return f"{dice}. {wisest} chose the best moves."


def _clear_best(points: Mapping[str, int]) -> str | None:
    best, second, *_ = sorted(points, key=points.__getitem__, reverse=True)
    return best if points[best] - points[second] >= CLEAR_LEAD else None
