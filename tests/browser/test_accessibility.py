"""Keyboards, screen readers, reduced motion, small screens and old browsers."""

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from ghana_ludo.engine import Rules
from tests.harness.browser.playing import play_to_the_end, roll
from tests.harness.browser.touch import Hand, animations_begun
from tests.harness.browser.tour import tour


def test_no_screen_has_a_serious_fault_or_is_wider_than_the_phone(server, phone):
    axe, faults, seen = Axe(), [], 0
    for name, screen in tour(server, phone, reduced_motion="reduce"):
        seen += 1
        faults += [
            (name, fault["id"], [node["html"][:150] for node in fault["nodes"]])
            for fault in axe.run(screen.page).response["violations"]
            if fault["impact"] in ("serious", "critical")
        ]
        if screen.devtools.send("Page.getLayoutMetrics")["cssContentSize"]["width"] > 360:
            faults.append((name, "too wide"))
    assert (faults, seen) == ([], 28)


def tab_to(phone, control):
    expect(control).to_be_enabled()
    for _ in range(60):
        phone.page.keyboard.press("Tab")
        if control.and_(phone.page.locator(":focus")).count():
            return phone.page.keyboard.press("Enter")
    raise AssertionError("the keyboard never reaches it")


@pytest.mark.slow
def test_a_whole_game_is_played_by_keyboard_alone(server, phone):
    options = {"light": True, "size": (1280, 800), "settings": {"auto": False}}
    host, friend = phone(**options).open("/"), phone(**options)
    tab_to(host, host["new-friends"])
    tab_to(friend.open(host["invite-link"].inner_text()), friend["take-seat"])
    tab_to(host, host.page.locator("summary", has_text="House rules"))
    host.page.keyboard.press("Tab")
    for pieces in (3, 2, 1):
        host.page.keyboard.press("ArrowLeft")
        expect(friend["differences"]).to_have_text(f"With: {pieces} home to win")
    tab_to(host, host["start"])
    friend.shows(status="playing")

    def press(player, move):
        expect(player.move(move) if move else player["roll"]).to_be_enabled()
        if not move:
            return player.page.keyboard.press("Space")
        number = player.move(move).get_attribute("data-number")
        ways = [
            way for way in player.moves() if player.move(way).get_attribute("data-number") == number
        ]
        for _ in range(ways.index(move) + 1):
            player.page.keyboard.press(number)
        if len(ways) > 1:
            player.page.keyboard.press("Enter")

    play_to_the_end(server, {"r": host, "y": friend}, seed=3, do=press)
    for player in (host, friend):
        tab_to(player, player["rematch"])
    host.shows(status="playing")


def test_a_live_region_announces_rolls_and_moves(server, seated):
    ama, kofi = seated("r:3,yard,yard,yard y:7,yard,yard,yard r")
    spoken = kofi.page.get_by_role("status").filter(has=kofi["story"])
    roll(ama, server, 4)
    expect(spoken).to_have_text("Ama rolled 4.Ama’s turn")
    ama.move("3>7x").click()
    expect(spoken).to_have_text("Ama kicked Kofi.Your turn: roll")


def test_with_reduced_motion_a_throw_is_not_animated(server, phone):
    guests = [server.guest("Ama"), server.guest("Kofi")]
    table = server.put(server.game(guests, Rules(), "r:3,20,yard,yard y:30,yard,yard,yard r"))
    watcher = phone(reduced_motion="reduce").open(f"/t/{table.code}").shows(renderer="canvas")
    Hand(watcher).sees(moving="no")
    begun = animations_begun(watcher)
    roll(phone(guests[0], light=True).open(f"/t/{table.code}"), server, 4)
    Hand(watcher).sees(face="4", moving="no")
    assert begun == []


def test_a_browser_that_is_too_old_is_told_so(phone):
    def without_support(route):
        styles = route.fetch().text().replace("@supports (container-type", "@supports (unknown")
        route.fulfill(body=styles, content_type="text/css")

    old = phone(light=True)
    warning = old.open("/").page.get_by_text("too old for Ghana Ludo")
    expect(warning).to_be_hidden()
    old.context.route("**/*.css", without_support)
    old.open("/")
    expect(warning).to_be_visible()
