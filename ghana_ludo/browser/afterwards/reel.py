"""A record as frames to show: frame 0 is the start, and frame n follows step n."""

from typing import Final

from ghana_ludo.computer import review
from ghana_ludo.table import pace
from ghana_ludo.table.reading import Reading, Unreadable
from ghana_ludo.table.retrace import retrace
from ghana_ludo.table.sitting import Sitting, sitting_of
from ghana_ludo.table.table import Table
from ghana_ludo.table.turns import end
from ghana_ludo.table.view import View, view_of

_UNPLAYED: Final = "This game ended before its first roll, so there is nothing to replay."
_CANCELLED: Final = "Cancelled, with no winner"


class Reel:
    def __init__(self, reading: Reading) -> None:
        """Raises Wrong or Unreadable if there is no game to show."""
        self.record = reading.record
        self.tables = retrace(reading)
        if not any(step.verb == "rolls" for step in self.record.steps):
            raise Unreadable(_UNPLAYED)
        if self.record.ranking and not self.tables[-1].ended:
            self.tables[-1] = end(self.tables[-1])
        self.last = len(self.record.steps)
        #: The frames whose next step is a kick.
        self.kicks = [frame for frame, step in enumerate(self.record.steps) if "x" in step.move]

    def sitting(self, frame: int) -> Sitting:
        table = self.tables[frame]
        return sitting_of(table, "", [seat.guest for seat in table.seats])

    def view(self, frame: int, version: int, told: int | None = None) -> View:
        """With `told`, it has the events that led from the frame before, numbered on from that.

        Screens take versions and events to rise, though a replay goes back and forth.
        """
        table = self.tables[frame]
        if told is None:
            view = view_of(table._replace(bubbles=()), "", 0)
        else:
            seen = self.tables[frame - 1].last_event
            view = view_of(_renumbered(table, seen, told - seen), "", 0, told)
        if frame == self.last and not self.record.ranking:
            view = view._replace(status="cancelled", task="", prompt=_CANCELLED)
        return view._replace(version=version)

    def seconds(self, frame: int) -> float:
        """How long the step that leads to a frame takes to watch."""
        step, game = self.record.steps[frame - 1], self.tables[frame - 1].game_in_play
        if step.verb == "moves":
            return pace.move_seconds(game.move_named(step.move)) + pace.BREATH
        return pace.THROW + pace.BREATH if step.verb == "rolls" else pace.BEAT

    def review_steps(self) -> list[review.Step]:
        return [self._review_step(frame) for frame in range(self.last)]

    def _review_step(self, frame: int) -> review.Step:
        step = self.record.steps[frame]
        before, after = self.tables[frame].game, self.tables[frame + 1].game
        assert before is not None
        assert after is not None
        match step.verb:
            case "rolls":
                return review.Step(before, after, "roll" if step.face else "off", step.face or None)
            case "moves":
                return review.Step(before, after, "move", move=before.move_named(step.move))
            case "passes":
                return review.Step(before, after, "pass")
            case "misses":
                return review.Step(before, after, "skip")
            case "leaves":
                return review.Step(before, after, "leave")


def _renumbered(table: Table, seen: int, shift: int) -> Table:
    """With only the events and bubbles after `seen`, and their numbers shifted."""
    return table._replace(
        events=tuple(it._replace(number=it.number + shift) for it in table.events_after(seen)),
        bubbles=tuple(
            it._replace(number=it.number + shift) for it in table.bubbles if it.number > seen
        ),
    )
