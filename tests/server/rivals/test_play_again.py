"""The list of rivals, and the tap that sets the same table, as their screens see them."""

from dataclasses import replace

import pytest

from ghana_ludo.engine import LEVELS
from ghana_ludo.protocol.commands import Play
from ghana_ludo.server.db.rows import PUSH_SUBSCRIPTIONS
from ghana_ludo.server.guests import profiles
from ghana_ludo.server.rivals import invitations as limits
from ghana_ludo.server.rivals.play_again import NO_SUCH_RIVAL
from ghana_ludo.table.model import Group
from ghana_ludo.table.policy import IDLE_SECONDS, SLOW
from ghana_ludo.table.views.status_line import plain
from tests.harness.alert_service import queued, sent
from tests.harness.sockets.clubs_and_cups import join_club, new_group
from tests.harness.sockets.player_links import claimed, link_of
from tests.harness.sockets.rivals import invitations, key_of, play_again, scores, tap
from tests.harness.sockets.socket_player import CLUB, PLAYER
from tests.harness.sockets.tabs import ONE_TO_WIN, all_see, seat_of

INVITED = "Ama wants to play again"


@pytest.fixture(scope="module")
def _server(server_with_push):
    return server_with_push


@pytest.fixture
def rivals(server):
    """Ama has beaten Kofi once."""
    guests = [server.guest("Ama"), server.guest("Kofi")]
    server.played(guests)
    return guests


def invited(host):
    return [it["name"] for it in host.vars["invited"]]


def hold_alerts(server, browser):
    """Keep this browser's alerts in the outbox."""
    mine = PUSH_SUBSCRIPTIONS.c.endpoint == browser.subscription["endpoint"]
    with server.transaction() as connection:
        connection.execute(PUSH_SUBSCRIPTIONS.update().where(mine).values(quiet_until=1e12))


def open_codes(server, guest):
    with server.transaction() as connection:
        return profiles.open_codes(connection, guest.id)


async def test_a_game_and_its_rematch_each_count_once_on_an_open_home_page(server, tabs):
    guests = [server.guest("Ama"), server.guest("Kofi")]
    home = await tabs.open("/", guests[1])
    ama, kofi = players = await tabs.won_game(guests)
    await home.until(lambda: scores(home) == [("Ama", 0, 1)])
    for player in players:
        await player.act("rematch")
    code = await ama.until(lambda: ama.seating["next_code"])
    await (await ama.open(f"/t/{code}")).act("leave")
    await home.until(lambda: scores(home) == [("Ama", 1, 1)])
    assert scores(await ama.open("/games")) == [("Kofi", 1, 1)]
    assert not any(guest.id in frame for guest in guests for frame in home.frames + kofi.frames)


async def test_one_tap_sets_the_same_table_and_tells_the_rival(server, tabs, push):
    ama, kofi, rules = (
        server.guest("Ama"),
        server.guest("Kofi"),
        LEVELS["hard"].with_length("short"),
    )
    server.played([ama, kofi])
    server.played([kofi, ama])
    server.played([kofi, ama], rules=rules, policy=SLOW)
    browser, home = push.subscribe(server, kofi), await tabs.open("/", kofi)
    host = await play_again(tabs, ama, "Kofi")
    table = server.table(host.code)
    assert (table.rules, table.size, table.policy, host.seating["me"]) == (rules, 2, SLOW, "y")
    assert [(it["name"], it["won"], it["lost"]) for it in host.vars["invited"]] == [("Kofi", 1, 2)]
    await home.until(lambda: invitations(home) == {"Ama": host.code})
    assert list(map(plain, await sent(server, browser))) == [INVITED]
    assert all(words in browser.posts[0].text for words in ("You lead 2", host.path))
    server.assert_replays(host.code)


async def test_a_rival_is_marked_while_invited_and_while_at_my_table(server, tabs, rivals):
    async def marks():
        (rival,) = (await tabs.open("/", ama)).vars["rivals"]
        return rival["asked"], rival["playing"]

    ama, kofi = rivals
    assert await marks() == ("", False)
    host = await play_again(tabs, ama, "Kofi")
    assert await marks() == (host.code, False)
    await play_again(tabs, kofi, "Ama")
    assert await marks() == ("", True)


async def test_tapping_again_gives_the_same_table_and_so_does_the_rivals_tap(
    server, tabs, push, rivals
):
    ama, kofi = rivals
    browser = push.subscribe(server, kofi)
    host = await play_again(tabs, ama, "Kofi")
    assert len(await sent(server, browser)) == 1
    assert (await play_again(tabs, ama, "Kofi")).code == host.code
    assert len(await sent(server, browser)) == 1
    guest = await play_again(tabs, kofi, "Ama")
    assert (guest.code, guest.seating["me"], invited(guest)) == (host.code, "y", [])
    await host.until(lambda: seat_of(host, "y"))
    assert invited(host) == []
    assert (await play_again(tabs, ama, "Kofi")).code == host.code
    assert open_codes(server, ama) == open_codes(server, kofi) == [host.code]


async def test_the_last_tables_other_rivals_and_its_computers_come_too(server, tabs):
    ama, kofi, efua, yaw = guests = [server.guest(it) for it in ("Ama", "Kofi", "Efua", "Yaw")]
    position = "r:r5,home,home,home " + " ".join(f"{it}:yard,yard,yard,yard" for it in "gyb") + " r"
    last = server.game(guests, position=position, die=1)
    server.put(last.with_seat(last.seat_of(yaw.id)._replace(guest="", computer="master")))
    server.apply(last.code, ama, Play(last.version, "r5>home"))
    host = await play_again(tabs, ama, "Kofi")
    assert sorted(invited(host)) == ["Efua", "Kofi"]
    assert [(it.colour, it.computer) for it in server.table(host.code).seats] == [
        ("r", None),
        ("b", "master"),
    ]
    other = await play_again(tabs, efua, "Kofi")
    assert (other.code, other.seating["me"]) == (host.code, "g")
    await host.until(lambda: invited(host) == ["Kofi"])
    assert invitations(await tabs.open("/", kofi)) == {"Ama": host.code}


async def test_two_who_played_two_colours_each_get_a_table_for_two(server, tabs):
    ama, kofi = server.guest("Ama"), server.guest("Kofi")
    server.played([ama, kofi])
    host = await play_again(tabs, ama, "Kofi")
    await host.act("arrange", rules={"partners": True})
    await host.settle()
    guest = await play_again(tabs, kofi, "Ama")
    await host.act("start")
    await guest.until(lambda: guest.view.status == "playing")
    await guest.act("leave")
    await host.until(lambda: host.view.status == "finished")
    table = server.table((await play_again(tabs, ama, "Kofi")).code)
    assert (table.teams, table.rules) == ("two_colours", replace(LEVELS["medium"], partners=True))


async def test_it_is_the_clubs_table_while_both_are_members(server, tabs):
    ama, kofi = server.guest("Ama"), server.guest("Kofi")
    founder = await new_group(tabs, "club", ama)
    member = await join_club(tabs, founder.path, "Kofi", kofi)
    await founder.emit(f"{CLUB}.set_table")
    await founder.until(lambda: founder.seating)
    group, last = server.table(founder.code).group, server.game([ama, kofi], "easy", ONE_TO_WIN, 1)
    server.apply(server.put(last._replace(group=group)).code, ama, Play(last.version, "r5>home"))
    host = await play_again(tabs, ama, "Kofi")
    assert server.table(host.code).group == group != Group()
    await host.act("leave")
    await host.settle()
    await member.emit(f"{CLUB}.leave")
    await member.until(lambda: member.path == "/")
    assert server.table((await play_again(tabs, ama, "Kofi")).code).group == Group()


@pytest.mark.parametrize("how", ["sat", "started", "left", "filled", "expired"])
async def test_an_invitation_and_its_alert_end_with_the_free_seat(server, tabs, push, rivals, how):
    ama, kofi = rivals
    browser, home = push.subscribe(server, kofi), await tabs.open("/", kofi)
    hold_alerts(server, browser)
    host = await play_again(tabs, ama, "Kofi")
    await home.until(lambda: invitations(home))
    assert queued(server, browser)
    if how == "sat":
        await (await tabs.open(host.path, kofi)).act("sit", name="Kofi", avatar="kofi")
    elif how == "left":
        await host.act("leave")
    elif how == "expired":
        server.advance(IDLE_SECONDS)
    else:
        await host.act("arrange", size=4 if how == "started" else 2)
        await host.act("addcomputer", colour="g", computer="regular")
        if how == "started":
            await host.act("start")
    await home.until(lambda: not invitations(home))
    await host.until(lambda: not invited(host))
    assert [it for it in queued(server, browser) if "play again" in it.title] == []


async def test_alerts_from_one_rival_grow_rare_until_they_finish_a_game(server, tabs, push, rivals):
    ama, kofi = rivals
    browser, host = push.subscribe(server, kofi), await tabs.open("/", ama)
    key = key_of(host, "Kofi")

    async def alerts_after(seconds):
        server.advance(seconds)
        await tap(host, key)
        count = len(await sent(server, browser))
        await host.act("leave")
        await host.until(lambda: host.view.status == "cancelled")
        return count

    hour, week = limits.ALERT_GAP_SECONDS, limits.LONG_ALERT_GAP_SECONDS
    gaps = 0, hour - 600, 600, hour, hour, week
    assert [await alerts_after(gap) for gap in gaps] == [1, 1, 2, 3, 3, 4]
    server.played(rivals)
    assert await alerts_after(0) == 5


async def test_removal_is_silent_holds_both_ways_and_ends_with_another_game(
    server, tabs, push, rivals
):
    ama, kofi = rivals
    browser, homes = push.subscribe(server, kofi), [await tabs.open("/", it) for it in rivals]
    hold_alerts(server, browser)
    keys = key_of(homes[0], "Kofi"), key_of(homes[1], "Ama")
    host = await play_again(tabs, ama, "Kofi")
    for _ in range(2):
        await homes[1].emit(f"{PLAYER}.remove_rival", key=keys[1])
    await all_see(homes, lambda home: home.vars["rivals"] == [])
    await host.until(lambda: not invited(host))
    assert [tab.notices for tab in (*homes, host)] == [[], [], []]
    for home, key in zip(homes, keys, strict=True):
        assert await home.refused(home.open(f"/new?rival={key}")) == NO_SUCH_RIVAL
    assert (open_codes(server, ama), open_codes(server, kofi)) == ([host.code], [])
    assert queued(server, browser) == []
    server.played(rivals)
    assert scores(await tabs.open("/", kofi)) == [("Ama", 0, 2)]


async def test_a_key_is_of_no_use_to_anybody_else(server, tabs, rivals):
    home = await tabs.open("/", rivals[0])
    for guest in rivals[1], server.stranger("Efua"):
        tab = await tabs.open("/", guest)
        await tab.emit(f"{PLAYER}.remove_rival", key=key_of(home, "Kofi"))
        for key in key_of(home, "Kofi"), "%00'--":
            assert await tab.refused(tab.open(f"/new?rival={key}")) == NO_SUCH_RIVAL
            await tab.until(lambda it=tab: it.path == "/" and it.vars["is_hydrated"])
        assert open_codes(server, guest) == []
    await home.settle()
    assert scores(home) == [("Kofi", 1, 0)]


async def test_a_deleted_guest_leaves_every_list_with_their_invitation(server, tabs, push, rivals):
    ama, kofi = rivals
    browser, home = push.subscribe(server, kofi), await tabs.open("/", kofi)
    hold_alerts(server, browser)
    server.put(server.game(rivals))
    host = await play_again(tabs, ama, "Kofi")
    await host.refused(host.emit(f"{PLAYER}.forget_me"))
    await home.until(lambda: home.vars["rivals"] == [])
    assert queued(server, browser) == []
    await host.emit(f"{PLAYER}.rename", name="Ama", avatar="ama")
    assert scores(await host.open("/")) == []


async def test_moving_to_another_browser_adds_up_scores_and_keeps_an_invitation(
    server, tabs, rivals
):
    ama, kofi = rivals
    new_phone = server.guest("Ama B")
    server.played([kofi, new_phone])
    server.played([kofi, new_phone, ama])
    server.played([ama, kofi])
    home, host = await tabs.open("/", kofi), await play_again(tabs, ama, "Kofi")
    moved = await claimed(await tabs.open("/", ama), await link_of(tabs, new_phone))
    assert scores(moved) == [("Kofi", 2, 2)]
    await home.until(lambda: scores(home) == [("Ama B", 2, 2)])
    assert invitations(home) == {"Ama B": host.code}
    assert (await play_again(tabs, new_phone, "Kofi")).code == host.code
