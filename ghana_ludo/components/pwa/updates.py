"""Finds a new release, downloads it in the background, and reloads into it between games.

The page asks over HTTP, which works whatever has become of the socket's protocol.
"""

from typing import Any, Final

import reflex as rx

from ghana_ludo.components.client.store import VALUES, read, use, write
from ghana_ludo.components.ui.controls import button
from ghana_ludo.protocol.store.loading import RELEASE, UPDATE
from ghana_ludo.protocol.store.page import CONNECTED
from ghana_ludo.protocol.store.table import ONLINE_TABLE, VIEW
from ghana_ludo.reflex_adapter.expressions import (
    JSON,
    Expression,
    Object,
    Promise,
    attempt,
    document,
    effect,
    function,
    handler,
    listen,
    navigator,
    new,
    shared,
    steps,
    when,
    window,
)
from ghana_ludo.sitebuild.addresses import LATEST_RELEASE

#: In session storage. Servers of two releases behind one address must not make a page loop.
_RELOADED_FOR: Final = "ludo.reloaded-for"
_TAKE_OVER_MS: Final = 4000


def read_release() -> Expression:
    """For the page's head: copies the release from its meta tag into the store."""
    tag = document.querySelector("meta[name=release]")
    return when(tag, Object.assign(VALUES, {RELEASE.name: JSON.parse(tag.content)}))


def _with_registration(action: Any) -> Expression:
    """Calls back with the worker's registration: none on plain http, or before the download."""
    return Promise.resolve(navigator.serviceWorker.getRegistration()).then(action)


def _installed(worker: Expression) -> Expression:
    def wait(resolve: Expression, reject: Expression) -> Expression:
        done = when(worker.state != "installing", resolve())
        settle = function(lambda: when(worker.state == "redundant", reject(), done))
        return when(worker, worker.addEventListener("statechange", settle), resolve())

    return new(Promise, function(wait))


@shared
def look_for_update() -> Expression:
    def fetch_changes(registration: Expression) -> Expression:
        return registration.update().then(lambda: _installed(registration.installing))

    def compare(latest: Expression) -> Expression:
        return when(
            latest.id == read(RELEASE).id,
            write(UPDATE, None),
            _with_registration(fetch_changes).then(lambda: write(UPDATE, latest)),
        )

    latest = window.fetch(LATEST_RELEASE).then(lambda reply: reply.json())
    return when(read(RELEASE), attempt(latest.then(compare)))


@shared
def reload_to_update() -> Expression:
    reload = window.location.reload()

    def take_over(registration: Expression, worker: Expression) -> Expression:
        # A request to the old worker at the wrong moment delays the new one by half a minute.
        # Without either, the page comes from the server, and finds its files still cached.
        do_without = when(read(CONNECTED), registration.unregister().then(lambda: reload))
        return steps(
            window.setTimeout(lambda: do_without, _TAKE_OVER_MS),
            listen(
                worker, "statechange", function(lambda: when(worker.state != "activating", reload))
            ),
            worker.postMessage({"type": "SKIP_WAITING"}),
        )

    return steps(
        window.sessionStorage.setItem(_RELOADED_FOR, read(UPDATE).id),
        _with_registration(
            lambda it: when(it.waiting, function(take_over)(it, it.waiting), reload)
        ),
    )


def keep_current(hydrated: Expression) -> rx.Component:
    """Looks for a new release whenever the socket connects or fails.

    A page that no longer speaks the server's protocol updates itself. Its seats are the guest
    cookie's, so it loses nothing. Only a game that needs no server is left alone.
    """
    outdated = read(UPDATE) & (read(UPDATE).protocol != read(RELEASE).protocol)
    tried = window.sessionStorage.getItem(_RELOADED_FOR) == read(UPDATE).id
    playing_here = use(VIEW) & ~use(ONLINE_TABLE)
    return rx.fragment(
        effect(
            when(navigator.onLine & (hydrated | ~use(CONNECTED)), look_for_update()),
            on=[hydrated, use(CONNECTED)],
        ),
        effect(
            when(outdated & ~tried & ~playing_here, reload_to_update()),
            on=[use(UPDATE), playing_here.bool()],
        ),
    )


def update_offer() -> rx.Component:
    """The Update button, for screens between games."""
    return rx.cond(
        use(UPDATE),
        rx.el.div(
            rx.el.p("A new version is ready.", role="status"),
            button("Update", on_click=handler(lambda: reload_to_update()), data_testid="update"),
            class_name="offer",
        ),
    )
