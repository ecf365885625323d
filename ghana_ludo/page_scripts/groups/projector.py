"""What a projector shows: one live game, who is called, and the latest news."""

from collections.abc import Callable
from typing import Final

from ghana_ludo.page_scripts.effects import after, on_leaving
from ghana_ludo.page_scripts.groups.cup import BRACKET, CUP, matches, player
from ghana_ludo.page_scripts.groups.cup_bracket import tree
from ghana_ludo.page_scripts.store import read, reset, reset_on_leaving, write
from ghana_ludo.page_scripts.table.dispatcher import ONLINE_TABLE
from ghana_ludo.page_scripts.table.online import show_seating, show_view
from ghana_ludo.page_scripts.table.views import has_table, seating
from ghana_ludo.protocol.groups.cups import MatchView
from ghana_ludo.protocol.players import isolated
from ghana_ludo.protocol.store.key import Key
from ghana_ludo.protocol.views import SeatingView

#: The code of the table whose game is shown.
SHOWN: Final = Key[str]("projected", "")
#: All the news since the projector was opened, oldest first.
_NEWS: Final = Key[list[str]]("projector_news", [])
#: The keys of the matches whose results have been told, and the decisions that have.
_TOLD: Final = Key[list[str] | None]("projector_told", None)
_DECISIONS_TOLD: Final = Key[list[str]]("projector_decisions", [])
#: A game that has ended stays on the wall for so long.
_LINGER_MS: Final = 8000
#: With more matches called, the bracket marks them and no row of faces is added.
_CALLED_IN_A_ROW: Final = 4
_CALLED_BESIDE_A_BOARD: Final = 12
#: How many players a column of the bracket holds: alone, and beside a board.
_ROOM: Final = 16
_ROOM_BESIDE_A_BOARD: Final = 8


def live_tables() -> str:
    """Their codes, with spaces between. The latest round's are last."""
    return " ".join(it.code for it in matches() if it.stage == "playing")


def choose(live: str, shown: str) -> None:
    following = live.split(" ")[-1]
    if not shown and following:
        write(SHOWN, following)
    elif shown and shown not in live:
        after(_LINGER_MS, lambda: write(SHOWN, following))


def show_next() -> None:
    codes = live_tables().split(" ")
    write(SHOWN, codes[codes.index(read(SHOWN)) - 1] if read(SHOWN) in codes else codes[-1])


def has_other_games() -> bool:
    return any(it.stage == "playing" and it.code != read(SHOWN) for it in matches())


def follow(ready: bool, code: str, project: Callable[[str], object]) -> None:
    if ready:
        project(code)


def begin(project: Callable[[str], object]) -> None:
    write(ONLINE_TABLE, True)
    reset_on_leaving(ONLINE_TABLE)
    on_leaving(lambda: project(""))
    on_leaving(_forget)


def show_play(latest: SeatingView | None, wire: list[object]) -> None:
    if latest != seating():
        show_seating(latest)
    show_view(wire)


def has_board() -> bool:
    return has_table() and seating()["code"] == read(SHOWN)


def room() -> int:
    return _ROOM_BESIDE_A_BOARD if has_board() else _ROOM


def has_bracket() -> bool:
    """Beside a board, only one that can be read from the back of a room."""
    return read(CUP)["kind"] == "cup" and not (has_board() and tree(room())["columns"] > 3)


def called() -> list[MatchView]:
    if read(CUP)["kind"] == "league":
        return []
    waiting = _all_called()
    if has_bracket():
        return waiting if len(waiting) <= _CALLED_IN_A_ROW else []
    return waiting[:_CALLED_BESIDE_A_BOARD]


def calls() -> str:
    """It changes when somebody is called."""
    return " ".join(it.key for it in _all_called())


def follow_news() -> None:
    told, decisions = read(_TOLD), read(BRACKET)["decisions"]
    played = [it for it in matches() if it.stage == "decided" and it.code]
    results = [_result(it) for it in played if told is not None and it.key not in told]
    known = read(_DECISIONS_TOLD)
    fresh = [it for place, it in enumerate(decisions) if it not in known[place : place + 1]]
    write(_TOLD, [it.key for it in played])
    write(_DECISIONS_TOLD, decisions)
    if results or fresh:
        write(_NEWS, [*read(_NEWS), *results, *fresh])


def latest_news() -> list[str]:
    """Newest first."""
    return list(reversed(read(_NEWS)[-2:]))


def _all_called() -> list[MatchView]:
    return [it for it in matches() if it.stage in ("waiting", "board")]


def _result(match: MatchView) -> str:
    others = [isolated(player(it)["name"]) for it in match.players if it != match.winner]
    return f"{isolated(player(match.winner)['name'])} beat {', '.join(others)}!"


def _forget() -> None:
    reset(SHOWN)
    reset(_NEWS)
    reset(_TOLD)
    reset(_DECISIONS_TOLD)
