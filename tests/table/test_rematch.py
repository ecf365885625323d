"""Who is at a finished table, and who plays again."""

from copy import copy
from dataclasses import replace

import pytest

from ghana_ludo.engine import LEVELS
from ghana_ludo.protocol.commands import AddComputer, Arrive, GoOn, Leave, Rematch, Start
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.table.create import rematch_table
from ghana_ludo.table.referee.rematch import ROLL_CALL_SECONDS, ROLL_CALLS_TO_DROP
from ghana_ludo.table.views.status_line import plain
from tests.harness.table_driver import SEATS, TableDriver


def won_by_ama(table):
    others = " ".join(f"{seat.colour}:yard,yard,yard,yard" for seat in table.table.seats[1:])
    table.set_up(f"r:r5,home,home,home {others} r")
    table.roll("ama", 1)
    table.play("ama", "r5>home")
    return table


def following(table):
    return TableDriver(
        rematch_table(
            table.table, table.table.rematch.code, table.table.code.encode().ljust(32), table.now
        )
    )


def test_three_games_in_a_row_keep_the_people_the_rules_and_the_score():
    table, codes = TableDriver.friends(), set()
    for game in (1, 2, 3):
        won_by_ama(table)
        places = table.seating("kofi")["places"]
        assert [(place["name"], place["wins"]) for place in places] == [("Ama", game), ("Kofi", 0)]
        table.do("ama", Rematch())
        assert not table.table.rematch.code
        table.do("kofi", Rematch())
        table = following(table)
        codes.add(table.table.code)
        assert (table.table.status, table.seating("ama")["level"]) == ("playing", "hard")
    assert len(codes) == 3


def test_there_is_no_rematch_before_the_end():
    with pytest.raises(Refusal, match="after a finished game"):
        TableDriver.friends().do("ama", Rematch())


def leave(table):
    table.do("efua", Leave())


def close_the_page(table):
    table.present.remove("efua")
    table.wait(ROLL_CALL_SECONDS * ROLL_CALLS_TO_DROP)


@pytest.mark.parametrize("go", [leave, close_the_page])
def test_someone_who_goes_during_an_offer_leaves_nobody_waiting(go):
    table = won_by_ama(TableDriver.friends(3))
    table.do("ama", Rematch())
    table.do("kofi", Rematch())
    go(table)
    assert [seat.name for seat in following(table).table.seats] == ["Ama", "Kofi"]
    with pytest.raises(Refusal, match="without you"):
        table.do("efua", Rematch())


def test_an_offer_lapses_when_the_only_opponent_goes():
    table = won_by_ama(TableDriver.friends())
    table.do("ama", Rematch())
    table.do("kofi", Leave())
    seating = table.seating("ama")
    assert (seating["can_rematch"], seating["next_code"]) == (False, "")
    assert not seating["seats"][0]["rematch"]


def test_a_rematch_is_offered_only_while_somebody_is_there_to_play():
    table = won_by_ama(TableDriver.friends())
    table.do("kofi", Leave())
    table.present.remove("kofi")
    assert not table.seating("ama")["can_rematch"]
    table.present.add("kofi")
    table.do("kofi", Arrive())
    assert table.seating("ama")["can_rematch"]
    table.present.remove("kofi")
    assert not table.seating("ama")["can_rematch"]


def note(table, guest):
    return plain(table.seating(guest)["rematch_note"])


def test_half_a_minute_offline_drops_nobody_and_the_rest_need_not_wait():
    table = won_by_ama(TableDriver.friends(3))
    table.do("ama", Rematch())
    table.do("kofi", Rematch())
    table.present.remove("efua")
    table.wait(30)
    assert note(table, "ama") == "Waiting for Efua, who is not here…"
    assert plain(table.seating("ama")["rematch_without"]) == "Play without Efua"
    impatient = copy(table)
    impatient.do("ama", GoOn())
    assert len(following(impatient).table.seats) == 2
    table.connect("efua")
    table.do("efua", Rematch())
    assert len(following(table).table.seats) == 3


def test_whoever_left_the_game_and_stayed_for_its_result_can_be_asked_by_name():
    table = TableDriver.friends()
    table.do("kofi", Leave())
    assert (table.seating("ama")["can_rematch"], note(table, "ama")) == (True, "")
    table.do("ama", Rematch())
    assert note(table, "ama") == "Waiting for Kofi…"
    assert note(table, "kofi") == "Ama asked for a rematch."


def two_friends():
    return won_by_ama(TableDriver.friends())


def three_friends():
    return won_by_ama(TableDriver.friends(3))


def two_friends_and_a_computer():
    table = TableDriver.waiting(2)
    table.do("ama", AddComputer("g", "regular"))
    table.do("ama", Start())
    return won_by_ama(table)


def partners_who_left():
    table = TableDriver.friends(4, rules=replace(LEVELS["hard"], partners=True))
    for guest in "efua", "yaw":
        table.do(guest, Leave())
    return table


def next_steps(table, people):
    """The table after each thing that one player's page can do, and after two kinds of wait."""

    def branch():
        other = copy(table)
        other.present = set(table.present)
        return other

    for guest in people:
        seating, here = table.seating(guest), guest in table.present
        offered = {Rematch: seating["can_rematch"], GoOn: seating["rematch_without"], Leave: True}
        for command in [command for command, shown in offered.items() if shown and here]:
            (after := branch()).do(guest, command())
            if command is Leave:
                after.present.remove(guest)
            yield after
        after = branch()
        after.present.remove(guest) if here else after.connect(guest)
        yield after
    for roll_calls in 1, ROLL_CALLS_TO_DROP:
        (after := branch()).wait(roll_calls * ROLL_CALL_SECONDS)
        yield after


def assert_true_to_all(table, people):
    keen = {guest for guest in people if SEATS[guest] in table.table.rematch.keen}
    here = table.present & people
    if table.table.rematch.code:
        players = {seat.guest for seat in following(table).table.people}
        assert players == keen
        assert len(players) > 1 or len(here) == 1
        assert here <= players, "somebody who was looking at the result was left out"
        return
    for guest in here:
        words = note(table, guest)
        named = {other for other in people if other.title() in words}
        if guest in keen:
            assert words.startswith("Waiting for")
            assert named
            assert here - keen <= named <= people - keen
        elif keen:
            assert (named, words.endswith("asked for a rematch.")) == (keen, True)
        elif words.startswith("Nobody else"):
            assert here == {guest}
        else:
            assert not named & here


@pytest.mark.parametrize(
    ("finished", "depth"),
    [(two_friends, 9), (two_friends_and_a_computer, 9), (three_friends, 7), (partners_who_left, 6)],
)
def test_every_order_of_leave_return_ask_and_answer(finished, depth):
    first = finished()
    people = {seat.guest for seat in first.table.people}
    tables, seen, rematches = [first], set(), 0
    for _ in range(depth):
        reached, tables = tables, []
        for table in (after for before in reached for after in next_steps(before, sorted(people))):
            state = table.table.seats, frozenset(table.table.rematch.keen), frozenset(table.present)
            if (state, table.table.rematch.code) not in seen:
                seen.add((state, table.table.rematch.code))
                assert_true_to_all(table, people)
                rematches += bool(table.table.rematch.code)
                tables += [] if table.table.rematch.code else [table]
    assert rematches


def test_whoever_asked_a_friend_who_then_goes_gets_no_game_against_the_computer_alone():
    for go in (lambda it: it.do("kofi", Leave())), (lambda it: it.present.remove("kofi")):
        table = two_friends_and_a_computer()
        table.do("ama", Rematch())
        go(table)
        table.wait(600)
        assert (table.table.rematch.code, note(table, "ama")) == ("", "Kofi has gone.")
