"""How an online table changes: the referee judges a command, it is saved, and then it is shown."""

import asyncio
from collections.abc import Callable, Iterable
from contextlib import suppress
from typing import Final, Protocol

from sqlalchemy import Connection

from ghana_ludo.protocol.commands import Arrive, Command, Leave
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.server.alerts.subscriptions import subscribed
from ghana_ludo.server.services import Services
from ghana_ludo.server.tables import repository
from ghana_ludo.server.tables.presence import looking_at
from ghana_ludo.server.tables.repository import Change, Conflict
from ghana_ludo.server.voice import voice_notes
from ghana_ludo.server.voice.voice_notes import WaitingNote
from ghana_ludo.state.shared.table_snapshot import TableSnapshot
from ghana_ludo.table import referee
from ghana_ludo.table.model import REFEREE, Table
from ghana_ludo.table.referee.absence import presence_command, unannounced

_MOST_CONFLICTS: Final = 8
_REPORT_GAP_SECONDS: Final = 0.1
_LONGEST_REPORT_GAP_SECONDS: Final = 10
#: With the poll's own time, another worker's move shows within a second even without Redis.
_POLL_SECONDS: Final = 0.8

#: Picks the command from the table and who is present; None for no command.
ChooseCommand = Callable[[Table, frozenset[str]], Command | None]
#: A LiveTable's `elsewhere`, `reachable` and `notes`.
_Company = tuple[set[str], set[str], list[WaitingNote]]


class NoSuchTable(Refusal):
    def __init__(self) -> None:
        super().__init__("No table has that code. Check it, or ask for the link again.")


class TableSubscriber(Protocol):
    """One tab, of a player or of a watcher."""

    guest: str
    code: str
    #: False while the tab is hidden.
    looking: bool

    def show(self, snapshot: TableSnapshot) -> None: ...

    def show_removed(self) -> None:
        """The table no longer exists. The tab must unsubscribe."""


class LiveTable:
    """This worker's copy of a table, kept while a tab or a command uses it."""

    def __init__(self, code: str) -> None:
        self.code = code
        self.table: Table | None = None
        self.subscribers: list[TableSubscriber] = []
        #: The guests who have it open on other workers.
        self.elsewhere: set[str] = set()
        #: Once friends have finished: those of them who have alerts on.
        self.reachable: set[str] = set()
        self.notes: list[WaitingNote] = []
        self.lock = asyncio.Lock()
        self.users = 0
        self.reporting_presence, self.presence_reports = False, 0

    @property
    def place(self) -> str:
        return _place_of(self.table) if self.table else self.code


def _place_of(table: Table) -> str:
    """Whose guests count as present. A slow table's tab may stay open, unseen, for days."""
    return looking_at(table.code) if table.policy.slow else table.code


def _with_news(before: Table, after: Table) -> set[str]:
    """The friends whose calls to this table may have changed."""
    if before.seat_request != after.seat_request:
        return {*(seat.guest for seat in after.people), *after.displaced}
    same = before.status == after.status and len(before.people) == len(after.people)
    if same or not after.policy.patient or (before.game and not after.ended):
        return set()
    return {seat.guest for seat in (*before.people, *after.people)}


def _may_alert_for_rematch(table: Table) -> bool:
    return table.status == "finished" and table.policy.hosted and not table.rematch.code


class LiveTables:
    def __init__(self, services: Services) -> None:
        self.by_code: dict[str, LiveTable] = {}
        #: Called with every table that changed, here or elsewhere.
        self.on_change: Callable[[Table], None] = lambda table: None
        #: Set when a table of a club or a cup is seen to have ended.
        self.result_due = asyncio.Event()
        self._services = services
        self._database, self._presence = services.database, services.presence

    def start(self) -> None:
        self._database.listeners.append(self._poll_if_database_is_back)
        self._services.outages.on_outage = self._apply_outages
        if self._database.shared:
            self._services.tasks.repeat(self._poll, _POLL_SECONDS)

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
            self._services.bus.listen(live.code, lambda revision: self._on_message(live, revision))
        await self._presence.share()
        await self.act(live.code, subscriber.guest, Arrive())
        self._show(live)

    def unsubscribe(self, subscriber: TableSubscriber) -> None:
        live = self.by_code[subscriber.code]
        live.subscribers.remove(subscriber)
        self._presence.leave(live.code, subscriber.guest)
        if subscriber.looking:
            self._presence.leave(looking_at(live.code), subscriber.guest)
        if not live.subscribers:
            self._services.bus.ignore(live.code)
        self._show(live)
        if live.table and _may_alert_for_rematch(live.table):
            self._services.tasks.start(self.reload(live.code))
        self._release(live)
        if self._database.shared:
            self._services.tasks.start(self._presence.share())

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
        self._services.bus.publish(code)
        await self.reload(code)

    def announce_notes(self, code: str, notes: list[WaitingNote]) -> None:
        """Like `announce`, when only its voice notes have changed."""
        self._services.bus.publish(code)
        if live := self.by_code.get(code):
            live.notes = notes
            self._show(live)

    async def reload(self, code: str, whole: bool = True) -> None:
        """Read the table again, if it is open here; if `whole`, its presence and notes too."""
        if live := self.by_code.get(code):
            async with live.lock:
                with suppress(NoSuchTable):
                    await self._load(live, whole)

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
                    self._update(live, changes[-1].table)
                    services.bus.publish(live.code, str(changes[-1].table.revision))
                    services.announce_news(news | _with_news(table, changes[-1].table))
                    return changes[-1].table
            elif current:
                return table
            table, current = await self._load(live), True
        raise Refusal("The table is busy. Please try again.")

    def _judge(
        self, live: LiveTable, table: Table, actor: str, choose: ChooseCommand
    ) -> list[Change]:
        changes = repository.outage_changes(table, self._services.outages.known)
        table = changes[-1].table if changes else table
        present = self._present(live)
        if (command := choose(table, present)) is not None:
            now = max(self._services.clock.now(), table.written)
            if (after := referee.act(table, actor, command, now, present)) is not table:
                changes.append(Change(actor, command, after))
        return changes

    def _present(self, live: LiveTable) -> frozenset[str]:
        present = self._presence.here(live.place) | live.elsewhere
        if (
            live.reachable
            and live.table
            and sum(it.guest in present for it in live.table.people) < 2
        ):
            # With nobody else here, a rematch can be offered to those whom an alert would fetch.
            return present | live.reachable
        return present

    def _update(self, live: LiveTable, table: Table) -> None:
        if live.table and not live.table.ended and _may_alert_for_rematch(table):
            self._services.tasks.start(self.reload(live.code))
        before, live.table = live.table, table
        self._show(live)
        self.on_change(table)
        if table.ended and (table.group.club or table.group.cup):
            self.result_due.set()
        for guest in unannounced(before, table, self._presence.here(live.code)):
            self._act_later(live.code, guest, Arrive())

    def _show(self, live: LiveTable) -> None:
        if live.table and live.subscribers:
            present = self._present(live)
            snapshot = TableSnapshot(live.table, present, self._services.clock.now(), live.notes)
            for subscriber in live.subscribers:
                subscriber.show(snapshot)
            if not live.reporting_presence and presence_command(live.table, present):
                live.reporting_presence = True
                self._services.tasks.start(self._report_presence(live))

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

    async def _load(self, live: LiveTable, whole: bool = True) -> Table:
        def read(connection: Connection) -> tuple[Table | None, _Company]:
            table, elsewhere, notes = (
                repository.load(connection, live.code),
                live.elsewhere,
                live.notes,
            )
            if table and whole:
                place = _place_of(table)
                elsewhere = self._presence.elsewhere(connection, [place])[place]
                notes = voice_notes.waiting_at(connection, [live.code])[live.code]
            friends = table.people if table and _may_alert_for_rematch(table) else ()
            return table, (elsewhere, subscribed(connection, [it.guest for it in friends]), notes)

        table, (live.elsewhere, live.reachable, live.notes) = await self._database.run(read)
        if table is None:
            live.table = None
            for subscriber in list(live.subscribers):
                subscriber.show_removed()
            raise NoSuchTable
        self._update(live, table)
        return table

    def _on_message(self, live: LiveTable, revision: str) -> None:
        """Another worker wrote this revision; with none, anything may have changed."""
        if not (revision and live.table) or int(revision) > live.table.revision:
            self._services.tasks.start(self.reload(live.code, whole=not revision))

    async def _poll(self) -> None:
        """Polls the database, in case a Redis message was missed."""
        if not (codes := list(self.by_code)):
            return
        places = [live.place for live in self.by_code.values()]
        revisions, elsewhere, notes = await self._database.run(
            lambda connection: (
                repository.revisions(connection, codes),
                self._presence.elsewhere(connection, places),
                voice_notes.waiting_at(connection, codes),
            )
        )
        for code, revision in revisions.items():
            live = self.by_code.get(code)
            if live is None or live.table is None:
                continue
            same = elsewhere[live.place] == live.elsewhere and notes[code] == live.notes
            if revision > live.table.revision or not same:
                self._services.tasks.start(self.reload(code))

    def _poll_if_database_is_back(self) -> None:
        # A write whose answer was lost may have happened.
        if not self._database.away:
            self._services.tasks.start(self._poll())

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
        live = self.by_code.get(code) or self.by_code.setdefault(code, LiveTable(code))
        live.users += 1
        return live

    def _release(self, live: LiveTable) -> None:
        live.users -= 1
        if not live.users:
            del self.by_code[live.code]
