"""A guest's games, in the words of the home page and /games."""

from collections.abc import Container, Iterable, Mapping

from ghana_ludo.engine import LEVELS
from ghana_ludo.page_scripts.ui.times import days
from ghana_ludo.protocol.lobby import GameLine, Wins
from ghana_ludo.server.guests.profiles import History
from ghana_ludo.server.tables.repository import has_won
from ghana_ludo.table.codes import spaced
from ghana_ludo.table.model import Table
from ghana_ludo.table.referee import rematch
from ghana_ludo.table.views.game_view import waits_for
from ghana_ludo.table.views.seat_request_words import seat_call
from ghana_ludo.table.views.status_line import names, seat_names


class OpenGames:
    """The lines of a guest's open games, and the revision from which each was made."""

    def __init__(self, guest: str, with_history: bool) -> None:
        self.guest, self.with_history = guest, with_history
        #: By code, newest first; None until they have been read.
        self.revisions: Mapping[str, int] | None = None
        self._lines: dict[str, GameLine] = {}
        #: For each slow table: when its time runs out, and what its line last said of that.
        self._ends: dict[str, float] = {}
        self._said_left: dict[str, str] = {}

    def is_behind(self, revisions: Mapping[str, int], now: float) -> bool:
        return self.revisions != revisions or self._said_left != self._times_left(now)

    def changed(self, revisions: Mapping[str, int]) -> list[str]:
        return [code for code, _ in revisions.items() - (self.revisions or {}).items()]

    def update(self, revisions: Mapping[str, int], changed: Iterable[Table]) -> None:
        self.revisions = revisions
        for table in changed:
            self._lines[table.code] = _line(table, self.guest, *_open_note(table, self.guest))
            self._ends[table.code] = _slow_end(table)
        self._lines = {code: self._lines[code] for code in revisions if code in self._lines}
        self._ends = {code: self._ends[code] for code in revisions if self._ends.get(code)}

    def lines(self, now: float) -> list[GameLine]:
        """Those that wait for the guest come first."""
        self._said_left = self._times_left(now)
        lines = dict(self._lines)
        for code, left in self._said_left.items():
            lines[code] = lines[code] | {"note": f"{lines[code]['note']} · {left}"}
        return sorted(lines.values(), key=lambda line: not line["mine"])

    def _times_left(self, now: float) -> dict[str, str]:
        return {code: f"{days(int(end - now))} left" for code, end in self._ends.items()}


def finished_lines(history: History, open_codes: Container[str]) -> list[GameLine]:
    """A rematch that is offered among the open games is not offered here again."""
    lines = []
    for table, guest, date in history.finished.rows:
        offer = "" if table.code in open_codes else _rematch_offer(table, guest)
        note, mine = (offer, True) if offer else _result(table, guest)
        lines.append(_line(table, guest, note, mine, date))
    return lines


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
        date=date,
        mine=mine,
        avatars=[seat.avatar for seat in table.others(guest) or table.seats],
    )


def _slow_end(table: Table) -> float:
    """When a slow table is cancelled, or its offer of a rematch ends; 0 for any other table."""
    if not table.policy.slow:
        return 0
    return (table.clock.auto_action_at or 0) if table.ended else table.idle_ends


def _open_note(table: Table, guest: str) -> tuple[str, bool]:
    if table.ended:
        # It may have changed since its revision was read. The next look takes it off the list.
        offer = _rematch_offer(table, guest)
        return offer or "The game is over", bool(offer)
    if words := seat_call(table, guest):
        return words.removesuffix("."), True
    if table.game is None:
        if table.policy.league:
            mine = guest != table.host
            return "Your league game is set" if mine else "League: waiting for them to come", mine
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


def _rematch_offer(table: Table, guest: str) -> str:
    """Empty unless a friend's waits for this guest's answer."""
    (keen, agreed), seat = table.rematch, table.seat_of(guest)
    stands = keen and not agreed and table.policy.hosted
    if stands and seat and rematch.whereabouts(table, seat, ()) == "offline":
        return f"{names(table, keen)} asked for a rematch"
    return ""


def _result(table: Table, guest: str) -> tuple[str, bool]:
    assert table.game is not None
    won = has_won(table, guest)
    if table.ending.awarded_to:
        return f"Awarded to {'you' if won else table.named(table.ending.awarded_to)}", won
    if won:
        return "You won", True
    if not table.ended:
        return "You are out; the others play on", False
    return f"{names(table, table.game.winners)} won", False
