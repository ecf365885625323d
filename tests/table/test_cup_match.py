"""A cup's table always gives a result."""

import pytest

from ghana_ludo.engine import LEVELS
from ghana_ludo.protocol import commands
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.table.create import cup_table
from ghana_ludo.table.model import REFEREE
from ghana_ludo.table.policy import CUP_ARRIVAL_SECONDS, MISSES_TO_FORFEIT, TURN_SECONDS
from ghana_ludo.table.referee.cup_match import winner
from tests.harness.table_driver import CODE, NOON, SEATS, SECRET, TableDriver, person


def match(players, *come):
    people = [person(guest) for guest in list(SEATS)[:players]]
    driver = TableDriver(cup_table(CODE, SECRET, LEVELS["hard"].with_length("short"), people, NOON))
    for guest in come:
        driver.do(guest, commands.Arrive())
    return driver


@pytest.mark.parametrize(("come", "through"), [(["kofi"], "y"), ([], None)])
def test_a_no_show_loses_when_the_wait_is_over(come, through):
    driver = match(2, *come)
    driver.wait(CUP_ARRIVAL_SECONDS - 1)
    assert driver.table.status == "waiting"
    driver.wait(1)
    assert (driver.table.ending.cause, winner(driver.table)) == ("walkover", through)


def test_those_who_came_to_a_table_of_four_play_without_the_rest():
    driver = match(4, "kofi", "yaw")
    driver.wait(CUP_ARRIVAL_SECONDS)
    assert driver.table.status == "playing"
    assert driver.table.game.playing == ("y", "b")


def test_a_longer_wait_lets_a_latecomer_play():
    driver = match(2, "ama")
    driver.do(REFEREE, commands.WaitLonger())
    driver.wait(2 * CUP_ARRIVAL_SECONDS - 1)
    driver.do("kofi", commands.Arrive())
    assert (driver.table.status, driver.view("ama").seconds) == ("playing", TURN_SECONDS)


def test_a_withdrawal_sends_the_other_through_or_starts_the_rest():
    pair, three = match(2), match(3, "ama", "kofi")
    pair.do("ama", commands.Leave())
    three.do("efua", commands.Leave())
    assert (winner(pair.table), three.table.status) == ("y", "playing")


def test_a_match_that_everybody_has_left_still_ends_and_has_no_rematch():
    driver = match(2, "ama", "kofi")
    driver.present = set()
    driver.wait(2 * MISSES_TO_FORFEIT * TURN_SECONDS)
    assert (driver.table.status, winner(driver.table) in "ry") == ("finished", True)
    driver.present = set(SEATS)
    assert not driver.seating("ama")["can_rematch"]
    with pytest.raises(Refusal, match="no rematch"):
        driver.do("ama", commands.Rematch())


def test_an_awarded_match_stops_and_names_its_winner_to_both():
    driver = match(2, "ama", "kofi")
    driver.do(REFEREE, commands.Award("y"))
    for guest in "ama", "kofi":
        assert driver.view(guest).prompt == "Kofi wins!"
        assert driver.view(guest).story == "The organiser awarded this match to Kofi."
        assert [(it["place"], it["name"]) for it in driver.seating(guest)["places"]] == [
            (1, "Kofi"),
            (0, "Ama"),
        ]
    assert winner(driver.table) == "y"
