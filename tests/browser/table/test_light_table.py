"""The online table before Pyodide has come, or without it."""

import re

import pytest
from playwright.sync_api import expect

from ghana_ludo.engine import Rules
from ghana_ludo.page_scripts.app.pyodide_files import PYTHON_STAGE
from ghana_ludo.page_scripts.table.online import SCREEN_MISSING
from ghana_ludo.table import pace
from tests.harness.browser.in_page import from_store, value_of
from tests.harness.browser.phone import until
from tests.harness.browser.playing import play_to_the_end, roll, set_table, sit, will_roll
from tests.harness.browser.touch import Hand, animations_begun

MEETING = "r:3,20,yard,yard y:7,yard,yard,yard r"


def test_a_whole_game_is_played_with_pyodides_files_blocked(server, phone):
    guests = [server.guest("Ama"), server.guest("Kofi")]
    table = server.put(server.game(guests, Rules(side_kick=True, pieces_to_win=1)))
    ama, kofi = (phone(guest, settings={"auto": False}) for guest in guests)
    for player in (ama, kofi):
        player.context.route("**/py/**", lambda route: route.abort())
        player.open(f"/t/{table.code}").shows(status="playing")
        expect(player["full-table"]).to_contain_text("again (3")

    play_to_the_end(server, {"r": ama, "y": kofi}, seed=2)

    for player in (ama, kofi):
        expect(player.shows(renderer="light")["result"]).to_contain_text(re.compile("wins?!"))


@pytest.mark.slow
def test_the_canvas_takes_over_in_mid_game_outside_the_players_turn(server, phone):
    guests = [server.guest("Ama"), server.guest("Kofi")]
    table = server.put(server.game(guests, "hard", MEETING))
    ama, held = phone(guests[0]), []
    ama.context.route("**/*.wasm", lambda route: held.append(route), times=1)
    with ama.page.expect_request("**/*.wasm"):
        ama.open(f"/t/{table.code}")
    expect(ama.page.get_by_text("Full table:")).to_contain_text("%")
    roll(ama, server, 4)
    held[0].continue_()
    until(ama, lambda: value_of(ama, from_store, PYTHON_STAGE) == "downloaded")
    ama.shows(renderer="light").move("3>7x").click()

    ama.shows(renderer="canvas", position="r:7,20,yard,yard y:yard,yard,yard,yard y")
    roll(phone(guests[1], light=True).open(f"/t/{table.code}"), server, 1)
    roll(ama, server, 2)
    expect(ama["move"]).to_have_count(2)
    assert ama.moves() == ["20>22", "7>9"]


def test_whoever_starts_throws_their_first_die_at_the_full_table_if_it_has_come(server, phone):
    guests = [server.guest("Ama"), server.guest("Kofi")]
    ama = phone(guests[0]).open(f"/t/{server.put(server.game(guests, 'hard', MEETING)).code}")
    until(ama, lambda: value_of(ama, from_store, PYTHON_STAGE) in ("starting", "ready"))
    expect(ama["roll"]).to_be_enabled()
    ama.shows(renderer="canvas", version=0)


def test_a_board_that_did_not_come_is_offered_again(server, phone):
    guests = [server.guest("Ama"), server.guest("Kofi")]
    ama = phone(guests[0], light=True)
    ama.context.route("**/assets/board-*.js", lambda route: route.abort())
    loads = []
    ama.page.on("domcontentloaded", lambda page: loads.append(page.url))
    ama.open(f"/t/{server.put(server.game(guests, 'hard', MEETING)).code}")
    # The page tries once more by itself.
    until(ama, lambda: len(loads) == 2)
    expect(ama.page.get_by_role("heading", name="The board didn’t load")).to_be_visible()
    ama.context.unroute_all()
    ama.button("Try again").click()
    roll(ama, server, 4)


def test_a_board_that_was_cut_off_in_the_waiting_room_comes_at_the_start(phone):
    host, friend = phone(light=True), phone(light=True)
    friend.context.route("**/assets/board-*.js", lambda route: route.abort())
    sit(friend, set_table(host))
    until(friend, lambda: value_of(friend, from_store, SCREEN_MISSING))
    friend.context.unroute_all()
    host["start"].click()
    friend.shows(status="playing")


def test_always_light_downloads_nothing_large_and_offers_the_full_table(server, phone):
    guests = [server.guest("Ama"), server.guest("Kofi")]
    table = server.put(server.game(guests, "hard", MEETING))
    ama, asked = phone(guests[0], light=True), []
    ama.context.on("request", lambda request: asked.append(request.url))
    roll(ama.open(f"/t/{table.code}"), server, 4)
    ama.act(ama["pass"].click)
    assert [url for url in asked if "/py/" in url] == []
    phone(guests[1], light=True).open(f"/t/{table.code}")
    ama["full-table"].click()
    ama.shows(renderer="canvas")


def test_a_tap_on_a_spot_moves_or_asks_whether_to_kick(seated):
    ama, kofi = seated(MEETING, die=4)
    hand = Hand(ama).ready()
    assert (ama["spot"].count(), len(ama.moves())) == (2, 3)
    hand.tap(hand.square(7))
    expect(ama["question"]).to_have_text("Kick or spare?")
    expect(ama["move"]).to_have_count(2)
    ama.button("All moves").click()
    expect(ama["move"]).to_have_count(3)
    hand.ready().tap(hand.square(24))
    kofi.shows(position="r:3,24,yard,yard y:7,yard,yard,yard y")


@pytest.mark.slow
def test_a_reload_a_second_tab_and_a_killed_server_bring_back_the_question(server, seated):
    ama, kofi = seated("r:3,yard,yard,yard y:7,yard,yard,yard r")
    roll(ama, server, 4)
    ama.page.reload()
    second_tab = ama.context.new_page()
    second_tab.goto(ama.page.url)
    server.kill()
    expect(kofi["banner"]).to_contain_text("Reconnecting")
    server.start()
    for page in (ama.page, second_tab):
        expect(page.get_by_test_id("banner")).to_have_text([])
        expect(page.get_by_test_id("question")).to_have_text("Kick or spare?")
        expect(page.get_by_test_id("die")).to_have_class("die face-4")
    ama.move("3>7").click()
    kofi.shows(position="r:7,yard,yard,yard y:7,yard,yard,yard y")
    expect(second_tab.get_by_test_id("story")).to_have_text("Ama spared Kofi.")


def test_mashing_roll_and_space_rolls_once(server, seated):
    ama, _ = seated(MEETING)
    will_roll(ama, server, 6)
    ama["roll"].click(click_count=3)
    for _ in range(3):
        ama.page.keyboard.press("Space")
    ama.act(ama.move("3>9").click)
    assert server.table(ama.page.url[-12:]).dice.throws == 1
    expect(ama["notice"]).to_have_count(0)


def test_a_lone_move_plays_itself(server, seated):
    ama, kofi = seated("r:3,yard,yard,yard y:30,yard,yard,yard r", settings={"auto": True})
    roll(ama, server, 2)
    expect(kofi["story"]).to_have_text("Ama moved 2.")


def test_the_die_turns_and_a_piece_and_its_victim_glide(server, seated):
    ama, kofi = seated(MEETING)
    begun = animations_begun(kofi)
    roll(ama, server, 4)
    expect(kofi["story"]).to_have_text("Ama rolled 4.")
    ama.move("3>7x").click()
    until(kofi, lambda: len(begun) == 4)
    die, piece, victim, spin = (it["source"] for it in begun)
    assert die["duration"] > 0
    assert piece["duration"] == victim["delay"] == spin["delay"] == pytest.approx(4000 * pace.STEP)
