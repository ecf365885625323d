import pytest

from ghana_ludo.table.commands import (
    AddComputer,
    Arrive,
    Autoplay,
    GoOn,
    Leave,
    Outage,
    Pause,
    Resume,
    Say,
    Start,
)
from ghana_ludo.table.deadlines import next_deadline
from ghana_ludo.table.refusal import Refusal
from ghana_ludo.table.table import REFEREE
from tests.harness.sitting import Sitting

OUT = "r:3,10,yard,yard y:30,yard,yard,yard r"
WEEK = 7 * 24 * 3600


def test_a_turn_has_90_seconds_earned_rolls_included():
    table = Sitting.friends(position=OUT)
    table.wait(30)
    table.roll("ama", 6)
    table.play("ama", "3>9")
    assert table.view("kofi").seconds == 60
    table.roll("ama", 2)
    table.play("ama", "9>11")
    assert table.view("kofi").seconds == 90


def test_among_friends_zero_only_suspends_and_the_late_players_action_restarts():
    table = Sitting.friends(position=OUT)
    table.wait(3600)
    assert (table.table.status, table.position) == ("paused", OUT)
    assert table.sitting("kofi")["late"] == "Ama"
    assert not table.sitting("ama")["seats"][0]["autoplay"]
    with pytest.raises(Refusal, match="when Ama plays"):
        table.do("kofi", Resume())
    table.roll("ama", 2)
    assert (table.table.status, table.view("kofi").seconds) == ("playing", 90)


def test_a_pause_keeps_the_die_and_the_time_left_and_all_see_who_used_it():
    table = Sitting.friends(position=OUT)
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


def test_after_five_minutes_all_the_others_can_agree_to_go_on():
    table = Sitting.friends(3)
    table.wait(90 + 299)
    with pytest.raises(Refusal, match="five minutes"):
        table.do("kofi", GoOn())
    table.wait(1)
    with pytest.raises(Refusal, match="who are waiting"):
        table.do("ama", GoOn())
    for _ in range(2):
        table.do("kofi", GoOn())
    assert (table.table.status, table.sitting("efua")["votes"]) == ("paused", "1 of 2 agree")
    table.do("efua", GoOn())
    assert (table.table.status, table.table.game.left, table.turn) == ("playing", ("r",), "g")


def test_a_late_player_who_comes_back_voids_the_votes():
    table = Sitting.friends(3)
    table.wait(400)
    table.do("kofi", GoOn())
    table.roll("ama", 6)
    with pytest.raises(Refusal, match="Nobody is late"):
        table.do("efua", GoOn())


def test_nobody_can_pause_a_quick_match():
    table = Sitting.quick()
    assert not table.sitting("ama")["can_pause"]
    with pytest.raises(Refusal, match="among friends"):
        table.do("ama", Pause())


def miss_a_turn(table):
    table.wait(90)
    table.roll("kofi", 1)


def test_in_a_quick_match_three_missed_turns_forfeit_the_seat_after_a_warning():
    table = Sitting.quick()
    miss_a_turn(table)
    miss_a_turn(table)
    assert table.sitting("ama")["warning"].startswith("Last warning")
    assert table.sitting("kofi")["warning"] == ""
    table.wait(90)
    assert (table.table.status, table.table.game.winner) == ("finished", "y")


def test_a_turn_played_in_time_wipes_the_missed_ones():
    table = Sitting.quick()
    miss_a_turn(table)
    miss_a_turn(table)
    table.roll("ama", 1)
    table.roll("kofi", 1)
    miss_a_turn(table)
    assert table.sitting("ama")["warning"].startswith("You missed a turn")


@pytest.mark.parametrize("make", [Sitting.waiting, Sitting.friends])
def test_a_table_untouched_for_a_week_is_cancelled_with_no_winner(make):
    table = make()
    table.wait(WEEK - 1)
    assert not table.table.ended
    table.wait(1)
    assert (table.table.status, table.sitting("ama")["places"]) == ("cancelled", [])
    assert "for a week" in table.view("ama").story


def test_a_touch_starts_the_week_again():
    table = Sitting.friends()
    table.wait(WEEK - 1)
    table.do("kofi", Say("chale"))
    table.wait(WEEK - 1)
    assert not table.table.ended


def test_time_during_which_the_server_was_down_costs_nobody_a_turn():
    table = Sitting.quick()
    table.wait(30)
    down, table.now = table.now, table.now + 3600
    table.do(REFEREE, Outage(down, table.now))
    table.wait(0)
    assert (table.turn, table.view("ama").seconds) == ("r", 60)


def test_autoplay_is_public_plays_the_seat_and_gives_it_back():
    table = Sitting.friends(position=OUT)
    table.do("ama", Autoplay(True))
    assert table.sitting("kofi")["seats"][0]["autoplay"]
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


@pytest.mark.parametrize("make", [Sitting.friends, Sitting.quick])
def test_the_computer_never_steps_in_for_a_lost_connection(make):
    table = make(position=OUT)
    table.present.remove("ama")
    table.wait(170)
    assert table.table.dice.throws == 0


def test_a_table_where_no_person_is_connected_rests_until_one_arrives():
    table = Sitting.waiting()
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
    table = Sitting.quick()
    table.present.clear()
    table.wait(3600)
    table.present = {"kofi"}
    table.do("kofi", Arrive())
    assert (table.table.status, table.turn, table.view("ama").seconds) == ("playing", "r", 15)


def test_a_game_that_every_person_has_left_is_cancelled():
    table = Sitting.waiting()
    for colour in "gy":
        table.do("ama", AddComputer(colour, "regular"))
    table.do("ama", Start())
    table.do("ama", Leave())
    assert (table.table.status, table.table.cause) == ("cancelled", "deserted")
