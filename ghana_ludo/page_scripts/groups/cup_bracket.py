"""Lays out a cup's bracket: a list on a phone, and a tree on a wide screen."""

from math import ceil
from typing import Final, TypedDict

from ghana_ludo.page_scripts.groups.cup import BRACKET, CUP, MY_CUP, player
from ghana_ludo.page_scripts.store import read
from ghana_ludo.protocol.groups.cups import NOBODY, CupPlayer, MatchView, RoundView

#: On a screen that scrolls.
_PLAYERS_A_COLUMN: Final = 32


class Round(TypedDict):
    title: str
    matches: list[MatchView]
    columns: int
    rows: int


class Tree(TypedDict):
    rounds: list[Round]
    #: Of text in its tallest column, and all its rounds' columns.
    lines: int
    columns: int


class Line(TypedDict):
    player: CupPlayer
    mark: str
    won: bool
    classes: str


def tree(room: int) -> Tree:
    """`room` is how many players a projector's column holds; 0 on a screen that scrolls."""
    size = read(CUP)["table_size"] or 2
    most = (room or _PLAYERS_A_COLUMN) // size

    def laid_out(it: RoundView) -> Round:
        columns = ceil(len(it["matches"]) / most)
        rows = ceil(len(it["matches"]) / columns)
        return Round(title=it["title"], matches=it["matches"], columns=columns, rows=rows)

    shown = _to_project(size, room) if room else read(BRACKET)["rounds"]
    rounds = [laid_out(it) for it in shown]
    tallest = max([1, *[it["rows"] for it in rounds]])
    return Tree(
        rounds=rounds, lines=(size + 1) * tallest, columns=sum(it["columns"] for it in rounds)
    )


def is_empty(match: MatchView) -> bool:
    return match.stage == "later" and all(it == NOBODY for it in match.players)


def lines(match: MatchView, projected: bool) -> list[Line]:
    def line(number: int, mark: str) -> Line:
        won = number == match.winner
        result = "won" if won else "lost" if match.stage == "decided" or mark else ""
        mine = number == read(MY_CUP)["number"] and not projected
        return Line(
            player=player(number), mark=mark, won=won, classes=f"{result} me" if mine else result
        )

    return [line(it, match.marks[n] if match.marks else "") for n, it in enumerate(match.players)]


def watch_words(match: MatchView, projected: bool) -> str:
    """Empty if there is no game to watch."""
    if not match.code or match.stage == "waiting" or (projected and match.stage != "playing"):
        return ""
    if match.stage != "playing":
        return "See the game"
    in_it = any(it["classes"].endswith("me") and not it["mark"] for it in lines(match, projected))
    return "Go to my game" if in_it else "Watch live"


def _to_project(size: int, room: int) -> list[RoundView]:
    """The tree from the first round that fits. Until then, only the matches to come."""

    def is_early(it: RoundView) -> bool:
        return len(it["matches"]) * size > room

    def to_come(it: RoundView) -> list[MatchView]:
        return [
            match for match in it["matches"] if match.stage != "decided" and not is_empty(match)
        ]

    rounds = read(BRACKET)["rounds"]
    if any(is_early(it) and to_come(it) for it in rounds):
        return [RoundView(title=it["title"], matches=to_come(it)) for it in rounds if to_come(it)]
    return [it for it in rounds if not is_early(it)]
