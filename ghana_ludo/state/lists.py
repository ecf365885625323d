"""A guest's games, in the words of the home page and /games."""

from collections.abc import Iterable
from typing import TypedDict

from ghana_ludo.engine import LEVELS
from ghana_ludo.server.guests import History
from ghana_ludo.table.table import Table
from ghana_ludo.table.view import waits_for
from ghana_ludo.table.words import listed


class GameLine(TypedDict):
    code: str
    #: The other players' names.
    title: str
    note: str
    #: Empty for house rules that are no level.
    level: str
    #: Whether it waits for this guest; of a finished game, whether this guest won.
    mine: bool
    avatars: list[str]


class Wins(TypedDict):
    level: str
    won: int
    played: int


def open_lines(tables: Iterable[Table], guest: str) -> list[GameLine]:
    """Those that wait for the guest come first."""
    lines = [_line(table, guest, *_open_note(table, guest)) for table in tables]
    return sorted(lines, key=lambda line: not line["mine"])


def finished_lines(history: History, guest: str) -> list[GameLine]:
    return [_line(table, guest, *_result(table, guest)) for table in history.finished]


def wins_by_level(history: History) -> list[Wins]:
    """Every level, and then house rules, as level "", if the guest has played by any."""
    wins = []
    for level in (*LEVELS, ""):
        won, lost = (history.results.get((level, result), 0) for result in ("won", "lost"))
        if level or won or lost:
            wins.append(Wins(level=level, won=won, played=won + lost))
    return wins


def _line(table: Table, guest: str, note: str, mine: bool) -> GameLine:
    others = [seat for seat in table.seats if seat.guest != guest]
    return GameLine(
        code=table.code,
        title=listed([seat.name for seat in others]) or "Your table",
        note=note,
        level=table.rules.level or "",
        mine=mine,
        avatars=[seat.avatar for seat in others or table.seats],
    )


def _open_note(table: Table, guest: str) -> tuple[str, bool]:
    if table.game is None:
        if not table.policy.hosted:
            return "Your match is starting", True
        if len(table.seats) < 2:
            return "Waiting for friends", False
        return ("Ready to start", True) if guest == table.host else ("Waiting to start", False)
    if waits_for(table, guest):
        return "Your turn", True
    if table.halt and not table.halt.late:
        return "Paused", False
    mover = table.seat(table.game.position.turn)
    if mover.guest == guest:
        return "The computer is playing for you", False
    return f"{mover.name}’s turn", False


def _result(table: Table, guest: str) -> tuple[str, bool]:
    assert table.game is not None
    winner = table.seat(table.game.ranking[0])
    return ("You won", True) if winner.guest == guest else (f"{winner.name} won", False)
