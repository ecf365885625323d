"""Partners and two colours each, from the waiting room to the record."""

from dataclasses import replace

import pytest

from ghana_ludo.engine import LENGTHS, LEVELS
from ghana_ludo.protocol.commands import (
    AddComputer,
    Arrange,
    Autoplay,
    GoOn,
    Leave,
    Rematch,
    Resume,
    Start,
    Swap,
)
from ghana_ludo.protocol.players import isolated
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.records.parser import parse_record
from ghana_ludo.table.create import rematch_table
from tests.harness.table_driver import TableDriver
from tests.records.games import played, retraced

PARTNERS = replace(LEVELS["hard"], partners=True)
START = "r:3,yard,yard,yard g:16,yard,yard,yard y:30,yard,yard,yard b:44,yard,yard,yard r"
LAST_STEP = "r:home,home,home,home g:16,yard,yard,yard y:y5,home,home,home b:44,yard,yard,yard r"


def partners(position=START):
    return TableDriver.friends(4, position, PARTNERS)


def two_colours_each(position=START):
    """Ama has red and yellow, and Kofi green and blue."""
    table = TableDriver.waiting(2)
    table.do("ama", Arrange(2, {"partners": True}))
    table.do("ama", Start())
    return table.set_up(position)


def names(table, guest="ama"):
    return [seat["name"] for seat in table.seating(guest)["seats"]]


def test_two_colours_each_puts_two_friends_on_opposite_sides():
    table = two_colours_each()
    assert (names(table), table.seating("ama")["teams"]) == (["Ama", "Kofi"] * 2, "two_colours")
    assert [seat["mine"] for seat in table.seating("kofi")["seats"]] == [False, True] * 2


def test_both_sides_are_told_which_of_them_has_left():
    table = two_colours_each()
    table.do("kofi", Leave())
    assert table.view("ama").story == table.view("kofi").story == "Green and blue have left."


def test_a_newcomer_to_two_colours_each_is_kept_off_the_hosts_side():
    table = TableDriver.waiting()
    table.do("ama", Arrange(2, {"partners": True}))
    assert table.seating("kofi")["free"] == ["g", "b"]
    with pytest.raises(Refusal, match=f"{isolated('Ama')} has yellow"):
        table.sit("kofi", "y")


def test_a_game_needs_both_sides_and_players_can_swap():
    table = TableDriver.waiting(2)
    table.do("ama", Arrange(4, {"partners": True}))
    with pytest.raises(Refusal, match="Each side needs a player"):
        table.do("ama", Start())
    table.sit("efua")
    for _ in range(2):
        table.do("kofi", Swap("y", "g"))
    assert names(table) == ["Ama", "Kofi", "Efua"]


def test_one_person_plays_both_colours_with_one_autoplay_switch():
    table = two_colours_each(START[:-1] + "y")
    assert table.view("ama").prompt == "Your turn: roll for yellow"
    assert table.view("kofi").prompt == "Ama’s turn for yellow"
    table.do("ama", Autoplay(True))
    assert [seat["autoplay"] for seat in table.seating("kofi")["seats"]] == [True, False] * 2
    table.wait(30)
    assert table.turn == "b"


def test_a_finished_colour_moves_its_partners_piece_and_the_side_wins():
    table = partners(LAST_STEP)
    assert table.view("ama").prompt == "Your turn: roll for yellow"
    table.roll("ama", 1)
    table.play("ama", "y5>home")
    assert table.view("yaw").prompt == "Ama and Kofi win!"
    places = [(it["place"], it["name"], it["wins"]) for it in table.seating("yaw")["places"]]
    assert places == [(1, "Ama", 1), (1, "Kofi", 1), (2, "Efua", 0), (2, "Yaw", 0)]


def test_a_partner_who_is_left_alone_is_offered_both_colours():
    table = partners()
    table.do("ama", Leave())
    assert (table.table.status, table.position) == ("paused", START)
    assert [table.seating(it)["offered_both_colours"] for it in ("kofi", "efua")] == [True, False]
    with pytest.raises(Refusal, match=f"{isolated('Kofi')} is choosing"):
        table.do("efua", Resume())
    table.do("kofi", Resume())
    assert (table.view("kofi").mine, table.view("ama").mine) == (1, 0)
    table.roll("kofi", 2)
    table.play("kofi", "3>5")


def test_an_offer_that_goes_unanswered_holds_nobody_for_more_than_a_turn():
    table = partners()
    table.do("ama", Leave())
    table.wait(89)
    assert not table.seating("efua")["can_resume"]
    assert "chooses whether to play both colours" in table.seating("efua")["late"]["note"]
    table.wait(2)
    assert [table.seating(it)["can_resume"] for it in ("efua", "kofi", "ama")] == [
        True,
        False,
        False,
    ]
    table.do("efua", Resume())
    assert (table.table.status, table.view("kofi").mine) == ("playing", 1)


@pytest.mark.parametrize("order", [("kofi", "yaw"), ("yaw", "kofi")])
def test_when_both_sides_lose_a_partner_each_offer_waits_for_its_own_answer(order):
    table = partners()
    table.do("ama", Leave())
    table.do("efua", Leave())
    for answered, guest in enumerate(order):
        offered = [it for it in order if table.seating(it)["offered_both_colours"]]
        assert (table.table.status, offered) == ("paused", [*order[answered:]])
        table.do(guest, Resume())
    assert table.table.status == "playing"


def test_a_short_game_names_the_side_that_leads():
    table = TableDriver.friends(4, START, PARTNERS.with_length("short"))
    assert table.view("ama").leader == "Side B leads"


def test_the_side_loses_only_if_the_offer_is_declined():
    table = partners()
    table.do("ama", Leave())
    table.do("kofi", Leave())
    assert table.view("efua").prompt == "Efua and Yaw win!"
    losers = [(it["place"], it["name"], it["note"]) for it in table.seating("ama")["places"][2:]]
    assert losers == [(2, "Kofi", "Left the game"), (0, "Ama", "Left the game")]


def test_a_late_partner_can_be_voted_out_but_a_player_of_two_colours_cannot():
    table = partners()
    table.wait(400)
    for guest in ("kofi", "efua", "yaw"):
        table.do(guest, GoOn())
    assert table.view("kofi").prompt == "Play both colours?"

    table = two_colours_each()
    table.wait(400)
    with pytest.raises(Refusal, match="so it waits"):
        table.do("kofi", GoOn())


def test_a_computer_plays_on_for_a_partner_who_leaves():
    table = TableDriver.waiting()
    table.sit("efua")
    table.do("ama", Arrange(4, {"partners": True}))
    table.do("ama", AddComputer("y", "regular"))
    table.do("ama", Start())
    table.set_up(START).do("ama", Leave())
    table.wait(30)
    assert (table.table.status, table.turn, table.table.dice.throws > 0) == ("playing", "g", True)


def test_a_rematch_keeps_the_sides_and_the_score_and_fills_a_missing_partners_colour():
    table = partners(LAST_STEP)
    table.roll("ama", 1)
    table.play("ama", "y5>home")
    table.do("yaw", Leave())
    for guest in ("ama", "kofi", "efua"):
        table.do(guest, Rematch())
    again = TableDriver(rematch_table(table.table, table.table.rematch.code, bytes(32), table.now))
    seats = [(seat["name"], seat["wins"]) for seat in again.seating("ama")["seats"]]
    assert seats == [("Ama", 1), ("Efua", 0), ("Kofi", 1), ("Efua", 0)]


@pytest.mark.parametrize("who", [("person", "regular"), ("person", "regular", "person", "person")])
@pytest.mark.parametrize("seed", range(4))
def test_a_record_of_partners_reads_back_and_verifies(who, seed):
    record = played(seed, who, replace(LENGTHS["short"], partners=True), mishaps=True)
    assert parse_record(str(record).encode()).record == record
    assert retraced(record)[-1].ranking == record.ranking


def test_whoever_left_a_winning_partner_is_listed_beside_them_with_no_place():
    table = partners(LAST_STEP)
    table.do("ama", Leave())
    table.do("kofi", Resume())
    table.roll("kofi", 1)
    table.play("kofi", "y5>home")
    places = [(it["place"], it["name"]) for it in table.seating("yaw")["places"]]
    assert places == [(1, "Kofi"), (0, "Ama"), (2, "Efua"), (2, "Yaw")]
