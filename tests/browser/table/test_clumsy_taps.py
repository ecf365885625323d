"""A control acts only if the player could see it when they began the tap."""

import pytest
from playwright.sync_api import expect

from tests.harness.browser.playing import code_on, set_table, will_roll
from tests.harness.browser.touch import middle_of
from tests.harness.saves import saved, storage_with

MEETING = "r:3,yard,yard,yard y:7,30,yard,yard r"


def tap_twice(phone, control, then):
    """The second tap comes once `then` is on the screen, with the page's timers held meanwhile."""
    point = middle_of(control)
    phone.hold_timers()
    phone.page.touchscreen.tap(*point)
    expect(then).to_be_visible()
    phone.page.touchscreen.tap(*point)
    phone.page.clock.resume()


def test_a_double_tap_on_sit_down_does_not_start_the_game(server, phone):
    host = phone(light=True)
    link = set_table(host)
    host.page.close()
    friend = phone(light=True).open(link)
    expect(friend["seated"]).to_contain_text("Not connected")
    tap_twice(friend, friend["take-seat"], then=friend["start"])
    friend.act(friend.button("Play as blue").click)
    assert server.table(code_on(friend)).status == "waiting"
    friend["start"].click()
    friend.shows(status="playing")


def test_a_double_tap_on_resume_plays_no_move(seated):
    ama, kofi = seated(MEETING, die=4)
    kofi["menu"].click()
    kofi.button("Pause").click()
    expect(ama.button("Resume")).to_be_visible()
    tap_twice(ama, ama.button("Resume"), then=ama["move"].first)
    ama.act(ama["pass"].click)
    kofi.shows(position=MEETING[:-1] + "y")


def test_a_double_tap_on_delete_deletes_one_save_and_asks_nothing_more(phone):
    saves = [saved(MEETING, code=f"GAME{number}") for number in range(9)]
    family = phone(light=True, storage=storage_with(*saves)).open("/games")
    family["save"].first.get_by_role("button", name="Delete").click()
    confirm = family["confirm-delete"]
    confirm.click(trial=True)
    tap_twice(family, confirm, then=family["keep-player"])
    family["name"].click()
    expect(family["save"]).to_have_count(8)
    expect(family.page.get_by_role("dialog")).to_have_count(0)


def test_a_control_that_comes_under_a_finger_is_not_pressed(seated):
    ama, kofi = seated(MEETING, die=4)
    point = middle_of(ama["pass"])
    kofi["menu"].click()
    kofi.button("Pause").click()
    expect(ama["pass"]).to_be_disabled()
    ama.page.mouse.move(*point)
    ama.page.mouse.down()
    kofi.button("Resume").click()
    expect(ama["pass"]).to_be_enabled()
    ama.page.mouse.up()
    ama.act(ama.move("3>7x").click)
    kofi.shows(position="r:7,yard,yard,yard y:30,yard,yard,yard y")


@pytest.mark.slow
def test_nothing_can_be_played_while_the_die_is_still_rolling(server, phone):
    guests = [server.guest("Ama"), server.guest("Kofi")]
    table = server.put(server.game(guests, "hard", MEETING[:-1] + "y", die=1))
    ama = phone(guests[0], settings={"speed": "slow"}).open(f"/t/{table.code}")
    ama.shows(renderer="canvas")
    phone(guests[1], light=True).open(f"/t/{table.code}")["pass"].click()
    will_roll(ama, server, 4)
    expect(ama["roll"]).to_be_enabled()
    ama.devtools.send("Animation.setPlaybackRate", {"playbackRate": 0})
    ama.hold_timers()
    ama.act(lambda: ama.page.keyboard.press("Space"))
    expect(ama["pass"]).to_be_disabled()
    assert ama.moves() == []
    for key in ("p", "1"):
        ama.page.keyboard.press(key)
    ama.devtools.send("Animation.setPlaybackRate", {"playbackRate": 1})
    ama.page.clock.resume()
    expect(ama["move"]).to_have_count(2)
    assert server.table(table.code).game.die == 4


def test_keys_never_reach_a_closed_sheet_or_a_button_that_the_mouse_used(server, seated):
    ama, kofi = seated(MEETING)
    will_roll(ama, server, 4)
    ama.page.keyboard.press("1")
    ama["menu"].click()
    ama.button("Close").click()
    ama.page.keyboard.press("Space")
    expect(kofi["story"]).to_have_text("Ama rolled 4.")
    expect(ama.page.get_by_role("dialog")).to_have_count(0)
    assert "said" not in [event.kind for event in server.table(code_on(ama)).recent.events]
