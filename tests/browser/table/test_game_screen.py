"""The game's screen reads at a glance: nothing is cut, covered or left unexplained."""

import itertools

import pytest
from playwright.sync_api import expect

from ghana_ludo.engine import Rules
from ghana_ludo.page_scripts.dom import document
from tests.harness.browser.in_page import value_of
from tests.harness.browser.phone import until
from tests.harness.browser.playing import roll
from tests.harness.browser.touch import animations_begun
from tests.harness.saves import saved, storage_with

SIX_MOVES = "r:3,20,20,g2 g:15,28,g4,yard y:7,33,home,yard b:7,45,b2,yard r"


def boxes(phone, selector):
    return [it.bounding_box() for it in phone.page.locator(selector).all()]


def overlap(first, second):
    return all(
        first[at] + 1 < second[at] + second[size] and second[at] + 1 < first[at] + first[size]
        for at, size in (("x", "width"), ("y", "height"))
    )


def cut_short(phone, selector):
    """The words of each element whose content doesn't fit it."""

    def overflowing():
        return [
            it.textContent
            for it in document.querySelectorAll(selector)
            if (it.scrollWidth, it.scrollHeight) != (it.clientWidth, it.clientHeight)
        ]

    return value_of(phone, overflowing)


@pytest.fixture
def ama(server, phone):
    def sit(position, die=None, rules="hard", **options):
        guests = [server.guest(name) for name in ("Ama", "Kofi", "Efua", "Yaw")]
        table = server.put(server.game(guests[: position.count(":")], rules, position, die))
        return phone(guests[0], light=True, **options).open(f"/t/{table.code}").shows(version=0)

    return sit


def test_every_move_is_whole_and_in_sight_with_its_pieces_number(ama):
    phone = ama(SIX_MOVES, 4)
    expect(phone["move"].locator(".number")).to_have_text([f"Piece {n}" for n in "123333"])
    expect(phone.page.locator(".piece.at-3 .number")).to_have_text("3")
    expect(phone.page.locator(".spot.at-24")).to_have_text("1")
    for width, height in ((320, 568), (360, 640), (390, 844), (844, 390)):
        phone.page.set_viewport_size({"width": width, "height": height})
        for button in (*phone["move"].all(), phone["pass"]):
            expect(button).to_be_in_viewport(ratio=1)
        assert cut_short(phone, ".move") == []


@pytest.mark.parametrize("pixels", [24, 32])
@pytest.mark.slow
def test_with_large_text_the_board_stays_whole_and_the_rest_scrolls(ama, pixels):
    phone = ama(SIX_MOVES, 4)
    phone.devtools.send("Page.setFontSizes", {"fontSizes": {"standard": pixels}})
    expect(phone.page.locator("html")).to_have_css("font-size", f"{pixels}px")
    assert boxes(phone, "#board")[0]["width"] == 360
    parts = boxes(phone, ".bar button, .clock, .status, #stage, .move, #roll, [data-testid=pass]")
    assert not any(itertools.starmap(overlap, itertools.combinations(parts, 2)))
    assert cut_short(phone, ".move, #roll") == []
    phone["roll"].scroll_into_view_if_needed()
    expect(phone["roll"]).to_be_in_viewport(ratio=0.99)


def test_banners_and_badges_cover_neither_the_clock_nor_pieces(ama):
    phone = ama("r:yard,yard,yard,yard y:yard,yard,yard,yard r")
    expect(phone["badge"]).to_have_text("Offline")
    phone.context.set_offline(True)
    expect(phone["banner"]).to_be_visible()

    def clear():
        over = boxes(phone, "[data-testid=banner], .badge")
        under = boxes(phone, ".clock, .piece")
        return not any(itertools.starmap(overlap, itertools.product(over, under)))

    until(phone, clear)


def test_the_time_runs_out_in_sight_before_a_lone_move_opens_a_block(server, ama):
    phone = ama("r:3,3,yard,yard y:30,yard,yard,yard r")
    begun = animations_begun(phone)
    roll(phone, server, 2)
    expect(phone["countdown"]).to_be_visible()
    until(phone, lambda: any(it["source"]["duration"] >= 3000 for it in begun))
    phone.shows(position="r:3,5,yard,yard y:30,yard,yard,yard y")
    expect(phone["countdown"]).to_have_count(0)


def test_a_short_cut_is_explained_to_its_victim(seated):
    ama, kofi = seated("r:1,yard,yard,yard y:50,yard,yard,yard r", die=3)
    ama.move("1<50x").click()
    expect(kofi["short-cut"]).to_have_text("Short cut! Ama’s back kick won 49 squares.")


def test_a_finished_players_seat_shows_their_place(ama):
    position = "r:r5,home,home,home g:20,yard,yard,yard y:30,yard,yard,yard r"
    phone = ama(position, 1, Rules(play_for_places=True))
    phone["move"].click()
    expect(phone.page.locator(".seat.of-r").get_by_test_id("seat-place")).to_have_text("1st")


def test_partners_seats_show_their_sides_and_whose_pieces_move(ama):
    position = "r:home,home,home,home g:15,yard,yard,yard y:7,33,yard,yard b:45,yard,yard,yard r"
    phone = ama(position, 4, Rules(partners=True))
    expect(phone.page.locator(".seat .side")).to_have_text(["Side A", "Side B"] * 2)
    expect(phone.page.locator(".seat.mover")).to_have_attribute("data-colour", "y")
    expect(phone.page.locator(".piece.movable.of-y")).to_have_count(2)


def test_a_digit_plays_that_piece_or_steps_through_its_moves(ama):
    phone = ama("r:3,20,yard,yard y:7,yard,yard,yard r", 4)
    expect(phone["move"]).to_have_count(3)
    for move in ("3>7", "3>7x"):
        phone.page.keyboard.press("2")
        expect(phone.move(move)).to_be_focused()
    phone.page.keyboard.press("1")
    phone.shows(version=1, position="r:3,24,yard,yard y:7,yard,yard,yard y")


def test_how_to_slide_the_die_is_shown_until_the_first_throw(phone):
    game = saved("r:yard,yard,yard,yard y:yard,yard,yard,yard r")
    family = phone(storage=storage_with(game)).open("/play")
    family["continue"].click()
    expect(family["throw-tip"]).to_contain_text("slide the die")
    family.act(family["roll"].click)
    until(family, lambda: family.recall("ludo.tips") == '{"throw":true}')
    expect(family["throw-tip"]).to_have_count(0)


def test_a_result_says_when_the_turns_ran_out(server, seated):
    ama, kofi = seated("r:3,yard,yard,yard y:30,yard,yard,yard r", rules=Rules(turn_limit=1), die=4)
    ama.act(ama["move"].click)
    roll(kofi.shows(version=1), server, 2)
    kofi["pass"].click()
    expect(ama["result"]).to_contain_text("Ama wins!Out of turns")
