"""Back closes a sheet, and a notice is seen over one and goes when it is no longer true."""

import re

import pytest
from playwright.sync_api import expect

from ghana_ludo.page_compiler.program import script
from ghana_ludo.page_scripts.dom import document, window
from ghana_ludo.page_scripts.store import HYDRATED
from ghana_ludo.protocol.store.table import SEATING
from tests.harness.browser.in_page import from_store, value_of
from tests.harness.browser.phone import until


def go_back(phone):
    value_of(phone, lambda: window.history.back())


def test_back_closes_a_sheet_and_then_leaves_the_game_in_one_step(server, phone):
    guests = [server.guest("Ama"), server.guest("Kofi")]
    code = server.put(server.game(guests)).code
    ama = phone(guests[0], light=True).open("/")
    ama["game"].click()
    sheets = ama.page.locator("dialog[open]")
    ama["menu"].click()
    ama.button("Rules").click()
    expect(sheets).to_have_attribute("id", "rules")
    go_back(ama)
    expect(sheets).to_have_count(0)
    expect(ama.shows(status="playing").page).to_have_url(re.compile(f"/t/{code}$"))

    for _ in range(2):
        ama["talk"].click()
        expect(sheets).to_have_count(1)
        ama.page.keyboard.press("Escape")
        expect(sheets).to_have_count(0)
    go_back(ama)
    expect(ama["new-friends"]).to_be_visible()


def test_a_notice_is_in_front_of_an_open_sheet(seated):
    ama, _ = seated()
    ama["menu"].click()
    ama.context.set_offline(True)
    expect(ama["banner"]).to_contain_text("Connection lost")
    ama.button("Pause").click()
    ama["menu"].click()
    expect(ama.page.locator("dialog[open]").get_by_test_id("notice")).to_be_in_viewport(ratio=1)
    expect(ama["notice"]).to_contain_text("nothing was sent")


def test_the_refusal_of_a_code_goes_when_the_code_is_corrected(phone):
    ama = phone(light=True).open("/")
    ama.page.clock.install()
    ama["more"].click()
    field = ama.page.get_by_label("A code or a link")
    expect(ama.button("Join")).to_be_enabled()
    field.fill("4KXM-7RTA-9CEH")
    field.press("Enter")
    expect(ama["notice"]).to_contain_text("No table, club or cup has that code")
    ama.page.clock.pause_at(value_of(ama, lambda: window.Date.now()) / 1000 + 1)
    field.fill("4KXM-7RTA-9CE")
    expect(ama["notice"]).to_have_count(0)


def test_a_socket_that_works_outweighs_a_browser_that_says_it_is_offline(phone):
    def claim_to_be_offline():
        window.Object.defineProperty(window.navigator, "onLine", {"value": False})

    ama = phone(light=True)
    ama.context.add_init_script(script(claim_to_be_offline))
    until(ama.open("/"), lambda: value_of(ama, from_store, HYDRATED))
    expect(ama["new-friends"]).to_contain_text("Send a link")
    ama["new-friends"].click()
    expect(ama["invite-link"]).to_contain_text("/t/")


def test_p_passes_on_a_layout_that_has_no_p(seated):
    ama, _ = seated("r:3,20,yard,yard y:30,yard,yard,yard r", die=4)
    expect(ama["pass"]).to_be_enabled()
    key = {"key": "з", "code": "KeyP"}
    value_of(ama, lambda: document.dispatchEvent(window.KeyboardEvent("keydown", key)))
    ama.shows(position="r:3,20,yard,yard y:30,yard,yard,yard y")


@pytest.mark.parametrize(
    ("way", "shown"), [("Reload", "roll"), ("Go to the home page", "new-friends")]
)
def test_a_page_that_cannot_be_drawn_offers_ways_on(seated, way, shown):
    ama, _ = seated()
    broken = value_of(ama, from_store, SEATING) | {"warning": {"not": "text"}}
    value_of(ama, lambda: window.ludo.write(SEATING, broken))
    expect(ama.page.get_by_role("heading", name="Something went wrong")).to_be_visible()
    ama.errors.clear()
    ama.page.get_by_text(way, exact=True).click()
    expect(ama[shown]).to_be_visible()
