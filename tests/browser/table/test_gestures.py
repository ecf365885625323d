"""Each gesture at the full table, made with real touch events."""

import math
import re

import pytest
from playwright.sync_api import expect

from ghana_ludo.protocol.commands import DANGER, GENTLE
from tests.harness.browser.phone import until
from tests.harness.browser.playing import code_on, will_roll
from tests.harness.browser.touch import middle_of, shifted

OUT = "r:3,20,yard,yard y:30,yard,yard,yard r"
MEETING = "r:3,20,yard,yard y:7,yard,yard,yard r"


@pytest.fixture
def table(full_table):
    return full_table.sit


def last_throw(server, phone):
    phone.shows(version=1)
    return server.table(code_on(phone)).recent.game_event


def test_a_tap_on_the_die_throws_gently_and_it_settles_on_the_referees_face(server, table):
    phone, hand = table(OUT)
    will_roll(phone, server, 5)
    hand.tap(hand.die())
    hand.sees(face="5", moving="no", highlights="3>8 20>25")
    assert last_throw(server, phone).power <= DANGER
    expect(phone["story"]).to_have_text("Ama rolled 5.")


def test_the_roll_button_throws_gently(server, table):
    phone, _ = table(OUT)
    phone["roll"].click()
    assert last_throw(server, phone).power == GENTLE


@pytest.mark.parametrize("camera", ["From above", "Tilted 3D"])
def test_a_slide_from_the_die_aims_and_its_length_is_the_power(server, table, camera):
    phone, hand = table(OUT, camera=camera)
    before, (x, y) = hand.camera, map(float, hand.fact("die").split())
    start, (right, down) = hand.die(), shifted(hand.at(x + 1, y), *(-it for it in hand.at(x, y)))
    far, near = (length / math.hypot(right, down) for length in (190, 108))
    hand.slide((start, shifted(start, right * far, down * far)), lift=False)
    hand.sees(aim="danger")
    hand.move(shifted(start, right * near, down * near))
    hand.sees(aim="safe").up()
    throw = last_throw(server, phone)
    assert (throw.direction + 3) % 360 <= 6
    assert (throw.power, hand.camera) == (50, before)


def test_a_slide_that_comes_back_throws_nothing(table):
    phone, hand = table(OUT)
    start = hand.die()
    hand.slide((start, shifted(start, 60, -60)), lift=False)
    hand.sees(aim="safe").move(start)
    hand.sees(aim="").up()
    expect(phone["roll"]).to_be_enabled()


@pytest.mark.parametrize("held", ["die", "button"])
@pytest.mark.slow
def test_holding_winds_up_into_danger_and_the_die_can_leave_the_board(server, table, held):
    phone, hand = table(OUT)
    will_roll(phone, server, None, power=100)
    hand.down(hand.die() if held == "die" else middle_of(phone["roll"]))
    hand.sees(aim="danger", moving="no").up()
    assert last_throw(server, phone).power == 100
    expect(phone["story"]).to_contain_text("off the board")
    expect(phone["prompt"]).to_have_text("Kofi’s turn")


def test_a_tap_near_a_spot_snaps_to_it_and_the_piece_walks_there(table):
    phone, hand = table(OUT, die=4)
    hand.tap(shifted(hand.square(24), 18, 14))
    phone.shows(position="r:3,24,yard,yard y:30,yard,yard,yard y")
    expect(phone["story"]).to_have_text("Ama moved 4.")


def test_a_piece_is_dragged_to_its_spot_and_a_drop_elsewhere_puts_it_back(table):
    phone, hand = table(OUT, die=4)
    camera = hand.camera
    hand.slide((hand.square(3), hand.square(42)), lift=False)
    hand.sees(held="3")
    expect(phone.page.locator("[data-lit]")).to_have_count(0)
    hand.up()
    hand.sees(held="", moving="no", highlights="3>7 20>24").ready()
    hand.slide((hand.square(3), hand.square(7)))
    phone.shows(version=1, position="r:7,20,yard,yard y:30,yard,yard,yard y")
    assert hand.camera == camera


def test_touching_a_landing_previews_it_and_lifting_asks_whether_to_kick(table):
    phone, hand = table(MEETING, die=4)
    hand.down(hand.square(7))
    expect(phone.page.locator('.route[data-moves="3>7"]')).not_to_have_css("opacity", "0")
    expect(phone.move("3>7x")).to_have_attribute("data-lit", "")
    hand.up()
    expect(phone["question"]).to_have_text("Kick or spare?")
    phone.move("3>7x").click()
    expect(phone["story"]).to_have_text("Ama kicked Kofi.")
    expect(phone["bubble"]).to_have_count(2)


def test_tapping_a_piece_that_cannot_move_says_why(table):
    phone, hand = table("r:3,20,yard,yard y:5,5,yard,yard r", die=4)
    hand.tap(hand.square(3))
    expect(phone["notice"]).to_have_text("A block is in that piece’s way.")
    phone.shows(version=0)


def test_dragging_pans_a_pinch_and_the_wheel_zoom_and_one_control_recentres(table):
    phone, hand = table(OUT, die=4)
    home, start = hand.camera, hand.at(12, 12)
    hand.slide((start, shifted(start, -40, 30)))
    expect(phone["recentre"]).to_be_visible()
    assert_board_is_where_python_has_it(phone, hand)
    assert hand.camera.pan_x < 0 < hand.camera.pan_y
    phone["recentre"].click()
    expect(phone["recentre"]).to_have_count(0)
    assert hand.sees(moving="no", camera=re.compile("1.000 0.000 0.000$")).camera == home

    middle = hand.square(7)
    hand.slide(*((shifted(middle, 0, way * 30), shifted(middle, 0, way * 60)) for way in (1, -1)))
    hand.sees(camera=re.compile(" 2.000 "))
    phone.page.mouse.move(*middle)
    phone.page.mouse.wheel(0, -100)
    hand.sees(camera=re.compile(r" 2\.[1-9]\d\d ")).settled().tap(hand.square(7))
    phone.shows(version=1, position="r:7,20,yard,yard y:30,yard,yard,yard y")


def test_dragging_orbits_the_tilted_board_and_taps_stay_right_after_a_rotation(table):
    phone, hand = table(OUT, die=4, camera="Tilted 3D")
    home, start = hand.camera, hand.at(12, 12)
    hand.slide((start, shifted(start, -120, 25)))
    hand.sees(camera=re.compile(rf"^{home.turn + 48:.3f} {home.tilt - 5:.3f} "))
    board = phone.page.locator("#board")
    placed = board.get_attribute("style")
    phone.page.set_viewport_size({"width": 844, "height": 390})
    expect(board).not_to_have_attribute("style", placed)
    assert_board_is_where_python_has_it(phone, hand)
    hand.tap(hand.square(24))
    phone.shows(version=1, position="r:3,24,yard,yard y:30,yard,yard,yard y")


def assert_board_is_where_python_has_it(phone, hand):
    """Python aims drags and throws by its own arithmetic, which must agree with the browser's."""

    def agrees(square):
        spot = middle_of(phone.page.locator(f".spot.at-{square}"))
        return math.dist(spot, hand.square(square)) < 3

    # The board eases into place after the fingers have lifted.
    until(phone, lambda: agrees(7) and agrees(24))
