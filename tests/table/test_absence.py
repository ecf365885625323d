"""Going on without somebody: votes among friends, and claims in a quick match."""

import pytest

from ghana_ludo.protocol.commands import GoOn, Leave, Outage
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.table.model import REFEREE
from ghana_ludo.table.views.status_line import plain
from tests.harness.table_driver import TableDriver

OUT = "r:3,10,yard,yard y:30,yard,yard,yard r"


def test_after_five_minutes_the_others_can_agree_to_go_on_and_see_who_is_awaited():
    table = TableDriver.friends(3)
    table.wait(90 + 299)
    with pytest.raises(Refusal, match="five minutes"):
        table.do("kofi", GoOn())
    table.wait(1)
    with pytest.raises(Refusal, match="who are waiting"):
        table.do("ama", GoOn())
    for _ in range(2):
        table.do("kofi", GoOn())
        table.wait(1)
    late = table.seating("kofi")["late"]
    assert (late["action"], plain(late["note"])) == ("", "Waiting for Efua to agree.")
    table.do("efua", GoOn())
    assert (table.table.status, table.table.game.left, table.turn) == ("playing", ("r",), "g")


def test_only_the_connected_vote():
    table = TableDriver.friends(3)
    table.present = {"kofi"}
    table.wait(400)
    table.do("kofi", GoOn())
    table.wait(0)
    assert table.table.game.left == ("r",)


def test_a_voter_who_is_awaited_and_goes_is_no_longer_waited_for():
    table = TableDriver.friends(3)
    table.wait(400)
    table.do("kofi", GoOn())
    table.wait(1)
    table.present.remove("efua")
    assert plain(table.seating("kofi")["late"]["action"]) == "Go on without Ama"
    table.do("kofi", GoOn())
    table.wait(0)
    assert table.table.game.left == ("r",)


def test_a_late_player_who_comes_back_voids_the_votes():
    table = TableDriver.friends(3)
    table.wait(400)
    table.do("kofi", GoOn())
    table.roll("ama", 6)
    with pytest.raises(Refusal, match="Nobody is late"):
        table.do("efua", GoOn())


def test_going_on_never_hands_out_a_win():
    table = TableDriver.friends()
    table.wait(3600)
    assert table.seating("kofi")["late"]["action"] == ""
    with pytest.raises(Refusal, match="so it waits"):
        table.do("kofi", GoOn())


def test_nor_does_a_vote_that_is_left_standing_when_the_third_player_leaves():
    table = TableDriver.friends(3)
    table.wait(400)
    table.do("kofi", GoOn())
    table.do("efua", Leave())
    table.wait(60)
    assert (table.table.status, table.table.game.winner) == ("paused", None)


def disconnected(players=2):
    table = TableDriver.quick(players)
    table.present.remove("ama")
    table.wait(44)
    return table


def test_after_45_seconds_away_on_their_turn_a_stranger_can_be_put_out():
    table = disconnected()
    with pytest.raises(Refusal, match="long enough"):
        table.do("kofi", GoOn())
    table.wait(1)
    assert table.seating("kofi")["late"]["action"] == "Claim the win"
    table.do("kofi", GoOn())
    places = [(place["name"], place["note"]) for place in table.seating("kofi")["places"]]
    assert places == [("Kofi", "0 home"), ("Ama", "Was offline too long")]


def test_the_claim_is_still_on_offer_at_the_absent_players_next_turn():
    table = TableDriver.quick(position="r:yard,yard,yard,yard y:yard,yard,yard,yard r")
    table.present.remove("ama")
    while table.turn == "r":
        table.wait(1)
    assert table.seating("kofi")["late"] is None
    table.roll("kofi", 2)
    table.wait(0)
    assert table.seating("kofi")["late"]["action"] == "Claim the win"


def test_with_four_the_others_go_on():
    table = disconnected(4)
    table.wait(1)
    assert plain(table.seating("yaw")["late"]["action"]) == "Go on without Ama"
    table.do("yaw", GoOn())
    assert (table.table.status, table.turn) == ("playing", "g")


def test_a_stranger_who_comes_back_cannot_be_put_out():
    table = disconnected()
    table.wait(5)
    table.present.add("ama")
    table.wait(0)
    with pytest.raises(Refusal, match="long enough"):
        table.do("kofi", GoOn())


def test_time_when_the_server_was_away_does_not_count():
    table = disconnected()
    down, table.now = table.now, table.now + 600
    table.do(REFEREE, Outage(down, table.now))
    table.wait(0.5)
    assert table.seating("kofi")["late"] is None
