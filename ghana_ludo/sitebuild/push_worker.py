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
        shown = window.registration.getNotifications()
        same = shown.then(lambda shown: shown.filter(lambda it: it.tag == alert.tag))
        closed = attempt(same.then(lambda same: same.forEach(lambda it: it.close())))
        # Chromium does replace, and can lose an alert that is listed while it is being shown.
        replaces = navigator.userAgent.includes("Chrome/")
        return when(replaces, show(alert), closed.then(lambda: show(alert)))

    def open_page(path: Expression) -> Expression:
        def focus_or_open(tab: Expression) -> Expression:
            in_new_tab = window.clients.openWindow(path)
            return when(tab, attempt(tab.focus(), in_new_tab), in_new_tab)

        tabs = window.clients.matchAll({"type": "window", "includeUncontrolled": True})
        found = tabs.then(lambda tabs: tabs.find(lambda tab: path_of(tab.url) == path))
        return found.then(focus_or_open)

    def pushed(event: Expression) -> Expression:
        # A browser that reads a declarative message itself gives the alert, and no data.
        return event.waitUntil(let(event.notification | event.data.json().notification, replace))

    def tapped(event: Expression) -> Expression:
        alert = event.notification
        return steps(alert.close(), event.waitUntil(let(alert.data, open_page)))

    return str(
        steps(
            window.addEventListener("push", function(pushed)),
            window.addEventListener("notificationclick", function(tapped)),
        )
    )
