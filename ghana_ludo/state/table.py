"""The table that this tab has open: setting one, watching it, and giving it commands."""

import time
from collections.abc import Mapping
from contextlib import suppress

import reflex as rx

from ghana_ludo.engine import COLOURS
from ghana_ludo.protocol.commands import AskForSeat, Command, Rematch, Say, Sit, parse_command
from ghana_ludo.protocol.lobby import Link, Rival
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.protocol.rules_codec import rules_asked_for
from ghana_ludo.protocol.talk.voice import VoiceNote
from ghana_ludo.protocol.views import CatchUp, SeatingView
from ghana_ludo.routes import PageRoute
from ghana_ludo.server.clubs import membership
from ghana_ludo.server.db.database import DATABASE_AWAY, DatabaseAway
from ghana_ludo.server.guests import profiles
from ghana_ludo.server.guests.guest_transfer import old_seat
from ghana_ludo.server.rivals import play_again
from ghana_ludo.state.links import no_link
from ghana_ludo.state.session import SessionState, request
from ghana_ludo.state.table_subscription import TableSubscription
from ghana_ludo.table.codes import codes_in
from ghana_ludo.table.create import Person
from ghana_ludo.table.model import REFEREE, Table


class TableState(SessionState, rx.State):
    seating: rx.Field[SeatingView | None] = rx.field(None)
    #: A View in its wire form; empty away from a table.
    view: rx.Field[list[object]] = rx.field(default_factory=list)
    invite: rx.Field[Link] = rx.field(default_factory=no_link)
    #: For the host of a waiting table: the rivals who were invited, and have not sat down.
    invited: rx.Field[list[Rival]] = rx.field(default_factory=list)
    catch_up: rx.Field[CatchUp | None] = rx.field(None)
    #: Those that this guest has yet to hear, oldest first.
    voice_notes: rx.Field[list[VoiceNote]] = rx.field(default_factory=list)
    #: In a quick match: the colours of the players whom this guest avoids.
    avoided_colours: rx.Field[list[str]] = rx.field(default_factory=list)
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
            table = await self._submit(parsed, numbered=number is not None)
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
        elif isinstance(parsed, AskForSeat) and not session.profile.stored:
            seat = table.seat(parsed.colour)
            await session.save_profile(Person(session.guest, seat.name, seat.avatar))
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

    @request
    async def avoid(self, colour: str, on: bool) -> None:
        """Ask never to be matched again with this colour's player, or take that back."""
        if self._subscription is None:
            raise Refusal("No table is open here.")
        await self._subscription.avoid(colour, on)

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
            if subscription := self._subscription:
                with suppress(DatabaseAway):
                    await subscription.read_invited()
                    await subscription.read_avoided()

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
            self.show_problem(str(refusal))
        finally:
            # Last, so that opening the same table again never shows this guest as absent.
            if last:
                tables.unsubscribe(last)

    def stop_watching(self) -> None:
        if subscription := self._subscription:
            self._subscription = None
            self._session.worker.tables.unsubscribe(subscription)

    def show_problem(self, problem: str) -> None:
        """In the table's place."""
        self.stop_watching()
        self._clear(problem)

    def watched_code(self) -> str:
        return self._subscription.code if self._subscription else ""

    def show_database(self, away: bool, only_at_table: bool = False) -> None:
        if away and (self._subscription or not only_at_table):
            self.problem, self._told_away = DATABASE_AWAY, True
        elif not away and self._told_away:
            self.problem, self._told_away = "", False
        self._session.flush()

    async def _submit(self, command: Command, numbered: bool) -> Table:
        session, allowances = self._session, self._session.services.allowances
        if isinstance(command, Say):
            session.spend(allowances.phrases)
        elif isinstance(command, Rematch):
            session.spend(allowances.tables)
        elif isinstance(command, Sit | AskForSeat):
            if isinstance(command, AskForSeat):
                session.spend(allowances.seat_requests)
            await session.refresh_guest()
            session.admit()
            if not session.profile.stored:
                await session.services.database.run(profiles.refuse_if_barred, session.guest)
        if (subscription := self._subscription) is None:
            raise Refusal("No table is open here.")
        subscription.answering = numbered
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
        await subscription.read_avoided(table)
        return subscription

    def _clear(self, problem: str = "") -> None:
        self.seating, self.view, self.invite, self.problem = None, [], no_link(), problem
        self._told_away = False
        if self.catch_up:
            self.catch_up = None
        if self.invited:
            self.invited = []
        if self.voice_notes:
            self.voice_notes = []
        self._session.flush()
