import pytest

from ghana_ludo.protocol.commands import Arrive, Leave, Rematch
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.table.create import rematch_table
from ghana_ludo.table.referee.rematch import ROLL_CALL_SECONDS
from tests.harness.table_driver import TableDriver


def won_by_ama(table):
    others = " ".join(f"{seat.colour}:yard,yard,yard,yard" for seat in table.table.seats[1:])
    table.set_up(f"r:r5,home,home,home {others} r")
    table.roll("ama", 1)
    table.play("ama", "r5>home")
    return table


def following(table):
    return TableDriver(rematch_table(table.table, table.table.code.encode().ljust(32), table.now))


def test_three_games_in_a_row_keep_the_people_the_rules_and_the_score():
    table, codes = TableDriver.friends(), set()
    for game in (1, 2, 3):
        won_by_ama(table)
        places = table.seating("kofi")["places"]
        assert [(place["name"], place["wins"]) for place in places] == [("Ama", game), ("Kofi", 0)]
        table.do("ama", Rematch())
        assert not table.table.next_code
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
    table.wait(ROLL_CALL_SECONDS)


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
