"""Turns this browser's alerts on and off. For on, it and the server both hold a subscription."""

from collections.abc import Callable
from contextlib import suppress
from typing import Final, Literal

from ghana_ludo.page_scripts.device import in_ios_browser, in_webview
from ghana_ludo.page_scripts.dom import (
    MessageEvent,
    PushSubscription,
    ServiceWorkerRegistration,
    document,
    globalThis,
    navigator,
    window,
)
from ghana_ludo.page_scripts.effects import in_background, listen, pause
from ghana_ludo.page_scripts.lobby.guest import ALERTS_WISH, Wish
from ghana_ludo.page_scripts.store import HYDRATED, read, write
from ghana_ludo.page_scripts.ui.notices import notify
from ghana_ludo.page_scripts.workers.alerts import ask_server, close_tagged, subscribe
from ghana_ludo.protocol.lobby import GameLine
from ghana_ludo.protocol.store.key import Key
from ghana_ludo.sitebuild.addresses import ALERTS_WORKER

#: None until it is known.
ALERTS: Final = Key[Literal["on", "off", "changing", "blocked"] | None]("alerts", None)

_BLOCKED: Final = "Notifications are blocked for this site. Allow them in the browser’s settings."
_FAILED: Final = "Alerts could not be turned on. Check your connection, and try again."
_MOVE: Final = "Take your seats there with My games, Keep my player."
#: A browser that can't reach its push service may never answer.
_PATIENCE_MS: Final = 20_000


def why_no_alerts() -> str:
    """Empty where alerts can work."""
    if not read(HYDRATED):
        return ""
    if not window.isSecureContext:
        return "They need an https address, and this one is plain http."
    if in_webview():
        return f"They work in Chrome, but not inside another app. {_MOVE}"
    if in_ios_browser():
        return f"An iPhone gets them only in the installed app: Share, Add to Home Screen. {_MOVE}"
    if not _has_push():
        return "This browser doesn’t have them."
    return _BLOCKED if read(ALERTS) == "blocked" else ""


def nudge_request(url: str) -> str:
    address = url or window.location.href
    return f"My phone can’t alert me, so nudge me here when it’s my turn at Ludo: {address}"


def follow_subscription() -> None:
    """Looks again when the page comes back: another tab, or the settings, may have changed it."""

    async def look() -> None:
        with suppress(Exception):
            if _has_push() and not document.hidden:
                on = await _is_subscribed() or await _repair()
                if read(ALERTS) != "changing":
                    _settle(on)

    in_background(look())
    listen(document, "visibilitychange", look)


async def switch_to(on: bool) -> None:
    """Only for a tap: browsers ask for permission at no other time."""
    if read(ALERTS) == "changing":
        return
    write(ALERTS, "changing")
    write(ALERTS_WISH, Wish(on=False))
    with suppress(Exception):
        await (_turn_on() if on else _turn_off())
    _finish(False, _FAILED if on else "")


def close_alerts(is_old: Callable[[str], bool]) -> None:
    """Takes alerts off the phone's screen, by their tags."""

    async def close() -> None:
        worker = await _registration()
        if worker:
            await close_tagged(worker, is_old)

    in_background(close())


def close_alerts_of_played(games: list[GameLine]) -> None:
    """A turn may have been played in another browser, or by the computer."""
    close_alerts(lambda tag: any(it["code"] == tag and not it["mine"] for it in games))


def take_taps() -> None:
    """Has a tap on an alert for this page bring its tab back, and open none."""

    def answer(asking: MessageEvent) -> None:
        if asking.data == window.location.pathname:
            asking.ports[0].postMessage(True)

    listen(navigator.serviceWorker, "message", answer)


def _has_push() -> bool:
    has_worker = hasattr(navigator, "serviceWorker")
    return has_worker and hasattr(window, "PushManager") and hasattr(window, "Notification")


def _permission() -> str:
    return str(globalThis.Notification.permission)


def _settle(on: bool) -> None:
    if on:
        write(ALERTS_WISH, Wish(on=True))
    write(ALERTS, "on" if on else "blocked" if _permission() == "denied" else "off")


def _finish(on: bool, words: str) -> None:
    if read(ALERTS) == "changing":
        _settle(on)
        if words:
            notify(words)


async def _registration() -> ServiceWorkerRegistration | None:
    return await navigator.serviceWorker.getRegistration(ALERTS_WORKER)


async def _subscription() -> PushSubscription | None:
    worker = await _registration()
    return await worker.pushManager.getSubscription() if worker else None


async def _is_subscribed() -> bool:
    """With no answer from the server, the browser's word stands."""
    own = await _subscription()
    if own is None:
        return False
    with suppress(Exception):
        answer = await ask_server("GET", None)
        return bool(answer["problem"]) or own.endpoint in answer["endpoints"]
    return True


async def _repair() -> bool:
    with suppress(Exception):
        if read(ALERTS_WISH)["on"] and _permission() == "granted":
            return not await _subscribe()
    return False


async def _subscribe() -> str:
    worker = await navigator.serviceWorker.register(ALERTS_WORKER)
    while not worker.active and (worker.installing or worker.waiting):
        await pause(50)
    return await subscribe(worker)


async def _turn_on() -> None:
    permission = str(await globalThis.Notification.requestPermission())
    if permission != "granted":
        _finish(False, _BLOCKED if permission == "denied" else "")
        return
    timer = window.setTimeout(lambda: _finish(False, _FAILED), _PATIENCE_MS)
    problem = await _subscribe()
    window.clearTimeout(timer)
    # However late it comes, the answer is the truth.
    write(ALERTS, "changing")
    _finish(not problem, problem or "Alerts are on.")


async def _turn_off() -> None:
    """If the server isn't reached, the push service tells it at the next alert."""
    own = await _subscription()
    if own:
        with suppress(Exception):
            await ask_server("DELETE", own)
        await own.unsubscribe()
