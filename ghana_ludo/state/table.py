"""The table that this tab has open: setting one, watching it, and giving it commands."""

import time
from collections.abc import Mapping
from contextlib import suppress
from typing import Final
from urllib.parse import urlencode

import reflex as rx

from ghana_ludo.engine import COLOURS
from ghana_ludo.protocol.commands import Command, FreeSeat, Rematch, Say, Sit, parse_command
from ghana_ludo.protocol.lobby import Link, Rival
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.protocol.rules_codec import rules_asked_for
from ghana_ludo.protocol.views import CatchUp, SeatingView
from ghana_ludo.routes import PageRoute
from ghana_ludo.server.clubs import membership
from ghana_ludo.server.db.database import DATABASE_AWAY, DatabaseAway
from ghana_ludo.server.guests import profiles
from ghana_ludo.server.guests.guest_transfer import old_seat
from ghana_ludo.server.quick_match.tickets import opponent_never_came, queue_before
from ghana_ludo.server.rivals import invitations, play_again, rival_list
from ghana_ludo.server.tables import repository
from ghana_ludo.server.tables.unseen_events import mark_seen, unseen_events
from ghana_ludo.state.links import no_link, qr_code
from ghana_ludo.state.session import Session, SessionState, request
from ghana_ludo.state.shared.table_snapshot import TableSnapshot
from ghana_ludo.table.codes import codes_in
from ghana_ludo.table.create import Person
from ghana_ludo.table.model import REFEREE, Table
from ghana_ludo.table.views.catch_up import catch_up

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
        self._state, self._session = state, session
        self._shown: TableSnapshot | None = None
        #: By guest: the rivals whom this guest has invited here.
        self._invited: dict[str, Rival] = {}

    def show(self, snapshot: TableSnapshot) -> None:
        if not self.active:
            return
        state, session, table, shown = self._state, self._session, snapshot.table, self._shown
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
        if self._reading and last and table.last_event != last.last_event:
            session.services.tasks.start(self.catch_up())
        if last is None or (last.status == "waiting" and table.status != "waiting"):
            self._show_invite(table)
            self._requeue_after_no_show(table)
        if table.group.cup and table.game is None and not self._is_arriving(table):
            # Players wait for a cup's match on the cup's page.
            session.redirect(PageRoute.CUP.address(table.group.cup))
        if not self.answering:
            session.flush()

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
        return seating | {"club": snapshot.table.group.club} if self.in_club else seating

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
        commands = await self._session.services.database.run(repository.commands_after, last)
        if FreeSeat(last.own_seat(self.guest).colour) in commands:
            self._session.notify("The host has freed your seat.")


class TableState(SessionState, rx.State):
    seating: rx.Field[SeatingView | None] = rx.field(None)
    #: A View in its wire form; empty away from a table.
    view: rx.Field[list[object]] = rx.field(default_factory=list)
    invite: rx.Field[Link] = rx.field(default_factory=no_link)
    #: For the host of a waiting table: the rivals who were invited, and have not sat down.
    invited: rx.Field[list[Rival]] = rx.field(default_factory=list)
    catch_up: rx.Field[CatchUp | None] = rx.field(None)
    problem: rx.Field[str] = rx.field("")
    #: The "n" of the last command that was done or refused.
    acknowledged: rx.Field[int] = rx.field(0)

    _subscription: TableSubscription | None = None
    _told_away: bool = False

    @request
    async def act(self, command: dict[str, object]) -> None:
        """Take a command's data. The answer is the next view, or a notice and the present view."""
        session, began = self._session, time.perf_counter()
        if type(number := command.get("n")) is int:
            del command["n"]
        else:
            number = None
        try:
            parsed = parse_command(command)
            table = await self._submit(parsed)
        except (Refusal, DatabaseAway) as error:
            if self._subscription:
                self._subscription.show_again()
            if number is not None and isinstance(error, Refusal):
                self.acknowledged = number
            raise
        if number is not None:
            self.acknowledged = number
        if isinstance(parsed, Sit):
            seat = table.own_seat(session.guest)
            await session.save_profile(Person(seat.guest, seat.name, seat.avatar))
        if session.services.metrics:
            session.services.metrics.commands.observe(time.perf_counter() - began)

    @request
    async def refresh(self) -> None:
        if self._subscription:
            self._subscription.show_again(with_seating=True)

    @request
    async def report_looking(self, looking: bool) -> None:
        """The page says whether it is on the screen: when it opens, and whenever that changes."""
        if subscription := self._subscription:
            await self._session.worker.tables.set_looking(subscription, looking)
            if looking:
                await subscription.catch_up()
            else:
                subscription.look_away()

    @request
    async def report_seen(self, code: str, number: int, listed: bool) -> None:
        """The page has shown a slow table's events up to this one, on the board or in the list."""
        if self._subscription and self._subscription.code == code:
            await self._subscription.mark_seen(number, listed)

    async def host_new(self, query: Mapping[str, str]) -> str:
        """Set a table for friends, of the query's rules and size. Returns its address."""
        session, services = self._session, self._session.services
        session.spend(services.allowances.tables)
        session.admit()
        rules = rules_asked_for(query)
        size = {"2": 2, "3": 3}.get(query.get("size", ""), len(COLOURS))
        host, now, run = session.profile.person, services.clock.now(), services.database.run
        code = await run(profiles.host_table, host, rules, size, now, services.entropy)
        session.set_profile(profiles.Profile(host, stored=True))
        return PageRoute.TABLE.address(code)

    async def play_rival(self, key: str) -> str:
        """Seat this guest at a table to play the rival again. Returns its address."""
        session, services = self._session, self._session.services
        session.spend(services.allowances.tables)
        session.admit()
        person = session.profile.person
        asking = person.guest, key, services.clock.now(), services.entropy
        code, colour, news = await services.database.run(play_again.find_or_set, *asking)
        services.announce_news(news)
        # If the table has just filled or started, its page says so.
        with suppress(Refusal):
            await session.worker.tables.change(
                code, person.guest, lambda it, _: play_again.sitting_down(it, person, colour)
            )
        return PageRoute.TABLE.address(code)

    async def take_news(self) -> None:
        async with self._session:
            if self._subscription:
                with suppress(DatabaseAway):
                    await self._subscription.read_invited()

    async def watch(self, typed_code: str | None) -> None:
        """Watch this table and no other; with None, none."""
        session, tables = self._session, self._session.worker.tables
        codes, last = codes_in(typed_code or ""), self._subscription
        self._subscription = None
        if last:
            last.active = False
        if typed_code is None or (last and [last.code] != codes):
            self._clear()
        try:
            if typed_code is not None:
                table = await tables.look_up(codes, session.guest, session.client.address)
                subscription = await self._subscription_to(table)
                self._subscription, self.problem = subscription, ""
                await tables.subscribe(subscription)
        except Refusal as refusal:
            self.stop_watching()
            self._clear(problem=str(refusal))
        finally:
            # Last, so that opening the same table again never shows this guest as absent.
            if last:
                tables.unsubscribe(last)

    def stop_watching(self) -> None:
        if subscription := self._subscription:
            self._subscription = None
            self._session.worker.tables.unsubscribe(subscription)

    def watched_code(self) -> str:
        return self._subscription.code if self._subscription else ""

    def show_database(self, away: bool, only_at_table: bool = False) -> None:
        if away and (self._subscription or not only_at_table):
            self.problem, self._told_away = DATABASE_AWAY, True
        elif not away and self._told_away:
            self.problem, self._told_away = "", False
        self._session.flush()

    async def _submit(self, command: Command) -> Table:
        session, allowances = self._session, self._session.services.allowances
        if isinstance(command, Say):
            session.spend(allowances.phrases)
        elif isinstance(command, Rematch):
            session.spend(allowances.tables)
        elif isinstance(command, Sit):
            await session.refresh_guest()
            session.admit()
        if (subscription := self._subscription) is None:
            raise Refusal("No table is open here.")
        subscription.answering = True
        try:
            return await session.worker.tables.act(subscription.code, session.guest, command)
        finally:
            subscription.answering = False

    async def _subscription_to(self, table: Table) -> TableSubscription:
        session, run = self._session, self._session.services.database.run
        subscription = TableSubscription(self, session, table.code)
        may_have_sat = table.game and session.profile.stored and not table.seat_of(session.guest)
        if may_have_sat and (handover := await run(old_seat, table, session.guest)):
            await session.worker.tables.act(table.code, REFEREE, handover)
        if table.group.club:
            subscription.in_club = await run(membership.is_member, table.group.club, session.guest)
        await subscription.read_invited(table)
        return subscription

    def _clear(self, problem: str = "") -> None:
        self.seating, self.view, self.invite, self.problem = None, [], no_link(), problem
        self._told_away = False
        if self.catch_up:
            self.catch_up = None
        if self.invited:
            self.invited = []
        self._session.flush()
