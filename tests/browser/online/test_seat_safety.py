"""What a player is told before a seat could be lost: links, cookies and sockets."""

import re

import pytest
from playwright.sync_api import expect

from ghana_ludo.page_scripts.connection import SOCKETS_BLOCKED
from ghana_ludo.protocol.commands import Leave
from ghana_ludo.protocol.lobby import CONNECTION_CHECK, COOKIES_BLOCKED
from ghana_ludo.protocol.players import isolated
from ghana_ludo.table.referee import act
from tests.harness.browser.phone import until
from tests.harness.browser.playing import is_online, join_by_code
from tests.harness.relay import Line
from tests.harness.saves import saved, storage_with


def invite_from(host):
    return host.open("/new")["invite-link"].inner_text()


def test_a_pasted_link_says_whose_it_is_and_is_not_opened_at_the_cost_of_a_seat(seated, server):
    author, reader = seated()
    code = reader.page.url.rpartition("/")[2]
    author.open("/games")["keep-player"].click()
    message = f"Join {code} {author['player-link'].inner_text()}"
    join_by_code(reader.open("/"), message)
    expect(reader.page.get_by_role("heading", name=f"Are you {isolated('Ama')}?")).to_be_visible()
    expect(reader["clash"]).to_contain_text(f"seat at the table with {isolated('Ama')}")
    expect(reader["confirm"]).to_have_count(0)
    reader.page.get_by_role("link", name="No, that isn’t me").click()
    expect(reader["game"]).to_have_count(1)
    assert server.table(code).status == "playing"


def test_blocked_cookies_are_said_before_the_player_sits(phone, server):
    invite = invite_from(phone(light=True))
    with Line(server.port) as line:
        line.drops_cookies = True
        friend = phone(light=True, url=line.url).open(invite)
        expect(friend["banner"]).to_have_text(COOKIES_BLOCKED)
        friend["take-seat"].click()
        expect(friend["notice"]).to_have_text(COOKIES_BLOCKED)
    assert len(server.table(invite.rpartition("/")[2]).seats) == 1


def test_a_page_that_has_lost_its_cookie_gets_another_and_plays(phone, server):
    with Line(server.port) as line:
        ama = phone(light=True, url=line.url).open("/")
        is_online(ama)
        ama.context.clear_cookies()
        with ama.page.expect_response("**/connection-check"):
            line.drop()
        ama["new-friends"].click()
        expect(ama["invite-link"]).to_be_visible()
        ama.page.reload()
        expect(ama["start"]).to_be_visible()


@pytest.mark.slow
def test_a_network_that_refuses_websockets_is_named_until_it_stops(phone, server):
    invite = invite_from(phone(light=True))
    with Line(server.port) as line:
        line.blocked = ("/_event",)
        friend = phone(light=True, url=line.url).open(invite)
        expect(friend["needs-connection"]).to_have_text(SOCKETS_BLOCKED)
        expect(friend.another_tab().open("/")["needs-connection"]).to_have_text(SOCKETS_BLOCKED)
        line.blocked = ()
        expect(friend["take-seat"]).to_be_visible()
        expect(friend["banner"]).to_have_count(0)


def test_a_check_that_ends_after_the_socket_is_back_blames_no_network(phone, server):
    invite, checks = invite_from(phone(light=True)), []
    with Line(server.port) as line:
        line.blocked = ("/_event",)
        friend = phone(light=True, url=line.url)
        friend.page.route(f"**{CONNECTION_CHECK}", lambda route: checks.append(route))
        until(friend.open(invite), lambda: len(checks) >= 2)
        line.blocked = ()
        expect(friend["take-seat"]).to_be_visible()
        for check in checks:
            check.fulfill(json={"cookie": True})
        friend["take-seat"].click()
        expect(friend["invite-link"]).to_be_visible()
        expect(friend["banner"]).to_have_text([])


@pytest.mark.parametrize("renderer", ["light", pytest.param("canvas", marks=pytest.mark.slow)])
def test_deleting_my_name_takes_it_from_this_devices_saves_and_from_other_screens(
    server, phone, renderer
):
    gone, kofi = server.guest("Obaa Yaa"), server.guest("Kofi")
    table = server.put(act(server.game([gone, kofi]), kofi.id, Leave(), server.now()))
    watching = phone(kofi, light=renderer == "light").open(f"/t/{table.code}")
    watching.shows(renderer=renderer)
    listing = watching.another_tab().open("/games")
    for one in watching, listing:
        expect(one.page.locator("body")).to_contain_text("Obaa Yaa")
    save = saved("r:3,yard,yard,yard y:30,yard,yard,yard r")
    save = save._replace(table=save.table.with_seat(save.table.seats[0]._replace(name="Obaa Yaa")))
    mine = phone(gone, light=True, storage=storage_with(save)).open("/games")
    expect(mine["name"]).to_have_value("Obaa Yaa")

    mine.button("Delete my name and games").click()
    mine["confirm-forget"].click()
    for one in watching, listing:
        expect(one.page.locator("body")).not_to_contain_text("Obaa Yaa")
    until(mine, lambda: "Obaa" not in str(mine.stored()))
    expect(mine.open("/games")["name"]).not_to_have_value(re.compile("^$|Obaa"))
