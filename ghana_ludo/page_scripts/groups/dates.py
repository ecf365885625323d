"""A cup's start and a league's end, in the phone's own time zone."""

from collections.abc import Callable
from typing import Final

from ghana_ludo.page_scripts.dom import Date
from ghana_ludo.page_scripts.groups.cup import CUP
from ghana_ludo.page_scripts.store import read
from ghana_ludo.page_scripts.ui.notices import notify
from ghana_ludo.page_scripts.ui.sheets import SHEET, close_sheet
from ghana_ludo.page_scripts.ui.times import days, minutes
from ghana_ludo.protocol.groups.cups import LEAGUE_DAYS
from ghana_ludo.protocol.store.key import Key

#: Apart from the page's other clock, which a projected game uses.
SECONDS_LEFT: Final = Key[int]("seconds_to_date", 0)
_PARTS: Final = {
    **{"weekday": "short", "day": "numeric", "month": "short"},
    **{"hour": "2-digit", "minute": "2-digit", "timeZoneName": "short"},
}


def words() -> str:
    """Like "Starts Sat 2 Jan, 15:00 GMT"; empty for a cup with no set time."""
    date, is_league = read(CUP)["date"], read(CUP)["kind"] == "league"
    if not date:
        return f"Ends {LEAGUE_DAYS} days after it starts" if is_league else ""
    local = Date.new(date * 1000).toLocaleString("en-GB", _PARTS)
    return f"Ends {local}" if is_league else f"Starts {local}"


def countdown(seconds: int) -> str:
    if not seconds:
        return "any moment now"
    if seconds < 3600:
        return f"in {minutes(seconds)}"
    if seconds < 48 * 3600:
        return f"in {seconds // 3600} h {seconds % 3600 // 60} min"
    return f"in {days(seconds)}"


def field_text() -> str:
    date = read(CUP)["date"] * 1000
    return (
        Date.new(date - Date.new(date).getTimezoneOffset() * 60_000).toISOString()[:16]
        if date
        else ""
    )


def save(send: Callable[[int], object], typed: str) -> None:
    milliseconds = Date.new(typed).getTime()
    if typed == field_text():
        close_sheet()
    elif milliseconds > 0:
        send(round(milliseconds / 1000))
    else:
        notify("Pick a day and a time.")


def close_once_saved() -> None:
    """Until then the sheet stays, so that a date which is refused can be corrected."""
    if read(SHEET) == "date":
        close_sheet()
