"""Alerts by Web Push, against a stand-in push service on loopback."""

import base64
import json

import pytest
from py_vapid import Vapid
from sqlalchemy import event, select

from ghana_ludo.cli import main
from ghana_ludo.protocol.commands import Pass
from ghana_ludo.server.db.rows import PUSH_OUTBOX
from ghana_ludo.server.push import subscriptions
from ghana_ludo.server.push.outbox import RETRY_SECONDS, Alert, add_alert
from ghana_ludo.server.push.table_alerts import DELAY_SECONDS, HOLD_SECONDS, queue_alerts
from ghana_ludo.table.policy import SLOW, TURN_SECONDS
from ghana_ludo.table.referee import act
from ghana_ludo.table.views.status_line import plain
from tests.harness.push_service import PushService, SubscribedBrowser, ask
from tests.harness.server import Server
from tests.harness.socket_player import PLAYER, TABLE, play_step
from tests.harness.tabs import Tabs, all_see, assert_whole, eventually, roll_of, seat_of

#: Red has rolled 2, and has a choice.
RED_MOVES = {"position": "r:3,9,yard,yard y:30,35,yard,yard r", "die": 2}


@pytest.fixture(scope="module")
def push(tmp_path_factory):
    with PushService(tmp_path_factory.mktemp("push")) as service:
        yield service


@pytest.fixture(scope="module")
def _server(tmp_path_factory, push):
    with Server(tmp_path_factory.mktemp("server"), **push.server_options) as server:
        yield server


def queued(server, browser):
    mine = PUSH_OUTBOX.c.endpoint == browser.subscription["endpoint"]
    with server.transaction() as connection:
        return connection.execute(select(PUSH_OUTBOX).where(mine)).all()


def queue(server, guest, title="Ready"):
    with server.transaction() as connection:
        add_alert(connection, Alert(guest.id, "TAG", title, "Come.", "/games"))


def send(server, after=DELAY_SECONDS):
    server.advance(after)
    server.ask("send_alerts")


async def sent(server, browser):
    """The titles of all that the browser got, once nothing waits for it."""
    send(server)
    await eventually(lambda: not queued(server, browser))
    return browser.titles


async def look(player, looking):
    await player.emit(f"{TABLE}.report_looking", looking=looking)
    await player.refused(player.act("nothing"))


async def go(player, watcher, colour):
    await player.close()
    await watcher.until(lambda: not seat_of(watcher, colour)["connected"])


async def test_my_turn_while_i_am_away_is_encrypted_signed_and_opens_the_table(server, tabs, push):
    ama, kofi = await tabs.game(**RED_MOVES)
    browser, other = push.subscribe(server, kofi), push.subscribe(server, kofi)
    await go(kofi, ama, "y")
    await play_step([ama])
    assert await sent(server, browser) == await sent(server, other) == ["Your turn at Ludo"]
    ((headers, text),) = browser.posts
    alert = {"title": "Your turn at Ludo", "body": "Ama moved 2.", "tag": ama.code}
    alert["navigate"] = server.url + ama.path
    assert json.loads(text) == {"web_push": 8030, "notification": alert}
    assert int(headers["ttl"]) == 24 * 3600
    assert ama.code not in str(headers)
    assert Vapid.verify(headers["authorization"])
    assert headers["authorization"].endswith(f"k={ask(server, 'GET', kofi)[1]['key']}")
    claims = json.loads(base64.urlsafe_b64decode(headers["authorization"].split(".")[1] + "=="))
    assert claims["aud"] == f"https://{push.host}"


async def test_none_comes_while_any_of_my_tabs_shows_the_table(server, tabs, push):
    ama, kofi = await tabs.game(**RED_MOVES)
    browser = push.subscribe(server, kofi)
    await look(await tabs.open(kofi.path, kofi), False)
    await play_step([ama, kofi])
    send(server, HOLD_SECONDS)
    assert await sent(server, browser) == []
    await look(kofi, False)
    server.advance(TURN_SECONDS)
    await ama.until(lambda: ama.view.status == "paused")
    assert await sent(server, browser) == ["Your friends are waiting"]


async def test_a_turn_that_came_just_before_i_went_is_not_lost_and_one_i_played_is(
    server, tabs, push
):
    ama, kofi = await tabs.game(**RED_MOVES)
    amas, kofis = push.subscribe(server, ama), push.subscribe(server, kofi)
    await play_step([ama, kofi])
    await kofi.command(roll_of(server, kofi, 2))
    await kofi.until(lambda: kofi.view.task == "move")
    await play_step([ama, kofi])
    assert queued(server, kofis) == []
    send(server)
    assert amas.titles == []
    await go(ama, kofi, "r")
    send(server, 5)
    assert await sent(server, amas) == ["Your turn at Ludo"]


async def test_a_friend_who_sits_down_alerts_the_host_in_a_hidden_tab(server, tabs, push):
    host = await tabs.host()
    browser = push.subscribe(server, host)
    await look(host, False)
    await tabs.guest_of(host, "<b>Kofi</b>")
    assert await sent(server, browser) == ["<b>Kofi</b> sat down"]
    assert browser.alerts[0]["body"] == "2 of 4 seats are taken at your Ludo table."


async def test_a_rematch_can_be_offered_to_a_friend_whom_an_alert_will_fetch(server, tabs, push):
    ama, kofi = await tabs.won_game()
    browser = push.subscribe(server, kofi)
    await kofi.close()
    await eventually(lambda: server.ask("held")["tabs"] == 1)
    await ama.until(lambda: ama.seating["can_rematch"])
    await ama.act("rematch")
    await ama.until(lambda: seat_of(ama, "r")["rematch"])
    assert await sent(server, browser) == ["Ama wants a rematch"]
    server.advance(60)
    await (await kofi.reconnect()).act("rematch")
    await all_see([ama, kofi], lambda it: it.seating["next_code"])


async def test_a_newer_alert_replaces_one_that_waits_and_outlives_one_in_flight(server, push):
    ama = server.guest("Ama")
    browser = push.subscribe(server, ama)
    browser.answering.clear()
    with server.transaction() as connection:
        for title in "First", "Second":
            add_alert(connection, Alert(ama.id, "TAG", title, "", "/"))
    await eventually(lambda: browser.posts)
    queue(server, ama, "Third")
    browser.answering.set()
    assert await sent(server, browser) == ["Second", "Third"]
    assert len({post.headers["topic"] for post in browser.posts}) == 1


async def test_play_goes_on_while_the_push_service_hangs(server, tabs, push):
    ama, kofi = await tabs.game(**RED_MOVES)
    browser = push.subscribe(server, kofi)
    browser.answering.clear()
    await look(kofi, False)
    await play_step([ama, kofi])
    server.advance(DELAY_SECONDS)
    await eventually(lambda: browser.posts)
    await play_step([ama, kofi])
    browser.answering.set()
    await assert_whole(server, [ama, kofi])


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


@pytest.mark.parametrize(
    ("endpoint", "allowed"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b-c_d", True),
        ("https://updates.push.services.mozilla.com/wpush/v2/a=", True),
        ("https://web.push.apple.com/a", True),
        ("https://wns2-par02p.notify.windows.com/w/?token=a%2b", True),
        ("https://push.example.org/a", True),
        ("http://fcm.googleapis.com/a", False),
        ("https://fcm.googleapis.com:8443/a", False),
        ("https://fcm.googleapis.com.example.org/a", False),
        ("https://fcm.googleapis.com@example.org/a", False),
        ("https://example.org\\.push.apple.com/a", False),
        ("https://example.org#.push.apple.com/a", False),
        ("https://example.org/.push.apple.com/a", False),
        ("https://notpush.apple.com/a", False),
        ("https://fcm.googleapis.com/a\n", False),
        ("https://127.0.0.1/a", False),
    ],
)
def test_only_https_addresses_of_known_services_are_allowed(endpoint, allowed):
    assert subscriptions.is_allowed(endpoint, ["push.example.org"]) == allowed


def test_a_bad_subscription_is_refused_and_nothing_is_stored(server, push):
    ama, good = server.guest("Ama"), push.browser().subscription
    keys = good["keys"]
    plain_http = SubscribedBrowser(f"http://{push.host}/a").subscription
    bad = [b"{", b"[" * 4000, b" " * 5000, [], {"endpoint": good["endpoint"]}, plain_http]
    bad += [good | {"keys": keys | it} for it in ({"auth": "é"}, {"p256dh": keys["auth"]})]
    for data in bad:
        status, answer = ask(server, "PUT", ama, data)
        assert (status, answer["problem"][-1]) == (400, ".")
    assert "Take a seat" in ask(server, "PUT", server.stranger("Yaw"), good)[1]["problem"]
    assert ask(server, "GET", ama)[1]["endpoints"] == []


def test_a_service_that_is_no_host_stops_the_start(capsys):
    assert main(["serve", "--push-service", "https://push.example.org"]) == 1
    assert "--push-service takes a host" in capsys.readouterr().err


def test_only_its_guest_turns_a_browser_off_and_a_guest_has_ten_at_most(server, push):
    ama, kofi = server.guest("Ama"), server.guest("Kofi")
    first, *others = (push.subscribe(server, ama).subscription for _ in range(11))
    ask(server, "DELETE", kofi, others[0])
    endpoints = ask(server, "DELETE", ama, others[1])[1]["endpoints"]
    assert set(endpoints) == {it["endpoint"] for it in others if it is not others[1]}
    assert first["endpoint"] not in endpoints


async def test_subscriptions_move_with_a_guest_and_are_deleted_with_them(server, tabs, push):
    ama, other = server.guest("Ama"), server.guest("Esi")
    browser = push.subscribe(server, other)
    maker = await tabs.open("/games", ama)
    await maker.emit(f"{PLAYER}.make_carry_link")
    link = await maker.until(lambda: maker.vars.get("carry", {}).get("url"))
    taker = await tabs.open(link[link.index("/carry/") :], other)
    await taker.emit(f"{PLAYER}.claim")
    await eventually(lambda: ask(server, "GET", ama)[1]["endpoints"])
    with server.transaction() as connection:
        add_alert(connection, Alert(ama.id, "TAG", "Later", "", "/", due=server.now() + 3600))
    assert "deleted" in await maker.refused(maker.emit(f"{PLAYER}.forget_me"))
    assert (ask(server, "GET", ama)[1]["endpoints"], queued(server, browser)) == ([], [])


def test_moves_saved_together_cost_one_query_where_nobody_has_alerts_on(server):
    guests = [server.guest("Ama"), server.guest("Kofi")]
    tables = [server.game(guests, **RED_MOVES) for _ in range(20)]
    changes = [(it, act(it, guests[0].id, Pass(it.version), it.written)) for it in tables]
    with server.transaction() as connection:
        statements = []
        event.listen(connection, "before_execute", lambda _, sql, *rest: statements.append(sql))
        queue_alerts(connection, changes)
    assert len(statements) == 1


async def test_a_hidden_tab_is_rolled_for_and_told_once_what_it_missed(server, tabs):
    position = "r:3,9,yard,yard y:yard,yard,yard,yard r"
    ama, kofi = await tabs.game(position=position, die=2, policy=SLOW)
    await look(kofi, True)
    await kofi.act("autoroll", on=True)
    await look(kofi, False)
    await ama.until(lambda: not seat_of(ama, "y")["connected"])
    await play_step([ama])

    def thrown_for_kofi():
        server.advance(3)
        table = server.table(ama.code)
        return table.dice.throws and (table.mover.colour == "r" or len(table.game.moves) > 1)

    await eventually(thrown_for_kofi)
    await assert_whole(server, [ama, kofi])
    await look(kofi, True)
    first, second, *_ = kofi.vars["catch_up"]["lines"]
    assert (plain(first["text"]), second["automatic"]) == ("Ama moved.", True)
    await look(kofi, False)
    again = await tabs.open(kofi.path, kofi)
    await look(again, True)
    assert not again.vars.get("catch_up")


@pytest.mark.slow
async def test_two_workers_share_a_key_and_a_view_of_who_looks_and_send_each_alert_once(
    postgres, tmp_path, push
):
    options = {"database_url": postgres.new_database(), **push.server_options}
    with Server(tmp_path, **options) as one, Server(tmp_path, clock=one.clock, **options) as two:
        guests = [one.guest(f"Guest {number}") for number in range(25)]
        browsers = [push.subscribe(one, guest) for guest in guests]
        assert ask(one, "GET", guests[0]) == ask(two, "GET", guests[0])
        async with Tabs(one) as tabs:
            ama, _ = await tabs.game(guests[:2])
            with one.transaction() as connection:
                for guest in guests:
                    add_alert(connection, Alert(guest.id, ama.code, "Ready", "", ama.path))
            two.ask("send_alerts")
            await eventually(lambda: not any(queued(one, browser) for browser in browsers))
        assert [len(browser.posts) for browser in browsers] == [0] * 2 + [1] * 23


@pytest.mark.slow
async def test_an_alert_and_the_key_outlive_a_kill_and_a_move_to_postgresql(
    postgres, tmp_path, push
):
    with Server(tmp_path, **push.server_options) as old:
        ama = old.guest("Ama")
        browser = push.subscribe(old, ama)
        key = ask(old, "GET", ama)[1]["key"]
        browser.answering.clear()
        queue(old, ama)
        await eventually(lambda: browser.posts)
    browser.answering.set()
    url, folder = postgres.new_database(), str(old.settings.data_dir)
    assert main(["move-database", "--data-dir", folder, "--database-url", url]) == 0
    with Server(tmp_path, database_url=url, clock=old.clock, **push.server_options) as new:
        send(new, RETRY_SECONDS[0])
        assert await sent(new, browser) == ["Ready", "Ready"]
        assert browser.posts[1].headers["authorization"].endswith(key)
