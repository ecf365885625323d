"""The service worker that shows alerts. It caches nothing, so light mode can have it too."""

from pathlib import Path

from ghana_ludo.sitebuild.addresses import PUSH_WORKER, art


def write_push_worker(site: Path) -> None:
    file = site / PUSH_WORKER[1:]
    file.parent.mkdir(exist_ok=True)
    file.write_text(_code(), "utf-8")


def _code() -> str:
    # Reflex reads its environment as it is imported.
    from ghana_ludo.reflex_adapter.expressions import (
        Expression,
        attempt,
        function,
        let,
        merged,
        new,
        steps,
        when,
        window,
    )

    def path_of(address: Expression) -> Expression:
        return new(window.URL, address).pathname

    def show(alert: Expression) -> Expression:
        # Without `renotify`, an alert that replaces another would come silently.
        options = merged(
            alert, data=path_of(alert.navigate), icon=art("icon-192.png"), renotify=True
        )
        return window.registration.showNotification(alert.title, options)

    def open_page(path: Expression) -> Expression:
        def focus_or_open(tab: Expression) -> Expression:
            in_new_tab = window.clients.openWindow(path)
            return when(tab, attempt(tab.focus(), in_new_tab), in_new_tab)

        tabs = window.clients.matchAll({"type": "window", "includeUncontrolled": True})
        found = tabs.then(lambda tabs: tabs.find(lambda tab: path_of(tab.url) == path))
        return found.then(focus_or_open)

    def pushed(event: Expression) -> Expression:
        return event.waitUntil(let(event.data.json().notification, show))

    def tapped(event: Expression) -> Expression:
        alert = event.notification
        return steps(alert.close(), event.waitUntil(let(alert.data, open_page)))

    return str(
        steps(
            window.addEventListener("push", function(pushed)),
            window.addEventListener("notificationclick", function(tapped)),
        )
    )
