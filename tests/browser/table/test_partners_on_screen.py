"""Partners, two colours each and Short games, through the screens."""

import re

import pytest
from playwright.sync_api import expect

from ghana_ludo.engine import Rules
from ghana_ludo.protocol.players import isolated
from tests.harness.browser.playing import (
    code_on,
    play_one_step,
    play_to_the_end,
    set_rules,
    set_table,
    sit,
)
from tests.harness.saves import save_on

CHOOSES = {"auto": False}
START = "r:3,yard,yard,yard g:16,yard,yard,yard y:30,yard,yard,yard b:44,yard,yard,yard r"


def set_short_table(host, teams):
    link = set_table(host)
    set_rules(host, teams, "Short", "1")
    expect(host["banner"]).to_have_count(0)
    return link


@pytest.mark.slow
def test_four_phones_play_partners_to_a_result_from_one_link(server, phone):
    names = ("Ama", "Kofi", "Efua", "Yaw")
    ama, kofi, efua, yaw = (phone(server.guest(it), light=True, settings=CHOOSES) for it in names)
    link = set_short_table(ama, "Partners")
    for friend in (kofi, efua, yaw):
        sit(friend, link)
    expect(ama["seated"].filter(has_text="your partner")).to_contain_text("Kofi")
    efua.button(f"Change {isolated('Kofi')}’s seat").click()
    efua.button("Swap seats").click()
    expect(ama["seated"].filter(has_text="your partner")).to_contain_text("Efua")
    ama["start"].click()
    ama.shows(status="playing")

    game = play_to_the_end(server, {"r": ama, "g": kofi, "y": efua, "b": yaw}, seed=1)

    winners = "Ama and Efua" if game.winner == "r" else "Kofi and Yaw"
    for player in (ama, kofi, efua, yaw):
        expect(player["result"]).to_contain_text(f"{winners} win!")


@pytest.mark.slow
def test_two_phones_play_two_colours_each_and_check_their_dice(server, phone):
    ama = phone(server.guest("Ama"), settings=CHOOSES, reduced_motion="reduce")
    kofi = phone(server.guest("Kofi"), light=True, settings=CHOOSES)
    sit(kofi, set_short_table(ama, "Two colours"))
    ama["start"].click()
    expect(kofi["turns-left"]).to_contain_text("40 turns left")

    game = play_to_the_end(server, {"r": ama, "g": kofi, "y": ama, "b": kofi}, seed=2)

    expect(kofi["result"]).to_contain_text("Ama wins!" if game.winner == "r" else "You win!")
    expect(kofi["result"].get_by_role("listitem")).to_have_count(2)
    expect(ama["dice-check"]).to_contain_text("The dice were fair")
    ama["open-review"].click()
    expect(ama["review"]).to_contain_text("Ama, yellow")


@pytest.mark.slow
def test_a_partner_who_is_left_alone_is_offered_both_colours(server, seated):
    ama, kofi, efua, _ = seated(START, players=4, rules=Rules(partners=True), die=2)
    ama["menu"].click()
    ama.button("Leave").click()
    ama["confirm-leave"].click()
    expect(efua["prompt"]).to_have_text("Waiting for Kofi")
    kofi.button("Play both colours").click()
    kofi.act(kofi.move("3>5").click)
    assert server.table(code_on(kofi)).game.position.squares("r")[0] == 5


@pytest.mark.slow
def test_two_people_take_on_two_computers_on_one_device(phone):
    family = phone(reduced_motion="reduce").open("/")
    family["new-family"].click()
    expect(family.page).to_have_url(re.compile("/play$"))
    set_rules(family, "Partners", "Short")
    for colour, strength in ("g", "Regular"), ("b", "Master"):
        with family.sheet(colour):
            family.choose(strength)
    family["start"].click()
    family.shows(status="playing").page.clock.install()
    (key,) = [key for key in family.stored() if key.startswith("ludo.game.")]
    # The dice are not seeded here, and the master may pass, so the turns that it takes vary.
    while {it.colour for it in save_on(family, key)[1] if it.verb == "moves"} != set("rgyb"):
        assert family.read("status") == "playing"
        play_one_step(family)
    seats = save_on(family, key).table.seats
    assert [seat.computer for seat in seats] == [None, "regular", None, "master"]


def test_a_player_whom_two_colours_each_moves_is_told(phone):
    host, friend = phone(light=True), phone(light=True)
    sit(friend, set_table(host))
    set_rules(host, "Two colours")
    expect(friend["notice"]).to_contain_text("so you now play green and blue.")
