"""Whoever is elsewhere is called, and whoever leaves or comes back has a way on."""

import re

import pytest
from playwright.sync_api import expect

from ghana_ludo.server.tables.unseen_events import unseen_events
from ghana_ludo.table.policy import QUICK, SLOW
from tests.harness.browser.phone import until
from tests.harness.sockets.tabs import ONE_TO_WIN


def leave(player):
    player["menu"].click()
    player.button("Leave").click()
    player["confirm-leave"].click()


def test_a_host_on_another_page_is_told_that_a_friend_sat_down(server, phone):
    host = phone(server.guest("Ama"), light=True).open("/new")
    link = host["invite-link"].inner_text()
    expect(host.open("/")["game"]).to_contain_text("Your table")
    host.open("/rules")
    phone(server.guest("Kofi"), light=True).open(link)["take-seat"].click()
    expect(host.page.get_by_role("alert").filter(has=host["call"])).to_contain_text("sat down")
    host["call"].click()
    expect(host["start"]).to_have_text("Start with 2 players")
    expect(host["call"]).to_have_count(0)


@pytest.mark.slow
def test_whoever_leaves_a_match_of_four_is_offered_another_and_finds_this_one_listed(seated):
    ama, *_ = seated(players=4, policy=QUICK)
    leave(ama)
    expect(ama["again"]).to_have_attribute("href", re.compile("^/quick"))
    expect(ama.open("/games")["game"]).to_contain_text("You are out")


@pytest.mark.slow
def test_a_rematch_can_begin_without_a_friend_who_is_offline(seated):
    position = ONE_TO_WIN.replace(" y:", " g:yard,yard,yard,yard y:")
    ama, kofi, efua = seated(position, players=3, die=1)
    ama.move("r5>home").click()
    expect(efua["result"]).to_be_visible()
    efua.page.close()
    for one in ama, kofi:
        one["rematch"].click()
    expect(ama["go-without"]).to_contain_text("Efua")
    ama["go-without"].click()
    for one in ama, kofi:
        one.shows(status="playing")


def test_what_i_missed_is_listed_again_until_i_have_closed_the_list(server, seated):
    ama, kofi = seated("r:3,9,yard,yard y:30,35,yard,yard r", die=2, policy=SLOW)
    address = kofi.page.url
    kofi.open("/rules")
    ama.act(ama.move("3>5").click)
    for _ in range(2):
        expect(kofi.open(address)["catch-up"]).to_contain_text("Ama moved.")
    kofi.button("Take my turn").click()

    def has_seen_all(colour):
        code = address.rpartition("/")[2]
        guest = server.table(code).seat(colour).guest
        with server.transaction() as connection:
            return not unseen_events(connection, code, guest)

    until(kofi, lambda: has_seen_all("y"))
    kofi.act(kofi["roll"].click)
    until(ama, lambda: has_seen_all("r"))


def test_a_call_over_another_table_keeps_its_two_controls_side_by_side(server, phone):
    ama, kofi, efua = (server.guest(name) for name in ("Ama", "Kofi", "Efua"))
    server.put(server.game([ama, kofi]))
    watched = server.put(server.game([kofi, efua]))
    watcher = phone(ama, light=True, size=(360, 640), reduced_motion="reduce")
    watcher.open(f"/t/{watched.code}").shows(status="playing")
    go, dismiss = watcher["call"].bounding_box(), watcher.button("Not now").bounding_box()
    assert dismiss["x"] > go["x"] + go["width"] / 2
    assert dismiss["y"] < go["y"] + go["height"] / 2 < dismiss["y"] + dismiss["height"]
