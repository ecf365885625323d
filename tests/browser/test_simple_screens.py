"""How few controls each screen shows, and that it fits a small phone."""

import re

import pytest
from playwright.sync_api import expect

from ghana_ludo.engine import LEVELS
from ghana_ludo.table.policy import FRIENDS, SLOW
from tests.harness.browser.groups import start
from tests.harness.browser.looking import boxes, clipped, controls, covers, scrolls
from tests.harness.browser.playing import is_online, set_rules, set_table, sit
from tests.harness.saves import saved, storage_with

OUT = "r:3,20,yard,yard y:30,yard,yard,yard r"


def fits(phone, most):
    shown = controls(phone)
    assert (len(shown) <= most, scrolls(phone), clipped(phone)) == (True, False, []), shown


def test_home_fits_for_a_newcomer_and_for_somebody_with_everything_going_on(server, phone):
    newcomer = is_online(phone(light=True).open("/"))
    expect(newcomer["learn-offer"]).to_be_visible()
    expect(newcomer["quick-medium"]).to_contain_text("back and side kicks")
    fits(newcomer, 11)
    place = newcomer["new-friends"].bounding_box()

    ama, *others = (server.guest(it) for it in ("Ama", "Kofi Mensah Boateng", "Efua", "Yaw"))
    server.played([ama, others[0]])
    busy = phone(ama, light=True, storage=storage_with(saved(OUT))).open("/")
    expect(busy["play-again"]).to_be_visible()
    expect(busy["saved-game"]).to_be_visible()
    fits(busy, 11)
    assert busy["new-friends"].bounding_box() == place

    server.put(*(server.game([ama, other], position=OUT, policy=SLOW) for other in others))
    expect(busy.open("/")["all-games"]).to_contain_text("2 more are waiting for you")
    expect(busy["game"]).to_contain_text("Your turn")
    fits(busy, 11)


@pytest.mark.parametrize("way", ["new-local", "new-family"])
def test_setting_a_table_on_one_phone_fits_for_two_and_for_four(phone, way):
    family = phone(light=True).open("/")
    family[way].click()
    expect(family["start"]).to_be_enabled()
    fits(family, 12)
    with family.sheet("house-rules") as sheet:
        expect(sheet).not_to_contain_text("Play for places")
    for colour in "green", "blue":
        family.button(f"Add a player as {colour}").click()
    expect(family["seated"]).to_have_count(4)
    fits(family, 12)
    with family.sheet("house-rules") as sheet:
        expect(sheet).to_contain_text("Play for places")
        family.choose("Partners")
        expect(sheet).not_to_contain_text("Play for places")
    family.corner("y").click()
    family.button("Remove").click()
    expect(family["free"]).to_have_attribute("data-colour", "y")


def test_a_friends_table_leads_with_its_link_and_fits_as_they_arrive(server, phone):
    host = phone(server.guest("Kofi", "yaw"), light=True)
    link = set_table(host)
    expect(host["settings"]).to_be_visible()
    expect(host.page.locator(".main:enabled:visible, a.main:visible")).to_have_text("WhatsApp")
    fits(host, 12)
    namesake = phone(server.guest("Kofi", "kofi"), light=True).open(link)
    expect(namesake["take-seat"]).to_be_visible()
    assert namesake["name"].input_value() == "Ama"
    fits(namesake, 12)
    for name in "Efua", "Yaw Boateng", "Abena":
        friend = sit(phone(light=True), link, name)
    expect(host["seated"]).to_have_count(4)
    set_rules(host, "Hard")
    for screen in host, friend:
        expect(screen["settings"]).to_be_visible()
        fits(screen, 12)


@pytest.mark.parametrize("policy", [FRIENDS, SLOW])
def test_the_menu_is_short(seated, policy):
    ama, _ = seated(OUT, policy=policy)
    with ama.sheet("menu"):
        assert len(controls(ama)) <= 9


def test_a_kicks_question_is_two_large_answers_and_no_name_is_clipped(server, phone):
    guests = [server.guest("Ama"), server.guest("Yaw Boateng", "yaw")]
    position, rules = "r:3,yard,yard,yard y:7,yard,yard,yard r", LEVELS["easy"].with_length("short")
    code = server.put(server.game(guests, rules, position, 4)).code
    ama = phone(guests[0], light=True).open(f"/t/{code}")
    expect(ama["move"].locator(".is-yaw")).to_have_count(2)
    assert all(it["height"] > 80 and it["width"] > 160 for it in boxes(ama, ".move"))
    expect(ama["turns-left"]).to_contain_text("Yaw Boateng leads")
    expect(ama["turns-left"].locator(".is-yaw")).to_be_attached()
    assert clipped(ama) == []


def test_a_result_has_one_main_action(seated):
    ama, kofi = seated("r:r5,home,home,home y:30,yard,yard,yard r", die=1)
    ama["move"].click()
    main = ama["result"].locator(".main:visible")
    expect(main).to_have_text("Rematch")
    kofi["result"].get_by_role("link", name="Home").click()
    expect(main).to_have_text("Home")


def test_a_cups_call_counts_down_above_the_title(server, phone):
    organiser = phone(light=True)
    link = organiser.open("/new?what=cup")["invite-link"].inner_text()
    players = [phone(server.guest(name), light=True) for name in ("Ama", "Kofi", "Efua", "Yaw")]
    for player in players:
        player.open(link)["take-seat"].click()
        expect(player["invite-link"]).to_be_visible()
        player.open("/rules")
    start(organiser)
    left = players[0]["call-time"]
    expect(left).to_have_text(re.compile(r"^[23]:\d\d$"))
    expect(left).not_to_have_text(left.inner_text())
    assert not covers(players[0], ".call", "h1")
    expect(players[0].open("/")["call-time"]).to_be_visible()
    fits(players[0], 11)
