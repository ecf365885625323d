"""A guest's games, in the words of the home page and /games."""

from collections.abc import Iterable, Mapping

from ghana_ludo.engine import LEVELS
from ghana_ludo.protocol.lobby import GameLine, Wins
from ghana_ludo.server.guests.profiles import History
from ghana_ludo.server.tables.repository import has_won
from ghana_ludo.table.codes import spaced
from ghana_ludo.table.model import Table
from ghana_ludo.table.referee import rematch
from ghana_ludo.table.views.game_view import waits_for
from ghana_ludo.table.views.status_line import names, seat_names


class OpenGames:
    """The lines of a guest's open games, and the revision from which each was made."""

    def __init__(self, guest: str, with_history: bool) -> None:
        self.guest, self.with_history = guest, with_history
        #: By code, newest first; None until they have been read.
        self.revisions: Mapping[str, int] | None = None
        self._lines: dict[str, GameLine] = {}

    def changed(self, revisions: Mapping[str, int]) -> list[str]:
        return [code for code, _ in revisions.items() - (self.revisions or {}).items()]

    def update(self, revisions: Mapping[str, int], changed: Iterable[Table]) -> None:
        self.revisions = revisions
        for table in changed:
            self._lines[table.code] = _line(table, self.guest, *_open_note(table, self.guest))
        self._lines = {code: self._lines[code] for code in revisions if code in self._lines}

    def lines(self) -> list[GameLine]:
        """Those that wait for the guest come first."""
        return sorted(self._lines.values(), key=lambda line: not line["mine"])


def finished_lines(history: History) -> list[GameLine]:
    return [
        _line(table, guest, *_result(table, guest), date) for table, guest, date in history.finished
    ]


def wins_by_level(history: History) -> list[Wins]:
    """Every level, and then house rules, as level "", if the guest has played by any."""
    wins = []
    for level in (*LEVELS, ""):
        won, lost = (history.results.get((level, result), 0) for result in ("won", "lost"))
        if level or won or lost:
            wins.append(Wins(level=level, won=won, played=won + lost))
    return wins


def _line(table: Table, guest: str, note: str, mine: bool, date: float = 0) -> GameLine:
    return GameLine(
        code=table.code,
        title=seat_names(table, table.others(guest)) or f"Your table {spaced(table.code)}",
        note=note,
        level=table.rules.level or "",
        length=table.rules.length or "",
        partners=table.rules.partners,
        quick=table.policy.kind == "quick",
        date=date,
        mine=mine,
        avatars=[seat.avatar for seat in table.others(guest) or table.seats],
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
    if table.clock.stop and not table.clock.stop.late:
        return "Paused", False
    if table.mover.guest == guest:
        return "The computer is playing for you", False
    return f"{table.named(table.mover.colour)}’s turn", False


def _result(table: Table, guest: str) -> tuple[str, bool]:
    assert table.game is not None
    won, seat = has_won(table, guest), table.own_seat(guest)
    keen, agreed = table.rematch
    if keen and not agreed and rematch.whereabouts(table, seat, ()) == "offline":
        return f"{names(table, keen)} asked for a rematch", True
    if table.ending.awarded_to:
        return f"Awarded to {'you' if won else table.named(table.ending.awarded_to)}", won
    if won:
        return "You won", True
    if not table.ended:
        return "You are out; the others play on", False
    return f"{names(table, table.game.winners)} won", False
