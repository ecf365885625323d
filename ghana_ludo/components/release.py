"""Noticing a new release, fetching it behind the page, and moving to it between games.

The page asks over HTTP, which works whatever has become of the socket's protocol.
"""

from typing import Any, Final

import reflex as rx

from ghana_ludo.build.addresses import LATEST_RELEASE
from ghana_ludo.components.controls import button
from ghana_ludo.components.expressions import (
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
from ghana_ludo.components.store import CONNECTED, ONLINE_TABLE, VALUES, VIEW, Stored

#: This page's own, as build/release.py wrote it: `{"id": ..., "protocol": ..., "bundle": ...}`.
RELEASE: Final = Stored("release")
#: The server's, if it is another one, once all that is left to do is to reload.
_UPDATE: Final = Stored("update")
#: In session storage. Servers of two releases behind one address must not make a page loop.
_RELOADED_FOR: Final = "ludo.reloaded-for"
_TAKE_OVER_MS: Final = 4000


def read_release() -> Expression:
    """For the page's head."""
    tag = document.querySelector("meta[name=release]")
    return when(tag, Object.assign(VALUES, {RELEASE.key: JSON.parse(tag.content)}))


def _with_registration(action: Any) -> Expression:
    """There is none on plain http, or until the whole app has been downloaded."""
    return Promise.resolve(navigator.serviceWorker.getRegistration()).then(function(action))


def _installed(worker: Expression) -> Expression:
    def wait(resolve: Expression, reject: Expression) -> Expression:
        settle = function(lambda: when(worker.state == "redundant", reject(), resolve()))
        return when(worker, worker.addEventListener("statechange", settle), resolve())

    return new(Promise, function(wait))


@shared
def look_for_update() -> Expression:
    def fetch_changes(registration: Expression) -> Expression:
        return registration.update().then(function(lambda: _installed(registration.installing)))

    def compare(latest: Expression) -> Expression:
        return when(
            latest.id == RELEASE.now.id,
            _UPDATE.set(None),
            _with_registration(fetch_changes).then(function(lambda: _UPDATE.set(latest))),
        )

    latest = window.fetch(LATEST_RELEASE).then(function(lambda reply: reply.json()))
    return when(RELEASE.now, attempt(latest.then(function(compare))))


@shared
def update() -> Expression:
    reload = window.location.reload()

    def take_over(registration: Expression, worker: Expression) -> Expression:
        # A request to the old worker at the wrong moment delays the new one by half a minute.
        # Without either, the page comes from the server, and finds its files still cached.
        do_without = when(CONNECTED.now, registration.unregister().then(function(lambda: reload)))
        return steps(
            window.setTimeout(function(lambda: do_without), _TAKE_OVER_MS),
            listen(
                worker, "statechange", function(lambda: when(worker.state != "activating", reload))
            ),
            worker.postMessage({"type": "SKIP_WAITING"}),
        )

    return steps(
        window.sessionStorage.setItem(_RELOADED_FOR, _UPDATE.now.id),
        _with_registration(
            lambda it: when(it.waiting, function(take_over)(it, it.waiting), reload)
        ),
    )


def keep_current(greeted: Expression) -> rx.Component:
    """Looks whenever the server has `greeted` the page, or fails to.

    A page that no longer speaks the server's protocol updates itself. Its seats are the guest
    cookie's, so it loses nothing. Only a game that needs no server is left alone.
    """
    outdated = _UPDATE.now & (_UPDATE.now.protocol != RELEASE.now.protocol)
    tried = window.sessionStorage.getItem(_RELOADED_FOR) == _UPDATE.now.id
    playing_here = VIEW.value & ~ONLINE_TABLE.value
    return rx.fragment(
        effect(
            when(navigator.onLine & (greeted | ~CONNECTED.value), look_for_update()),
            on=[greeted, CONNECTED.value],
        ),
        effect(
            when(outdated & ~tried & ~playing_here, update()),
            on=[_UPDATE.value, playing_here.bool()],
        ),
    )


def update_offer() -> rx.Component:
    """For screens between games."""
    return rx.cond(
        _UPDATE.value,
        rx.el.div(
            rx.el.p("A new version is ready.", role="status"),
            button("Update", on_click=handler(lambda: update()), data_testid="update"),
            class_name="offer",
        ),
    )
