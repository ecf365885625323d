"""Checks a server's record of the dice against what one browser sent and saw during the game."""

from typing import Literal, NamedTuple

from ghana_ludo.table.dice import Dice
from ghana_ludo.table.record import Record, Step
from ghana_ludo.table.retrace import face_words, opening_fault, roll_fault


class Witness(NamedTuple):
    """What a browser knows for itself. Throws are numbered from 1."""

    code: str
    #: Its seat's; empty for a watcher.
    colour: str
    commitment: str
    #: How many throws its screen counted.
    throws: int
    #: What it sent.
    values: dict[int, str]
    strengths: dict[int, int]
    #: What it was shown; 0 is a die off the board.
    faces: dict[int, int]


class Verdict(NamedTuple):
    level: Literal["fair", "partly", "alarm"]
    text: str


def audit(record: Record, witness: Witness) -> Verdict:
    rolls = dict(enumerate((step for step in record.steps if step.verb == "rolls"), start=1))
    if fault := _fault(record, rolls, witness):
        return Verdict("alarm", fault)
    own = [number for number, roll in rolls.items() if roll.colour == witness.colour]
    proven = sum(rolls[number].value == witness.values.get(number) for number in own)
    unused = len(witness.values) - proven
    if proven and proven == len(own) and not unused:
        return Verdict("fair", f"The dice were fair: this phone checked {_every(len(rolls))}.")
    text = f"This phone checked {_every(len(rolls))} against the server’s seal."
    if proven:
        text += f" {proven} of your {len(own)} throws had its own random number."
    else:
        text += " None of the throws had its own random number."
    if unused:
        text += f" The server did not use {unused} that it sent."
    return Verdict("partly", text)


def _every(rolls: int) -> str:
    return "the one roll" if rolls == 1 else f"all {rolls} rolls"


def _fault(record: Record, rolls: dict[int, Step], witness: Witness) -> str:
    if (record.code, record.commitment) != (witness.code, witness.commitment):
        return "The server changed its sealed secret during the game."
    if fault := opening_fault(record):
        return fault
    dice = Dice(record.code, record.secret)
    for number, roll in rolls.items():
        if fault := _disagreement(number, roll, witness) or roll_fault(record, roll, dice):
            return f"Roll {number}: {fault}."
        dice, _ = dice.throw(roll.value, roll.strength)
    counted = max([witness.throws, *witness.faces])
    if counted != len(rolls):
        return f"This phone counted {counted} rolls, but the server’s record has {len(rolls)}."
    return ""


def _disagreement(number: int, roll: Step, witness: Witness) -> str:
    seen = witness.faces.get(number, roll.face)
    if seen != roll.face:
        return (
            f"this phone was shown {face_words(seen)}, but the record has {face_words(roll.face)}"
        )
    # A throw that came too late is made by the next player, or by Autoplay, with no value.
    if roll.colour != witness.colour or not roll.value or number not in witness.values:
        return ""
    if witness.values[number] != roll.value:
        return "it was not made from the random number that this phone sent"
    if witness.strengths.get(number, roll.strength) != roll.strength:
        return "it was not thrown as hard as this phone threw it"
    return ""
