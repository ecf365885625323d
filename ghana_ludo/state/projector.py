"""Keeps a projector's tab up with the one table that it shows."""

from collections.abc import Callable
from typing import Final

from ghana_ludo.protocol.views import SeatingView
from ghana_ludo.state.shared.live_tables import LiveTables
from ghana_ludo.state.shared.table_snapshot import TableSnapshot

#: No guest has this id, so the wall shows nobody's choices and makes nobody present.
_ONLOOKER: Final = "projector"


class ProjectedTable:
    def __init__(
        self,
        tables: LiveTables,
        code: str,
        send: Callable[[SeatingView | None, list[object]], None],
    ) -> None:
        """`send` is given the seating, unless it is unchanged, and the view."""
        self.guest, self.code, self.looking = _ONLOOKER, code, True
        self._tables, self._send = tables, send
        self._shown: TableSnapshot | None = None
        self._subscribed = False

    async def start(self) -> None:
        self._subscribed = True
        await self._tables.subscribe(self)

    def stop(self) -> None:
        if self._subscribed:
            self._subscribed = False
            self._tables.unsubscribe(self)

    show_removed = stop

    def show(self, snapshot: TableSnapshot) -> None:
        last, self._shown = self._shown, snapshot
        same_seating = last is not None and last.seating_key == snapshot.seating_key
        if not (last and same_seating and last.table.revision == snapshot.table.revision):
            view = snapshot.view(self.guest, last.table.last_event if last else None)
            self._send(None if same_seating else snapshot.seating(self.guest), view)
