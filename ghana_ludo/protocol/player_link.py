"""A player's lasting link, and the progress on a device that travels with it."""

from typing import TypedDict

from ghana_ludo.protocol.store.local_game import Score


class Keeping(TypedDict):
    has_link: bool
    browsers: int
    #: Whether this browser is somebody else's, and is to be given back.
    borrowed: bool


class LinkOffer(TypedDict):
    """What opening a link would do to this browser."""

    #: Whose link it is; empty if there is a problem.
    name: str
    avatar: str
    #: The player whom this browser already has; empty if it has none.
    own_name: str
    #: A sentence for each seat or place that one player could not hold twice.
    clashes: list[str]
    problem: str


class Progress(TypedDict):
    #: The keys of the lessons that are done.
    lessons: list[str]
    #: The first and the last of each run of days on which the daily puzzle was solved.
    puzzles: list[list[int]]
    #: By the avatar of each of the twelve.
    ladder: dict[str, Score]


def runs_of(days: list[int]) -> list[list[int]]:
    runs: list[list[int]] = []
    for day in sorted(days):
        if runs and day <= runs[-1][1] + 1:
            runs[-1][1] = day
        else:
            runs.append([day, day])
    return runs


def days_in(runs: list[list[int]]) -> list[int]:
    return [day for run in runs for day in range(run[0], run[1] + 1)]


def merged(one: Progress, other: Progress) -> Progress:
    """The better of the two in each part, so that merging again changes nothing."""
    ladder = {**one["ladder"]}
    for avatar, score in other["ladder"].items():
        known = ladder.get(avatar, score)
        won = max(known["won"], score["won"])
        lost = max(known["played"] - known["won"], score["played"] - score["won"])
        ladder[avatar] = Score(won=won, played=won + lost)
    return Progress(
        lessons=[*one["lessons"], *[it for it in other["lessons"] if it not in one["lessons"]]],
        puzzles=runs_of(days_in([*one["puzzles"], *other["puzzles"]])),
        ladder=ladder,
    )
