"""What kind of browser this is, where no test of a feature can tell."""

from ghana_ludo.page_scripts.dom import navigator
from ghana_ludo.page_scripts.store import HYDRATED, read


def _calls_itself(name: str) -> bool:
    return read(HYDRATED) and name in navigator.userAgent


def on_ios() -> bool:
    # An iPad calls itself a Mac, but no Mac has a touch screen.
    ipad = _calls_itself("Macintosh") and navigator.maxTouchPoints > 0
    return ipad or _calls_itself("iPhone") or _calls_itself("iPad")


def in_ios_browser() -> bool:
    """An iPhone's or iPad's browser, and not the installed app."""
    return on_ios() and not getattr(navigator, "standalone", False)


def in_webview() -> bool:
    """The browser inside another Android app."""
    return _calls_itself("; wv)")


def can_vibrate() -> bool:
    """Chrome on a computer and Firefox on Android both have the function, and it does nothing."""
    touch = read(HYDRATED) and navigator.maxTouchPoints > 0
    return touch and hasattr(navigator, "vibrate") and not _calls_itself("Firefox")


def saves_data() -> bool:
    return hasattr(navigator, "connection") and navigator.connection.saveData
