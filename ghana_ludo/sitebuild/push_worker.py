"""The service worker that shows alerts. It caches nothing, so light mode can have it too."""

from pathlib import Path
from typing import Final

from ghana_ludo.sitebuild.addresses import PUSH_WORKER, art

#: How long a tap waits for a tab to answer. Safari lets it open one for only two seconds.
_ANSWER_MS: Final = 500


def write_push_worker(site: Path) -> None:
    file = site / PUSH_WORKER[1:]
    file.parent.mkdir(exist_ok=True)
    file.write_text(_code(), "utf-8")


def _code() -> str:
    # Reflex reads its environment as it is imported.
    from ghana_ludo.components.pwa.push_subscription import close_alerts
    from ghana_ludo.reflex_adapter.expressions import (
        Expression,
        Object,
        Promise,
        attempt,
        function,
        let,
        navigator,
        new,
        steps,
        when,
        window,
    )

    def path_of(address: Expression) -> Expression:
        return new(window.URL, address).pathname

    def show(alert: Expression) -> Expression:
        # Without `renotify`, an alert that replaces another would come silently.
        options = {name: alert[name] for name in ("body", "tag", "navigate")}
        options |= {"data": path_of(alert.navigate), "icon": art("icon-192.png"), "renotify": True}
        return window.registration.showNotification(alert.title, options)

    def replace(alert: Expression) -> Expression:
        """An iPhone ignores `tag`, and stacks alerts unless the old one is closed."""
        closed = close_alerts(alert.tag, Promise.resolve(window.registration))
        # Chromium does replace, and can lose an alert that is listed while it is being shown.
        replaces = navigator.userAgent.includes("Chrome/")
        return when(replaces, show(alert), closed.then(lambda: show(alert)))

    def tab_showing(path: Expression) -> Expression:
        """A tab's `url` is the one at which it was loaded, so each is asked: see `takes_taps`."""

        def ask_all(found: Expression) -> Expression:
            def ask(tab: Expression, line: Expression) -> Expression:
                hear = Object.assign(line.port1, {"onmessage": function(lambda: found(tab))})
                return steps(hear, tab.postMessage(path, [line.port2]))

            def ask_each(tabs: Expression) -> Expression:
                return tabs.forEach(
                    lambda tab: let(new(window.MessageChannel), lambda line: ask(tab, line))
                )

            tabs = window.clients.matchAll({"type": "window", "includeUncontrolled": True})
            return steps(window.setTimeout(found, _ANSWER_MS), tabs.then(ask_each))

        return new(Promise, function(ask_all))

    def open_page(path: Expression) -> Expression:
        def focus_or_open(tab: Expression) -> Expression:
            in_new_tab = window.clients.openWindow(path)
            return when(tab, attempt(tab.focus(), in_new_tab), in_new_tab)

        return tab_showing(path).then(focus_or_open)

    def pushed(event: Expression) -> Expression:
        # A browser that reads a declarative message itself gives the alert, and no data.
        alert = when(event.notification, event.notification, event.data.json().notification)
        return event.waitUntil(let(alert, replace))

    def tapped(event: Expression) -> Expression:
        alert = event.notification
        return steps(alert.close(), event.waitUntil(let(alert.data, open_page)))

    return str(
        steps(
            window.addEventListener("push", function(pushed)),
            window.addEventListener("notificationclick", function(tapped)),
        )
    )
