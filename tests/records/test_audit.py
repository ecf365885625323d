"""What a browser makes of a server's record, given what it sent and saw."""

import re
from collections import Counter

import pytest

from ghana_ludo.records.dice_audit import Witness, audit
from ghana_ludo.verify import verify
from tests.records.games import played
from tests.records.online_games import online_game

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


def witness_of(online, guest):
    """What the guest's phone knows, as the page hands it over."""
    sent = online.sent[guest]
    values, powers = ({number: it[part] for number, it in sent.items()} for part in (0, 1))
    seating, throws = online.seating(guest), online.view(guest).throws
    return Witness(
        seating["code"], seating["me"], seating["commitment"], throws, values, powers, {}
    )


@pytest.mark.parametrize("games", [28, pytest.param(300, marks=pytest.mark.slow)])
def test_an_honest_table_of_any_kind_is_never_accused_by_any_seat(games):
    met = Counter()
    for online in map(online_game, range(games)):
        rolls = dict(enumerate((it for it in online.record.steps if it.verb == "rolls"), start=1))
        for guest, sent in online.sent.items():
            verdict = audit(online.record, witness_of(online, guest))
            lost = {
                n for n, (value, _) in sent.items() if n not in rolls or rolls[n].value != value
            }
            used = len(sent) - len(lost)
            if verdict["level"] == "fair":
                assert used
            else:
                share = f"{used} of your {used} throws" if used else "None of the throws"
                automatic = (
                    r"( It also threw for rolls? [\d, and]+, which Auto-roll or Autoplay made\.)"
                )
                checked = r"This phone checked [\w ]+ against the server’s commitment\."
                told = rf"{checked} {share} used a random number from this phone\.{automatic}"
                assert re.fullmatch(told if used else f"{told}?", verdict["text"])
            if seat := online.table.seat_of(guest):
                met[verdict["level"], bool(lost)] += 1
                met["handed over"] += seat.by_partner
    assert min(met["fair", True], met["fair", False], met["partly", True], met["handed over"]) > 1


def test_a_changed_value_is_caught_for_every_seat_even_on_a_colour_that_was_handed_over():
    caught = Counter()
    for online in map(online_game, range(28)):
        rolls = dict(enumerate((it for it in online.record.steps if it.verb == "rolls"), start=1))
        for seat in online.table.people:
            seen = witness_of(online, seat.guest)
            used = [n for n, roll in rolls.items() if roll.value == seen.values.get(n)]
            for number in used[-2:]:
                changed = seen._replace(values=seen.values | {number: "0" * 16})
                assert audit(online.record, changed)["level"] == "alarm"
                caught[online.table.seat(rolls[number].colour).by_partner] += 1
    assert min(caught[True], caught[False]) > 3


def test_a_throw_that_the_server_gave_to_another_player_for_no_reason_is_named():
    theirs = next(number for number in ROLLS if number not in MINE)
    level, text = audit(RECORD, SEEN._replace(values=SEEN.values | {theirs: "0" * 16})).values()
    assert level == "partly"
    assert text.endswith(f"The server did not use what it sent for roll {theirs}.")


def test_a_throw_that_was_lost_before_its_player_went_on_in_another_browser_is_no_alarm():
    *earlier, lost = list(MINE)[:10]
    values = {number: MINE[number].value for number in earlier} | {lost: "0" * 16}
    level, text = audit(RECORD, SEEN._replace(values=values)).values()
    assert (level, f"9 of your {len(MINE)} throws" in text) == ("partly", True)
    assert f"It also threw for roll {lost}: unless you did so in another browser" in text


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
    level, text = audit(RECORD, SEEN._replace(seat="", values={})).values()
    assert (level, "None of the throws" in text) == ("partly", True)


@pytest.mark.parametrize(
    ("seen", "why"),
    [
        ({"commitment": "0" * 64}, "changed its secret"),
        ({"faces": {FIRST: ROLLS[FIRST].face % 6 + 1}}, f"Roll {FIRST}: this phone was shown"),
        ({"values": SEEN.values | {FIRST: "0" * 16}}, "not made from the random number"),
        ({"powers": {FIRST: 1}}, "not thrown as hard"),
        ({"throws": len(ROLLS) + 1}, "counted"),
    ],
)
def test_a_record_that_differs_from_what_was_seen_raises_the_alarm(seen, why):
    level, text = audit(RECORD, SEEN._replace(**seen)).values()
    assert (level, why in text) == ("alarm", True)
