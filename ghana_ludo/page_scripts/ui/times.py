"""Counts seconds, and puts times and dates in words."""

from typing import Final

from ghana_ludo.page_scripts.dom import Date, window
from ghana_ludo.page_scripts.effects import every
from ghana_ludo.page_scripts.store import read, write
from ghana_ludo.protocol.store.key import Key

#: What the page's one clock shows: a turn's, a queue's or a cup's.
SECONDS: Final = Key[int]("seconds", 0)
#: A cup's call has its own, since it shows over any page.
CALL_SECONDS: Final = Key[int]("call_seconds", 0)


def count(clock: Key[int], start: int, rate: int, since: float = 0) -> None:
    """Counts from the server's figure on the page's own timer, never by the phone's clock."""
    began = since or window.performance.now()

    def tick() -> None:
        now = max(0, start + int((window.performance.now() - began) / 1000) * rate)
        if now != read(clock):
            write(clock, now)

    tick()
    every(250, tick)


def minutes(seconds: int) -> str:
    return f"{seconds // 60}:{str(seconds % 60).rjust(2, '0')}"


def days(seconds: int) -> str:
    """Like "6 days" or "5 hours". Rounded down, so that nobody counts on time they don't have."""
    hours = seconds // 3600
    if hours >= 24:
        return "1 day" if hours < 48 else f"{hours // 24} days"
    if hours >= 1:
        return "1 hour" if hours == 1 else f"{hours} hours"
    return "under an hour"


def date_words(seconds: float) -> str:
    """Like "15 Jan, 08:00", in the phone's own time zone and on one line."""
    parts = {"day": "numeric", "month": "short", "hour": "2-digit", "minute": "2-digit"}
    return Date.new(seconds * 1000).toLocaleString("en-GB", parts).replace(" ", "\u00a0")
