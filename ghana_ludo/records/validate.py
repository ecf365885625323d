"""Plays a record through the referee again, and finds the first thing in it that is wrong."""

from collections.abc import Iterator
from typing import Final

from ghana_ludo.engine import COLOURS, Game
from ghana_ludo.engine.board import COLOUR_NAMES, PARTNER
from ghana_ludo.engine.steps import Step
from ghana_ludo.protocol.commands import DANGER, Play, Roll
from ghana_ludo.records.departures import in_format
from ghana_ludo.records.format import Record
from ghana_ludo.records.parser import ParsedRecord
from ghana_ludo.table.dice import Dice
from ghana_ludo.table.model import Table
from ghana_ludo.table.policy import DEVICE
from ghana_ludo.table.referee import cup_match, departures, turns

_EDITED: Final = "Every step is possible, but the checksum shows that the record was changed."


class InvalidRecord(ValueError):
    """A record of a game that cannot have been played. Its message says where, and why."""


def validate(parsed: ParsedRecord) -> list[Table]:
    """The table at the start and after each step; nothing for a game that never began.

    The last one has ended, unless the game was cancelled.
    """
    record = parsed.record
    if fault := opening_fault(record):
        raise InvalidRecord(fault)
    tables = list(_tables(parsed)) if record.first else []
    if fault := _ending_fault(record, tables[-1] if tables else None):
        raise InvalidRecord(f"The “end” line is wrong: {fault}.")
    if parsed.checksum != record.checksum:
        raise InvalidRecord(_EDITED)
    if tables and record.awarded_to:
        tables[-1] = cup_match.award(tables[-1], record.awarded_to)
    elif record.ranking and not tables[-1].ended:
        tables[-1] = turns.end(tables[-1])
    return tables


def _ending_fault(record: Record, last: Table | None) -> str:
    if record.awarded_to and not (last and last.ended):
        if record.format < 3:
            return f"a record of format {record.format} has no awards"
        seated = any(seat.colour == record.awarded_to for seat in record.seats)
        return "" if seated else f"{COLOUR_NAMES[record.awarded_to]} has no seat"
    ranking = last.ranking if last and last.game and last.game.winner else ()
    if record.ranking == ranking:
        return ""
    return f"these steps end as “{' '.join(ranking)}”" if ranking else "these steps give no winner"


def opening_fault(record: Record) -> str:
    """What is wrong before the first step, if anything."""
    dice = Dice(record.code, record.secret)
    if dice.commitment != record.commitment:
        return "The secret is not the one that the commitment was made from."
    if record.first is None:
        return "The record has steps, but nobody goes first." if record.steps else ""
    if len(record.seats) < 2:
        return "A game needs two seats, and the record has one."
    seconds = {seat.colour for seat in record.seats if seat.by_partner}
    if record.rules.partners and len(record.seats) < len(COLOURS):
        return "A game of partners needs four seats."
    if seconds and (not record.rules.partners or any(PARTNER[it] in seconds for it in seconds)):
        return "A seat is played by a partner that it doesn’t have."
    first = dice.first([seat.colour for seat in record.seats])
    if first != record.first:
        return f"The dice draw {COLOUR_NAMES[first]} to go first, not {COLOUR_NAMES[record.first]}."
    return ""


def roll_fault(record: Record, step: Step, dice: Dice) -> str:
    """What is wrong with a roll of these dice, if anything."""
    # Either of these would give the host a say in the face.
    second = any(seat.by_partner for seat in record.seats if seat.colour == step.colour)
    player = PARTNER[step.colour] if second else step.colour
    if step.value and any(seat.computer for seat in record.seats if seat.colour == player):
        return "a computer’s throw carries no value"
    if not step.value and step.power > DANGER:
        return "a computer never throws hard enough to leave the board"
    face = dice.throw(step.value, step.power)[1] or 0
    if face != step.face:
        return f"the dice give {face_words(face)}, not {face_words(step.face)}"
    return ""


def face_words(face: int) -> str:
    return f"a {face}" if face else "a die off the board"


def _tables(parsed: ParsedRecord) -> Iterator[Table]:
    record = parsed.record
    seats = tuple(
        s if s.computer or s.by_partner else s._replace(guest=s.colour) for s in record.seats
    )
    dice = Dice(record.code, record.secret)
    table = Table(record.code, DEVICE, record.rules, seats, 0, "", dice, 0, 0)
    table = turns.start(table._replace(plain_scoring=record.format == 1), 0)
    yield table
    for number, (step, line) in enumerate(zip(record.steps, parsed.lines, strict=True), start=1):
        if fault := _fault(record, table, step):
            raise InvalidRecord(f"Step {number}, on line {line} (“{step}”), is wrong: {fault}.")
        table = after_step(table, step)
        yield table


def _fault(record: Record, table: Table, step: Step) -> str:
    if table.ended:
        return "the game was already over"
    game = table.game_in_play
    if step != in_format(step, record.format):
        return f"a record of format {record.format} has no such step"
    if step.verb == "hands over":
        has_partner = departures.has_own_partner(table, step.colour)
        return "" if has_partner else f"{COLOUR_NAMES[step.colour]} has no partner to play for it"
    if step.verb == "leaves":
        return "" if step.colour in game.playing else f"{COLOUR_NAMES[step.colour]} is not playing"
    if step.colour != game.position.turn:
        return f"it is {COLOUR_NAMES[game.position.turn]}’s turn"
    if step.verb == "rolls":
        if game.moves:
            return f"the {game.die} has not been played yet"
        return roll_fault(record, step, table.dice)
    return "" if step.verb == "misses" else _choice_fault(game, step)


def _choice_fault(game: Game, step: Step) -> str:
    legal = [str(move) for move in game.moves]
    if not legal:
        return "the die must be rolled first"
    if step.verb == "moves" and step.move not in legal:
        return f"a {game.die} allows only {', '.join(legal)}"
    return ""


def after_step(table: Table, step: Step) -> Table:
    """The table after a step that is known to be legal."""
    match step.verb:
        case "rolls":
            # A record keeps no direction. This one sends each throw of a replay a new way.
            direction = table.dice.throws * 137 % 360
            return turns.roll(table, Roll(0, direction, step.power, step.value, False), 0)
        case "moves":
            return turns.play(table, Play(0, step.move), 0)
        case "passes":
            return turns.pass_turn(table, 0)
        case "misses":
            return turns.skip(table, 0)
    go = departures.leave if step.verb == "leaves" else departures.hand_over
    return go(table, step.colour, step.why, 0)
