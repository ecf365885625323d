"""Installing, flight mode, and what it all costs in data."""

import json
import re
from collections import Counter

import pytest
from playwright.sync_api import expect

from ghana_ludo.page_compiler.program import script
from ghana_ludo.page_scripts.dom import window
from ghana_ludo.records.parser import parse_record
from ghana_ludo.records.validate import validate
from tests.harness.browser.in_page import value_of
from tests.harness.browser.playing import play_the_computer, set_rules
from tests.harness.browser.profile import Profile
from tests.harness.relay import Line

THEIR_TURN = "r:3,20,yard,yard y:30,yard,yard,yard y"


@pytest.fixture
def line(server):
    with Line(server.port) as line:
        yield line


def seeded_entropy():
    """A script that makes the page's random bytes the same on every run.

    Each size of request has its own sequence, so what Python draws as it starts shifts no dice.
    """

    def install():
        states = {}

        def fill(array):
            size = str(array.length)
            for place in range(array.length):
                states[size] = window.Math.imul(states.get(size, 0), 1664525) + 1013904223
                # The high bits are the random ones.
                array[place] = states[size] / 2**24
            return array

        window.crypto.getRandomValues = fill

    return script(install)


def test_an_invite_costs_240_kb_until_a_seat_and_300_until_a_roll(server, phone, line):
    host = phone(server.guest("Ama"), light=True).open("/new")
    friend = phone(url=line.url)
    # On a slow line the full table is still on its way by then.
    line.blocked = ("/py/",)
    expect(friend.open(host["invite-link"].inner_text())["take-seat"]).to_be_visible()
    friend.page.wait_for_load_state("networkidle")
    assert line.bytes <= 240_000
    assert [path for path in line.downloaded() if "/extras-" in path] == []
    friend["take-seat"].click()
    host["start"].click()
    first = host if host.shows(status="playing").read("position").endswith("r") else friend
    first["roll"].click()
    expect(friend["story"]).to_contain_text("rolled")
    assert line.bytes <= 300_000


def test_the_app_installs_within_its_budgets_and_then_plays_in_flight_mode(
    playwright, server, line, tmp_path
):
    profile, guests = Profile(playwright, tmp_path), [server.guest("Ama"), server.guest("Kofi")]
    with profile.started(line.url, guest=guests[0]) as ama:
        expect(ama.open("/")["ready-offline"]).to_be_visible()
        assert line.bytes <= 3_400_000
        assert [path for path, times in Counter(line.downloaded()).items() if times > 1] == []
        assert ama.devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        with ama.sheet("more"):
            expect(ama["install"]).to_be_visible()
        manifest = json.loads(ama.devtools.send("Page.getAppManifest")["data"])
        assert "maskable" in [icon.get("purpose") for icon in manifest["icons"]]
        assert {it["form_factor"] for it in manifest["screenshots"]} == {"narrow", "wide"}
        assert "/play" in [shortcut["url"] for shortcut in manifest["shortcuts"]]

        line.drop()
        line.forget()
        table = server.put(server.game(guests, "medium", THEIR_TURN))
        ama.open(f"/t/{table.code}").shows(renderer="canvas")
        assert line.bytes <= 10_000

    server.stop()
    with profile.started(line.url, offline=True, reduced_motion="reduce") as ama:
        page = ama.page
        page.clock.install()
        ama.context.add_init_script(seeded_entropy())
        expect(ama.open("/")["new-friends"]).to_contain_text("Needs a connection")
        ama["quick-easy"].click(force=True)
        expect(ama["notice"]).to_have_text("That needs a connection.")
        ama["more"].click()
        page.get_by_role("link", name="How to play").click()
        expect(page.get_by_role("heading", name="Side kick")).to_be_visible()
        page.get_by_role("link", name="Back").click()

        expect(ama.open("/puzzle")["move"].first).to_be_visible()
        page.get_by_role("link", name="Back").click()

        ama["new-local"].click()
        with ama.sheet("y"):
            ama.choose("Master")
        set_rules(ama, "Easy", "1")
        with ama.sheet("settings") as sheet:
            sheet.get_by_role("switch", name="Play a lone move").uncheck()
        ama["start"].click()
        ama.shows(renderer="canvas")["menu"].click()
        ama.button("Rules").click()
        expect(page.get_by_text("bring one piece home wins")).to_be_visible()
        page.keyboard.press("Escape")
        play_the_computer(ama)

        ama["share"].click()
        expect(ama["card"]).to_be_visible()
        expect(ama["share-message"]).to_contain_text(f"Play Ghana Ludo free: {line.url}")
        expect(ama["save-record"]).not_to_have_attribute("href", re.compile("^/t/"))
        with page.expect_download() as download:
            ama["save-record"].click()
        record = parse_record(download.value.path().read_bytes())
        assert validate(record)[-1].ended
        page.keyboard.press("Escape")
        ama["open-review"].click()
        expect(ama["review"]).to_be_attached()

        page.get_by_role("link", name="Back").click()
        page.get_by_role("link", name="Back").click()
        server.start()
        ama.context.set_offline(False)
        expect(ama["game"]).to_have_count(1)
        assert (page.url, server.ask("held")["queueing"]) == (f"{line.url}/", 0)


def test_a_phone_that_saves_data_stays_light_and_keeps_nothing_large(server, phone, line):
    guests = [server.guest("Ama"), server.guest("Kofi")]
    server.put(server.game(guests, "medium", THEIR_TURN))
    ama = phone(guests[0], url=line.url, service_workers="allow")
    ama.devtools.send("Emulation.setDataSaverOverride", {"dataSaverEnabled": True})
    expect(ama.open("/")["keep-offline"]).to_contain_text("3\xa0MB")
    ama["game"].click()
    expect(ama.shows(renderer="light")["full-table"]).to_contain_text("3\xa0MB")
    assert [path for path in line.downloaded() if path.startswith(("/py/", "/sw.js"))] == []


def test_an_iphone_is_told_how_to_install(phone):
    iphone = phone(light=True, user_agent="Mozilla/5.0 (iPhone; CPU iPhone OS 17_0 like Mac OS X)")
    expect(iphone.open("/")["install-hint"]).to_contain_text("Add to Home Screen")


@pytest.mark.slow
def test_a_cache_that_was_emptied_is_filled_again_before_the_app_says_it_is_ready(phone, line):
    async def cached():
        names = await window.caches.keys()
        cache = await window.caches.open(next(it for it in names if "precache" in it))
        requests = await cache.keys()
        return sorted(it.url for it in requests)

    async def empty():
        for name in await window.caches.keys():
            await window.caches.delete(name)

    ama = phone(light=True, url=line.url, service_workers="allow").open("/")
    ama["more"].click()
    ama["keep-offline"].click()
    expect(ama["ready-offline"]).to_be_visible()
    whole = value_of(ama, cached)
    value_of(ama, empty)
    ama.devtools.send("Network.clearBrowserCache")
    line.drop()
    line.blocked = ("/py/",)
    expect(ama.open("/").page.get_by_text("Saving to play offline")).to_be_visible()
    line.blocked = ()
    expect(ama.open("/")["ready-offline"]).to_be_visible()
    assert value_of(ama, cached) == whole
