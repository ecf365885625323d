"""Turns this browser's alerts on and off, and keeps ALERTS true.

They are on only while both the browser and the server hold the subscription.
"""

from typing import Any, Final

import reflex as rx

from ghana_ludo.components.client.store import notify, read, write
from ghana_ludo.protocol.alerts import SUBSCRIPTIONS_PATH, AlertsAnswer
from ghana_ludo.protocol.store.page import ALERTS
from ghana_ludo.reflex_adapter.expressions import (
    JSON,
    Expression,
    Promise,
    attempt,
    document,
    effect,
    function,
    let,
    listen,
    navigator,
    new,
    steps,
    when,
    window,
)
from ghana_ludo.sitebuild.addresses import PUSH_WORKER

BLOCKED: Final = "Notifications are blocked for this site. Allow them in the browser’s settings."
_FAILED: Final = "Alerts could not be turned on. Check your connection, and try again."
#: A browser that can't reach its push service may never answer.
_PATIENCE_MS: Final = 20_000

has_push: Final = (
    window.PushManager.is_not_none()
    & window.Notification.is_not_none()
    & navigator.serviceWorker.is_not_none()
)
_registration: Final = Promise.resolve(navigator.serviceWorker.getRegistration(PUSH_WORKER))
_subscription: Final = _registration.then(lambda it: it.pushManager.getSubscription())
_off: Final = when(window.Notification.permission == "denied", "blocked", "off")


def _ask_server(options: Any, then: Any) -> Expression:
    answer = window.fetch(SUBSCRIPTIONS_PATH, options).then(lambda reply: reply.json())
    return answer.then(function(then, AlertsAnswer))


def follow_subscription() -> rx.Component:
    """Looks again when the page comes back: another tab, or the settings, may have changed it."""

    def settle(standing: Any) -> Expression:
        return when(read(ALERTS) != "changing", write(ALERTS, standing))

    def compare(own: Expression) -> Expression:
        def with_server(answer: Expression) -> Expression:
            known = when(answer.endpoints.includes(own.endpoint), "on", _off)
            return settle(when(answer.problem, "on", known))

        return when(own, attempt(_ask_server({}, with_server), settle("on")), settle(_off))

    look = function(lambda: when(has_push & ~document.hidden, attempt(_subscription.then(compare))))
    return effect(undo=let(look, lambda it: steps(it(), listen(document, "visibilitychange", it))))


def turn_on() -> Expression:
    """Only for a tap: browsers ask for permission at no other time."""

    def give_up(why: Any) -> Expression:
        return when(read(ALERTS) == "changing", steps(write(ALERTS, _off), notify(why)))

    def saved(answer: Expression) -> Expression:
        done = steps(write(ALERTS, "on"), notify("Alerts are on."))
        return when(answer.problem, give_up(answer.problem), done)

    def subscribe(worker: Expression) -> Expression:
        def with_key(answer: Expression) -> Expression:
            options = {"userVisibleOnly": True, "applicationServerKey": answer.key}
            # One that is left over may be bound to another key, or be gone from its service.
            cleared = worker.pushManager.getSubscription().then(lambda old: old.unsubscribe())
            made = cleared.then(lambda: worker.pushManager.subscribe(options))
            sent = made.then(lambda own: _ask_server(_with_body("PUT", own), saved))
            return when(answer.problem, give_up(answer.problem), sent)

        return _ask_server({}, with_key)

    def answered(permission: Expression) -> Expression:
        allowed = steps(
            window.setTimeout(lambda: give_up(_FAILED), _PATIENCE_MS),
            navigator.serviceWorker.register(PUSH_WORKER).then(_activated).then(subscribe),
        )
        refused = when(permission == "denied", give_up(BLOCKED), write(ALERTS, "off"))
        return when(permission == "granted", allowed, refused)

    asking = attempt(window.Notification.requestPermission().then(answered), give_up(_FAILED))
    return when(read(ALERTS) != "changing", steps(write(ALERTS, "changing"), asking))


def turn_off() -> Expression:
    """If the server isn't reached, the push service tells it at the next alert."""

    def end(own: Expression) -> Expression:
        told = window.fetch(SUBSCRIPTIONS_PATH, _with_body("DELETE", own))
        return when(own, Promise.allSettled([told, own.unsubscribe()]))

    ending = attempt(_subscription.then(end)).then(lambda: write(ALERTS, _off))
    return when(read(ALERTS) == "on", steps(write(ALERTS, "changing"), ending))


def close_alerts(tag: Any, registration: Expression = _registration) -> Expression:
    """Takes the alert of this tag off the phone's screen. `registration` is a promise."""
    shown = registration.then(lambda it: it.getNotifications())
    # An iPhone's own filter by tag is not to be relied on.
    same = shown.then(lambda alerts: alerts.filter(lambda it: it.tag == tag))
    return attempt(same.then(lambda alerts: alerts.forEach(lambda alert: alert.close())))


def takes_taps() -> rx.Component:
    """While this is shown, a tap on an alert for this page brings its tab back, and opens none."""

    def answer(asking: Expression) -> Expression:
        return when(asking.data == window.location.pathname, asking.ports[0].postMessage(True))

    return effect(undo=listen(navigator.serviceWorker, "message", function(answer)))


def _with_body(method: str, subscription: Expression) -> dict[str, Any]:
    return {"method": method, "body": JSON.stringify(subscription)}


def _activated(registration: Expression) -> Expression:
    def wait(resolve: Expression) -> Expression:
        check = function(lambda: when(registration.active, resolve(registration)))
        coming = when(registration.installing, registration.installing, registration.waiting)
        return steps(check(), coming.addEventListener("statechange", check))

    return new(Promise, function(wait))
