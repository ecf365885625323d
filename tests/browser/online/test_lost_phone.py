"""Getting back in: by one's own link, by one's friends at a table, and by a club's founder."""

import json
import time

import pytest
from playwright.sync_api import expect

from ghana_ludo.protocol.players import isolated
from tests.harness.browser.groups import join, make
from tests.harness.browser.phone import until

OUT = "r:3,yard,yard,yard y:30,yard,yard,yard r"
THREE = "r:3,yard,yard,yard g:20,yard,yard,yard y:30,yard,yard,yard r"


def test_a_link_brings_seat_lessons_streak_and_ladder_to_a_fresh_browser(server, phone):
    ama, kofi = server.guest("Ama"), server.guest("Kofi")
    table, today = (
        server.put(server.game([ama, kofi], "hard", OUT, die=4)),
        int(time.time() / 86400),
    )
    totals = {"levels": {}, "opponents": {"yaw": {"won": 1, "played": 2}}, "counted": []}
    storage = {
        "ludo.lessons": json.dumps({"done": ["kick"], "offered": True}),
        "ludo.puzzles": json.dumps({"days": list(range(today - 3, today + 1))}),
        "ludo.totals": json.dumps(totals),
    }
    lost = phone(ama, light=True, storage=storage, timezone_id="UTC").open("/")
    lost["keep"].click()
    link = lost["player-link"].inner_text()
    until(lost, lambda: '"lessons": ["kick"]' in server.everything_stored())

    own = {"ludo.lessons": json.dumps({"done": ["coming-out"], "offered": True})}
    fresh, asked = phone(light=True, storage=own, timezone_id="UTC"), []
    fresh.context.on("request", lambda request: asked.append(request.url.partition("#")[0]))
    fresh.open(link)["confirm"].dblclick()
    expect(fresh["game"]).to_have_count(1)
    until(fresh, lambda: json.loads(fresh.recall("ludo.lessons"))["done"] == ["coming-out", "kick"])
    expect(fresh.open("/")["daily-puzzle"]).to_contain_text("4-day streak")
    expect(fresh["ladder"]).to_contain_text("1 beaten")
    assert link.partition("#")[2] not in "".join(asked) + server.log()

    expect(lost["browsers"]).to_have_text("You play in 2 browsers.")
    fresh.open("/keep")["replace-link"].click()
    fresh["confirm-replace"].click()
    expect(fresh["browsers"]).to_have_text("You play in this browser only.")
    expect(lost.open(f"/t/{table.code}")["notice"]).to_contain_text("was signed out")
    expect(lost["watching"]).to_be_visible()
    expect(lost.open(link)["problem"]).to_contain_text("replaced")
    fresh.open(f"/t/{table.code}").move("3>7").click()
    expect(fresh["story"]).to_have_text("Ama moved 4.")


def test_the_link_is_offered_once(server, phone):
    server.played([ama := server.guest("Ama"), server.guest("Kofi")])
    home = phone(ama, light=True).open("/")
    expect(home["keep"]).to_be_visible()
    until(home, lambda: home.recall("ludo.link_offered"))
    expect(home.open("/")["play-again"]).to_be_visible()
    expect(home["keep"]).to_have_count(0)


def test_friends_give_a_seat_to_a_new_phone_and_its_player_takes_it_back(seated, phone):
    ama, *friends = seated(THREE, players=3, die=4)
    table = ama.page.url
    ama.open("/rules")
    newcomer = phone(light=True, settings={"auto": False}).open(table)
    newcomer.button(f"I am {isolated('Ama')}, on a new phone").dblclick()
    number = newcomer["seat-request"].inner_text()[-3:]
    for friend in friends:
        friend["seat-question"].click()
        expect(friend.page.get_by_role("dialog")).to_contain_text(number)
        friend["agree"].dblclick()
    expect(friends[0]["notice"]).to_contain_text("is now playing on a new phone.")
    newcomer.move("3>7").click()
    expect(friends[1]["story"]).to_have_text("Ama moved 4.")
    ama["call"].click()
    ama["keep-seat"].click()
    expect(newcomer["seat-request"]).to_contain_text("isn’t your seat")
    expect(ama["record-voice"]).to_be_visible()


@pytest.mark.slow
def test_a_founder_joins_a_new_phone_to_an_old_record_and_its_owner_undoes_that(phone):
    founder = phone(light=True)
    link = make(founder, "club")
    old, new = (join(phone(light=True), link, name) for name in ("Old Esi", "New Esi"))
    founder["members"].locator("summary").click()
    founder.button(f"Manage {isolated('New Esi')}").click()
    for words in "Join to an old member’s record", isolated("Old Esi"), "Give the record":
        founder.button(words).click()
    expect(new["move-told"]).to_contain_text("given Old Esi’s record to New Esi")
    expect(old["move-told"]).to_contain_text("given your record to New Esi")
    old["undo-move"].dblclick()
    expect(new["notice"]).to_contain_text("no longer joined")
    expect(founder["members"]).to_contain_text("Members: 3")
    expect(new["move-told"]).to_have_count(0)
