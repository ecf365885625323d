"""The table that this tab has open."""

import time
from typing import Any, Final

import reflex as rx

from ghana_ludo.server.database import DatabaseAway
from ghana_ludo.server.tickets import was_stood_up
from ghana_ludo.state.links import Link, no_link, qr_code
from ghana_ludo.state.pushed import Pushed
from ghana_ludo.state.tab import DATABASE_AWAY, Tab
from ghana_ludo.table.codes import codes_in
from ghana_ludo.table.commands import Command, Rematch, Say, Sit, parse_command
from ghana_ludo.table.opening import Person
from ghana_ludo.table.refusal import Refusal
from ghana_ludo.table.sitting import sitting_key, sitting_of
from ghana_ludo.table.table import Table
from ghana_ludo.table.view import view_of

#: Whoever opens a no-show's table later than this is shown it, rather than put in a queue.
_REQUEUE_SECONDS: Final = 60


class TableState(Pushed, rx.State):
    #: A table.sitting.Sitting, and a table.view.View as a list. Both are empty away from a table.
    sitting: rx.Field[dict[str, Any]] = rx.field(default_factory=dict)
    view: rx.Field[list[Any]] = rx.field(default_factory=list)
    invite: rx.Field[Link] = rx.field(default_factory=no_link)
    problem: rx.Field[str] = rx.field("")

    @rx.event
    async def act(self, command: dict[str, Any]) -> None:
        """Take a command's data. The answer is the next view, or a notice and the present view."""
        began = time.perf_counter()
        async with self._tab as tab:
            await tab.player._catch_up()
            if (screen := tab.table_screen) is None:
                raise Refusal("No table is open here.")
            try:
                await self._act(screen.code, parse_command(command))
            except (Refusal, DatabaseAway):
                screen.repeat()
                raise
            if tab.services.metrics:
                tab.services.metrics.commands.observe(time.perf_counter() - began)

    @rx.event
    async def refresh(self) -> None:
        async with self._tab as tab:
            await tab.player._catch_up()
            if tab.table_screen:
                tab.table_screen.repeat(with_sitting=True)

    async def _act(self, code: str, command: Command) -> None:
        tab, services = self._tab, self._tab.services
        if isinstance(command, Say):
            services.allowances.phrases.spend(tab.guest, tab.caller.address)
        elif isinstance(command, Sit):
            tab.admit()
        elif isinstance(command, Rematch):
            services.allowances.tables.spend(tab.guest, tab.caller.address)
        table = await services.tables.act(code, tab.guest, command)
        if isinstance(command, Sit):
            seat = table.own_seat(tab.guest)
            await tab.remember(Person(seat.guest, seat.name, seat.avatar))

    async def _open(self, typed_code: str | None) -> None:
        """Watch this table and no other; with None, none."""
        tab, services = self._tab, self._tab.services
        codes = codes_in(typed_code or "")
        last = tab.table_screen
        if typed_code is None or (last and [last.code] != codes):
            self._clear()
        try:
            if typed_code is not None:
                table = await services.look_up(codes, tab.guest, tab.caller.address)
                tab.table_screen = TableScreen(tab, table.code)
                self.problem = ""
                await services.tables.watch(table.code, tab.table_screen)
        except Refusal as refusal:
            self._clear(problem=str(refusal))
        finally:
            # Last, so that opening the same table again never shows this guest as absent.
            if last:
                services.tables.unwatch(last.code, last)
                if tab.table_screen is last:
                    tab.table_screen = None

    def _close(self) -> None:
        if screen := self._tab.table_screen:
            self._tab.table_screen = None
            self._tab.services.tables.unwatch(screen.code, screen)

    def _clear(self, problem: str = "") -> None:
        if self._tab.table_screen:
            self._tab.table_screen.retired = True
        self.sitting, self.view, self.invite, self.problem = {}, [], no_link(), problem
        self._tab.flush()

    def _show_database(self, away: bool) -> None:
        if away or self.problem == DATABASE_AWAY:
            self.problem = DATABASE_AWAY if away else ""
            self._tab.flush()


class TableScreen:
    """Keeps a tab's vars up with its table, and sends nothing that the tab already has."""

    def __init__(self, tab: Tab, code: str) -> None:
        self.guest, self.code = tab.guest, code
        self.retired = False
        self._tab = tab
        self._table: Table | None = None
        self._present: frozenset[str] = frozenset()
        self._sitting_key: object = None

    def show(self, table: Table, present: frozenset[str]) -> None:
        tab, last = self._tab, self._table
        if self.retired or tab.table_screen is not self:
            return
        self._table, self._present = table, present
        if table.status == "waiting" and table.seat_of(self.guest) is None:
            tab.stand_apart([seat.avatar for seat in table.seats])
        if last is None or table.revision != last.revision:
            now, seen = tab.services.clock.now(), last.last_event if last else None
            tab.table.view = list(view_of(table, self.guest, now, seen))
        key = sitting_key(table), [seat.guest in present for seat in table.seats]
        if key != self._sitting_key:
            self._sitting_key = key
            tab.table.sitting = dict(sitting_of(table, self.guest, present))
        if last is None or (last.status == "waiting" and table.status != "waiting"):
            self._change_stage(table)
        tab.flush()

    def repeat(self, with_sitting: bool = False) -> None:
        """Assign the vars again, for the tab's next message."""
        if table := self._table:
            state, now = self._tab.table, self._tab.services.clock.now()
            state.view = list(view_of(table, self.guest, now))
            if with_sitting:
                state.sitting = dict(sitting_of(table, self.guest, self._present))

    def _change_stage(self, table: Table) -> None:
        tab = self._tab
        url = f"{tab.caller.origin}/t/{table.code}"
        inviting = table.status == "waiting" and table.policy.hosted
        tab.table.invite = Link(url=url, qr=qr_code(url) if inviting else "")
        fresh = tab.services.clock.now() - table.written < _REQUEUE_SECONDS
        if fresh and was_stood_up(table, self.guest):
            tab.tell("Somebody didn’t arrive. You are back at the front of the queue.")
            tab.go(f"/quick?level={table.rules.level}&size={table.size}")
