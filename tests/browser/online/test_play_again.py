"""Playing a rival again from the home page."""

import re

from playwright.sync_api import expect

from ghana_ludo.engine import LEVELS
from ghana_ludo.protocol.players import isolated
from tests.harness.browser.playing import code_on, is_online


def test_one_tap_sets_the_same_table_and_tells_the_rival_on_their_home_page(server, phone):
    guests = [server.guest("Ama"), server.guest("Kwame")]
    server.played(guests, rules="hard")
    ama, kwame = (is_online(phone(guest, light=True).open("/")) for guest in guests)
    expect(kwame["play-again"]).to_contain_text(re.compile("Ama. again · 0.–.1You trail"))
    ama["play-again"].dblclick()
    expect(ama["faint"]).to_have_text("KwameInvited")
    whatsapp = ama.page.get_by_role("link", name="WhatsApp", exact=True)
    expect(whatsapp).to_have_attribute("href", re.compile(f"Kwame.*again.*{code_on(ama)}$"))

    kwame["invitation"].click()
    kwame["take-seat"].click()
    ama["start"].click()
    kwame.shows(status="playing")
    assert server.table(code_on(kwame)).rules == LEVELS["hard"]


def test_either_can_remove_the_other(server, phone):
    guests = [server.guest("Ama"), server.guest("Kwame")]
    server.played(guests)
    ama, kwame = phone(guests[0], light=True).open("/"), phone(guests[1], light=True).open("/games")
    expect(ama["play-again"]).to_be_visible()
    kwame.button(f"Remove {isolated('Ama')}").click()
    kwame["confirm-remove"].click()
    expect(kwame["rival"]).to_have_count(0)
    expect(ama["play-again"]).to_have_count(0)
