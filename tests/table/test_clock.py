import pytest

from ghana_ludo.protocol.commands import (
    AddComputer,
    Arrive,
    Autoplay,
    Leave,
    Outage,
    Pause,
    Resume,
    Say,
    Start,
)
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.table.model import REFEREE
from ghana_ludo.table.referee.deadlines import next_deadline
from tests.harness.table_driver import TableDriver

OUT = "r:3,10,yard,yard y:30,yard,yard,yard r"
WEEK = 7 * 24 * 3600


def test_a_turn_has_90_seconds_earned_rolls_included():
    table = TableDriver.friends(position=OUT)
    table.wait(30)
    table.roll("ama", 6)
    table.play("ama", "3>9")
    assert table.view("kofi").seconds == 60
    table.roll("ama", 2)
    table.play("ama", "9>11")
    assert table.view("kofi").seconds == 90


def test_among_friends_zero_only_suspends_and_the_late_players_action_restarts():
    table = TableDriver.friends(position=OUT)
    table.wait(3600)
    assert (table.table.status, table.position) == ("paused", OUT)
    assert table.seating("kofi")["late"]["name"] == "Ama"
    assert not table.seating("ama")["seats"][0]["autoplay"]
    table.roll("ama", 2)
    assert (table.table.status, table.view("kofi").seconds) == ("playing", 90)


def test_a_pause_keeps_the_die_and_the_time_left_and_all_see_who_used_it():
    table = TableDriver.friends(position=OUT)
    table.roll("ama", 2)
    table.wait(20)
    table.do("kofi", Pause())
    table.wait(3600)
    assert (table.view("ama").prompt, table.view("ama").seconds) == ("Paused by Kofi", 70)
    with pytest.raises(Refusal, match="paused"):
        table.play("ama", "3>5")
    table.do("ama", Resume())
    view = table.view("ama")
    assert (view.story, view.face, view.seconds) == ("Ama resumed the game.", 2, 70)
    assert len(view.choices) == 2


def test_any_friend_can_resume_a_game_that_timed_out_with_a_fresh_clock():
    table = TableDriver.friends(position=OUT)
    table.wait(3600)
    table.do("kofi", Resume())
    assert (table.table.status, table.turn, table.view("ama").seconds) == ("playing", "r", 90)


def test_switching_autoplay_on_and_off_does_not_put_off_the_end_of_a_turn():
    table = TableDriver.quick()
    for _ in range(200):
        table.do("ama", Autoplay(False))
        table.do("ama", Autoplay(True))
        table.wait(0.5)
    assert table.table.dice.throws or table.turn == "y"


def test_nobody_can_pause_a_quick_match():
    table = TableDriver.quick()
    assert not table.seating("ama")["can_pause"]
    with pytest.raises(Refusal, match="among friends"):
        table.do("ama", Pause())


def miss_a_turn(table):
    table.wait(90)
    table.roll("kofi", 1)


def test_in_a_quick_match_three_missed_turns_forfeit_the_seat_after_a_warning():
    table = TableDriver.quick()
    miss_a_turn(table)
    miss_a_turn(table)
    assert table.seating("ama")["warning"].startswith("Last warning")
    assert table.seating("kofi")["warning"] == ""
    table.wait(90)
    assert (table.table.status, table.table.game.winner) == ("finished", "y")
    assert table.seating("kofi")["places"][1]["note"] == "Ran out of time"


def test_a_turn_played_in_time_wipes_the_missed_ones():
    table = TableDriver.quick()
    miss_a_turn(table)
    miss_a_turn(table)
    table.roll("ama", 1)
    table.roll("kofi", 1)
    miss_a_turn(table)
    assert table.seating("ama")["warning"].startswith("You missed a turn")


@pytest.mark.parametrize("make", [TableDriver.waiting, TableDriver.friends])
def test_a_table_untouched_for_a_week_is_cancelled_with_no_winner(make):
    table = make()
    table.wait(WEEK - 1)
    assert not table.table.ended
    table.wait(1)
    assert (table.table.status, table.seating("ama")["places"]) == ("cancelled", [])
    assert "for a week" in table.view("ama").story


def test_a_touch_starts_the_week_again():
    table = TableDriver.friends()
    table.wait(WEEK - 1)
    table.do("kofi", Say("chale"))
    table.wait(WEEK - 1)
    assert not table.table.ended


def test_time_during_which_the_server_was_down_costs_nobody_a_turn():
    table = TableDriver.quick()
    table.wait(30)
    down, table.now = table.now, table.now + 3600
    table.do(REFEREE, Outage(down, table.now))
    table.wait(0)
    assert (table.turn, table.view("ama").seconds) == ("r", 60)


def test_autoplay_is_public_plays_the_seat_and_gives_it_back():
    table = TableDriver.friends(position=OUT)
    table.do("ama", Autoplay(True))
    assert table.seating("kofi")["seats"][0]["autoplay"]
    with pytest.raises(Refusal, match="Take your seat back"):
        table.roll("ama", 2)
    table.wait(30)
    assert table.turn == "y"
    assert table.position[:-1] != OUT[:-1]
    table.roll("kofi", 1)
    table.pass_turn("kofi")
    table.do("ama", Autoplay(False))
    table.wait(30)
    assert (table.turn, table.view("ama").task) == ("r", "roll")


@pytest.mark.parametrize("make", [TableDriver.friends, TableDriver.quick])
def test_the_computer_never_steps_in_for_a_lost_connection(make):
    table = make(position=OUT)
    table.present.remove("ama")
    table.wait(170)
    assert table.table.dice.throws == 0


def test_a_table_where_no_person_is_connected_rests_until_one_arrives():
    table = TableDriver.waiting()
    table.do("ama", AddComputer("y", "regular"))
    table.do("ama", Start())
    table.do("ama", Autoplay(True))
    table.present = {"a watcher"}
    table.wait(3600)
    assert table.table.dice.throws == 0
    assert next_deadline(table.table) > table.now + WEEK / 2
    table.present = {"ama"}
    table.do("ama", Arrive())
    table.wait(30)
    assert table.table.dice.throws > 3


def test_a_quick_match_that_both_players_dropped_out_of_forfeits_neither():
    table = TableDriver.quick()
    table.present.clear()
    table.wait(3600)
    table.present = {"kofi"}
    table.do("kofi", Arrive())
    assert (table.table.status, table.turn, table.view("ama").seconds) == ("playing", "r", 15)


def test_a_game_that_every_person_has_left_is_cancelled():
    table = TableDriver.waiting()
    for colour in "gy":
        table.do("ama", AddComputer(colour, "regular"))
    table.do("ama", Start())
    table.do("ama", Leave())
    assert (table.table.status, table.table.ending.cause) == ("cancelled", "deserted")
