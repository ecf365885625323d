"""Whether the server hears this page, why not, and telling a player that a request may be lost."""

from collections.abc import Callable
from typing import Final

from ghana_ludo.page_scripts.dom import navigator, window
from ghana_ludo.page_scripts.effects import every, listen, on_leaving
from ghana_ludo.page_scripts.store import read, reset, write
from ghana_ludo.page_scripts.ui.notices import notify
from ghana_ludo.protocol.lobby import CONNECTION_CHECK, COOKIES_BLOCKED, TOO_MANY_TABS
from ghana_ludo.protocol.store.key import Key
from ghana_ludo.protocol.store.page import NOTICE

CONNECTED: Final = Key[bool]("connected", True)
#: Why this browser cannot play online, and what to try; empty if nothing is known.
CONNECTION_PROBLEM: Final = Key[str]("connection_problem", "")
SOCKETS_BLOCKED: Final = (
    "This network blocks the live connection that online games need. Try mobile data or another "
    "Wi-Fi, or switch off any VPN or data saver."
)
_NOT_SENT: Final = "You are not connected, so nothing was changed. Try again in a moment."
_NO_ANSWER: Final = "The server hasn’t answered, so that may not have been done. Please check."
_CHECK_MS: Final = 3000
#: A server that has just restarted answers one check before the socket's next attempt.
_ANSWERS_NEEDED: Final = 2
_PATIENCE_MS: Final = 8000

#: The numbers of the requests that the server has dealt with.
_receipts: Final[list[int]] = []


def page_time() -> int:
    """Whole milliseconds, which rise even if the phone's clock is changed."""
    return round(window.performance.timeOrigin + window.performance.now())


def follow_connection(socket_failing: bool, greeted: bool) -> None:
    """The browser knows at once that it is offline. It can be wrong: a greeting outweighs it."""
    write(CONNECTED, not socket_failing and (greeted or navigator.onLine))
    for event in ("online", "offline"):
        listen(window, event, lambda: write(CONNECTED, navigator.onLine and not socket_failing))


def problem_or(otherwise: str, when_offline: str) -> str:
    return read(CONNECTION_PROBLEM) or (otherwise if read(CONNECTED) else when_offline)


async def check_cookie(asked: bool, report: Callable[[bool], object]) -> None:
    """The server asks when a socket came without the cookie, and has been given a new one."""
    if not asked:
        return
    try:
        kept = await _has_cookie()
        write(CONNECTION_PROBLEM, "" if kept else COOKIES_BLOCKED)
    except Exception:
        # A check that fails shows nothing about cookies, and must not keep anybody from playing.
        kept = True
    report(kept)


def check_socket(failing: bool, crowded: bool) -> None:
    """Long polling would need sticky routing, so a network that refuses WebSockets is named."""
    answers, over = 0, False

    def stop() -> None:
        nonlocal over
        over = True

    async def check() -> None:
        nonlocal answers
        try:
            await _has_cookie()
            answers += 1
        except Exception:
            answers = 0
        # The socket may have connected while this check was on its way.
        if answers == _ANSWERS_NEEDED and not over:
            write(CONNECTION_PROBLEM, SOCKETS_BLOCKED)

    write(CONNECTION_PROBLEM, TOO_MANY_TABS if crowded else "")
    if failing:
        on_leaving(stop)
        every(_CHECK_MS, lambda: read(CONNECTION_PROBLEM) or check())


async def _has_cookie() -> bool:
    reply = await window.fetch(CONNECTION_CHECK)
    return bool((await reply.json())["cookie"])


def request(send: Callable[[], object], ask_for_receipt: Callable[[int], object]) -> None:
    """A table's commands are sent again instead: see table/outbox.py."""
    if not read(CONNECTED):
        notify(_NOT_SENT)
        return
    # It may be the refusal of the request that this one corrects.
    reset(NOTICE)
    receipt = page_time()
    send()
    ask_for_receipt(receipt)
    window.setTimeout(lambda: None if receipt in _receipts else notify(_NO_ANSWER), _PATIENCE_MS)


def keep_receipts(latest: list[int]) -> None:
    _receipts.extend(latest)
