"""Keeps an online table's screen and the server in step."""

from collections.abc import Callable
from typing import Final

from ghana_ludo.page_scripts.dom import document, window
from ghana_ludo.page_scripts.effects import listen
from ghana_ludo.page_scripts.router import go_to, reload_once
from ghana_ludo.page_scripts.settings import stays_light
from ghana_ludo.page_scripts.store import read, reset_on_leaving, watch, write
from ghana_ludo.page_scripts.table.dice_seen import first_seen
from ghana_ludo.page_scripts.table.dispatcher import ONLINE_TABLE, OUTBOX
from ghana_ludo.page_scripts.table.views import forget_turn, is_answered, seating, view
from ghana_ludo.page_scripts.talk.mutes import keep_mutes_for
from ghana_ludo.protocol.store.key import Key
from ghana_ludo.protocol.store.table import COMMAND, SEATING, VIEW
from ghana_ludo.protocol.views import CatchUp, SeatingView, View

#: The table's link, as other phones can open it.
INVITE_URL: Final = Key[str]("invite_url", "")
#: On the page's own timer. The view's seconds are counted from then.
VIEW_CAME_AT: Final = Key[float]("view_came_at", 0)
#: Whether the game's screen, which an invite doesn't download, failed to come.
SCREEN_MISSING: Final = Key[bool]("screen_missing", False)
CATCH_UP: Final = Key[CatchUp | None]("catch_up", None)
#: The number of that list, once the player has closed it.
CAUGHT_UP: Final = Key[int]("caught_up", 0)

ReportSeen = Callable[[str, int, bool], object]


def connect(act: Callable[..., object], refresh: Callable[[], object]) -> None:
    write(ONLINE_TABLE, True)
    reset_on_leaving(ONLINE_TABLE)
    watch(COMMAND, act)
    listen(document, "visibilitychange", lambda: document.hidden or refresh())
    listen(window, "online", lambda: document.hidden or refresh())


def show_seating(latest: SeatingView | None) -> None:
    before = seating()
    if latest is None or latest["code"] != before["code"]:
        forget_turn()
    elif latest["next_code"] and not before["next_code"] and not latest["out"]:
        keep_mutes_for(latest["next_code"])
        go_to(f"/t/{latest['next_code']}")
    write(SEATING, latest)


def show_view(wire: list[object]) -> None:
    write(VIEW_CAME_AT, window.performance.now())
    write(VIEW, View.from_wire(wire) if wire else None)
    if seating()["me"] and view().task:
        first_seen("faces", view().throws, view().face)


def fetch_screen_again(missing: bool, line_is_up: bool) -> None:
    """A browser tries a script that has failed only once the page is loaded again."""
    if missing and line_is_up:
        reload_once(seating()["code"])


def forget_with_table() -> None:
    reset_on_leaving(OUTBOX)
    reset_on_leaving(CATCH_UP)
    reset_on_leaving(CAUGHT_UP)


def is_calm() -> bool:
    """Whether Python may start now: at any time but between my roll and my move."""
    busy = is_answered(view()) or (view().mine and view().task == "move")
    return read(VIEW) is not None and not busy and not stays_light()


def report_looking(ready: bool, report: Callable[[bool], object]) -> None:
    if ready:
        report(not document.hidden)
        listen(document, "visibilitychange", lambda: report(not document.hidden))


def last_event() -> int:
    return sum(it.number for it in view().events[-1:])


def report_shown(event: int, report: ReportSeen) -> None:
    if event and seating()["slow"] and not document.hidden:
        report(seating()["code"], event, False)


def report_caught_up(event: int, ready: bool, report: ReportSeen) -> None:
    if event and ready:
        report(seating()["code"], event, True)


def keep_catch_up(missed: CatchUp | None) -> None:
    """A reconnect empties the state's var, which must not close a list that is being read."""
    if missed and missed["number"]:
        write(CATCH_UP, missed)
