"""A league across a restart, and a cup with people who have no phone, with its projector."""

import re
from datetime import datetime, timedelta
from itertools import combinations
from zoneinfo import ZoneInfo

import pytest
from playwright.sync_api import expect

from ghana_ludo.protocol.players import isolated
from tests.harness.browser.groups import join, make, start, stored
from tests.harness.browser.playing import play_to_the_end

NAMES = "Ama", "Kofi", "Efua", "Yaw"


@pytest.fixture
def player(phone):
    return lambda **options: phone(light=True, settings={"auto": False}, **options)


def resign(loser):
    loser.shows(status="playing")["menu"].click()
    loser.button("Leave").click()
    loser["confirm-leave"].click()
    expect(loser["result"]).to_be_visible()


@pytest.mark.slow
def test_a_league_of_four_reaches_its_champion_across_a_restart(server, player):
    ama = player()
    club = make(ama, "club")
    phones = [ama, *(join(player(), club, name) for name in NAMES[1:])]
    ama["new-league"].dblclick()
    expect(ama["invite-link"]).to_contain_text("/cup/")
    link = ama["invite-link"].inner_text()
    with ama.sheet("house-rules"):
        ama.page.get_by_role("radio", name="Short").click()
        expect(ama["summary"]).to_contain_text("Short")
    for one, name in zip(phones, NAMES, strict=True):
        join(one, link, name)
    start(ama)
    expect(phones[3]["my-standing"]).to_have_text("You have 3 games to play.")

    def fixture(one, other):
        return phones[one]["fixture"].filter(has_text=NAMES[other])

    # Yaw beats everybody and Efua the other two. Ama and Kofi then play their game out.
    for loser, winner in list(combinations(range(4), 2))[:0:-1]:
        slow = (loser + winner) % 2
        fixture(loser, winner).get_by_test_id("set-slow" if slow else "set-live").dblclick()
        expect(fixture(winner, loser)).to_contain_text("waiting for you")
        if (loser, winner) == (0, 3):
            server.restart()
        fixture(winner, loser).get_by_test_id("open-fixture").click()
        phones[winner].shows(status="playing")
        if slow:
            expect(fixture(loser, winner)).not_to_contain_text("when they come")
            fixture(loser, winner).get_by_test_id("open-fixture").click()
        resign(phones[loser])
        for one in phones[loser], phones[winner]:
            one.open(link)
    expect(ama["standing"].first).to_contain_text("Yaw3 of 3")
    fixture(0, 1).get_by_test_id("set-live").click()
    fixture(1, 0).get_by_test_id("open-fixture").click()
    (last,) = (it for it in stored(server, link).matches.values() if not it.outcome)
    seated = [phones[number].shows(status="playing") for number in last.seated]
    play_to_the_end(server, dict(zip("ry", seated, strict=True)), seed=last.code)
    ama.page.get_by_role("link", name="Back to the league").click()
    for one in ama, phones[3]:
        expect(one["champion"]).to_contain_text("Yaw is the champion!")
    expect(ama["draw-check"]).to_have_attribute("data-level", "fair")
    expect(ama.open(club)["honour"].first).to_contain_text("Yaw")


@pytest.mark.slow
def test_a_cup_of_six_with_two_who_have_no_phone_is_run_on_a_projector(server, player):
    organiser = player(timezone_id="Africa/Accra")
    link = make(organiser, "cup")
    wall = player(size=(1280, 720), timezone_id="Asia/Tokyo").open(f"{link}?projector")
    day = datetime.fromtimestamp(server.now(), ZoneInfo("UTC")) + timedelta(days=5)
    organiser["set-date"].click()
    organiser["date"].fill(f"{day:%Y-%m-%d}T09:30")
    organiser["save-date"].click()
    expect(organiser["when"]).to_contain_text("09:30")
    expect(wall["when"]).to_contain_text(re.compile(r"18:30.*in [45] days"))

    phones = [join(player(), link, name).open("/rules") for name in NAMES]
    organiser["add-names"].click()
    organiser["names"].fill(f"1. Esi Owusu\n\n2. {'W' * 21}")
    organiser["save-names"].click()
    expect(organiser["notice"]).to_contain_text("Line 3")
    expect(organiser["names"]).to_have_value(re.compile("^1. Esi Owusu"))
    organiser["names"].fill("1. Esi Owusu\n\n2. Nana\n3. esi owusu")
    organiser["save-names"].dblclick()
    expect(organiser["start"]).to_have_text("Start with 6 players")
    start(organiser)
    expect(wall["called"]).to_be_visible()
    names, watched = [*NAMES, "Esi Owusu", "Nana"], 0

    def say_who_won(match, winner):
        card = organiser["match"].filter(has_text=names[match.seated[0]])
        card.filter(has_text=names[match.seated[1]]).get_by_test_id("decide").click()
        organiser.button(f"{isolated(names[winner])} won").click()

    while (cup := stored(server, link)).stage == "running":
        match = next(it for it in cup.matches.values() if it.seated and not it.outcome)
        loser, winner = sorted(match.seated, reverse=True)
        if match.code:
            for number in match.seated:
                phones[number].open(link)
            expect(wall["table"]).to_have_attribute("data-status", "playing")
            expect(wall["table"]).to_contain_text(names[loser])
            resign(phones[loser])
            phones[winner].open("/rules")
            watched += 1
        else:
            expect(wall["called"]).to_contain_text(names[loser])
            say_who_won(match, loser)
            expect(wall["news"]).to_contain_text(
                f"{names[loser]} beat {names[winner]} on the board"
            )
            say_who_won(match, winner)
        expect(wall["news"]).to_contain_text(f"{names[winner]} beat {names[loser]}")
    assert 1 <= watched <= 4
    for one in wall, organiser:
        expect(one["champion"]).to_contain_text("Ama is the champion!")
