"""Checks a server's record of the dice against what one browser sent and saw during the game."""

from collections import defaultdict
from itertools import count
from typing import NamedTuple

from ghana_ludo.engine.board import COLOUR_NAMES, PARTNER
from ghana_ludo.engine.steps import Step
from ghana_ludo.protocol.store.replay import DiceVerdict
from ghana_ludo.records.format import Record
from ghana_ludo.records.validate import face_words, opening_fault, roll_fault
from ghana_ludo.table.dice import Dice
from ghana_ludo.table.views.status_line import listed


class Witness(NamedTuple):
    """What a browser knows for itself. Throws are numbered from 1."""

    code: str
    #: The letters of the colours that it played; empty for a watcher.
    colours: str
    commitment: str
    #: How many throws its screen counted.
    throws: int
    #: What it sent.
    values: dict[int, str]
    powers: dict[int, int]
    #: What it was shown; 0 is a die off the board.
    faces: dict[int, int]


def audit(record: Record, witness: Witness) -> DiceVerdict:
    rolls = dict(enumerate((step for step in record.steps if step.verb == "rolls"), start=1))
    if fault := _fault(record, rolls, witness):
        return DiceVerdict(level="alarm", text=fault)
    verdict = _extent_of_check(rolls, witness)
    if lines := thrown_for_people(record):
        verdict["thrown_for"] = lines
    return verdict


def _extent_of_check(rolls: dict[int, Step], witness: Witness) -> DiceVerdict:
    own = [number for number, roll in rolls.items() if roll.colour in witness.colours]
    proven = sum(rolls[number].value == witness.values.get(number) for number in own)
    unused = len(witness.values) - proven
    # The server throws with no value. Had it dropped one of this phone's, that would be unused.
    by_hand = sum(bool(rolls[number].value) for number in own)
    if proven and proven == by_hand and not unused:
        text = f"The dice were fair: this phone checked {_every(len(rolls))}."
        return DiceVerdict(level="fair", text=text)
    text = f"This phone checked {_every(len(rolls))} against the server’s commitment."
    if proven:
        text += f" {proven} of your {len(own)} throws had its own random number."
    else:
        text += " None of the throws had its own random number."
    if unused:
        text += f" The server did not use {unused} that it sent."
    return DiceVerdict(level="partly", text=text)


def thrown_for_people(record: Record) -> list[str]:
    """Says which rolls the server threw for a person, and so have no phone's random number."""
    seats, numbers = {seat.colour: seat for seat in record.seats}, defaultdict(list)
    by_partner = {seat.colour for seat in record.seats if seat.by_partner}
    throws = count(1)
    for step in record.steps:
        if step.verb == "hands over":
            by_partner.add(step.colour)
        elif step.verb == "rolls":
            number = next(throws)
            player = PARTNER[step.colour] if step.colour in by_partner else step.colour
            if not step.value and player in seats and not seats[player].computer:
                numbers[player].append(str(number))
    return [
        f"Thrown for {seat.name} ({COLOUR_NAMES[colour]}) by Auto-roll or Autoplay: "
        f"{'roll' if len(rolls) == 1 else 'rolls'} {listed(rolls)}."
        for colour, seat in seats.items()
        if (rolls := numbers[colour])
    ]


def _every(rolls: int) -> str:
    return "the one roll" if rolls == 1 else f"all {rolls} rolls"


def _fault(record: Record, rolls: dict[int, Step], witness: Witness) -> str:
    if (record.code, record.commitment) != (witness.code, witness.commitment):
        return "The server changed its secret during the game."
    if fault := opening_fault(record):
        return fault
    dice = Dice(record.code, record.secret)
    for number, roll in rolls.items():
        if fault := _disagreement(number, roll, witness) or roll_fault(record, roll, dice):
            return f"Roll {number}: {fault}."
        dice, _ = dice.throw(roll.value, roll.power)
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
    if roll.colour not in witness.colours or not roll.value or number not in witness.values:
        return ""
    if witness.values[number] != roll.value:
        return "it was not made from the random number that this phone sent"
    if witness.powers.get(number, roll.power) != roll.power:
        return "it was not thrown as hard as this phone threw it"
    return ""
