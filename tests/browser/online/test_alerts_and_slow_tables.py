"""Turning alerts on and off, an alert from the move to the phone's screen, and a slow table."""

import json
import re
from contextlib import contextmanager
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from ghana_ludo.page_compiler.program import script
from ghana_ludo.page_scripts.dom import globalThis, navigator, window
from ghana_ludo.protocol.players import isolated
from ghana_ludo.sitebuild.addresses import ALERTS_WORKER
from ghana_ludo.table.policy import SLOW
from tests.harness.alert_service import PushService, ask
from tests.harness.browser.in_page import set_hidden, value_of
from tests.harness.browser.phone import INSECURE_HOST, until
from tests.harness.browser.profile import Profile
from tests.harness.relay import Line
from tests.harness.server import Server

RED_MOVES = "r:3,9,yard,yard y:30,35,yard,yard r"
WEBVIEW = "Mozilla/5.0 (Linux; Android 12; wv) Chrome/120.0 Mobile"
IPHONE = "Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X)"


def subscribing_as(subscription):
    """A script after which the browser subscribes at the stand-in, and asks no real service."""

    def install():
        async def unsubscribe():
            window.localStorage.removeItem("subscribed")

        async def subscribe():
            window.localStorage.setItem("subscribed", "yes")
            return own

        async def held():
            return own if window.localStorage.getItem("subscribed") else None

        own, methods = {**subscription, "unsubscribe": unsubscribe}, window.PushManager.prototype
        methods.subscribe, methods.getSubscription = subscribe, held

    return script(install)


def notifications(phone):
    async def shown():
        worker = await navigator.serviceWorker.getRegistration(ALERTS_WORKER)
        found = await worker.getNotifications() if worker else []
        return [[it.title, it.data] for it in found]

    return value_of(phone, shown)


def notifications_displayed(phone):
    """The tags of the notifications that are displayed from now on, as a list that grows."""
    tags, service = [], {"service": "notifications"}
    phone.devtools.on(
        "BackgroundService.backgroundServiceEventReceived",
        lambda it: tags.append(it["backgroundServiceEvent"]["instanceId"]),
    )
    phone.devtools.send("BackgroundService.setRecording", service | {"shouldRecord": True})
    phone.devtools.send("BackgroundService.startObserving", service)
    return tags


def as_on_an_iphone():
    """For a worker, whose notifications then stack in `shown`, whatever their tags."""

    def show(title, options):
        def close():
            worker.shown = [it for it in worker.shown if it.title != title]

        worker.shown.append({**options, "title": title, "close": close})

    worker = globalThis
    worker.shown = []
    worker.registration.showNotification = show
    worker.registration.getNotifications = lambda: worker.Promise.resolve(list(worker.shown))
    worker.Object.defineProperty(navigator, "userAgent", {"value": IPHONE})


def dispatched(name, notification):
    """Only the browser's own events may be waited for, so this one's promise is handed back."""

    def dispatch(done):
        event = globalThis.Event(name)
        event.notification, event.waitUntil = notification, done
        globalThis.dispatchEvent(event)

    return globalThis.Promise(dispatch)


def tap(worker):
    """Where the worker goes for a tap on its one notification. No test can make a real tap."""

    async def tapped():
        globalThis.clients.openWindow = lambda path: ["open", path]
        globalThis.WindowClient.prototype.focus = lambda: ["focus"]
        shown = await globalThis.registration.getNotifications()
        return await dispatched("notificationclick", shown[0])

    return worker.evaluate(script(tapped))


@contextmanager
def newcomer_with_alerts(playwright, folder, path):
    """A browser that has never been here, and turns alerts on at this page."""
    with (
        PushService(folder) as push,
        Server(folder, site=True, **push.server_options) as server,
        Profile(playwright, folder / "profile").started(
            server.url, permissions=["notifications"]
        ) as phone,
    ):
        subscriber, registrations = push.browser(), []
        phone.context.add_init_script(subscribing_as(subscriber.subscription))
        phone.devtools.send("Emulation.setDataSaverOverride", {"dataSaverEnabled": True})
        phone.devtools.on(
            "ServiceWorker.workerRegistrationUpdated",
            lambda it: registrations.extend(it["registrations"]),
        )
        phone.devtools.send("ServiceWorker.enable")
        off = phone.page.locator("[data-testid=alert-me], [data-testid=alerts]:not(:checked)")
        phone.open(path)
        off.click()
        expect(off).to_have_count(0)

        def posted(count):
            until(phone, lambda: len(subscriber.posts) >= count)
            return subscriber.posts[count - 1].text

        def deliver(text):
            own = next(it for it in registrations if it["scopeURL"].endswith("/push/"))
            to = {"origin": server.url, "registrationId": own["registrationId"]}
            phone.devtools.send("ServiceWorker.deliverPushMessage", to | {"data": text})

        (worker,) = (it for it in phone.context.service_workers if it.url.endswith(ALERTS_WORKER))
        yield SimpleNamespace(
            server=server, phone=phone, worker=worker, posted=posted, deliver=deliver
        )


@pytest.mark.slow
def test_a_new_guest_turns_alerts_on_and_an_iphone_keeps_one_alert_a_table_which_opens_it(
    playwright, phone, tmp_path
):
    with newcomer_with_alerts(playwright, tmp_path, "/games") as own:
        ama, server = own.phone, own.server
        link = ama.open("/new")["invite-link"].inner_text()
        ama.open("/rules")
        own.worker.evaluate(script(as_on_an_iphone))
        own.worker.evaluate(
            script(lambda: globalThis.registration.showNotification("Elsewhere", {"tag": "X"}))
        )

        def shown():
            return own.worker.evaluate(script(lambda: [it.title for it in globalThis.shown]))

        # No avatar's names, since the newcomer may have any of those and a friend would give way.
        for count, name in enumerate(("Kojo", "Esi", "Afia"), start=1):
            phone(server.guest(name), light=True, url=server.url).open(link)["take-seat"].click()
            text = own.posted(count)
            if name == "Afia":
                # Newer iPhones read the message themselves, and hand the worker the alert.
                own.worker.evaluate(script(dispatched, "push", json.loads(text)["notification"]))
            else:
                own.deliver(text)
            until(ama, lambda name=name: shown() == ["Elsewhere", f"{isolated(name)} sat down"])
        own.worker.evaluate(script(lambda: globalThis.shown.shift().title))
        how, path = tap(own.worker)
        assert (how, server.url + path, shown()) == ("open", link, [])
        expect(ama.open(path)["start"]).to_be_visible()


@pytest.mark.slow
def test_a_match_found_for_a_hidden_tab_is_an_alert_that_brings_that_tab_back(
    playwright, phone, tmp_path
):
    queue = "/quick?level=easy&size=2"
    with newcomer_with_alerts(playwright, tmp_path, queue) as own:
        ama, server = own.phone, own.server
        displayed = notifications_displayed(ama)
        value_of(ama, set_hidden, True)
        phone(server.guest("Kofi"), light=True, url=server.url).open(queue).shows(status="playing")
        text = own.posted(1)
        alert = json.loads(text)["notification"]
        assert alert["title"].startswith("Your quick match")
        path = alert["navigate"].removeprefix(server.url)

        def tap_on_it():
            shown = len(displayed)
            own.deliver(text)
            until(ama, lambda: len(displayed) > shown and notifications(ama))
            return tap(own.worker)

        # The tab was loaded at the queue's address. It answers once the table's code has come.
        until(ama, lambda: tap_on_it() == ["focus"])
        # And this one is loaded at the table's, and goes from it without another load.
        expect(ama.open(path)["catch-up"]).to_be_attached()
        value_of(ama, lambda: window.history.pushState(None, "", "/rules"))
        value_of(ama, lambda: window.dispatchEvent(window.PopStateEvent("popstate")))
        expect(ama["table"]).to_have_count(0)
        assert tap_on_it() == ["open", path]


@pytest.mark.slow
def test_an_alert_reaches_a_light_phone_replaces_the_last_and_can_be_turned_off(
    playwright, phone, tmp_path
):
    with (
        PushService(tmp_path) as push,
        Server(tmp_path, site=True, **push.server_options) as server,
        Line(server.port) as line,
    ):
        guest, subscriber, workers = server.guest("Ama"), push.browser(), {}
        with Profile(playwright, tmp_path / "profile").started(
            line.url, guest=guest, permissions=["notifications"]
        ) as ama:
            ama.context.add_init_script(subscribing_as(subscriber.subscription))
            ama.devtools.send("Emulation.setDataSaverOverride", {"dataSaverEnabled": True})
            ama.devtools.on(
                "ServiceWorker.workerRegistrationUpdated",
                lambda it: workers.update({w["scopeURL"]: w for w in it["registrations"]}),
            )
            ama.devtools.send("ServiceWorker.enable")
            expect(ama.open("/new")["alert-me"]).to_be_enabled()
            ama["alert-me"].dblclick()
            expect(ama["alerts"]).to_be_checked()
            ama.page.reload()
            ama["settings"].click()
            expect(ama["alerts"]).to_be_checked()
            until(ama, lambda: workers)
            assert list(workers) == [f"{line.url}/push/"]
            assert [path for path in line.downloaded() if path.startswith("/py/")] == []

            path = ama.page.url.removeprefix(line.url)
            displayed = notifications_displayed(ama)
            value_of(ama, set_hidden, True)
            until(ama, lambda: server.ask("held")["places"] == 1)
            for count, name in enumerate(("Kofi", "Efua"), start=1):
                phone(server.guest(name), light=True, url=server.url).open(path)[
                    "take-seat"
                ].click()
                until(ama, lambda n=count: len(subscriber.posts) == n)
                to = {"origin": line.url, "data": subscriber.posts[-1].text}
                to["registrationId"] = workers[f"{line.url}/push/"]["registrationId"]
                ama.devtools.send("ServiceWorker.deliverPushMessage", to)
                # Chromium can lose a notification that is listed while it is being displayed.
                until(ama, lambda n=count: len(displayed) >= n)
                until(
                    ama,
                    lambda name=name: notifications(ama) == [[f"{isolated(name)} sat down", path]],
                )
            value_of(ama, set_hidden, False)
            until(ama, lambda: notifications(ama) == [])

            ama["alerts"].click()
            until(ama, lambda: ask(server, "GET", guest)[1]["endpoints"] == [])
            expect(ama["alerts"]).to_be_enabled()
            expect(ama["alerts"]).not_to_be_checked()


@pytest.mark.parametrize(
    ("agent", "why"), [(None, "plain http"), (WEBVIEW, "another app"), (IPHONE, "installed app")]
)
def test_where_push_cannot_work_it_says_so_and_offers_whatsapp(server, phone, agent, why):
    url = server.url if agent else f"http://{INSECURE_HOST}:{server.port}"
    ama = phone(server.guest("Ama"), light=True, url=url, user_agent=agent).open("/new")
    ama["settings"].click()
    expect(ama["no-alerts"]).to_contain_text(why)
    nudge = ama["no-alerts"].get_by_role("link")
    expect(nudge).to_have_attribute("href", re.compile(r"^https://wa\.me/.*%2Ft%2F"))
    expect(ama["alerts"]).to_have_count(0)


def test_a_host_sets_a_slow_table_and_each_player_chooses_auto_roll(server, phone):
    ama = phone(server.guest("Ama"), light=True).open("/new")
    with ama.sheet("house-rules"):
        ama["slow"].click()
        expect(ama["auto-roll"]).to_be_attached()
        expect(ama["slow"]).to_be_checked()
    kofi = phone(server.guest("Kofi"), light=True).open(ama["invite-link"].inner_text())
    expect(kofi["summary"]).to_contain_text("Slow table")
    kofi["take-seat"].click()
    kofi["settings"].click()
    kofi["auto-roll"].click()
    expect(kofi["auto-roll"]).to_be_checked()
    ama["start"].click()
    expect(ama.shows(status="playing")["badge"]).to_have_text("Auto-roll")
    expect(ama["clock"]).to_have_count(0)
    expect(ama["days-left"]).to_have_text("6 days")
    server.advance(6.5 * 24 * 3600)
    ama.page.reload()
    expect(ama["days-left"]).to_have_text("11 hours")


def test_i_can_nudge_at_once_and_coming_back_i_see_what_i_missed(server, phone):
    guests = [server.guest("Ama"), server.guest("Kofi")]
    table = server.game(guests, "medium", RED_MOVES, die=2, policy=SLOW)
    server.put(table)
    ama = phone(guests[0], light=True).open(f"/t/{table.code}")
    ama.move("3>5").click()
    expect(ama["nudge"]).to_have_attribute("href", re.compile(f"Kofi.*{table.code}"))
    kofi = phone(guests[1], light=True).open(f"/t/{table.code}")
    expect(kofi["catch-up"]).to_contain_text("Ama moved.")
    expect(ama["nudge"]).to_have_count(0)
    kofi.button("Take my turn").click()
    kofi.act(kofi["roll"].click)


def test_an_invite_downloads_none_of_this(server, phone):
    host = phone(server.guest("Ama"), light=True).open("/new")
    with Line(server.port) as line:
        friend = phone(light=True, url=line.url).open(host["invite-link"].inner_text())
        expect(friend["take-seat"]).to_be_visible()
        friend.page.wait_for_load_state("networkidle")
        assert not any("/later-" in path for path in line.downloaded())
        friend["take-seat"].click()
        until(friend, lambda: any("/later-" in path for path in line.downloaded()))


@pytest.mark.slow
def test_a_subscription_that_the_browser_has_lost_is_made_again(playwright, tmp_path):
    with newcomer_with_alerts(playwright, tmp_path, "/games") as own:
        ama = own.phone
        value_of(ama, lambda: window.localStorage.removeItem("subscribed"))
        until(ama.open("/"), lambda: ama.recall("subscribed"))
        expect(ama.open("/games")["alerts"]).to_be_checked()
        ama["alerts"].click()
        until(ama, lambda: not ama.recall("subscribed"))
        expect(ama.open("/games")["alerts"]).to_be_enabled()
        expect(ama["alerts"]).not_to_be_checked()


@pytest.mark.slow
def test_a_turns_alert_goes_once_the_turn_has_been_played_elsewhere(playwright, tmp_path):
    with newcomer_with_alerts(playwright, tmp_path, "/games") as own:
        ama, server = own.phone, own.server
        guests = [server.guest("Ama"), server.guest("Kofi")]
        ama.context.add_cookies([guests[0].browser_cookie(server.url)])
        played = server.put(server.game(guests, "medium", RED_MOVES[:-1] + "y", policy=SLOW))
        displayed = notifications_displayed(ama)
        for count, tag in enumerate((played.code, "ANOTHER"), start=1):
            alert = {"title": tag, "body": "", "tag": tag, "navigate": f"{server.url}/t/{tag}"}
            own.deliver(json.dumps({"notification": alert}))
            until(ama, lambda n=count: len(displayed) >= n)
        ama.open("/")
        until(ama, lambda: [title for title, _ in notifications(ama)] == ["ANOTHER"])
