import pytest
from playwright.sync_api import expect

from ghana_ludo.engine import LEVELS
from ghana_ludo.table.policy import QUICK
from tests.harness.playing import code_on, roll


def queue(phone, level):
    phone.open("/")[f"quick-{level}"].click()
    return phone


def cancel(phone):
    phone["cancel"].click()
    expect(phone["queue-easy-2"]).to_be_visible()


@pytest.mark.parametrize(
    ("level", "other"), [("easy", "hard"), ("medium", "easy"), ("hard", "medium")]
)
def test_two_of_a_level_are_seated_and_a_player_of_another_waits_on(server, phone, level, other):
    bystander = queue(phone(light=True), other)
    expect(bystander["waiting"]).to_contain_text("Only you")
    first, second = (queue(phone(light=True), level) for _ in range(2))
    for player in (first, second):
        player.shows(status="playing")
    assert code_on(first) == code_on(second)
    assert server.table(code_on(first)).rules == LEVELS[level]
    expect(bystander["waiting"]).to_contain_text("Only you")
    cancel(bystander)


def test_the_screen_shows_the_true_number_waiting(phone):
    onlooker = phone(light=True).open("/quick")
    first, second = (phone(light=True).open("/quick?level=hard&size=4") for _ in range(2))
    expect(first["waiting"]).to_contain_text("2 people")
    second_tab = second.context.new_page()
    second_tab.goto("/quick?level=hard&size=4")
    expect(second_tab.get_by_test_id("waiting")).to_contain_text("2 people")
    expect(onlooker["queue-hard-4"]).to_contain_text("2 waiting")
    cancel(first)
    expect(onlooker["queue-hard-4"]).to_contain_text("1 waiting")
    cancel(second)


def test_after_30_seconds_other_ways_are_offered_and_none_is_forced(phone):
    player = phone(light=True)
    player.page.clock.install()
    expect(player.open("/quick?level=hard&size=4")["waiting"]).to_be_visible()
    assert player["offers"].count() == 0
    while not player["offers"].count():
        player.page.clock.fast_forward(4000)
    expect(player["offers"].get_by_role("link")).to_have_text(
        ["Try a table for two", "Invite a friend", "Play the computer"]
    )
    expect(player["waiting"]).to_be_visible()
    player.page.get_by_role("link", name="Play the computer").click()
    expect(player.page.get_by_role("radio", name="Hard")).to_be_checked()


def test_a_dropped_link_is_said_and_nobody_is_matched_with_the_ghost(server, phone):
    ghost = queue(phone(light=True), "easy")
    expect(ghost["waiting"]).to_be_visible()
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
