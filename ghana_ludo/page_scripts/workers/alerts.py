"""The service worker that shows alerts. It caches nothing, so light mode can have it too."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Final, TypedDict, cast

from ghana_ludo.page_scripts.dom import (
    JSON,
    URL,
    EventTarget,
    ExtendableEvent,
    MessageChannel,
    NotificationEvent,
    NotificationOptions,
    Promise,
    PushSubscription,
    ServiceWorkerRegistration,
    Unchecked,
    WindowClient,
    clients,
    globalThis,
    navigator,
    registration,
)
from ghana_ludo.page_scripts.effects import listen
from ghana_ludo.protocol.alerts import SUBSCRIPTIONS_PATH, AlertsAnswer
from ghana_ludo.sitebuild.addresses import art

_ICON: Final = art("icon-192.png")
#: How long a tap waits for a tab to answer. Safari lets it open one for only two seconds.
_ANSWER_MS: Final = 500


class _Alert(TypedDict):
    title: str
    body: str
    tag: str
    navigate: str


def start() -> None:
    def pushed(event: Unchecked) -> None:
        # A browser that reads a declarative message itself gives the alert, and no data.
        event.waitUntil(_show(cast(_Alert, event.notification or event.data.json().notification)))

    def tapped(event: NotificationEvent) -> None:
        event.notification.close()
        event.waitUntil(_open_page(event.notification.data))

    def lost(event: ExtendableEvent) -> None:
        event.waitUntil(subscribe(registration))

    worker = cast(EventTarget, globalThis)
    listen(worker, "push", pushed)
    listen(worker, "notificationclick", tapped)
    listen(worker, "pushsubscriptionchange", lost)


async def ask_server(method: str, subscription: PushSubscription | None) -> AlertsAnswer:
    body = JSON.stringify(subscription) if subscription else None
    reply = await globalThis.fetch(SUBSCRIPTIONS_PATH, {"method": method, "body": body})
    return cast(AlertsAnswer, await reply.json())


async def subscribe(worker: ServiceWorkerRegistration) -> str:
    """Returns the server's reason, if it refuses."""
    answer = await ask_server("GET", None)
    if answer["problem"]:
        return answer["problem"]
    # One that is left over may be bound to another key, or be gone from its service.
    old = await worker.pushManager.getSubscription()
    if old:
        await old.unsubscribe()
    key = answer["key"]
    own = await worker.pushManager.subscribe({"userVisibleOnly": True, "applicationServerKey": key})
    return (await ask_server("PUT", own))["problem"]


async def close_tagged(worker: ServiceWorkerRegistration, is_old: Callable[[str], bool]) -> None:
    # An iPhone's own filter by tag is not to be relied on.
    for alert in await worker.getNotifications():
        if is_old(alert.tag):
            alert.close()


async def _show(alert: _Alert) -> None:
    # An iPhone ignores `tag`, and stacks alerts unless the old one is closed. Chromium does
    # replace, and can lose an alert that is listed while it is being shown.
    if "Chrome/" not in navigator.userAgent:
        with suppress(Exception):
            await close_tagged(registration, lambda tag: tag == alert["tag"])
    options = {
        "body": alert["body"],
        "tag": alert["tag"],
        "navigate": alert["navigate"],
        "data": URL.new(alert["navigate"]).pathname,
        "icon": _ICON,
        # Or an alert that replaces another would come silently.
        "renotify": True,
    }
    await registration.showNotification(alert["title"], cast(NotificationOptions, options))


async def _open_page(path: str) -> object:
    tab = await _tab_showing(path)
    with suppress(Exception):
        if tab:
            return await tab.focus()
    return await clients.openWindow(path)


def _tab_showing(path: str) -> Awaitable[WindowClient | None]:
    """A tab's `url` is the one at which it was loaded, so each is asked: see `take_taps`."""

    def ask(tab: WindowClient, found: Callable[[WindowClient | None], None]) -> None:
        line = MessageChannel.new()
        line.port1.onmessage = lambda _: found(tab)
        tab.postMessage(path, [line.port2])

    async def ask_all(found: Callable[[WindowClient | None], None]) -> None:
        globalThis.setTimeout(found, _ANSWER_MS)
        for tab in await clients.matchAll({"type": "window", "includeUncontrolled": True}):
            ask(cast(WindowClient, tab), found)

    return Promise[WindowClient | None].new(ask_all)
