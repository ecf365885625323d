"""Makes the view of the play for one screen."""

import math
from typing import Final

from ghana_ludo.engine import Game
from ghana_ludo.ladder.lines import ALL_LINES
from ghana_ludo.protocol.talk.phrases import ANSWER, BUBBLE_SECONDS, CHOSEN
from ghana_ludo.protocol.views import BubbleView, View
from ghana_ludo.table.model import Bubble, Table
from ghana_ludo.table.views import status_line
from ghana_ludo.table.views.board_guides import trail
from ghana_ludo.table.views.move_labels import choices
from ghana_ludo.table.views.piece_layout import slots

_TURNS_SHOWN: Final = 40


def game_view(table: Table, guest: str, now: float, seen: int | None = None) -> View:
    """A guest's view, with the events numbered above `seen`; with none for a new screen."""
    return addressed_to(guest, watchers_view(table, now, seen), table, now)


def addressed_to(guest: str, view: View, table: Table, now: float) -> View:
    """A guest's view, from a watcher's."""
    if (viewer := table.seat_of(guest)) is None:
        return view
    mine = waits_for(table, guest)
    return view._replace(
        mine=int(mine),
        prompt=status_line.prompt(table, viewer),
        auto_seconds=_auto_seconds(table, now) if mine else 0,
        choices=choices(table) if mine and view.task == "move" else [],
    )


def watchers_view(table: Table, now: float, seen: int | None) -> View:
    game = table.game
    in_play = game is not None and not table.ended
    moving = in_play and game is not None and bool(game.moves)
    turns_left = _turns_left(game) if game and in_play else 0
    return View(
        table.version,
        table.status,
        str(game.position) if game else "",
        table.dice.throws,
        table.face,
        "move" if moving else "roll" if in_play else "",
        0,
        status_line.story(table),
        status_line.prompt(table, None),
        _seconds_left(table, now),
        0,
        turns_left,
        status_line.leader(table) if turns_left else status_line.decider(table),
        game.mover if game and in_play else "",
        int(table.clock.hurried),
        slots(game.position.pieces) if game else "",
        trail(table),
        [],
        _bubbles(table, now),
        [] if seen is None else [event.for_screens() for event in table.events_after(seen)],
    )


def waits_for(table: Table, guest: str) -> bool:
    """Whether this guest may roll or move now."""
    if table.game is None or table.ended or (table.clock.stop and not table.clock.stop.late):
        return False
    return bool(guest) and table.mover.guest == guest and not table.mover.autoplay


def _auto_seconds(table: Table, now: float) -> float:
    return round(max(0.1, table.clock.auto_action_at - now), 1) if table.clock.auto_action_at else 0


def _bubbles(table: Table, now: float) -> list[BubbleView]:
    # A table that another release stored may name a line that this one lacks.
    return [
        BubbleView(it.colour, it.number, _chosen(it), line.text, line.mood, it.thrower or "")
        for it in table.recent.bubbles
        if now - it.at < BUBBLE_SECONDS and (line := ALL_LINES.get(it.line))
    ]


def _chosen(bubble: Bubble) -> str:
    key = bubble.line.removesuffix(ANSWER)
    return key if key in CHOSEN else ""


def _turns_left(game: Game) -> int:
    """A Full game's limit is shown only once it is as near as a Short game's."""
    left = game.turns_left(game.position.turn) or 0
    return left if left <= _TURNS_SHOWN or game.rules.length != "full" else 0


def _seconds_left(table: Table, now: float) -> int:
    if table.policy.slow:
        waits = table.game is not None and not table.ended
        return max(1, int(table.idle_ends - now)) if waits else 0
    if table.clock.stop:
        return 0 if table.clock.stop.late else math.ceil(table.clock.stop.seconds_left)
    return max(1, math.ceil(table.clock.turn_ends - now)) if table.clock.turn_ends else 0
