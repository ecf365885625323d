import re
from dataclasses import replace

import pytest
from playwright.sync_api import expect

from ghana_ludo.engine import LEVELS
from ghana_ludo.page_scripts.dom import window
from ghana_ludo.state.shared.quick_match import TICKET_SECONDS
from ghana_ludo.table.policy import QUICK
from tests.harness.browser.in_page import value_of
from tests.harness.browser.phone import until
from tests.harness.browser.playing import code_on, roll
from tests.harness.saves import save_on


def queue(phone, level):
    phone.open("/")[f"quick-{level}"].click()
    return phone


def cancel(phone):
    phone["cancel"].click()
    expect(phone["new-friends"]).to_be_visible()


@pytest.mark.parametrize(
    ("level", "other"), [("easy", "hard"), ("medium", "easy"), ("hard", "medium")]
)
@pytest.mark.slow
def test_two_of_a_level_are_seated_and_a_player_of_another_waits_on(server, phone, level, other):
    bystander = queue(phone(light=True), other)
    expect(bystander["waiting"]).to_contain_text("Only you")
    first, second = (queue(phone(light=True), level) for _ in range(2))
    for player in (first, second):
        player.shows(status="playing")
    assert code_on(first) == code_on(second)
    assert server.table(code_on(first)).rules == replace(LEVELS[level], turn_limit=300)
    expect(bystander["waiting"]).to_contain_text("Only you")
    cancel(bystander)


def test_the_screen_shows_the_true_number_waiting(phone):
    onlooker = phone(light=True).open("/quick")
    first, second = (phone(light=True).open("/quick?level=hard&size=4") for _ in range(2))
    expect(first["waiting"]).to_contain_text("2 people")
    second_tab = second.context.new_page()
    second_tab.goto("/quick?level=hard&size=4")
    expect(second_tab.get_by_test_id("waiting")).to_contain_text("2 people")
    expect(onlooker["quick-hard"]).to_contain_text("2 waiting")
    cancel(first)
    expect(onlooker["quick-hard"]).to_contain_text("1 waiting")
    cancel(second)


@pytest.mark.slow
def test_one_tap_joins_whoever_waits_and_calls_them_from_a_game_that_is_saved(server, phone):
    first = queue(phone(), "hard")
    first.page.get_by_role("radio", name="Short").click()
    expect(first.page).to_have_url(re.compile("length=short"))
    first["offers"].get_by_role("link", name="Play the computer").click()
    expect(first.shows(status="playing")["badge"]).to_have_text("Computer")
    expect(first["still-queueing"]).to_be_visible()

    second = phone(light=True).open("/")
    expect(second["waiting-queue"]).to_have_text("1 waiting")
    second["quick-hard"].click()
    expect(first["offer"]).to_be_visible()
    second["offer"].dblclick()
    second.shows(status="playing")
    expect(first["notice"]).to_contain_text("Your match is ready")
    expect(first.page).to_have_url(second.page.url)
    (key,) = [key for key in first.stored() if key.startswith("ludo.game.")]
    for table in server.table(code_on(first)), save_on(first, key).table:
        assert (table.rules.level, table.rules.length) == ("hard", "short")

    second.open("/")["quick-easy"].click()
    expect(second.page).to_have_url(first.page.url)


def test_a_place_that_lapses_beside_a_game_against_the_computer_comes_back(server, phone):
    player = phone(light=True)
    player.page.clock.install(time=0)
    expect(player.open("/play?level=easy")["still-queueing"]).to_be_visible()
    player.page.clock.pause_at(value_of(player, lambda: window.Date.now()) / 1000 + 1)
    # Repeated, since a last heartbeat may still be on its way.
    until(player, lambda: server.advance(TICKET_SECONDS) or player["still-queueing"].is_hidden())
    player.page.clock.run_for(5000)
    expect(player["still-queueing"]).to_be_visible()


def test_inviting_a_friend_from_a_queue_keeps_its_level_length_and_size(server, phone):
    player = phone(light=True).open("/quick?level=hard&size=2&length=short")
    player.page.get_by_role("link", name="Invite a friend").click()
    expect(player["invite-link"]).to_be_visible()
    table = server.table(code_on(player))
    assert (table.rules.level, table.rules.length, table.size) == ("hard", "short", 2)


def test_a_phone_whose_screen_locks_is_matched_with_nobody_until_it_wakes(server, phone):
    locked = queue(phone(light=True), "medium")
    expect(locked["waiting"]).to_be_attached()
    locked.devtools.send("Debugger.enable")
    locked.devtools.send("Debugger.pause")
    server.advance(60)
    other = queue(phone(light=True), "medium")
    expect(other["waiting"]).to_contain_text("Only you")
    locked.devtools.send("Debugger.disable")
    for player in (locked, other):
        player.shows(status="playing")


def test_a_win_is_claimed_from_a_stranger_who_has_gone_and_another_is_offered(server, seated):
    ama, kofi = seated("r:3,yard,yard,yard y:yard,yard,yard,yard r", policy=QUICK)
    ama.page.close()
    expect(kofi["badge"]).to_have_text("Offline")
    kofi.page.reload()
    server.advance(46)
    kofi.button("Claim the win").click()
    expect(kofi["result"]).to_contain_text("AmaWas offline too long")
    expect(kofi["rematch"]).to_have_count(0)
    kofi["again"].click()
    expect(kofi.page.get_by_role("heading", name="Hard back, side and home kicks")).to_be_visible()
    cancel(kofi)


def test_a_dropped_link_is_said_and_nobody_is_matched_with_the_ghost(server, phone):
    ghost = queue(phone(light=True), "easy")
    expect(ghost["waiting"]).to_be_attached()
    ghost.context.set_offline(True)
    expect(ghost.page.get_by_text("you are out of the queue")).to_be_visible()
    server.advance(60)
    other = queue(phone(light=True), "easy")
    expect(other["waiting"]).to_contain_text("Only you")
    ghost.context.set_offline(False)
    for player in (ghost, other):
        player.shows(status="playing")


def test_nobody_can_pause_and_a_missed_turn_brings_a_warning(server, seated):
    ama, kofi = seated("r:3,yard,yard,yard y:yard,yard,yard,yard r", policy=QUICK)
    server.advance(91)
    expect(kofi["story"]).to_have_text("Ama ran out of time.")
    roll(kofi, server, 1)
    expect(ama.page.get_by_text("You missed a turn")).to_be_visible()
    ama["menu"].click()
    expect(ama.button("Rules")).to_be_visible()
    expect(ama.button("Pause")).to_have_count(0)


def test_a_stranger_goes_by_their_avatar_and_is_told_so_once(server, phone):
    guests = [server.guest("Rude words", "yaw"), server.guest("Ama")]
    rude = phone(guests[0], light=True)
    expect(rude.open("/quick")["appearance"]).to_contain_text("Strangers see you as Yaw")
    rude.button("Ebo").click()
    expect(rude["appearance"]).to_contain_text("as Ebo")
    rude["quick-easy"].click()
    expect(rude.corner("r")).to_contain_text("Ebo")
    ama = queue(phone(guests[1], light=True), "easy").shows(status="playing")
    expect(rude["notice"]).to_contain_text("Strangers see you as Ebo")
    expect(ama["seat"].first).to_contain_text("Ebo")
    assert "Rude" not in ama.page.content()
    rude.page.reload()
    expect(rude.shows(status="playing")["talk"]).to_be_visible()
    assert rude["notice"].count() == 0
    expect(rude.open("/games")["name"]).to_have_value("Rude words")


def test_a_stranger_is_avoided_from_the_table_or_the_result_and_that_is_undone(seated):
    ama, kofi = seated("r:r5,home,home,home y:30,yard,yard,yard r", die=1, policy=QUICK)
    ama["menu"].click()
    ama.button("Players").click()
    avoid = ama.page.get_by_role("switch", name="Don’t match me with Kofi again")
    avoid.click()
    expect(avoid).to_be_checked()
    ama.button("Done").click()
    ama["move"].click()
    kofi["rematch"].click()
    expect(kofi["result"]).to_contain_text("Waiting for")
    expect(ama["result"]).to_contain_text("You won’t meet Kofi again.")
    expect(ama["rematch"]).to_have_count(0)
    ama.button("Undo").dblclick()
    expect(ama["result"]).to_contain_text("Kofi asked for a rematch.")
    ama.button("Don’t match me again").dblclick()
    expect(ama["result"]).not_to_contain_text("ematch")
    expect(kofi["result"]).to_contain_text("Nobody else is here")

    games = ama.another_tab().open("/games")
    for player in ama, kofi:
        expect(player.open("/quick?level=easy")["waiting"]).to_contain_text("Only you")
    games["stop-avoiding"].click()
    expect(games["stop-avoiding"]).to_have_count(0)
    ama.shows(status="playing")
