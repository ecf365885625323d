"""A table at one moment, as each screen is sent it."""

from collections.abc import Sequence
from functools import cached_property

from ghana_ludo.protocol.views import SeatingView, View
from ghana_ludo.server.voice.voice_notes import WaitingNote
from ghana_ludo.table.model import Table
from ghana_ludo.table.views.game_view import addressed_to, watchers_view
from ghana_ludo.table.views.seat_request_words import concerned
from ghana_ludo.table.views.seating_view import seating_key, seating_view


class TableSnapshot:
    """Makes each view once. Everybody who has no seat shares the same ones."""

    def __init__(
        self,
        table: Table,
        present: frozenset[str],
        now: float,
        notes: Sequence[WaitingNote] = (),
        last: "TableSnapshot | None" = None,
    ) -> None:
        self.notes = [note for note in notes if note.expires > now]
        self.table, self.present, self._now = table, present, max(now, table.written)
        #: Equal for two snapshots whose seating views are equal.
        self.seating_key = seating_key(table), [seat.guest in present for seat in table.seats]
        #: Stands for this snapshot in the next, which would otherwise keep it alive.
        self.mark = object()
        #: The last one's mark and last event, if since then only the play has changed.
        self.step_from, self._seen = None, None
        if last and last._leads_to(self):
            self.step_from, self._seen = last.mark, last.table.last_event
        self._seated = {seat.guest for seat in table.seats}
        # While the clock runs, the players who wait see the play exactly as a watcher does.
        self._addressed = {table.mover.guest} if table.status == "playing" else self._seated
        self._views: dict[tuple[str, int | None], list[object]] = {}
        self._watchers: dict[int | None, View] = {}
        self._seatings: dict[str, SeatingView] = {}

    def _leads_to(self, later: "TableSnapshot") -> bool:
        in_play = self.table.status == "playing" and self.table.revision != later.table.revision
        return in_play and self.seating_key == later.seating_key and self.notes == later.notes

    @cached_property
    def _concerned(self) -> set[str]:
        return concerned(self.table)

    def view(self, guest: str, seen: int | None) -> list[object]:
        """In its wire form, with the events numbered above `seen`."""
        guest = guest if guest in self._addressed else ""
        if (guest, seen) not in self._views:
            if (view := self._watchers.get(seen)) is None:
                view = self._watchers[seen] = watchers_view(self.table, self._now, seen)
            view = addressed_to(guest, view, self.table, self._now) if guest else view
            self._views[guest, seen] = view.to_wire()
        return self._views[guest, seen]

    def step(self, guest: str) -> list[object]:
        """The view for a tab that has been shown `step_from`."""
        return self.view(guest, self._seen)

    def seating(self, guest: str) -> SeatingView:
        guest = guest if guest in self._seated or guest in self._concerned else ""
        if guest not in self._seatings:
            self._seatings[guest] = seating_view(self.table, guest, self.present)
        return self._seatings[guest]
