"""Keeps one tab's vars up with its table."""

from typing import TYPE_CHECKING, Final
from urllib.parse import urlencode

from ghana_ludo.protocol.commands import FreeSeat, Leave
from ghana_ludo.protocol.lobby import Link, Rival
from ghana_ludo.protocol.talk.voice import VoiceNote
from ghana_ludo.protocol.views import SeatingView
from ghana_ludo.reflex_adapter.pushed_state import var_update
from ghana_ludo.routes import PageRoute
from ghana_ludo.server.quick_match import avoiding
from ghana_ludo.server.quick_match.tickets import opponent_never_came, queue_before
from ghana_ludo.server.rivals import invitations, rival_list
from ghana_ludo.server.tables import table_log
from ghana_ludo.server.tables.unseen_events import mark_seen, unseen_events
from ghana_ludo.server.voice.voice_notes import speakers
from ghana_ludo.state.links import qr_code
from ghana_ludo.state.session import Session
from ghana_ludo.state.shared.table_snapshot import TableSnapshot
from ghana_ludo.table.model import Table
from ghana_ludo.table.policy import QUICK
from ghana_ludo.table.views.catch_up import catch_up
from ghana_ludo.table.views.seat_request_words import change_words

if TYPE_CHECKING:
    from ghana_ludo.state.table import TableState

#: Whoever opens a no-show's table later than this is shown it, rather than put in a queue.
_REQUEUE_SECONDS: Final = 60


class TableSubscription:
    """Keeps a tab's vars up with its table, and sends nothing that the tab already has."""

    def __init__(self, state: "TableState", session: Session, code: str) -> None:
        self.guest, self.code = session.guest, code
        self.active = self.looking = True
        #: Whether the guest is a member of the table's club.
        self.in_club = False
        #: At a slow table: the last event of the list of what the player missed, while it is
        #: being read. 0 once they have caught up, and None until the page is known to be in sight.
        self._reading: int | None = None
        #: While set, a view waits to go in one message with the command's acknowledgement.
        self.answering = False
        self._state, self._session, self._state_name = state, session, state.get_full_name()
        self._shown: TableSnapshot | None = None
        #: By guest: the rivals whom this guest has invited here.
        self._invited: dict[str, Rival] = {}
        #: Whether the guest avoids one of the strangers here.
        self._avoids = False
        #: By id: the voice notes that the tab has been told of.
        self._notes: dict[str, VoiceNote] = {}

    def show(self, snapshot: TableSnapshot) -> None:
        if not self.active:
            return
        shown = self._shown
        if shown and snapshot.step_from is shown.mark and not (self.answering or self._reading):
            # Most of all that a server sends.
            self._shown = snapshot
            self._session.send(var_update(self._state_name, "view", snapshot.step(self.guest)))
            return
        state, session, table = self._state, self._session, snapshot.table
        self._shown, last = snapshot, shown.table if shown else None
        if self.answering:
            # A view that still waits has events that the next one will not repeat.
            session.flush()
        if table.status == "waiting" and table.seat_of(self.guest) is None:
            session.pick_unused_avatar([seat.avatar for seat in table.seats])
            if last and last.seat_of(self.guest):
                session.services.tasks.start(self._notify_if_freed(last))
        if last is None or table.revision != last.revision:
            state.view = snapshot.view(self.guest, last.last_event if last else None)
        if shown is None or snapshot.seating_key != shown.seating_key:
            state.seating = self._seating(snapshot)
            if self._invited or shown is None:
                self._show_invited(table)
            if last and (words := change_words(last, table)):
                session.notify(words)
        if snapshot.notes or self._notes or shown is None:
            self._show_notes(snapshot, first=shown is None)
        if self._reading and last and table.last_event != last.last_event:
            session.services.tasks.start(self.catch_up())
        if last is None or (last.status == "waiting" and table.status != "waiting"):
            self._show_invite(table)
            self._requeue_after_no_show(table)
        if table.group.cup and table.game is None and not self._is_arriving(table):
            # Players wait for the match of a cup or a league on its page.
            session.redirect(PageRoute.CUP.address(table.group.cup))
        if not self.answering:
            session.flush()

    def show_removed(self) -> None:
        if self.active:
            self._state.show_problem("This site’s owner has removed this table.")

    def show_again(self, with_seating: bool = False) -> None:
        """Assign the vars again, with the time left brought up to date, for the next message."""
        if self._shown:
            self._session.flush()
            now = self._session.services.clock.now()
            snapshot = TableSnapshot(self._shown.table, self._shown.present, now)
            self._state.view = snapshot.view(self.guest, None)
            if with_seating:
                self._state.seating = self._seating(snapshot)

    async def catch_up(self) -> None:
        """At a slow table, lists what has happened that no page of the player's has shown."""
        table = self._shown.table if self._shown else None
        if table and table.policy.slow and table.seat_of(self.guest):
            events = await self._session.services.database.run(unseen_events, self.code, self.guest)
            self._reading = events[-1].number if events else 0
            if events and self.active:
                self._state.catch_up = catch_up(table, events)
                self._session.flush()
        else:
            self._reading = 0

    async def read_invited(self, table: Table | None = None) -> None:
        """Read whom this guest has invited to the table, which is the one shown unless given."""
        table = table or (self._shown.table if self._shown else None)
        if table and table.status == "waiting" and table.policy.hosted and table.host == self.guest:
            run = self._session.services.database.run
            self._invited = await run(rival_list.invited_to, self.code, self.guest)
            if self._shown and self.active:
                self._show_invited(self._shown.table)

    async def read_avoided(self, table: Table | None = None) -> None:
        """Like `read_invited`, for the strangers here whom this guest avoids."""
        table = table or (self._shown.table if self._shown else None)
        if table and table.policy == QUICK and table.seat_of(self.guest):
            run = self._session.services.database.run
            colours = await run(avoiding.colours_at, table, self.guest)
            before, self._avoids = self._avoids, bool(colours)
            self._state.avoided_colours = colours
            if before != self._avoids and self._shown and self.active:
                self._state.seating = self._seating(self._shown)

    async def avoid(self, colour: str, on: bool) -> None:
        if self._shown:
            services, table = self._session.services, self._shown.table
            date = services.clock.date()
            await services.database.run(avoiding.avoid, table, self.guest, colour, on, date)
            if on and table.ended:
                # To the others it looks like any going home, and none waits for a rematch.
                await self._session.worker.tables.act(self.code, self.guest, Leave())
            await self.read_avoided()
            services.announce_news([self.guest])

    def look_away(self) -> None:
        self._reading = None

    async def mark_seen(self, number: int, listed: bool) -> None:
        """An event shown on the board says nothing of earlier ones that are still to be read."""
        if listed and self._reading and number >= self._reading:
            self._reading = 0
        if listed or self._reading == 0:
            await self._session.services.database.run(mark_seen, self.code, self.guest, number)

    def _seating(self, snapshot: TableSnapshot) -> SeatingView:
        seating = snapshot.seating(self.guest)
        if self._avoids:
            seating = seating | {"can_rematch": False, "rematch_note": ""}
        club = snapshot.table.group.club if self.in_club else ""
        return seating | {"club": club, "voice": bool(self._voice_colour(snapshot.table))}

    def _voice_colour(self, table: Table) -> str:
        """This guest's, if they can send and hear voice notes."""
        seats = speakers(table) if self._session.services.settings.voice else []
        return next((seat.colour for seat in seats if seat.guest == self.guest), "")

    def _show_notes(self, snapshot: TableSnapshot, first: bool) -> None:
        colour, known = self._voice_colour(snapshot.table), self._notes
        missed = first or (snapshot.table.policy.slow and not self.looking)
        self._notes = {
            it.id: known.get(it.id) or VoiceNote(id=it.id, colour=it.colour, missed=missed)
            for it in snapshot.notes
            if colour and colour in it.unheard
        }
        # At first even if there are none, since after a reconnect the page may hold some.
        if self._notes != known or (first and colour):
            self._state.voice_notes = list(self._notes.values())

    def _is_arriving(self, table: Table) -> bool:
        """Whether this guest's arrival, which may start the game, is still to be written."""
        seat = table.seat_of(self.guest)
        return table.status == "waiting" and seat is not None and seat.away

    def _show_invite(self, table: Table) -> None:
        url = self._session.client.origin + PageRoute.TABLE.address(table.code)
        inviting = table.status == "waiting" and table.policy.hosted
        self._state.invite = Link(url=url, qr=qr_code(url) if inviting else "")

    def _show_invited(self, table: Table) -> None:
        """An invitation goes in the same message as the change of seats that ends it."""
        invited = self._invited.items()
        self._invited = {
            it: who for it, who in invited if invitations.stands(table, self.guest, it)
        }
        # Even if unchanged, since after a reconnect the page may hold invitations that are over.
        self._state.invited = list(self._invited.values())

    def _requeue_after_no_show(self, table: Table) -> None:
        services = self._session.services
        recent = services.clock.now() - table.written < _REQUEUE_SECONDS
        if recent and opponent_never_came(table, self.guest):
            services.tasks.start(self._requeue(table))

    async def _requeue(self, table: Table) -> None:
        session = self._session
        queue = await session.services.database.run(queue_before, self.guest, table)
        if self.active:
            session.notify("Somebody didn’t arrive. You are back at the front of the queue.")
            session.redirect(f"{PageRoute.QUICK.path}?{urlencode(queue._asdict())}")

    async def _notify_if_freed(self, last: Table) -> None:
        commands = await self._session.services.database.run(table_log.commands_after, last)
        if FreeSeat(last.own_seat(self.guest).colour) in commands:
            self._session.notify("The host has freed your seat.")
