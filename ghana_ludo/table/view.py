"""What one screen shows of the play. It is sent after every step, so it travels as a list."""

import math
from typing import Any, Literal, NamedTuple

from ghana_ludo.table import words
from ghana_ludo.table.chatter import BUBBLE_SECONDS
from ghana_ludo.table.choices import choices
from ghana_ludo.table.table import Status, Table


class View(NamedTuple):
    """Read one from its wire form with `View(*fields)`."""

    version: int
    status: Status
    #: In the engine's notation; empty before the start.
    position: str
    #: How many throws there have been, and the last one's face (0: off the board).
    throws: int
    face: int
    #: What the colour to move must do, and whether this screen is the one to do it.
    task: Literal["roll", "move", ""]
    mine: int
    story: str
    prompt: str
    #: Left on the clock when the view was made, so that no phone's clock matters. 0: no clock.
    seconds: int
    #: Each a Choice, as a list. Only the screen that must move gets them.
    choices: list[list[Any]]
    #: Each is a colour, the number of the event behind it, and a key of chatter.LINES.
    bubbles: list[list[Any]]
    #: Each an Event, as a list.
    events: list[list[Any]]


def view_of(table: Table, guest: str, now: float, seen: int | None = None) -> View:
    """A guest's view, with the events numbered above `seen`; with none for a new screen."""
    game, viewer = table.game, table.seat_of(guest)
    in_play = game is not None and not table.ended
    mine = waits_for(table, guest)
    moving = in_play and game is not None and bool(game.moves)
    return View(
        table.version,
        table.status,
        str(game.position) if game else "",
        table.dice.throws,
        table.face,
        "move" if moving else "roll" if in_play else "",
        int(mine),
        words.story(table),
        words.prompt(table, viewer),
        _seconds_left(table, now),
        [list(choice) for choice in choices(table)] if mine and moving else [],
        [list(bubble[:3]) for bubble in table.bubbles if now - bubble.at < BUBBLE_SECONDS],
        [] if seen is None else [event.for_screens() for event in table.events_after(seen)],
    )


def waits_for(table: Table, guest: str) -> bool:
    """Whether this guest may roll or move now."""
    if table.game is None or table.ended or (table.halt and not table.halt.late):
        return False
    mover = table.seat(table.game.position.turn)
    return bool(guest) and mover.guest == guest and not mover.autoplay


def _seconds_left(table: Table, now: float) -> int:
    if table.halt:
        return 0 if table.halt.late else math.ceil(table.halt.seconds_left)
    return max(1, math.ceil(table.turn_ends - now)) if table.turn_ends else 0
