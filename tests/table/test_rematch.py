import pytest

from ghana_ludo.table.commands import Leave, Rematch
from ghana_ludo.table.opening import rematch_table
from ghana_ludo.table.refusal import Refusal
from ghana_ludo.table.rematch import ROLL_CALL_SECONDS
from tests.harness.sitting import Sitting


def won_by_ama(table):
    others = " ".join(f"{seat.colour}:yard,yard,yard,yard" for seat in table.table.seats[1:])
    table.set_up(f"r:r5,home,home,home {others} r")
    table.roll("ama", 1)
    table.play("ama", "r5>home")
    return table


def following(table):
    return Sitting(rematch_table(table.table, table.table.code.encode().ljust(32), table.now))


def test_three_games_in_a_row_keep_the_people_the_rules_and_the_score():
    table, codes = Sitting.friends(), set()
    for game in (1, 2, 3):
        won_by_ama(table)
        places = table.sitting("kofi")["places"]
        assert [(place["name"], place["wins"]) for place in places] == [("Ama", game), ("Kofi", 0)]
        table.do("ama", Rematch())
        assert not table.table.next_code
        table.do("kofi", Rematch())
        table = following(table)
        codes.add(table.table.code)
        assert (table.table.status, table.sitting("ama")["level"]) == ("playing", "hard")
    assert len(codes) == 3


def test_there_is_no_rematch_before_the_end():
    with pytest.raises(Refusal, match="after a finished game"):
        Sitting.friends().do("ama", Rematch())


def leave(table):
    table.do("efua", Leave())


def close_the_page(table):
    table.present.remove("efua")
    table.wait(ROLL_CALL_SECONDS)


@pytest.mark.parametrize("go", [leave, close_the_page])
def test_someone_who_goes_during_an_offer_leaves_nobody_waiting(go):
    table = won_by_ama(Sitting.friends(3))
    table.do("ama", Rematch())
    table.do("kofi", Rematch())
    go(table)
    assert [seat.name for seat in following(table).table.seats] == ["Ama", "Kofi"]
    with pytest.raises(Refusal, match="without you"):
        table.do("efua", Rematch())


def test_an_offer_lapses_when_the_only_opponent_goes():
    table = won_by_ama(Sitting.friends())
    table.do("ama", Rematch())
    table.do("kofi", Leave())
    sitting = table.sitting("ama")
    assert (sitting["can_rematch"], sitting["next_code"]) == (False, "")
    assert not sitting["seats"][0]["rematch"]
