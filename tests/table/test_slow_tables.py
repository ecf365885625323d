"""Slow tables: no clock, auto-roll, the rematch, and what a player is told on coming back."""

from dataclasses import replace

import pytest

from ghana_ludo.engine import LEVELS
from ghana_ludo.protocol import commands
from ghana_ludo.protocol.players import isolated
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.table.create import rematch_table
from ghana_ludo.table.policy import IDLE_SECONDS
from ghana_ludo.table.referee.rematch import SLOW_OFFER_SECONDS
from ghana_ludo.table.views.alert_words import alerts_for
from ghana_ludo.table.views.catch_up import MOST_LINES, catch_up
from ghana_ludo.table.views.status_line import plain
from tests.harness.table_driver import SECRET, TableDriver

DAY = 24 * 3600
ONE_OUT = "r:3,yard,yard,yard y:30,35,yard,yard r"


def slow(position=None, players=2, **options):
    return TableDriver.friends(players, position, slow=True, **options)


def test_only_the_host_makes_a_table_slow_and_only_before_it_starts():
    table = TableDriver.waiting(2)
    with pytest.raises(Refusal, match="Only a slow table"):
        table.do("kofi", commands.AutoRoll(True))
    with pytest.raises(Refusal, match="Only the host"):
        table.do("kofi", commands.Arrange(slow=True))
    table.do("ama", commands.Arrange(slow=True))
    table.do("kofi", commands.AutoRoll(True))
    table.do("ama", commands.Arrange(size=3, slow=True))
    assert table.seating("ama")["kind"] == "slow"
    assert [seat["auto_roll"] for seat in table.seating("ama")["seats"]] == [False, True]
    table.do("ama", commands.Arrange(slow=False))
    assert not any(seat["auto_roll"] for seat in table.seating("ama")["seats"])
    table.do("ama", commands.Arrange(slow=True))
    assert [seat["auto_roll"] for seat in table.seating("ama")["seats"]] == [False, True]
    table.do("ama", commands.Start())
    with pytest.raises(Refusal, match="fixed"):
        table.do("ama", commands.Arrange(slow=True))


def test_auto_roll_does_nothing_at_a_table_that_is_no_longer_slow():
    table = TableDriver.waiting(2)
    table.do("ama", commands.Arrange(slow=True))
    table.do("ama", commands.AutoRoll(True))
    table.do("ama", commands.Arrange(slow=False))
    table.do("ama", commands.Start())
    table.set_up().present = {"kofi"}
    table.wait(60)
    assert not table.table.dice.throws


def test_a_turn_waits_for_a_week_and_nobody_can_be_voted_out():
    table = slow(players=3)
    table.wait(IDLE_SECONDS - 1)
    assert (table.table.status, table.view("ama").seconds, table.turn) == ("playing", 1, "r")
    assert (table.seating("kofi")["late"], table.seating("kofi")["can_pause"]) == (None, False)
    for command, why in (commands.GoOn(), "Nobody is late"), (commands.Pause(), "no clock"):
        with pytest.raises(Refusal, match=why):
            table.do("kofi", command)
    table.roll("ama", 2)
    table.wait(IDLE_SECONDS - 1)
    assert table.table.status == "playing"
    table.wait(1)
    assert table.table.ending.cause == "idle"


def test_nothing_is_thrown_for_a_player_who_did_not_ask_or_who_is_looking():
    table = slow(ONE_OUT)
    table.present = set()
    table.wait(DAY)
    table.present = {"ama"}
    table.do("ama", commands.AutoRoll(True))
    revision = table.table.revision
    table.wait(3600)
    assert table.table.dice.throws == 0
    assert table.table.revision - revision < 20
    table.present = set()
    table.wait(300)
    assert table.table.dice.throws > 0


@pytest.mark.parametrize(
    ("position", "face", "after"),
    [
        (ONE_OUT, 2, "r:5,yard,yard,yard y:30,35,yard,yard y"),
        ("r:3,9,yard,yard y:30,yard,yard,yard r", 2, None),
        ("r:3,yard,yard,yard y:5,yard,yard,yard r", 2, None),
        ("r:3,3,yard,yard y:30,yard,yard,yard r", 2, None),
    ],
    ids=["a lone move", "two moves", "a lone kick", "a lone move that opens a block"],
)
def test_auto_roll_plays_only_a_move_that_is_no_choice(position, face, after):
    table = slow(position)
    table.do("ama", commands.AutoRoll(True))
    table.roll("ama", face)
    table.present = set()
    table.wait(DAY)
    assert table.position == (after or position)


def test_auto_roll_goes_on_to_the_first_choice_and_alerts_only_then():
    table, alerted = slow(), []
    for guest in "ama", "kofi":
        table.do(guest, commands.AutoRoll(True))
    table.present = set()
    for _ in range(300):
        before = table.table
        table.wait(1)
        alerted += [guest for guest, words in alerts_for(before, table.table).items() if words]
    assert len(table.table.game.moves) > 1
    assert alerted == [table.table.mover.guest]


def test_a_computer_plays_with_nobody_there_but_never_a_whole_game():
    table = slow("r:3,9,yard,yard y:30,35,yard,yard r")
    table.do("kofi", commands.Autoplay(True))
    table.roll("ama", 2)
    table.pass_turn("ama")
    table.present = set()
    table.wait(60)
    assert (table.turn, table.table.clock.resting) == ("r", False)
    table.do("ama", commands.Autoplay(True))
    table.wait(60)
    assert (table.turn, table.table.clock.resting) == ("r", True)


def test_a_partner_who_is_offered_both_colours_is_alerted_and_gets_no_clock():
    table = slow(players=4, rules=replace(LEVELS["hard"], partners=True))
    before = table.table
    table.do("ama", commands.Leave())
    assert alerts_for(before, table.table)["kofi"].title == "Play both colours?"
    assert not table.table.clock.turn_ends
    assert table.view("kofi").seconds == IDLE_SECONDS
    table.do("kofi", commands.Resume())
    table.wait(DAY)
    assert table.table.status == "playing"


def test_a_rematch_waits_two_days_for_those_who_are_not_there():
    table = slow("r:r5,home,home,home g:1,yard,yard,yard y:30,yard,yard,yard r", players=3)
    table.do("kofi", commands.AutoRoll(True))
    table.roll("ama", 1)
    before = table.table
    table.play("ama", str(before.game.moves[0]))
    assert alerts_for(before, table.table)["efua"].title == f"{isolated('Ama')} wins!"
    table.present = {"ama"}
    assert table.seating("ama")["can_rematch"]
    table.do("ama", commands.Rematch())
    table.present = set()
    table.wait(DAY)
    table.do("kofi", commands.Rematch())
    assert not table.table.rematch.code
    table.wait(SLOW_OFFER_SECONDS)
    again = rematch_table(table.table, table.table.rematch.code, SECRET, table.now)
    assert [(it.guest, it.auto_roll) for it in again.seats] == [("ama", False), ("kofi", True)]
    assert (again.policy.slow, again.clock.turn_ends) == (True, None)


def test_coming_back_gives_a_line_for_each_roll_with_its_move():
    table = slow("r:3,20,yard,yard y:5,yard,yard,yard r")
    seen = table.table.last_event
    table.roll("ama", 2)
    table.play("ama", "3>5x")
    table.do("kofi", commands.AutoRoll(True))
    table.present = set()
    table.wait(3)
    events = table.table.events_after(seen)
    kick, thrown = catch_up(table.table, events)["lines"]
    assert (plain(kick["text"]), kick["kick"]) == ("Ama rolled 2 and kicked Kofi.", True)
    assert plain(thrown["text"]).startswith(f"Kofi rolled {table.table.face}")
    assert (kick["automatic"], thrown["automatic"]) == (False, True)
    long = catch_up(table.table, events * MOST_LINES)
    assert (len(long["lines"]), long["earlier"]) == (MOST_LINES, MOST_LINES)
