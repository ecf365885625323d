"""The twelve, on screen."""

from itertools import count

import pytest
from playwright.sync_api import expect

from ghana_ludo.ladder.opponents import OPPONENTS
from tests.harness.browser.looking import scrolls
from tests.harness.browser.playing import go_home
from tests.harness.saves import save_on, saved, step, storage_with

FIRST, SECOND, *_, MASTER = (it["avatar"] for it in OPPONENTS)


def test_a_win_is_celebrated_shared_and_counted_and_the_next_is_suggested(phone):
    position, who = "r:r5,home,home,home y:30,yard,yard,yard r", ("person", FIRST, "", "")
    rolled = (step(saved(position, who=who, code=f"GAME{number}")) for number in count())
    game = next(it for it in rolled if it.table.game.die == 1)
    ama = phone(storage=storage_with(game), settings={"auto": False}).open("/ladder")
    expect(ama["opponent"]).to_have_count(12)
    assert not scrolls(ama)
    ama["continue"].click()
    ama["move"].click()
    cheer = f"{FIRST.title()} is down! 1 of the twelve beaten."
    expect(ama["rung-won"]).to_have_text(cheer)
    with ama.sheet("share"):
        expect(ama["card"]).to_be_visible()
        assert cheer in ama["card"].get_attribute("alt")
    expect(ama["result"].locator(".main:visible")).to_have_text(f"Next: {SECOND.title()}")
    ama["next-opponent"].click()
    expect(ama["start"]).to_have_text(f"Play {SECOND.title()}")
    expect(ama["opponent"].first).to_have_attribute("data-beaten", "true")
    expect(ama.open("/")["ladder"]).to_contain_text("1 beaten")
    expect(ama.open("/games")["wins"]).to_contain_text("1 of 1 wonHard")


@pytest.mark.slow
def test_any_can_be_chosen_and_a_double_tap_starts_one_game(phone):
    ama = phone().open("/")
    ama["ladder"].click()
    ama["opponent"].last.click()
    expect(ama["start"]).to_have_text(f"Play {MASTER.title()}")
    ama["start"].dblclick()
    go_home(ama.shows(status="playing"))
    expect(ama["saved-game"]).to_contain_text(f"You and {MASTER.title()}")
    (key,) = [key for key in ama.stored() if key.startswith("ludo.game.")]
    assert [seat.computer for seat in save_on(ama, key).table.seats] == [None, MASTER]


@pytest.mark.slow
def test_a_player_with_the_opponents_own_name_and_face_plays_under_another(server, phone):
    namesake = phone(server.guest(FIRST.title(), FIRST)).open("/play")
    expect(namesake.corner("r")).to_contain_text(FIRST.title())
    namesake.open("/ladder")["start"].click()
    expect(namesake["seat"].filter(has_text=FIRST.title())).to_have_count(1)
    expect(namesake["seat"].locator(f".is-{FIRST}")).to_have_count(1)
