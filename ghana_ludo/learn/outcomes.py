"""Plays every choice in every lesson through the referee, when the pages are built.

The page only shows these views, so a newcomer needs neither a connection nor the full table.
"""

from itertools import count
from typing import Final, TypedDict

from ghana_ludo.engine import LEVELS, Game, Position
from ghana_ludo.learn.lessons import PASS, THROW, TOO_HARD, Lesson
from ghana_ludo.protocol.commands import GENTLE, MAX_POWER, Pass, Play, Roll, TurnCommand
from ghana_ludo.protocol.players import PlayerChoice
from ghana_ludo.protocol.views import SeatingView
from ghana_ludo.table.create import device_table
from ghana_ludo.table.dice import SECRET_BYTES
from ghana_ludo.table.model import THIS_DEVICE, Table
from ghana_ludo.table.referee import act
from ghana_ludo.table.views.game_view import game_view
from ghana_ludo.table.views.seating_view import seating_view

#: The code of the lessons' table, which no real table can have.
_CODE: Final = "LESSON"
_FACE_THROWN: Final = 4


class PlayedLesson(TypedDict):
    seating: SeatingView
    #: Views here are in their wire form.
    start: list[object]
    #: By the move's notation, PASS, THROW or TOO_HARD.
    outcomes: dict[str, list[object]]


def played_lesson(lesson: Lesson) -> PlayedLesson:
    """Raises ValueError if the engine doesn't allow the lesson's answer."""
    game = Game(Position.parse(lesson.position), LEVELS["hard"])
    table = practice_table(game.roll(lesson.face) if lesson.face else game)
    commands = _choices(table)
    if lesson.answer not in commands:
        raise ValueError(f"{lesson.key}: {lesson.answer} is not among {list(commands)}")
    return PlayedLesson(
        seating=seating_view(table, THIS_DEVICE, [THIS_DEVICE]),
        start=game_view(table, THIS_DEVICE, 0).to_wire(),
        outcomes={name: _view_after(table, command) for name, command in commands.items()},
    )


def practice_table(game: Game) -> Table:
    """A table on this device at which the player is red, against Kofi."""
    players = [
        PlayerChoice(name="You", avatar="ama", colour="r", who="person"),
        PlayerChoice(name="Kofi", avatar="kofi", colour=game.position.colours[1], who="regular"),
    ]
    table = device_table(_CODE, bytes(SECRET_BYTES), game.rules, players, 0)
    return table._replace(game=game, face=game.die or 0).with_clock(auto_action_at=None)


def _choices(table: Table) -> dict[str, TurnCommand]:
    moves = table.game_in_play.moves
    if moves:
        return {PASS: Pass(0), **{str(move): Play(0, str(move)) for move in moves}}
    return {THROW: _roll(table, GENTLE, _FACE_THROWN), TOO_HARD: _roll(table, MAX_POWER, None)}


def _roll(table: Table, power: int, face: int | None) -> Roll:
    values = (f"{number:016x}" for number in count())
    value = next(it for it in values if table.dice.throw(it, power)[1] == face)
    return Roll(0, 0, power, value, auto=False)


def _view_after(table: Table, command: TurnCommand) -> list[object]:
    after = act(table, THIS_DEVICE, command, 0)
    view = game_view(after, "", 0, table.last_event)
    # The lesson has its own words, and the table's would take "You" for a name.
    trail = view.trail and view.trail._replace(caption="")
    return view._replace(task="", story="", prompt="", trail=trail, bubbles=[]).to_wire()
