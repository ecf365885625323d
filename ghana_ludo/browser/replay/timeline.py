"""A record as frames to show: frame 0 is the start, and frame n follows step n."""

from typing import Final

from ghana_ludo.protocol.views import SeatingView, View
from ghana_ludo.records.ending_lines import UNFINISHED
from ghana_ludo.records.parser import ParsedRecord, UnreadableRecord
from ghana_ludo.records.validate import validate
from ghana_ludo.table import pace
from ghana_ludo.table.model import Table
from ghana_ludo.table.views.game_view import game_view
from ghana_ludo.table.views.seating_view import seating_view

_UNPLAYED: Final = "This game ended before its first roll, so there is nothing to replay."


class Timeline:
    def __init__(self, reading: ParsedRecord) -> None:
        """Raises InvalidRecord or UnreadableRecord if there is no game to show."""
        self.record = reading.record
        self.tables = validate(reading)
        if not any(step.verb == "rolls" for step in self.record.steps):
            raise UnreadableRecord(_UNPLAYED)
        self.opening = self.tables[0].game_in_play
        self.last = len(self.record.steps)
        #: The frames whose next step is a kick.
        self.kicks = [frame for frame, step in enumerate(self.record.steps) if "x" in step.move]

    def seating(self, frame: int) -> SeatingView:
        table = self.tables[frame]
        return seating_view(table, "", [seat.guest for seat in table.seats])

    def view(self, frame: int, version: int, last_event: int | None = None) -> View:
        """With `last_event`, it has the events that led from the frame before, numbered after it.

        A screen ignores versions and events whose numbers don't rise, and a replay can go back.
        """
        table = self.tables[frame]
        if last_event is None:
            view = game_view(table.with_bubbles(), "", 0)
        else:
            seen = self.tables[frame - 1].last_event
            view = game_view(_renumbered(table, seen, last_event - seen), "", 0, last_event)
        if frame == self.last and not table.ended:
            view = view._replace(status="cancelled", task="", prompt=UNFINISHED)
        return view._replace(version=version)

    def seconds(self, frame: int) -> float:
        """How long the step that leads to a frame takes to watch."""
        step, game = self.record.steps[frame - 1], self.tables[frame - 1].game_in_play
        if step.verb == "moves":
            return pace.move_seconds(game.move_named(step.move)) + pace.BREATH
        return pace.THROW + pace.BREATH if step.verb == "rolls" else pace.BEAT


def _renumbered(table: Table, seen: int, shift: int) -> Table:
    """With only the events and bubbles after `seen`, and their numbers shifted."""
    events = (it._replace(number=it.number + shift) for it in table.events_after(seen))
    new = (it for it in table.recent.bubbles if it.number > seen)
    table = table.with_bubbles(*(it._replace(number=it.number + shift) for it in new))
    return table._replace(recent=table.recent._replace(events=tuple(events)))
