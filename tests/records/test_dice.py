"""The dice are fair, and are the dice that docs/fair-dice.md describes."""

import random
import re
from collections import Counter

import pytest

from ghana_ludo.protocol.commands import DANGER, GENTLE
from ghana_ludo.table.dice import Dice
from tests.harness.server import ROOT
from tests.records.games import played

PAGE = (ROOT / "docs/fair-dice.md").read_text("utf-8")
# Chi-squared with five degrees of freedom passes this once in 1,000.
UNLIKELY = 20.5


def thrown(power, count, value=None):
    rng = random.Random(f"{power} {value}")
    dice, faces = Dice("3ACDEFHJKMNP", rng.randbytes(32).hex()), []
    for _ in range(count):
        dice, face = dice.throw(value or rng.randbytes(8).hex(), power)
        faces.append(face)
    return faces


@pytest.mark.parametrize(
    ("power", "value", "off_board"),
    [(1, None, 0), (GENTLE, None, 0), (DANGER, "0" * 16, 0), (85, None, 0.3), (100, None, 0.6)],
)
def test_faces_are_uniform_over_600_000_rolls_whatever_the_gesture(power, value, off_board):
    counts = Counter(thrown(power, 120_000, value))
    assert counts.pop(None, 0) / 120_000 == pytest.approx(off_board, rel=0.02)
    fair = counts.total() / 6
    assert sum((counts[face] - fair) ** 2 / fair for face in range(1, 7)) < UNLIKELY


def test_the_gesture_never_affects_the_face():
    dice = Dice("3ACDEFHJKMNP", "ab" * 32)
    for number in range(300):
        value = f"{number:016x}"
        assert len({dice.throw(value, power)[1] for power in range(0, 101, 10)} - {None}) == 1
        dice, _ = dice.throw(value, GENTLE)


def test_each_earlier_value_changes_every_later_throw():
    runs = [Dice("3ACDEFHJKMNP", "ab" * 32).throw(first * 16, GENTLE)[0] for first in "01"]
    for _ in range(50):
        runs = [dice.throw("", GENTLE)[0] for dice in runs]
        assert runs[0].digest("face") != runs[1].digest("face")


def checker():
    """The page's own code, which imports nothing of ours."""
    names = {}
    exec(re.search(r"```python\n(.*?)```", PAGE, re.DOTALL)[1], names)
    return names["faces"]


def test_the_pages_checker_gives_every_roll_of_a_real_game():
    record = played(3, mishaps=True)
    rolls = [step for step in record.steps if step.verb == "rolls"]
    faces = checker()(record.secret, record.code, [(roll.value, roll.power) for roll in rolls])
    assert list(faces) == [roll.face or "off" for roll in rolls]
    assert any(not roll.face for roll in rolls)


def test_the_pages_worked_example_is_right():
    dice = Dice("3ACDEFHJKMNP", bytes(range(32)).hex())
    assert f"secret      {dice.secret}\ncommitment  {dice.commitment}" in PAGE
    rows = re.findall(r"^\| \d \| (\S+) \| (\d+) \| `(\w+)…` \| (.+) \| (\w+) \|$", PAGE, re.M)
    assert len(rows) == 3
    for value, power, values, draws, result in rows:
        dice, face = dice.throw(value.strip("`").replace("none", ""), int(power))
        assert dice.values.startswith(values)
        assert result == str(face or "off")
        for label, first_byte in re.findall(r"`(\w+)`: (\d+)", draws):
            assert dice.digest(label)[0] == int(first_byte)
