"""What a browser makes of a server's record, given what it sent and saw."""

import pytest

from ghana_ludo.table.audit import Witness, audit
from tests.records.games import played

RECORD = played(2, ("person", "person"), most=120)
ROLLS = dict(enumerate((step for step in RECORD.steps if step.verb == "rolls"), start=1))
MINE = {number: roll for number, roll in ROLLS.items() if roll.colour == "r"}
FIRST = min(MINE)
SEEN = Witness(
    RECORD.code,
    "r",
    RECORD.commitment,
    len(ROLLS),
    values={number: roll.value for number, roll in MINE.items()},
    strengths={number: roll.strength for number, roll in MINE.items()},
    faces={number: roll.face for number, roll in ROLLS.items()},
)


def test_a_browser_that_saw_everything_says_so_in_one_line():
    line = f"The dice were fair: this phone checked all {len(ROLLS)} rolls."
    assert audit(RECORD, SEEN) == ("fair", line)


def test_a_seat_moved_from_another_browser_says_how_much_it_checked():
    later = dict(list(SEEN.values.items())[10:])
    level, text = audit(RECORD, SEEN._replace(values=later))
    assert level == "partly"
    assert f"{len(MINE) - 10} of your {len(MINE)} throws" in text


def test_a_watcher_is_told_that_no_value_was_its_own():
    level, text = audit(RECORD, SEEN._replace(colour="", values={}))
    assert (level, "None of the throws" in text) == ("partly", True)


@pytest.mark.parametrize(
    ("seen", "why"),
    [
        ({"commitment": "0" * 64}, "changed its sealed secret"),
        ({"faces": {FIRST: ROLLS[FIRST].face % 6 + 1}}, f"Roll {FIRST}: this phone was shown"),
        ({"values": {FIRST: "0" * 16}}, "not made from the random number"),
        ({"strengths": {FIRST: 1}}, "not thrown as hard"),
        ({"throws": len(ROLLS) + 1}, "counted"),
    ],
)
def test_a_record_that_differs_from_what_was_seen_raises_the_alarm(seen, why):
    level, text = audit(RECORD, SEEN._replace(**seen))
    assert (level, why in text) == ("alarm", True)
