"""The status line: what just happened, and what happens next."""

from collections.abc import Sequence
from typing import Final

from ghana_ludo.engine import Game
from ghana_ludo.engine.obstacles import Obstacle
from ghana_ludo.engine.rules import Rules
from ghana_ludo.table.events import Event
from ghana_ludo.table.policy import MISSES_TO_FORFEIT
from ghana_ludo.table.seats import Seat
from ghana_ludo.table.table import Cause, Table

CANCELLED: Final[dict[Cause | None, str]] = {
    "idle": "Nobody touched this table for a week, so it was cancelled with no winner.",
    "deserted": "Everyone left this table, so it was cancelled with no winner.",
    "no_show": "A player didn’t arrive, so this match was cancelled.",
}
_NO_MOVE: Final = {
    "yard": "needs {entry} to come out",
    "exact": "needs the exact number to get home",
    "block": "a block is in the way",
    "raider": "two raiders can’t share a square",
    "sixes": "three sixes end the turn",
}
_PIECE_STUCK: Final[dict[Obstacle, str]] = {
    "yard": "That piece needs {entry} to come out.",
    "exact": "That piece needs the exact number to get home.",
    "block": "A block is in that piece’s way.",
    "raider": "Two of your pieces can’t share a square in another’s lane.",
    "home": "That piece is already home.",
}
_LEFT: Final = {
    "chose": "{name} left the game.",
    "forfeit": "{name} ran out of time three turns running, and is out.",
    "voted": "The game goes on without {name}.",
}
_PLAIN: Final = {
    "started": "{name} goes first.",
    "off": "{name} threw the die off the board, and loses the turn.",
    "passed": "{name} passed.",
    "skipped": "{name} ran out of time.",
    "paused": "{name} paused the game.",
    "resumed": "{name} resumed the game.",
}


def story(table: Table) -> str:
    """What just happened, and why a turn ended."""
    if table.status == "cancelled":
        return CANCELLED[table.cause]
    if table.halt and table.halt.late:
        return f"{table.seat(table.halt.colour).name}’s time ran out."
    event = table.news
    if event is None or table.game is None:
        return ""
    name = table.seat(event.colour).name
    if event.kind == "rolled":
        why = _NO_MOVE.get(event.detail, "").format(entry=_entry(table.rules))
        return f"{name} rolled {event.face}: {why}." if why else f"{name} rolled {event.face}."
    if event.kind == "moved":
        return f"{name} {_deed(table, event)}."
    if event.kind == "finished":
        if event.colour not in table.game.finished:
            return f"{name} is the last one at the table."
        return f"{name} is home!"
    return (_LEFT[event.detail] if event.kind == "left" else _PLAIN[event.kind]).format(name=name)


def prompt(table: Table, viewer: Seat | None) -> str:
    """Whose turn it is, or what the table waits for."""
    game = table.game
    if game is None or table.status == "cancelled":
        return ""
    if table.ended:
        return f"{table.seat(game.ranking[0]).name} wins!"
    mover = table.seat(game.position.turn)
    if table.halt and not table.halt.late:
        return f"Paused by {table.seat(table.halt.colour).name}"
    if viewer != mover or mover.autoplay:
        return f"Waiting for {mover.name}" if table.halt else f"{mover.name}’s turn"
    task = _task(game)
    if sum(seat.guest == mover.guest for seat in table.seats) > 1:
        return f"{mover.name}, {task}"
    return f"Your turn: {task}"


def warning(viewer: Seat | None) -> str:
    if viewer is None or viewer.away or not viewer.misses:
        return ""
    if viewer.misses == MISSES_TO_FORFEIT - 1:
        return "Last warning: run out of time once more and you lose your seat."
    return "You missed a turn. Three in a row lose your seat."


def why_stuck(obstacle: Obstacle, rules: Rules) -> str:
    """For a player who taps a piece that cannot move."""
    return _PIECE_STUCK[obstacle].format(entry=_entry(rules))


def names(table: Table, letters: str) -> str:
    return listed([seat.name for seat in table.seats if seat.colour in letters])


def listed(names: Sequence[str]) -> str:
    return " and ".join(filter(None, (", ".join(names[:-1]), *names[-1:])))


def _task(game: Game) -> str:
    if game.moves:
        return f"play your {game.die}"
    return "roll again" if game.sixes else "roll"


def _entry(rules: Rules) -> str:
    return "a 6 or a 1" if rules.enter_on_one else "a 6"


def _deed(table: Table, event: Event) -> str:
    deeds = [f"spared {names(table, event.spared)}"] if event.spared else []
    if event.kicked:
        deeds.append(f"{event.kick.replace(' ', '-')}ed {names(table, event.kicked)}")
    if deeds:
        return " and ".join(deeds)
    if event.detail.startswith("yard"):
        return "brought a piece out"
    return "got a piece home" if event.detail.endswith("home") else f"moved {table.face}"
