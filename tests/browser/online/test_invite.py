import re

import pytest
from playwright.sync_api import expect

from ghana_ludo.protocol.players import isolated
from tests.harness.browser.phone import INSECURE_HOST
from tests.harness.browser.playing import join_by_code, play_to_the_end, set_rules, set_table, sit

CHOOSES = {"auto": False, "speed": "fast"}


@pytest.mark.slow
def test_friends_play_a_whole_hard_game_from_the_invite_link_to_the_winner(server, phone):
    host, friend = phone(settings=CHOOSES), phone(settings=CHOOSES, reduced_motion="reduce")
    link = set_table(host)
    set_rules(host, "Hard")
    expect(friend.open(link)["summary"]).to_have_text("Hard: back, side and home kicks")
    sit(friend, link, "Kɔfi")
    host["start"].click()
    for player in (host, friend):
        player.shows(status="playing")

    game = play_to_the_end(server, {"r": host, "y": friend}, seed=1)

    assert game.rules.level == "hard"
    winner = server.table(link[-12:]).seat(game.winner).name
    for player in (host, friend):
        player.shows(status="finished", renderer="canvas")
    won, lost = (host, friend) if game.winner == "r" else (friend, host)
    expect(won["result"]).to_contain_text("You win!")
    expect(lost["result"]).to_contain_text(f"{winner} wins!")
    expect(phone(light=True).open(link)["result"]).to_contain_text(f"{winner} wins!")


def test_on_plain_http_the_link_can_still_be_copied_and_the_game_played(server, phone):
    url = f"http://{INSECURE_HOST}:{server.port}"
    host, friend = phone(url=url), phone(url=url, light=True)
    link = set_table(host)
    assert link.startswith(url)
    whatsapp = host.page.get_by_role("link", name="WhatsApp", exact=True)
    expect(whatsapp).to_have_attribute("href", re.compile(f"^https://wa.me/.*{link[-12:]}$"))
    with host.sheet("more-invites"):
        expect(host.page.get_by_role("img", name="QR code")).to_be_visible()
        expect(host.button("Share")).to_have_count(0)

    host.button("Copy").click()
    expect(host["notice"]).to_have_text("Link copied.")
    friend.open("/")["more"].click()
    friend.page.get_by_role("textbox").press("Control+v")
    friend.button("Join").click()
    friend["take-seat"].click()
    host["start"].click()

    friend.shows(status="playing")
    first = host if host.shows(status="playing").read("position").endswith("r") else friend
    first.act(first["roll"].click)


def test_a_code_can_be_typed_loosely_and_a_wrong_one_says_so(phone):
    host, friend = phone(light=True), phone(light=True).open("/")
    set_table(host)
    box = friend.page.get_by_role("textbox")
    join_by_code(friend, "3acd efhj kmnp")
    expect(friend["notice"]).to_contain_text("code")
    expect(box).to_have_value("3acd efhj kmnp")
    box.fill(f"Chale, come! {host['code'].text_content().lower()} we dey wait")
    friend.button("Join").click()
    expect(friend["take-seat"]).to_be_visible()
    expect(friend.open("/t/3ACDEFHJKMNP")["problem"]).to_be_visible()


@pytest.mark.parametrize(("name", "why"), [("  ", "type a name"), ("x" * 21, "too long")])
def test_a_bad_name_gets_a_message_and_no_seat(phone, name, why):
    friend = phone(light=True).open(set_table(phone(light=True)))
    friend["name"].fill(name)
    friend["take-seat"].click()
    expect(friend["notice"]).to_contain_text(why)
    expect(friend["name"]).to_have_value(name)
    expect(friend["take-seat"]).to_be_visible()


def test_names_show_as_typed_and_are_remembered_with_the_avatar(server, phone):
    name = "<b>Ɛfua</b> 😎"
    host, friend = phone(server.guest("Ama"), light=True), phone(light=True)
    link = set_table(host)
    with friend.open(link).sheet("y"):
        friend.button("Awabu").click()
        expect(friend.page.get_by_role("radio", name="Red")).to_be_disabled()
    friend["name"].fill(name)
    friend.button("Play as blue").click()
    friend["take-seat"].click()
    expect(host.corner("b")).to_have_text(f"{name}Ready")
    host["start"].click()
    expect(host["seat"].last).to_contain_text(name)

    set_table(friend)
    expect(friend.corner("r")).to_contain_text(name)
    expect(friend.corner("r").locator(".is-awabu")).to_be_visible()


def test_the_host_sets_house_rules_frees_a_seat_and_adds_a_computer(server, phone):
    host = phone(server.guest("Ama"), light=True)
    friend = sit(phone(light=True), set_table(host), "Kofi")
    with host.sheet("house-rules") as sheet:
        sheet.get_by_text("More rules").click()
        sheet.get_by_role("switch", name="Safe starts").click()
    expect(friend["summary"]).to_contain_text("Safe starts")

    host.button(f"Change {isolated('Kofi')}’s seat").click()
    host.button("Free this seat").click()
    expect(friend["take-seat"]).to_be_visible()
    host.button("Add a computer as yellow").click()
    host["start"].click()
    expect(friend["watching"]).to_be_visible()
    expect(friend["roll"]).to_be_disabled()
    expect(friend["badge"]).to_have_text("Computer")
    host["menu"].click()
    host.button("Rules").click()
    expect(host.page.get_by_role("dialog").get_by_text("Safe starts")).to_be_visible()


@pytest.mark.slow
def test_the_others_start_when_the_host_has_closed_the_tab(phone):
    host = phone(light=True)
    link = set_table(host)
    first, second = (sit(phone(light=True), link, "Kofi") for _ in range(2))
    host.page.close()
    first["start"].click()
    second.shows(status="playing").page.reload()
    second["menu"].click()
    second.page.get_by_role("switch", name="Autoplay").click()
    expect(first.page.locator("[data-colour=g] [data-testid=badge]")).to_have_text("Autoplay")
