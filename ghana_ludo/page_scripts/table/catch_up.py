"""Coming back to a table: its alert goes, and a slow table lists what happened meanwhile."""

from ghana_ludo.page_scripts.alerts import close_alerts
from ghana_ludo.page_scripts.board.state import without_repeats
from ghana_ludo.page_scripts.dom import document
from ghana_ludo.page_scripts.effects import listen, on_leaving
from ghana_ludo.page_scripts.elements import by_id, focus
from ghana_ludo.page_scripts.store import read, write
from ghana_ludo.page_scripts.table.online import CATCH_UP, CAUGHT_UP
from ghana_ludo.page_scripts.table.views import seat_of, seating
from ghana_ludo.page_scripts.talk.listening import unheard
from ghana_ludo.page_scripts.talk.mutes import is_muted
from ghana_ludo.page_scripts.ui.sheets import SHEET, close_sheet, open_sheet
from ghana_ludo.protocol.players import isolated
from ghana_ludo.protocol.views import CatchUp, CatchUpLine


def lines_of(news: CatchUp | None) -> list[CatchUpLine]:
    lines = news["lines"] if news else []
    return [it for it in lines if not (it["phrase"] and is_muted(it["colour"]))]


def last_missed_note() -> str:
    """The id of the latest voice note that was left for me at a slow table; empty for none."""
    missed = [it["id"] for it in unheard() if it["missed"] and seating()["slow"]]
    return "".join(missed[-1:])


def note_names() -> str:
    """Of those whose voice notes I have yet to hear."""
    names = [isolated(seat_of(it["colour"])["name"]) for it in unheard()]
    return ", ".join(without_repeats(names))


def show(number: int | None, has_lines: bool, note: str) -> None:
    """`number` is that of the list that has been drawn: the store may already hold a later one."""
    if has_lines or note:
        open_sheet("catch-up")
        focus("caught-up")
    else:
        if read(SHEET) == "catch-up":
            close_sheet()
        write(CAUGHT_UP, number or 0)


def mark_read_on_closing() -> None:
    def closed() -> None:
        news = read(CATCH_UP)
        write(CAUGHT_UP, news["number"] if news else 0)

    listen(by_id("catch-up"), "close", closed)


def close_alert(code: str, my_turn: bool) -> None:
    """The player sees the table. Or a hidden page sees that the turn has been played elsewhere."""

    def close() -> None:
        close_alerts(lambda tag: tag == code)

    if not document.hidden:
        close()
    listen(document, "visibilitychange", lambda: None if document.hidden else close())
    if my_turn:
        on_leaving(close)
