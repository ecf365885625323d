"""The game's screen reads at a glance: nothing is cut, covered or left unexplained."""

import itertools
import re

import pytest
from PIL import ImageChops, ImageColor, ImageStat
from playwright.sync_api import expect

from ghana_ludo.engine import COLOURS, Rules
from ghana_ludo.engine.geometry import yard_centre
from ghana_ludo.page_scripts.dom import document, window
from ghana_ludo.palette import PAINTS
from tests.harness.browser.in_page import value_of
from tests.harness.browser.looking import boxes, covers, overlap, picture, text_under
from tests.harness.browser.phone import until
from tests.harness.browser.playing import roll
from tests.harness.browser.touch import Hand, animations_begun, middle_of
from tests.harness.saves import saved, storage_with

SIX_MOVES = "r:3,20,20,g2 g:15,28,g4,yard y:7,33,home,yard b:7,45,b2,yard r"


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
    expect(phone["move"].locator(".number")).to_have_text(list("123333"))
    expect(phone.page.locator(".piece.at-3 .number")).to_have_text("3")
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
    parts = boxes(
        phone, ".game > button:not(#read-board), .seat, .status, #stage, .move, .turn > .quiet"
    )
    assert not any(itertools.starmap(overlap, itertools.combinations(parts, 2)))
    assert cut_short(phone, ".move, #roll") == []
    phone["roll"].scroll_into_view_if_needed()
    expect(phone["roll"]).to_be_in_viewport(ratio=0.99)


SIZES = [(320, 568), (360, 640), (390, 844), (844, 390), (820, 1180), (1920, 1080)]


def test_at_every_size_the_board_is_large_and_still_and_no_words_cover_what_matters(server, phone):
    guests = [server.guest(name) for name in ("Ama", "Kofi", "Efua", "Yaw")]
    table = server.put(server.game(guests, "hard", SIX_MOVES, 4))
    ama = phone(guests[0], light=True, storage={"ludo.kicks": "{}"}, reduced_motion="reduce")
    ama.page.clock.install()
    ama.open(f"/t/{table.code}")
    expect(ama["notice"]).to_contain_text("kick")
    ama.page.clock.pause_at(value_of(ama, lambda: window.Date.now()) / 1000 + 1)

    def stages():
        for width, height in SIZES:
            ama.page.set_viewport_size({"width": width, "height": height})
            over = "[data-testid=notice], .bubble, #die"
            assert not covers(ama, over, ".portrait, .piece canvas, .status"), width
            assert not covers(ama, over, "#open-menu, .aside, .move, #roll"), width
            assert not covers(ama, ".seat", "#stage, .status, .move, #roll"), width
            assert text_under(ama, 24 if width == 1920 else 12) == []
            for control in ama.page.locator(".game > .turn button:visible, .seat").all():
                expect(control).to_be_in_viewport(ratio=0.99)
            assert boxes(ama, "#board")[0]["width"] == pytest.approx(min(width, height), abs=5)
            yield boxes(ama, "#stage")

    choosing = list(stages())
    ama.page.keyboard.press("p")
    expect(ama["bubble"]).to_have_count(4)
    assert list(stages()) == choosing


def test_each_seat_is_beside_its_own_yard_and_shows_the_turn_its_time_and_pieces_home(seated):
    position = "r:3,20,home,home g:15,yard,yard,yard y:30,yard,yard,yard b:45,yard,yard,yard r"
    for player in seated(position, players=4)[:2]:
        for colour in COLOURS:
            (x, y), middle = Hand(player).at(*yard_centre(colour)), Hand(player).at(7.5, 7.5)
            face = middle_of(player.page.locator(f".seat.of-{colour} .portrait"))
            assert (face[0] < middle[0], face[1] < middle[1]) == (x < middle[0], y < middle[1])
        to_move = player.page.locator(".seat.to-move.of-r")
        expect(to_move.get_by_role("img", name="2 of 4 home")).to_be_visible()
        expect(to_move.locator(".ring")).to_have_attribute("style", re.compile(r"--left: \d+%"))
        expect(player.page.locator(".ring")).to_have_count(1)


@pytest.mark.parametrize("camera", ["From above", "Tilted 3D"])
def test_the_four_colours_pieces_differ_to_every_kind_of_eye(full_table, camera):
    phone, _ = full_table.sit(
        "r:9,yard,yard,yard g:22,yard,yard,yard y:35,yard,yard,yard b:48,yard,yard,yard y",
        camera=camera,
    )
    expect(phone.page.locator(".piece canvas[data-painted]")).to_have_count(16)
    pieces = boxes(phone, ".piece:not(.at-yard) canvas")

    def head(screen, box):
        x, y, side = box["x"], box["y"], box["width"]
        return screen.resize(
            (8, 8), box=(x + side / 4, y + side / 6, x + 0.75 * side, y + 0.67 * side)
        )

    for eye in "protanopia", "deuteranopia", "tritanopia", "achromatopsia", "none":
        phone.devtools.send("Emulation.setEmulatedVisionDeficiency", {"type": eye})
        screen = picture(phone)
        for first, second in itertools.combinations([head(screen, it) for it in pieces], 2):
            # Of 255, in the channel that differs most.
            assert max(ImageStat.Stat(ImageChops.difference(first, second)).mean) > 30, eye


@pytest.mark.parametrize("motion", ["no-preference", "reduce"])
def test_a_kick_is_shouted_and_both_faces_answer_with_or_without_motion(ama, motion):
    phone = ama("r:9,20,yard,yard y:7,yard,yard,yard r", 2, reduced_motion=motion)
    phone.hold_timers()
    phone.move("9<7x").click()
    expect(phone["bubble"]).to_have_count(2)
    expect(phone.page.locator(".seat .feels-calm")).to_have_count(0)
    phone.page.clock.run_for(400)
    shout = phone.page.locator(".shout")
    expect(shout).to_have_text("Back kick!")
    expect(shout).to_have_css("animation-name", "none" if motion == "reduce" else "shout")
    phone.page.clock.run_for(900)
    expect(phone.page.locator(".shout, .burst")).to_have_count(0)


def test_round_one_phone_roll_has_the_name_and_colour_of_whoever_is_next(phone):
    game = saved("r:3,20,yard,yard y:30,yard,yard,yard r", die=2)
    family = phone(storage=storage_with(game)).open("/play")
    family["continue"].click()
    family["pass"].click()
    expect(family["roll"]).to_have_text("Kofi, roll")
    expect(family["roll"]).to_have_css(
        "background-color", f"rgb{ImageColor.getrgb(PAINTS['y'].main)}"
    )


def test_a_tap_on_the_screen_hurries_the_computer(server, phone):
    ama, other = server.guest("Ama"), server.guest("Kofi")
    table = server.game([ama, other], "hard", "r:3,20,yard,yard y:30,yard,yard,yard y")
    table = table.with_seat(table.seat("y")._replace(guest="", computer="regular"))
    server.put(table.with_clock(auto_action_at=server.now() + 3600, turn_ends=None))
    player = phone(ama, light=True).open(f"/t/{table.code}")
    expect(player["roll"]).to_have_text("Tap to hurry")
    player.page.touchscreen.tap(*middle_of(player["roll"]))
    until(player, lambda: server.table(table.code).clock.hurried)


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
    expect(ama["result"]).to_contain_text("You win!Out of turns")
