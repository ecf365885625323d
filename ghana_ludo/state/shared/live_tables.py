"""How an online table changes: the referee judges a command, it is saved, and then it is shown."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Final

from ghana_ludo.protocol.commands import Arrive, Command, Leave
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.server.services import Services
from ghana_ludo.server.tables import repository
from ghana_ludo.server.tables.presence import looking_at
from ghana_ludo.server.tables.repository import Change, Conflict
from ghana_ludo.server.voice.voice_notes import WaitingNote
from ghana_ludo.state.shared import move_messages, topics
from ghana_ludo.state.shared.live_table import (
    LiveTable,
    NoSuchTable,
    TableSubscriber,
    may_alert_for_rematch,
    out_of_date,
)
from ghana_ludo.table import referee
from ghana_ludo.table.model import REFEREE, Table
from ghana_ludo.table.referee.absence import presence_command, unannounced

_MOST_CONFLICTS: Final = 8
_REPORT_GAP_SECONDS: Final = 0.1
_LONGEST_REPORT_GAP_SECONDS: Final = 10

#: Picks the command from the table and who is present; None for no command.
ChooseCommand = Callable[[Table, frozenset[str]], Command | None]


class LiveTables:
    def __init__(self, services: Services) -> None:
        self.by_code: dict[str, LiveTable] = {}
        #: Called with every table that changed, here or elsewhere.
        self.on_change: Callable[[Table], None] = lambda table: None
        self._services, self._wakeups = services, services.wakeups
        self._database, self._presence = services.database, services.presence
        services.outages.on_outage = self._apply_outages
        poll = self._wakeups.job(self._poll, in_net=self._database.shared)
        # A write whose answer was lost may have happened.
        self._database.listeners.append(poll.wake)

    async def look_up(self, codes: Iterable[str], guest: str, address: str) -> Table:
        """The first of these tables that exists. Finding none counts as a guess."""
        guesses = self._services.allowances.guesses
        for code in codes:
            live = self.by_code.get(code)
            if table := (live and live.table) or await self._database.run(repository.load, code):
                # A right guess is refused too, or the limit would stop nobody.
                if table.seat_of(guest) is None:
                    guesses.check(guest, address)
                return table
        guesses.spend(guest, address)
        raise NoSuchTable

    async def subscribe(self, subscriber: TableSubscriber) -> None:
        """Show the table now and after every change. Follow with `unsubscribe`, even on failure."""
        live = self._acquire(subscriber.code)
        self._presence.enter(live.code, subscriber.guest)
        self._presence.enter(looking_at(live.code), subscriber.guest)
        live.subscribers.append(subscriber)
        if len(live.subscribers) == 1:
            self._wakeups.listen(live.code, lambda message: self._on_message(live, message))
        await self._presence.share()
        await self.act(live.code, subscriber.guest, Arrive())
        self._show(live)
        self._show_in_club(live)

    def unsubscribe(self, subscriber: TableSubscriber) -> None:
        live = self.by_code[subscriber.code]
        live.subscribers.remove(subscriber)
        self._presence.leave(live.code, subscriber.guest)
        if subscriber.looking:
            self._presence.leave(looking_at(live.code), subscriber.guest)
        if not live.subscribers:
            self._wakeups.ignore(live.code)
        self._show(live)
        if live.table and may_alert_for_rematch(live.table):
            self._services.tasks.start(self.reload(live.code))
        self._release(live)
        if self._database.shared:
            self._services.tasks.start(self._presence.share())
        self._show_in_club(live)

    async def set_looking(self, subscriber: TableSubscriber, looking: bool) -> None:
        if looking != subscriber.looking:
            subscriber.looking = looking
            change = self._presence.enter if looking else self._presence.leave
            change(looking_at(subscriber.code), subscriber.guest)
            self._show(self.by_code[subscriber.code])
            await self._presence.share()

    async def act(self, code: str, actor: str, command: Command | None) -> Table:
        """The table after the command, saved and shown; or a Refusal, or DatabaseAway."""
        return await self.change(code, actor, lambda table, present: command)

    async def leave_if_waiting(self, code: str, guest: str) -> None:
        await self.change(code, guest, lambda it, _: Leave() if it.status == "waiting" else None)

    async def change(self, code: str, actor: str, choose: ChooseCommand) -> Table:
        """Like `act`, for a command that depends on how the table stands when its turn comes."""
        live = self._acquire(code)
        try:
            async with live.lock:
                return await self._change(live, actor, choose)
        finally:
            self._release(live)

    async def announce(self, code: str) -> None:
        """Show, on every worker, a table that was written other than through `change`."""
        self._wakeups.tell_others(code)
        await self.reload(code)

    def announce_notes(self, code: str, notes: list[WaitingNote]) -> None:
        """Like `announce`, when only its voice notes have changed."""
        self._wakeups.tell_others(code)
        if live := self.by_code.get(code):
            live.company = live.company._replace(notes=notes)
            self._show(live)

    async def reload(self, code: str) -> None:
        """Read the table again, with its presence and notes, if it is open here."""
        if live := self.by_code.get(code):
            async with live.lock:
                with suppress(NoSuchTable):
                    await self._load(live)

    async def _change(self, live: LiveTable, actor: str, choose: ChooseCommand) -> Table:
        services = self._services
        await services.outages.catch_up()
        # With more workers than one the copy may be stale. A write proves that it was not, but a
        # refusal proves nothing until the table has been read again.
        current = live.table is None or not self._database.shared
        table = live.table or await self._load(live)
        for _ in range(_MOST_CONFLICTS):
            try:
                changes = self._judge(live, table, actor, choose)
            except Refusal:
                if current:
                    raise
                changes = []
            if changes:
                with suppress(Conflict):
                    news = await services.writer.save(table, changes, len(self.by_code))
                    if self._database.shared:
                        self._wakeups.tell_others(live.code, move_messages.message_of(changes))
                    self._update(live, after := changes[-1].table)
                    services.announce_news(news)
                    topics.announce_change(services, table, after, live.present())
                    return after
            elif current:
                return table
            table, current = await self._load(live), True
        raise Refusal("The table is busy. Please try again.")

    def _judge(
        self, live: LiveTable, table: Table, actor: str, choose: ChooseCommand
    ) -> list[Change]:
        changes = repository.outage_changes(table, self._services.outages.known)
        table = changes[-1].table if changes else table
        present = live.present()
        if (command := choose(table, present)) is not None:
            now = max(self._services.clock.now(), table.written)
            if (after := referee.act(table, actor, command, now, present)) is not table:
                changes.append(Change(actor, command, after))
        return changes

    def _update(self, live: LiveTable, table: Table) -> None:
        if live.table and not live.table.ended and may_alert_for_rematch(table):
            self._services.tasks.start(self.reload(live.code))
        before, live.table = live.table, table
        self._show(live)
        self.on_change(table)
        for guest in unannounced(before, table, self._presence.here(live.code)):
            self._act_later(live.code, guest, Arrive())

    def _show(self, live: LiveTable) -> None:
        if live.table and live.subscribers:
            present = live.present()
            live.show(live.table, present, self._services.clock.now())
            if not live.reporting_presence and presence_command(live.table, present):
                live.reporting_presence = True
                self._services.tasks.start(self._report_presence(live))

    def _show_in_club(self, live: LiveTable) -> None:
        """Whoever is at one of a club's tables is among those who are here."""
        if live.table and not (live.table.ended or live.table.group.cup):
            topics.announce_group(self._services, live.table.group.club)

    async def _report_presence(self, live: LiveTable) -> None:
        """Tells a quick match that its player to move has lost, or regained, the connection."""
        try:
            # Every worker goes by the database's list, so that none undoes another's report.
            if self._database.shared:
                await self._presence.share()
                await self.reload(live.code)
            with suppress(NoSuchTable):
                await self.change(live.code, REFEREE, presence_command)
        finally:
            # The more often a line drops, the longer until the next report, which is a log row.
            live.presence_reports += 1
            gap = min(live.presence_reports * _REPORT_GAP_SECONDS, _LONGEST_REPORT_GAP_SECONDS)
            asyncio.get_running_loop().call_later(gap, self._check_presence, live)

    def _check_presence(self, live: LiveTable) -> None:
        live.reporting_presence = False
        self._show(live)

    async def _load(self, live: LiveTable) -> Table:
        table, live.company = await self._database.run(live.read)
        if table is None:
            live.table = None
            for subscriber in list(live.subscribers):
                subscriber.show_removed()
            raise NoSuchTable
        self._update(live, table)
        return table

    def _on_message(self, live: LiveTable, message: str) -> None:
        table = None if live.lock.locked() else live.table
        if (after := table and move_messages.table_after(table, message)) is None:
            self._services.tasks.start(self.reload(live.code))
        elif after is not table:
            self._update(live, after)

    async def _poll(self) -> None:
        if copies := list(self.by_code.values()):
            for code in await self._database.run(out_of_date, self._presence, copies):
                self._services.tasks.start(self.reload(code))

    def _apply_outages(self) -> None:
        """Corrects the countdowns that are on screens."""
        for code in self.by_code:
            self._act_later(code, REFEREE, None)

    def _act_later(self, code: str, actor: str, command: Command | None) -> None:
        async def act() -> None:
            with suppress(Refusal):
                await self.act(code, actor, command)

        self._services.tasks.start(act())

    def _acquire(self, code: str) -> LiveTable:
        live = self.by_code.get(code) or self.by_code.setdefault(
            code, LiveTable(code, self._presence)
        )
        live.users += 1
        return live

    def _release(self, live: LiveTable) -> None:
        live.users -= 1
        if not live.users:
            del self.by_code[live.code]
