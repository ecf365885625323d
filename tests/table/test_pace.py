"""Nothing drags: a roll with no move is soon over, and a tap hurries the computers."""

import pytest

from ghana_ludo.protocol import commands
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.table.referee.deadlines import next_deadline
from tests.harness.table_driver import TableDriver


def against_computers(position):
    table = TableDriver.waiting()
    table.do("ama", commands.Arrange(4))
    for colour in "gyb":
        table.do("ama", commands.AddComputer(colour, "regular"))
    table.do("ama", commands.Start())
    return table.set_up(position)


def seconds_until_my_turn(table):
    began = table.now
    while table.turn != "r":
        table.wait(next_deadline(table.table) - table.now)
    return table.now - began


ALL_OUT = "r:yard,yard,yard,yard g:15,yard,yard,yard y:28,yard,yard,yard b:41,yard,yard,yard r"


@pytest.mark.parametrize("face", [3, None])
def test_a_roll_with_no_move_costs_at_most_nine_tenths_of_a_second(face):
    table = against_computers(ALL_OUT)
    table.roll("ama", face, power=100)
    throws = table.table.dice.throws
    table.wait(0.9)
    assert table.table.dice.throws == throws + 1


def test_one_tap_hurries_every_computer_until_a_persons_turn_and_changes_no_move():
    patient, hurried = against_computers(ALL_OUT), against_computers(ALL_OUT)
    for table in patient, hurried:
        table.roll("ama", 3)
    hurried.do("ama", commands.Hurry())
    assert hurried.view("ama").hurried
    assert seconds_until_my_turn(hurried) < 0.3 * seconds_until_my_turn(patient)
    assert (hurried.position, hurried.view("ama").hurried) == (patient.position, False)


def test_hurrying_does_nothing_twice_in_a_pause_or_to_a_persons_lone_move():
    def changes(table):
        before = table.table
        table.do("ama", commands.Hurry())
        return table.table is not before

    table = against_computers(ALL_OUT.replace("r:yard", "r:3"))
    table.roll("ama", 2, auto=True)
    assert not changes(table)
    table.play("ama", "3>5")
    table.do("ama", commands.Pause())
    assert not changes(table)
    table.do("ama", commands.Resume())
    assert [changes(table), changes(table)] == [True, False]
    with pytest.raises(Refusal, match="watching"):
        table.do("kofi", commands.Hurry())
