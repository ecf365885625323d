"""A cup to its champion, and a club across a restart, on their players' screens."""

import re

import pytest
from PIL import Image
from playwright.sync_api import expect

from ghana_ludo.cups.model import Entrant
from ghana_ludo.page_scripts.dom import document
from ghana_ludo.protocol.players import isolated
from ghana_ludo.server.cups import cup_store
from ghana_ludo.table.policy import CUP_ARRIVAL_SECONDS
from tests.harness.browser.groups import join, make, start, stored
from tests.harness.browser.in_page import value_of
from tests.harness.browser.phone import until
from tests.harness.browser.playing import play_to_the_end

NAMES = "Ama", "Kofi", "Efua", "Yaw", "Adzo"
JUNIOR = isolated("Kofi Junior")


@pytest.fixture
def player(phone):
    return lambda: phone(light=True, settings={"auto": False})


def play(server, match, phones):
    """Gives the winner's number."""
    seated = [phones[number] for number in match.seated]
    for one in seated:
        expect(one.page).to_have_url(re.compile(f"/t/{match.code}$"))
        one.shows(status="playing")
    game = play_to_the_end(server, dict(zip("ry", seated, strict=True)), seed=match.code)
    return match.seated["ry".index(game.winner)]


@pytest.mark.slow
def test_a_cup_of_five_reaches_its_champion_with_a_no_show(server, player):
    organiser = player()
    link = make(organiser, "cup")
    phones = [join(player(), link, name) for name in NAMES]
    # Away from the cup's page, so that who stays away can be picked once the draw is known.
    for one in phones:
        one.open("/rules")
    expect(organiser["start"]).to_have_text("Start with 5 players")
    organiser["start"].dblclick()
    expect(organiser["who-is-missing"]).to_contain_text("Not here: Ama, Kofi, Efua, Yaw, Adzo.")
    organiser["confirm"].dblclick()
    expect(organiser["draw-check"]).to_have_attribute("data-level", "fair")

    cup = stored(server, link)
    (first_round,) = (match for match in cup.rounds[0] if match.code)
    came, absent = (phones[number] for number in first_round.seated)
    came["call"].click()
    expect(came["standing"]).to_contain_text(
        f"waiting for {isolated(NAMES[first_round.seated[1]])}."
    )
    expect(came["wait"]).to_have_text(re.compile(r"^[0-3]:\d\d$"))

    other_semi_final = cup.rounds[1][0]
    for number in other_semi_final.seated:
        phones[number]["call"].click()
    expect(organiser["watch"]).to_have_text("Watch live")
    organiser["watch"].click()
    expect(organiser["watching"]).to_have_text("You are watching.")
    finalist = play(server, other_semi_final, phones)
    organiser["back-to-cup"].click()
    phones[finalist]["back-to-cup"].click()
    expect(phones[finalist]["standing"]).to_contain_text("You are through")

    server.advance(CUP_ARRIVAL_SECONDS)
    expect(organiser["bracket"]).to_contain_text("Won by a no-show")
    absent.open(link)
    expect(absent["standing"]).to_contain_text("didn’t come in time")
    semi_final = stored(server, link).rounds[1][1]
    phones[semi_final.seated[0]]["call"].click()
    phones[play(server, semi_final, phones)]["call"].click()

    champion = play(server, stored(server, link).rounds[2][0], phones)
    phones[champion]["back-to-cup"].click()
    for one in organiser, absent, phones[champion]:
        expect(one["champion"]).to_contain_text(f"{NAMES[champion]} is the champion!")
    expect(phones[champion]["draw-check"]).to_have_attribute("data-level", "fair")
    phones[champion]["share-champion"].click()
    expect(phones[champion]["share-message"]).to_contain_text(link)
    with phones[champion].page.expect_download() as card:
        phones[champion]["save-card"].click()
    assert Image.open(card.value.path()).format == "JPEG"


@pytest.mark.slow
def test_a_projector_calls_its_player_and_a_watcher_sees_an_award_and_a_way_back(server, player):
    organiser = player()
    link = make(organiser, "cup")
    phones = [join(player(), link, name) for name in NAMES[:3]]
    for one in phones:
        expect(one.open(f"{link}?projector").page.get_by_text("Scan to enter")).to_be_visible()
    start(organiser)
    expect(organiser["bracket"]).to_be_visible()
    (match,) = (match for match in stored(server, link).rounds[0] if match.code)
    winner, loser = (phones[number] for number in match.seated)
    for one in winner, loser:
        expect(one["call"]).to_be_visible()
        one["call"].click()
    organiser["watch"].click()
    expect(organiser["watching"]).to_be_visible()
    organiser["back-to-cup"].click()
    organiser.button("Decide").click()
    organiser.button(f"Award it to {isolated(NAMES[match.seated[0]])}").click()
    for one, title in (winner, "You win!"), (loser, NAMES[match.seated[0]]):
        expect(one["result"].get_by_role("heading")).to_contain_text(title)
        expect(one["score"]).to_have_count(0)


@pytest.mark.slow
def test_a_founder_removes_a_member_lets_them_back_and_hands_the_club_over(player):
    ama = player()
    link = make(ama, "club")
    kofi = join(player(), link, "Kofi Junior")
    ama["members"].locator("summary").click()
    expect(ama["members"]).to_contain_text("You · Founder")
    ama.button(f"Manage {JUNIOR}").click()
    ama.button("Remove from the club").click()
    expect(kofi.page.get_by_text("removed you")).to_be_visible()
    ama["removed"].locator("summary").click()
    ama.button(f"Let {JUNIOR} back").click()
    ama.button("Let them back").click()
    expect(ama["removed"]).to_have_count(0)
    join(kofi, link, "Kofi Junior")
    ama.button(f"Manage {JUNIOR}").click()
    ama.button("Hand the club over").click()
    expect(kofi["new-founder"]).to_be_visible()
    kofi.button("OK").click()
    expect(kofi["new-founder"]).to_have_count(0)


@pytest.mark.parametrize(("players", "shown"), [(16, 15), (33, 17), (128, 64)])
@pytest.mark.slow
def test_a_projector_shows_the_matches_to_come_in_type_that_can_be_read(
    server, phone, players, shown
):
    organiser = phone(light=True, size=(1280, 720))
    link = make(organiser, "cup")
    entrants = tuple(Entrant(server.guest(f"Player {n}").id, f"{n:016x}") for n in range(players))
    cup = stored(server, link)
    with server.transaction() as connection:
        cup_store.save(connection, cup, cup._replace(entrants=entrants), server.now())
    expect(organiser["start"]).to_have_text(f"Start with {players} players")
    start(organiser)
    expect(organiser["bracket"]).to_be_visible()
    expect(organiser.open(f"{link}?projector")["match"]).to_have_count(shown)
    for match in organiser["match"].all():
        box = match.bounding_box()
        assert box["x"] + box["width"] <= 1280
        assert box["y"] + box["height"] <= 720
    assert organiser["match"].first.locator("bdi").first.bounding_box()["height"] >= 16


@pytest.mark.slow
def test_a_phone_notices_a_draw_made_with_another_secret_or_in_another_order(server, player):
    organiser = player()
    link = make(organiser, "cup")
    ama, *others = (join(player(), link, name) for name in NAMES[:3])
    for one in ama, *others:
        one.open("/rules")

    def tamper(**changes):
        cup = stored(server, link)
        with server.transaction() as connection:
            cup_store.save(connection, cup, cup._replace(**changes), server.now())

    tamper(secret="ab" * 32)
    start(organiser)
    expect(organiser["draw-check"]).to_have_attribute("data-level", "fair")
    expect(ama.open(link)["draw-check"]).to_have_attribute("data-level", "alarm")
    tamper(drawn=stored(server, link).drawn[::-1])
    expect(organiser.open(link)["draw-check"]).to_have_attribute("data-level", "alarm")


@pytest.mark.slow
def test_a_club_keeps_its_members_table_and_standings_across_a_restart(server, player):
    ama = player()
    link = make(ama, "club")
    ama["group-name"].fill("The Mensahs")
    ama["group-name"].press("Enter")
    expect(ama.page.get_by_role("heading", level=1)).to_have_text("The Mensahs")
    kofi = join(player(), link, "Kofi Junior")
    expect(ama["here-now"]).to_contain_text("Kofi Junior")
    ama["start"].dblclick()
    expect(ama["invite-link"]).to_contain_text("/t/")
    expect(kofi["line"]).to_have_count(1)

    server.restart()
    kofi["line"].click()
    kofi["take-seat"].click()
    expect(ama["start"]).to_have_text("Start with 2 players")
    ama["start"].click()
    kofi.shows(status="playing")["menu"].click()
    kofi.button("Leave").click()
    kofi["confirm-leave"].click()
    ama["back-to-club"].click()
    expect(ama["standing"].last).to_contain_text("Kofi JuniorYou lead 1–0")

    server.restart()
    kofi.open("/groups")["line"].click()
    until(kofi, lambda: kofi.page.url == link)
    expect(kofi["standing"].first).to_contain_text("You trail 0–11 of 1")


def test_the_number_that_tells_two_long_names_apart_is_never_cut_off(phone, player):
    organiser = phone(light=True, size=(320, 568))
    link = make(organiser, "cup")
    for _ in range(3):
        join(player(), link, "W" * 20)
    start(organiser)

    def numbers_in_sight():
        def fits(name):
            number = document.createRange()
            number.selectNode(name.lastChild)
            return number.getBoundingClientRect().right <= name.getBoundingClientRect().right + 1

        names = document.querySelectorAll(".match .listed-name")
        return sorted(
            it.lastChild.textContent for it in names if "(" in it.textContent and fits(it)
        )

    until(
        organiser, lambda: set(value_of(organiser, numbers_in_sight)) == {"\u00a0(2)", "\u00a0(3)"}
    )
