"""Checks a server's record of the dice against what one browser sent and saw during the game."""

from typing import NamedTuple

from ghana_ludo.engine import Colour
from ghana_ludo.engine.board import COLOUR_NAMES, PARTNER
from ghana_ludo.engine.steps import GOING, Step
from ghana_ludo.protocol.store.replay import DiceVerdict
from ghana_ludo.records.format import Record
from ghana_ludo.records.validate import face_words, opening_fault, roll_fault
from ghana_ludo.table.dice import Dice
from ghana_ludo.table.views.status_line import listed


class Witness(NamedTuple):
    """What a browser knows for itself. Throws are numbered from 1."""

    code: str
    #: The colour of its player's own seat, even if they have left it; empty for a watcher.
    seat: str
    commitment: str
    #: How many throws its screen counted.
    throws: int
    #: What it sent.
    values: dict[int, str]
    powers: dict[int, int]
    #: What it was shown; 0 is a die off the board.
    faces: dict[int, int]


class _Throw(NamedTuple):
    roll: Step
    #: The seat of whoever played the roll's colour at that moment.
    player: Colour
    #: The seats whose players lost a turn, or went, since the throw before.
    interrupted: frozenset[Colour]


def audit(record: Record, witness: Witness) -> DiceVerdict:
    throws = _throws(record)
    if fault := _fault(record, throws, witness):
        return DiceVerdict(level="alarm", text=fault)
    verdict = _extent_of_check(throws, witness)
    if lines := thrown_for_people(record):
        verdict["thrown_for"] = lines
    return verdict


def thrown_for_people(record: Record) -> list[str]:
    """Says which rolls the server threw for a person, and so have no phone's random number."""
    throws, lines = _throws(record), []
    for seat in record.seats:
        numbers = [n for n, it in throws.items() if it.player == seat.colour and not it.roll.value]
        if numbers and not seat.computer:
            who = f"{seat.name} ({COLOUR_NAMES[seat.colour]})"
            lines.append(f"Thrown for {who} by Auto-roll or Autoplay: {_rolls(numbers)}.")
    return lines


def _throws(record: Record) -> dict[int, _Throw]:
    by_partner = {seat.colour for seat in record.seats if seat.by_partner}
    throws: dict[int, _Throw] = {}
    interrupted: set[Colour] = set()
    for step in record.steps:
        player = PARTNER[step.colour] if step.colour in by_partner else step.colour
        if step.verb == "rolls":
            throws[len(throws) + 1] = _Throw(step, player, frozenset(interrupted))
            interrupted.clear()
        elif step.verb in ("misses", *GOING):
            interrupted.add(player)
        if step.verb == "hands over":
            by_partner.add(step.colour)
    return throws


def _by_hand(throws: dict[int, _Throw], witness: Witness) -> list[int]:
    """The throws that the witness's player made. The server's have no value."""
    return [n for n, it in throws.items() if it.player == witness.seat and it.roll.value]


def _extent_of_check(throws: dict[int, _Throw], witness: Witness) -> DiceVerdict:
    own = _by_hand(throws, witness)
    proven = sum(throws[number].roll.value == witness.values.get(number) for number in own)
    notes = _unused_values(throws, witness)
    if proven and proven == len(own) and not notes:
        text = f"The dice were fair: this phone checked {_every(len(throws))}."
        return DiceVerdict(level="fair", text=text)
    checked = f"This phone checked {_every(len(throws))} against the server’s commitment."
    share = f"{proven} of your {len(own)} throws" if proven else "None of the throws"
    text = " ".join([checked, f"{share} used a random number from this phone.", *notes])
    return DiceVerdict(level="partly", text=text)


def _unused_values(throws: dict[int, _Throw], witness: Witness) -> list[str]:
    """What became of the throws that this phone sent, and the record doesn't have.

    Nothing is said of one that was on its way when the player's turn, seat or game ended.
    """
    automatic: list[int] = []
    elsewhere: list[int] = []
    dropped: list[int] = []
    for number, (roll, player, interrupted) in throws.items():
        if witness.values.get(number, roll.value) == roll.value:
            continue
        if player == witness.seat:
            (elsewhere if roll.value else automatic).append(number)
        elif witness.seat and witness.seat not in interrupted:
            dropped.append(number)
    notes = (
        (automatic, "It also threw for {}, which Auto-roll or Autoplay made."),
        (elsewhere, "It also threw for {}: unless you did so in another browser too, beware."),
        (dropped, "The server did not use what it sent for {}."),
    )
    return [words.format(_rolls(numbers)) for numbers, words in notes if numbers]


def _every(rolls: int) -> str:
    return "the one roll" if rolls == 1 else f"all {rolls} rolls"


def _rolls(numbers: list[int]) -> str:
    return f"{'roll' if len(numbers) == 1 else 'rolls'} {listed(list(map(str, numbers)))}"


def _fault(record: Record, throws: dict[int, _Throw], witness: Witness) -> str:
    if (record.code, record.commitment) != (witness.code, witness.commitment):
        return "The server changed its secret during the game."
    if fault := opening_fault(record):
        return fault
    dice, own = Dice(record.code, record.secret), set(_by_hand(throws, witness))
    # A player who also threw in another browser may have beaten this one's throw from there.
    if not own.issubset(witness.values):
        own = {it for it in own if witness.values.get(it) == throws[it].roll.value}
    for number, (roll, *_) in throws.items():
        fault = _disagreement(number, roll, number in own, witness)
        if fault := fault or roll_fault(record, roll, dice):
            return f"Roll {number}: {fault}."
        dice, _ = dice.throw(roll.value, roll.power)
    counted = max([witness.throws, *witness.faces])
    if counted != len(throws):
        return f"This phone counted {counted} rolls, but the server’s record has {len(throws)}."
    return ""


def _disagreement(number: int, roll: Step, is_own: bool, witness: Witness) -> str:
    seen = witness.faces.get(number, roll.face)
    if seen != roll.face:
        return (
            f"this phone was shown {face_words(seen)}, but the record has {face_words(roll.face)}"
        )
    if not is_own or number not in witness.values:
        return ""
    if witness.values[number] != roll.value:
        return (
            "it was not made from the random number that this phone sent, which is honest only "
            "if you threw it in another browser too"
        )
    if witness.powers.get(number, roll.power) != roll.power:
        return "it was not thrown as hard as this phone threw it"
    return ""
