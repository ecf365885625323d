"""What a browser makes of a server's record, given what it sent and saw."""

import pytest

from ghana_ludo.records.dice_audit import Witness, audit
from ghana_ludo.verify import verify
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
    powers={number: roll.power for number, roll in MINE.items()},
    faces={number: roll.face for number, roll in ROLLS.items()},
)


def test_a_browser_that_saw_everything_says_so_in_one_line():
    line = f"The dice were fair: this phone checked all {len(ROLLS)} rolls."
    assert audit(RECORD, SEEN) == {"level": "fair", "text": line}


def test_a_seat_moved_from_another_browser_says_how_much_it_checked():
    later = dict(list(SEEN.values.items())[10:])
    level, text = audit(RECORD, SEEN._replace(values=later)).values()
    assert level == "partly"
    assert f"{len(MINE) - 10} of your {len(MINE)} throws" in text


def test_throws_that_autoplay_made_do_not_stop_the_dice_from_being_called_fair():
    record = played(2, ("person", "regular"), most=120)
    # The computer's throws have no value, as Autoplay's have none.
    rolls = dict(enumerate((step for step in record.steps if step.verb == "rolls"), start=1))
    values = {number: roll.value for number, roll in rolls.items() if roll.value}
    seen = Witness(record.code, "ry", record.commitment, len(rolls), values, {}, {})
    assert audit(record, seen)["level"] == "fair"
    ignored = next(number for number in rolls if number not in values)
    assert audit(record, seen._replace(values=values | {ignored: "0" * 16}))["level"] == "partly"


def test_the_check_and_verify_name_the_rolls_that_were_thrown_for_a_person(tmp_path, capsys):
    record = played(2, ("person", "regular"), most=12)
    rolls = [step for step in record.steps if step.verb == "rolls"]
    seen = Witness(record.code, "", record.commitment, len(rolls), {}, {}, {})
    assert "thrown_for" not in audit(record, seen)
    record = record._replace(seats=tuple(seat._replace(computer=None) for seat in record.seats))
    *most, last = (str(number) for number, roll in enumerate(rolls, 1) if roll.colour == "y")
    line = f"Thrown for Kofi (yellow) by Auto-roll or Autoplay: rolls {', '.join(most)} and {last}."
    assert audit(record, seen)["thrown_for"] == [line]
    (tmp_path / "record.txt").write_text(str(record), "utf-8")
    assert verify(str(tmp_path / "record.txt")) == 0
    assert line in capsys.readouterr().out


def test_a_watcher_is_told_that_no_value_was_its_own():
    level, text = audit(RECORD, SEEN._replace(colours="", values={})).values()
    assert (level, "None of the throws" in text) == ("partly", True)


@pytest.mark.parametrize(
    ("seen", "why"),
    [
        ({"commitment": "0" * 64}, "changed its secret"),
        ({"faces": {FIRST: ROLLS[FIRST].face % 6 + 1}}, f"Roll {FIRST}: this phone was shown"),
        ({"values": {FIRST: "0" * 16}}, "not made from the random number"),
        ({"powers": {FIRST: 1}}, "not thrown as hard"),
        ({"throws": len(ROLLS) + 1}, "counted"),
    ],
)
def test_a_record_that_differs_from_what_was_seen_raises_the_alarm(seen, why):
    level, text = audit(RECORD, SEEN._replace(**seen)).values()
    assert (level, why in text) == ("alarm", True)
