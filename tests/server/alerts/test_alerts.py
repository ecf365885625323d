"""Who is alerted, and when, against a stand-in push service on loopback."""

import json

import pytest
from sqlalchemy import event

from ghana_ludo.cli import main
from ghana_ludo.protocol.commands import Pass
from ghana_ludo.server.alerts import subscriptions
from ghana_ludo.server.alerts.outbox import RETRY_SECONDS, Alert, add_alert
from ghana_ludo.server.alerts.table_alerts import DELAY_SECONDS, queue_alerts
from ghana_ludo.table.policy import (
    ARRIVAL_SECONDS,
    CUP_ARRIVAL_SECONDS,
    IDLE_SECONDS,
    SLOW,
    TURN_SECONDS,
)
from ghana_ludo.table.referee import act
from ghana_ludo.table.referee.rematch import OFFER_SECONDS
from ghana_ludo.table.views.alert_words import HOLD_SECONDS, NEWS_SECONDS
from ghana_ludo.table.views.status_line import plain
from tests.harness.alert_service import (
    DAY,
    SubscribedBrowser,
    ask,
    queue,
    queued,
    send,
    sent,
)
from tests.harness.server import Server
from tests.harness.sockets.clubs_and_cups import enter_cup, matches, new_group
from tests.harness.sockets.player_links import claimed, link_of
from tests.harness.sockets.socket_player import CUP, PLAYER, TABLE, play_step
from tests.harness.sockets.tabs import Tabs, all_see, assert_whole, eventually, roll_of, seat_of

#: Red has rolled 2, and has a choice.
RED_MOVES = {"position": "r:3,9,yard,yard y:30,35,yard,yard r", "die": 2}


@pytest.fixture(scope="module")
def _server(server_with_push):
    return server_with_push


async def look(player, looking):
    await player.emit(f"{TABLE}.report_looking", looking=looking)
    await player.refused(player.act("nothing"))


async def go(player, watcher, colour):
    await player.close()
    await watcher.until(lambda: not seat_of(watcher, colour)["connected"])


def assert_lives(post, seconds, server, since):
    """The service keeps it until so many seconds after something that happened `since`."""
    assert seconds - (server.now() - since) - 1 <= post.ttl <= seconds


async def cup_match(tabs, before_the_draw=lambda player: None):
    """A cup of three: its organiser, its first match's code, and the two who are called to it."""
    organiser = await new_group(tabs, "cup")
    players = [await enter_cup(tabs, organiser.path, f"Player {n}") for n in range(3)]
    for player in players:
        before_the_draw(player)
    await organiser.emit(f"{CUP}.start")
    await organiser.until(lambda: organiser.vars["bracket"]["rounds"])
    ((numbers, _, _, code, *_),) = matches(organiser, "waiting")
    return organiser, code, [players[number] for number in numbers]


async def test_my_turn_while_i_am_away_is_encrypted_signed_and_opens_the_table(server, tabs, push):
    ama, kofi = await tabs.game(**RED_MOVES)
    browser, other = push.subscribe(server, kofi), push.subscribe(server, kofi)
    await go(kofi, ama, "y")
    since = server.now()
    await play_step([ama])
    assert await sent(server, browser) == await sent(server, other) == ["Your turn at Ludo"]
    ((headers, text),) = browser.posts
    alert = {"title": "Your turn at Ludo", "body": "\u2068Ama\u2069 moved 2.", "tag": ama.code}
    alert |= {"navigate": server.url + ama.path, "mutable": True}
    assert json.loads(text) == {"web_push": 8030, "notification": alert, "mutable": True}
    assert_lives(browser.posts[0], TURN_SECONDS, server, since)
    assert ama.code not in str(headers)
    assert headers["authorization"].endswith(f"k={ask(server, 'GET', kofi)[1]['key']}")


async def test_a_slow_tables_turn_lives_for_the_tables_week(server, tabs, push):
    ama, kofi = await tabs.game(**RED_MOVES, policy=SLOW)
    browser, since = push.subscribe(server, kofi), server.now()
    await go(kofi, ama, "y")
    await play_step([ama])
    assert await sent(server, browser) == ["Your turn at Ludo"]
    assert_lives(browser.posts[0], IDLE_SECONDS, server, since)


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
    host = await tabs.host(server.guest("Ama"))
    browser = push.subscribe(server, host)
    await look(host, False)
    since = server.now()
    await tabs.guest_of(host, "<b>Kofi</b>")
    assert await sent(server, browser) == ["<b>Kofi</b> sat down"]
    assert browser.alerts[0]["body"] == "2 of 4 seats are taken at your Ludo table."
    assert_lives(browser.posts[0], NEWS_SECONDS, server, since)


async def test_whoever_shared_a_table_and_went_is_told_that_it_has_started(server, tabs, push):
    host = await tabs.host(server.guest("Ama"))
    kofi = await tabs.guest_of(host)
    hosts, kofis = push.subscribe(server, host), push.subscribe(server, kofi)
    await go(host, kofi, "r")
    await kofi.act("start")
    await kofi.until(lambda: kofi.view.status == "playing")
    assert await sent(server, hosts) == ["Your Ludo game has started"]
    assert kofis.titles == []


async def test_a_quick_match_alerts_whoever_is_not_looking_for_as_long_as_it_waits(
    server, tabs, push
):
    away = await tabs.open("/quick?level=hard&size=2")
    await away.until(lambda: away.vars.get("ticket", {}).get("level"))
    away.follows_redirects = False
    browser, since = push.subscribe(server, away), server.now()
    other = server.guest("Kofi")
    others = push.subscribe(server, other)
    here = await tabs.open("/quick?level=hard&size=2", other)
    await here.until(lambda: here.seating)
    assert await sent(server, browser) == ["Your quick match is ready"]
    assert browser.alerts[0]["navigate"] == server.url + here.path
    assert_lives(browser.posts[0], ARRIVAL_SECONDS, server, since)
    await look(await away.open(here.path), False)
    assert (await sent(server, browser))[1:] == ["Your quick match has started"]
    assert others.titles == []


async def test_whoever_came_to_a_cup_match_and_went_is_told_that_it_has_started(server, tabs, push):
    _, code, (early, late) = await cup_match(tabs)
    browser = push.subscribe(server, early)
    await early.emit(f"{CUP}.arrive")
    await eventually(lambda: sum(seat.away for seat in server.table(code).seats) == 1)
    await early.close()
    await late.open(f"/t/{code}")
    await late.until(lambda: late.view.status == "playing")
    assert await sent(server, browser) == ["Your cup match has started"]


@pytest.mark.parametrize("decided_by", ["award", "withdraw", "the wait"])
async def test_a_cups_call_lives_for_the_wait_and_ends_with_the_match(
    server, tabs, push, decided_by
):
    browsers, since = [], server.now()

    def subscribe(player):
        browsers.append(push.subscribe(server, player))
        browsers[-1].status = 503

    organiser, code, (player, _) = await cup_match(tabs, subscribe)
    send(server)
    await eventually(lambda: sum(len(it.posts) for it in browsers) == 2)
    for post in (post for browser in browsers for post in browser.posts):
        assert_lives(post, CUP_ARRIVAL_SECONDS, server, since)
    key = organiser.vars["cup"]["players"][player.vars["my_cup"]["number"]]["key"]
    if decided_by == "the wait":
        server.advance(CUP_ARRIVAL_SECONDS)
    elif decided_by == "award":
        (match,) = matches(organiser, "waiting")
        await organiser.emit(f"{CUP}.decide", match=match.key, winner=key)
    else:
        await organiser.emit(f"{CUP}.withdraw", player=key)
    await eventually(lambda: server.table(code).ended)
    assert [row for it in browsers for row in queued(server, it) if row.tag == code] == []
    send(server, RETRY_SECONDS[0])
    assert sum(alert["tag"] == code for it in browsers for alert in it.alerts) == 2


async def test_a_longer_wait_calls_again_for_as_long_as_it_lasts(server, tabs, push):
    since = server.now()
    organiser, code, (player, _) = await cup_match(tabs)
    browser = push.subscribe(server, player)
    await organiser.emit(f"{CUP}.extend_wait", table=code)
    await organiser.settle()
    await eventually(lambda: queued(server, browser) or browser.posts)
    assert await sent(server, browser) == ["Your cup match is still waiting"]
    assert_lives(browser.posts[0], 2 * CUP_ARRIVAL_SECONDS, server, since)


async def test_a_rematch_can_be_offered_to_a_friend_whom_an_alert_will_fetch(server, tabs, push):
    ama, kofi = await tabs.won_game()
    browser = push.subscribe(server, kofi)
    await kofi.close()
    await eventually(lambda: server.ask("held")["tabs"] == 1)
    await ama.until(lambda: ama.seating["can_rematch"])
    since = server.now()
    await ama.act("rematch")
    await ama.until(lambda: seat_of(ama, "r")["rematch"])
    assert await sent(server, browser) == ["Ama wants a rematch"]
    for tab, listed in (kofi, True), (ama, False):
        (line,) = (await tabs.open("/games", tab)).vars["finished_games"]
        assert (line["note"] == "Ama asked for a rematch") == listed
    assert_lives(browser.posts[0], OFFER_SECONDS, server, since)
    server.advance(60)
    await (await kofi.reconnect()).act("rematch")
    await all_see([ama, kofi], lambda it: it.seating["next_code"])


async def test_a_newer_alert_replaces_one_that_waits_and_outlives_one_in_flight(server, push):
    ama = server.guest("Ama")
    browser = push.subscribe(server, ama)
    browser.answering.clear()
    with server.transaction() as connection:
        for title in "First", "Second":
            add_alert(connection, Alert(ama.id, "TAG", title, "", "/", server.now() + DAY))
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


@pytest.mark.parametrize(
    ("endpoint", "allowed"),
    [
        ("https://fcm.googleapis.com/fcm/send/a:b-c_d", True),
        ("https://jmt17.google.com/fcm/send/a:b-c_d", True),
        ("https://sites.google.com/fcm/send/a", False),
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
    assert "blocks cookies" in ask(server, "PUT", ama, good, cookie="")[1]["problem"]
    assert ask(server, "GET", ama)[1]["endpoints"] == []


async def test_a_visitor_who_has_never_played_can_turn_alerts_on_and_then_gets_them(
    server, tabs, push
):
    visitor = await tabs.open("/games", server.stranger("Yaw"))
    browser = push.subscribe(server, visitor)
    await (await visitor.open("/new")).until(lambda: visitor.seating)
    await look(visitor, False)
    await tabs.guest_of(visitor)
    assert await sent(server, browser) == ["Kofi sat down"]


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
    await claimed(await tabs.open("/", other), await link_of(tabs, ama))
    await eventually(lambda: ask(server, "GET", ama)[1]["endpoints"])
    queue(server, ama, due=server.now() + 3600)
    assert "deleted" in await maker.refused(maker.emit(f"{PLAYER}.forget_me"))
    assert (ask(server, "GET", ama)[1]["endpoints"], queued(server, browser)) == ([], [])


async def test_no_alert_goes_to_a_deleted_guest_or_names_them(server, tabs, push):
    guests = [server.guest(name) for name in ("Abena", "Kofi", "Efua")]
    position = "r:3,9,yard,yard g:16,yard,yard,yard y:30,35,yard,yard r"
    table = server.put(server.game(guests, position=position, die=2, policy=SLOW))
    abena = await tabs.open(f"/t/{table.code}", guests[0])
    abenas, efuas = push.subscribe(server, abena), push.subscribe(server, guests[2])
    abenas.status = efuas.status = 503
    await play_step([abena])
    queue(server, guests[0])
    send(server)
    await eventually(lambda: abenas.posts and efuas.posts)
    assert "Abena" in efuas.alerts[0]["body"]
    abenas.status = efuas.status = 201
    await abena.open("/games")
    assert "deleted" in await abena.refused(abena.emit(f"{PLAYER}.forget_me"))
    send(server, RETRY_SECONDS[0])
    assert await sent(server, efuas) == ["Your turn at Ludo"] * 2
    assert ("Abena" in efuas.posts[1].text, len(abenas.posts)) == (False, 1)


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
    seen = {"code": kofi.code, "number": kofi.vars["catch_up"]["number"], "listed": True}
    await kofi.emit(f"{TABLE}.report_seen", **seen)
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
                    add_alert(
                        connection, Alert(guest.id, ama.code, "Ready", "", "/", one.now() + DAY)
                    )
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
