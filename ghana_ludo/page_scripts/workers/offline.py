"""What the service worker does besides Workbox's caching."""

from contextlib import suppress
from typing import Final, TypedDict, cast

from ghana_ludo.page_scripts.dom import (
    EventTarget,
    ExtendableMessageEvent,
    Request,
    Unchecked,
    caches,
    globalThis,
    registration,
)
from ghana_ludo.page_scripts.effects import in_background, listen

#: A page sends this with a port, and is answered whether every file is there.
REPAIR: Final = "repair"


class CachedFile(TypedDict):
    url: str
    revision: None
    integrity: str


def start(files: list[CachedFile]) -> list[CachedFile]:
    """Returns the files, for Workbox."""

    def installing(event: Unchecked) -> None:
        # Chrome fetches each page that is opened, in case the worker wants it, unless told not to.
        if hasattr(event, "addRoutes"):
            route = {"condition": {"requestMode": "navigate"}, "source": "fetch-event"}
            in_background(event.addRoutes(route))

    async def answer(asking: ExtendableMessageEvent) -> None:
        asking.ports[0].postMessage(await _repair(files))

    def asked(asking: ExtendableMessageEvent) -> None:
        if asking.data == REPAIR:
            asking.waitUntil(answer(asking))

    listen(cast(EventTarget, globalThis), "install", installing)
    listen(cast(EventTarget, globalThis), "message", asked)
    return files


async def _repair(files: list[CachedFile]) -> bool:
    """A browser that is short of room, or its user, may empty the cache and leave the worker."""
    with suppress(Exception):
        cache = await caches.open(f"workbox-precache-v2-{registration.scope}")
        cached = await cache.keys()
        held = [it.url for it in cached]
        for file in files:
            request = Request.new(file["url"], {"integrity": file["integrity"]})
            if request.url not in held:
                await cache.add(request)
        return True
    return False
