"""This worker's copy of a table, kept while a tab or a command uses it."""

import asyncio
from typing import NamedTuple, Protocol

from sqlalchemy import Connection

from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.server.alerts.subscriptions import subscribed
from ghana_ludo.server.tables import repository
from ghana_ludo.server.tables.presence import Presence, looking_at
from ghana_ludo.server.voice import voice_notes
from ghana_ludo.server.voice.voice_notes import WaitingNote
from ghana_ludo.state.shared.table_snapshot import TableSnapshot
from ghana_ludo.table.model import Table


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


class Company(NamedTuple):
    #: The guests who have the table open on other workers.
    elsewhere: set[str]
    #: Once friends have finished: those of them who have alerts on.
    reachable: set[str]
    notes: list[WaitingNote]


class LiveTable:
    def __init__(self, code: str, presence: Presence) -> None:
        self.code, self._presence = code, presence
        self.table: Table | None = None
        self.company = Company(set(), set(), [])
        self.subscribers: list[TableSubscriber] = []
        self.lock = asyncio.Lock()
        self.users = 0
        self.reporting_presence, self.presence_reports = False, 0
        self._shown: TableSnapshot | None = None

    @property
    def place(self) -> str:
        return _place_of(self.table) if self.table else self.code

    def present(self) -> frozenset[str]:
        elsewhere, reachable, _ = self.company
        present = self._presence.here(self.place)
        present = present | elsewhere if elsewhere else present
        if reachable and self.table and sum(it.guest in present for it in self.table.people) < 2:
            # With nobody else here, a rematch can be offered to those whom an alert would fetch.
            return present | reachable
        return present

    def show(self, table: Table, present: frozenset[str], now: float) -> None:
        self._shown = snapshot = TableSnapshot(table, present, now, self.company.notes, self._shown)
        for subscriber in self.subscribers:
            subscriber.show(snapshot)

    def read(self, connection: Connection) -> tuple[Table | None, Company]:
        if (table := repository.load(connection, self.code)) is None:
            return None, self.company
        place, friends = _place_of(table), table.people if may_alert_for_rematch(table) else ()
        return table, Company(
            self._presence.elsewhere(connection, [place])[place],
            subscribed(connection, [it.guest for it in friends]),
            voice_notes.waiting_at(connection, [self.code])[self.code],
        )


def out_of_date(connection: Connection, presence: Presence, copies: list[LiveTable]) -> list[str]:
    """The codes of those that the database has changed since."""
    codes, places = [it.code for it in copies], [it.place for it in copies]
    revisions = repository.revisions(connection, codes)
    elsewhere = presence.elsewhere(connection, places)
    notes = voice_notes.waiting_at(connection, codes)
    return [
        live.code
        for live, place in zip(copies, places, strict=True)
        if (table := live.table)
        and (
            revisions.get(live.code, 0) > table.revision
            or (elsewhere[place], notes[live.code]) != (live.company.elsewhere, live.company.notes)
        )
    ]


def may_alert_for_rematch(table: Table) -> bool:
    return table.status == "finished" and table.policy.hosted and not table.rematch.code


def _place_of(table: Table) -> str:
    """Whose guests count as present. A slow table's tab may stay open, unseen, for days."""
    return looking_at(table.code) if table.policy.slow else table.code
