"""Ways to a table: a typed code, and the quick-match queues."""

from collections.abc import Mapping
from typing import TypedDict

import reflex as rx

from ghana_ludo.server.carrying import token_in
from ghana_ludo.server.pairing import QUEUES, Queue, Ticket
from ghana_ludo.server.tickets import avatars_waiting
from ghana_ludo.state.pushed import Pushed
from ghana_ludo.state.tab import Tab
from ghana_ludo.table.codes import LENGTH, codes_in
from ghana_ludo.table.refusal import Refusal


class TicketView(TypedDict):
    #: Empty when this tab is in no queue.
    level: str
    size: int
    #: The number in this queue, this guest included.
    waiting: int
    #: How long the guest had waited when this was sent.
    seconds: int


def _no_ticket() -> TicketView:
    return TicketView(level="", size=0, waiting=0, seconds=0)


class LobbyState(Pushed, rx.State):
    ticket: rx.Field[TicketView] = rx.field(default_factory=_no_ticket)
    #: The numbers waiting, under keys like "easy-2".
    queues: rx.Field[dict[str, int]] = rx.field(default_factory=dict)

    @rx.event
    async def heartbeat(self) -> None:
        async with self._tab as tab:
            if tab.queue_screen and not tab.services.database.away:
                tab.queue_screen.repeat()
                await tab.services.lobby.heartbeat(tab.queue_screen)

    @rx.event
    async def cancel(self) -> None:
        async with self._tab as tab:
            await tab.player._catch_up()
            if tab.queue_screen and tab.queue_screen.queue:
                await tab.services.lobby.cancel(tab.queue_screen)
                tab.queue_screen.stand_down()

    @rx.event
    async def join(self, text: str) -> None:
        """Go to the table whose code is in the text, or claim the carry link that is."""
        async with self._tab as tab:
            await tab.player._catch_up()
            if token_in(text):
                await tab.player._claim(text)
                return
            codes = codes_in(text)
            if not codes:
                raise Refusal(
                    f"That isn’t a table’s code. A code has {LENGTH} letters and digits, "
                    "like 4KXM-7RTA-9CEH."
                )
            table = await tab.services.look_up(codes, tab.guest, tab.caller.address)
            tab.go(f"/t/{table.code}", replace=False)

    async def _open(self, query: Mapping[str, str] | None) -> None:
        """Show the queues, and join the one that the page's query names; with None, neither."""
        tab, screen = self._tab, self._tab.queue_screen
        level = query.get("level", "") if query else ""
        queue = QUEUES.get(f"{level}-{query.get('size', 2)}") if query else None
        if screen and queue and (screen.guest, screen.queue) == (tab.guest, queue):
            return
        await self._close()
        if not queue:
            self.ticket = _no_ticket()
            tab.flush()
        if query is None:
            return
        tab.queue_screen = screen = QueueScreen(tab)
        tab.services.lobby.visit(screen)
        try:
            if queue:
                await self._queue(screen, queue)
            elif level:
                raise Refusal("There is no such queue. Pick a level, for two or four players.")
        except Refusal as refusal:
            self.ticket = _no_ticket()
            tab.tell(str(refusal))

    async def _queue(self, screen: "QueueScreen", queue: Queue) -> None:
        tab = self._tab
        tab.services.allowances.tickets.spend(tab.guest, tab.caller.address)
        tab.admit()
        if not tab.profile.stored:
            tab.stand_apart(await tab.services.database.run(avatars_waiting, queue))
        await tab.remember(tab.profile.person)
        await tab.services.lobby.queue(screen, tab.profile.person, queue)

    async def _close(self) -> None:
        if screen := self._tab.queue_screen:
            self._tab.queue_screen = None
            await self._tab.services.lobby.leave(screen)


class QueueScreen:
    """Keeps a tab's vars up with the queues, and sends it to its table when it is matched."""

    def __init__(self, tab: Tab) -> None:
        self.guest = tab.guest
        self._tab = tab
        self._waiting: Mapping[str, int] | None = None
        self._ticket_key: object = None

    @property
    def queue(self) -> Queue | None:
        return self._tab.services.lobby.queue_of(self)

    def show(self, waiting: Mapping[str, int], ticket: Ticket | None) -> None:
        tab, queue = self._tab, self.queue
        if waiting != self._waiting:
            self._waiting = tab.lobby.queues = dict(waiting)
        if queue and ticket and ticket.queue != str(queue):
            tab.services.lobby.let_go(self)
            if ticket.queue:
                tab.tell("You are waiting in another queue, in another tab.")
            self.stand_down()
        elif queue and ticket and ticket.code:
            tab.services.lobby.let_go(self)
            tab.go(f"/t/{ticket.code}")
        elif queue:
            self._show_ticket(queue, waiting[str(queue)], ticket)
        tab.flush()

    def repeat(self) -> None:
        """Have the next round send the ticket again, with its time brought up to date."""
        self._ticket_key = None

    def stand_down(self) -> None:
        self._tab.lobby.ticket = _no_ticket()
        # While the address names a queue, a reconnect would join it again.
        self._tab.go("/quick")

    def _show_ticket(self, queue: Queue, waiting: int, ticket: Ticket | None) -> None:
        key = waiting, ticket and ticket.since
        if key == self._ticket_key:
            return
        self._ticket_key = key
        if ticket is None:
            self._tab.lobby.ticket = _no_ticket()
        else:
            seconds = int(self._tab.services.clock.now() - ticket.since)
            self._tab.lobby.ticket = TicketView(
                level=queue.level, size=queue.size, waiting=waiting, seconds=seconds
            )
