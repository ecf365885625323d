"""How alerts are posted, and what is made of a push service's answers, against a stand-in."""

import json
import socket
import time
from email.utils import formatdate

import pytest
from py_vapid import Vapid

from ghana_ludo.server.alerts import delivery
from ghana_ludo.server.alerts.outbox import RETRY_SECONDS
from ghana_ludo.server.alerts.replies import read_reply
from ghana_ludo.server.alerts.subscriptions import MOST_BROWSERS
from ghana_ludo.server.alerts.vapid_tokens import STAND_IN_SUBJECT, VapidTokens
from tests.harness.alert_service import DAY, ask, queue, queued, send, sent
from tests.harness.server import Server
from tests.harness.sockets.socket_player import PATIENCE_SECONDS
from tests.harness.sockets.tabs import eventually


@pytest.fixture(scope="module")
def _server(server_with_push):
    return server_with_push


def never_time_out(_services):
    delivery.TIMEOUT_SECONDS = DAY


def reasons(server):
    lines = (json.loads(line) for line in server.log().splitlines() if '"reason"' in line)
    return [line["reason"] for line in lines]


async def test_a_failing_service_is_tried_five_times(server, push):
    ama = server.guest("Ama")
    browser = push.subscribe(server, ama)
    browser.status = 503
    queue(server, ama)
    for attempts, seconds in enumerate((0, *RETRY_SECONDS), start=1):
        send(server, seconds)
        await eventually(lambda n=attempts: len(browser.posts) == n)
    assert queued(server, browser) == []
    assert browser.subscription["endpoint"] not in server.log()


@pytest.mark.parametrize(("status", "kept"), [(404, False), (410, False), (400, True), (307, True)])
async def test_a_refusal_is_final_and_no_redirect_is_followed(server, push, status, kept):
    ama = server.guest("Ama")
    browser, elsewhere = push.subscribe(server, ama), push.browser()
    browser.status, browser.headers = status, {"location": elsewhere.subscription["endpoint"]}
    elsewhere.receive = lambda *post: elsewhere.posts.append(post)
    queue(server, ama)
    assert await sent(server, browser) == ["Ready"]
    assert bool(ask(server, "GET", ama)[1]["endpoints"]) == kept
    assert elsewhere.posts == []


async def test_a_failing_service_is_not_tried_once_the_alert_is_stale(server, push):
    ama = server.guest("Ama")
    browser = push.subscribe(server, ama)
    browser.status = 503
    queue(server, ama, lives=RETRY_SECONDS[1])
    for attempts, seconds in enumerate((0, RETRY_SECONDS[0]), start=1):
        send(server, seconds)
        await eventually(lambda n=attempts: len(browser.posts) == n)
    assert browser.posts[1].ttl <= RETRY_SECONDS[1] - RETRY_SECONDS[0]
    send(server, RETRY_SECONDS[1])
    assert len(await sent(server, browser)) == 2


@pytest.mark.parametrize(("status", "as_date"), [(429, False), (406, False), (503, True)])
async def test_retry_after_holds_back_all_of_a_browsers_alerts_and_no_others(
    server, push, status, as_date
):
    ama = server.guest("Ama")
    busy, other = push.subscribe(server, ama), push.subscribe(server, ama)
    wait = formatdate(time.time() + 3000, usegmt=True) if as_date else "3000"
    busy.status, busy.headers = status, {"Retry-After": wait}
    queue(server, ama, "First")
    await eventually(lambda: queued(server, busy)[0].due > server.now() + 2000)
    busy.status = 201
    queue(server, ama, "Second", tag="ANOTHER")
    send(server, 2000)
    assert (await sent(server, other), busy.titles) == (["First", "Second"], ["First"])
    send(server, 1000)
    assert sorted(await sent(server, busy)) == ["First", "First", "Second"]


@pytest.mark.parametrize(
    ("header", "seconds"),
    [("", 0), ("-5", 0), ("nan", 0), ("Fri, 31 Dec 1999 23:59:59 GMT", 0), ("9" * 400, DAY)],
)
def test_a_retry_after_that_makes_no_sense_is_ignored_or_cut_short(header, seconds):
    assert read_reply(429, {"retry-after": header}, b"").retry_after == seconds


@pytest.mark.parametrize(
    ("headers", "body", "words"),
    [
        ({}, '{{"reason":"VapidPkHashMismatch"}}', "VapidPkHashMismatch"),
        ({}, "the key does not fit\n{endpoint}", "the key does not fit"),
        ({"X-WNS-Error-Description": "Channel is invalid"}, "", "Channel is invalid"),
    ],
)
async def test_a_refusals_reason_is_logged_without_the_address(server, push, headers, body, words):
    ama = server.guest("Ama")
    browser = push.subscribe(server, ama)
    browser.status, browser.headers = 403, headers
    browser.body = body.format(**browser.subscription).encode()
    queue(server, ama)
    await sent(server, browser)
    assert words in reasons(server)[-1]
    assert browser.subscription["endpoint"][-30:] not in server.log()


@pytest.mark.parametrize(
    ("site", "subject", "refusals"),
    [
        ("ludo.example.org:8443", "https://ludo.example.org", 0),
        *((name, STAND_IN_SUBJECT, 0) for name in ("localhost", "ludo", "192.168.1.20", "[::1]")),
        *((f"ludo.{ending}", STAND_IN_SUBJECT, 0) for ending in ("local", "lan", "home.arpa")),
        ("ludo.our-house", STAND_IN_SUBJECT, 1),
    ],
)
async def test_apple_takes_the_subject_whatever_the_site_is_called_and_one_token_serves_all(
    server, push, site, subject, refusals
):
    guests, before = [server.guest("Ama"), server.guest("Kofi")], len(reasons(server))
    browsers = [push.subscribe(server, guest, host=site) for guest in guests]
    for guest, browser in zip(guests, browsers, strict=True):
        queue(server, guest)
        assert await sent(server, browser) == ["Ready"]
    (first,), (second,) = (browser.posts for browser in browsers)
    assert first.claims["sub"] == subject
    assert first.headers["authorization"] == second.headers["authorization"]
    assert reasons(server)[before:] == ['status 403 {"reason": "BadJwtToken"}'] * refusals


def test_a_token_is_kept_for_hours_and_replaced_before_it_expires_or_if_the_clock_goes_back(
    monkeypatch,
):
    key, now = Vapid(), time.time()
    key.generate_keys()
    tokens = VapidTokens(key, "https://ludo.example.org")
    subject = tokens.subject("https://ludo.local")

    def token(hours, service="one"):
        monkeypatch.setattr(time, "time", lambda: now + hours * 3600)
        return tokens.authorization(f"https://{service}.example.org/a", subject)

    assert subject == "https://ludo.example.org"
    assert token(0) == token(2) != token(2, "two")
    assert len({token(2), token(11), token(-24)}) == 3


def test_a_chromium_build_can_subscribe(server, push):
    ama, endpoint = server.guest("Ama"), "https://jmt17.google.com/fcm/send/a:b"
    # Nothing is ever queued for this guest, so nothing is posted there.
    subscription = push.browser().subscription | {"endpoint": endpoint}
    assert ask(server, "PUT", ama, subscription)[1]["endpoints"] == [endpoint]
    assert ask(server, "DELETE", ama, subscription)[1]["endpoints"] == []


@pytest.mark.slow
async def test_endpoints_that_hang_hold_up_nobody_elses_alert(tmp_path, push):
    setup = "tests.server.alerts.test_push_services:never_time_out"
    with Server(tmp_path, setup=setup, **push.server_options) as server:
        hanging = []
        for guest in (server.guest(f"Guest {number}") for number in range(12)):
            hanging += [push.subscribe(server, guest) for _ in range(MOST_BROWSERS)]
            for browser in hanging:
                browser.answering.clear()
            queue(server, guest)
        ama = server.guest("Ama")
        browser = push.subscribe(server, ama)
        queue(server, ama, due=server.now())
        await eventually(lambda: browser.posts and all(it.posts for it in hanging))
        assert reasons(server) == []
        assert server.stop() is not None
        assert server.errors() == []
    for browser in hanging:
        browser.answering.set()


@pytest.mark.slow
def test_https_proxy_is_honoured_and_one_that_never_answers_is_given_up_on(tmp_path, push):
    with socket.create_server(("127.0.0.1", 0)) as proxy:
        proxy.settimeout(PATIENCE_SECONDS)
        variables = {"https_proxy": f"http://127.0.0.1:{proxy.getsockname()[1]}", "no_proxy": ""}
        with Server(tmp_path, **push.server_options | {"environment": variables}) as server:
            ama = server.guest("Ama")
            browser = push.subscribe(server, ama)
            queue(server, ama)
            with proxy.accept()[0] as connection:
                assert connection.recv(100).startswith(f"CONNECT {push.host} ".encode())
                server.ask("send_alerts")
            assert reasons(server) == ["TimeoutError"]
            assert [row.attempts for row in queued(server, browser)] == [1]
