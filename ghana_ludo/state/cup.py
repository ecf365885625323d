"""The cup or league that this tab has open: making, entering, following and organising it."""

from collections.abc import Callable
from typing import ClassVar, Final, cast

import reflex as rx
from sqlalchemy import Connection

from ghana_ludo.cups import entries
from ghana_ludo.cups.model import USUAL_RULES, Cup
from ghana_ludo.cups.name_list import added_words
from ghana_ludo.engine import Rules
from ghana_ludo.protocol.commands import Arrive
from ghana_ludo.protocol.groups.changes import Changes
from ghana_ludo.protocol.groups.cups import CupKind, CupLists, MyCupView
from ghana_ludo.protocol.lobby import Link
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.protocol.views import SeatingView
from ghana_ludo.routes import PageRoute
from ghana_ludo.server.clubs import membership
from ghana_ludo.server.cups import cup_store, fixtures, matches
from ghana_ludo.server.cups.cup_store import NO_SUCH_CUP
from ghana_ludo.server.guests import profiles
from ghana_ludo.server.tables.repository import Moment
from ghana_ludo.state.club_and_cup import GroupState
from ghana_ludo.state.links import link_to, no_link
from ghana_ludo.state.projector import ProjectedTable
from ghana_ludo.state.session import request
from ghana_ludo.state.shared.club_and_cup_pages import Subscription
from ghana_ludo.state.shared.cup_snapshot import CupSnapshot, why_shut_out
from ghana_ludo.state.shared.topics import RESULTS, announce_group
from ghana_ludo.table.seats import checked_group_name

#: The page counts a wait down by itself, and is told again only when it is this far out.
_DRIFT_SECONDS: Final = 3


class CupState(GroupState, rx.State):
    #: To its `CupLists`.
    cup_changes: rx.Field[Changes | None] = rx.field(None)
    my_cup: rx.Field[MyCupView | None] = rx.field(None)
    cup_link: rx.Field[Link] = rx.field(default_factory=no_link)
    cup_problem: rx.Field[str] = rx.field("")
    #: The value that came with the last list of names that was taken.
    added_list: rx.Field[str] = rx.field("")
    #: Of the table that a projector shows.
    shown_seating: rx.Field[SeatingView | None] = rx.field(None)
    shown_view: rx.Field[list[object]] = rx.field(default_factory=list)

    _route: ClassVar[PageRoute] = PageRoute.CUP
    _code: str | None = None
    _subscription: Subscription | None = None
    #: When the page's countdown will end.
    _wait_ends: float = 0
    _projected: ProjectedTable | None = None
    _letter: ClassVar[str] = "k"

    @request
    async def enter(self, name: str, avatar: str, value: str) -> None:
        """`value` is the phone's random addition to the draw."""
        person = await self._session.admitted_as(name, avatar)

        def enter(connection: Connection, code: str, guest: str, moment: Moment) -> list[str]:
            cup = cup_store.load(connection, code)
            if cup and (why := why_shut_out(cup, membership.load(connection, cup.club), guest)):
                raise Refusal(why)
            profiles.remember(connection, person, moment.now)
            return matches.change(
                connection, code, lambda it: entries.enter(it, guest, value), moment
            )

        await self._change(enter)
        self._session.set_profile(profiles.Profile(person, stored=True))

    @request
    async def leave(self) -> None:
        await self._change(matches.leave)

    @request
    async def arrive(self) -> None:
        """The page says this while its player can see that their match is ready."""
        subscription, worker = self._open(), self._session.worker
        if "my_cup" in subscription.sent and self.my_cup and self.my_cup["code"]:
            await worker.tables.act(self.my_cup["code"], subscription.guest, Arrive())

    @request
    async def rename(self, name: str) -> None:
        await self._organise(lambda cup: cup._replace(name=checked_group_name(name)))

    @request
    async def change_rules(self, changes: dict[str, object]) -> None:
        await self._organise(lambda cup: entries.change_rules(cup, changes))

    @request
    async def set_table_size(self, size: int) -> None:
        await self._organise(lambda cup: entries.set_table_size(cup, size))

    @request
    async def set_date(self, date: int) -> None:
        clock = self._session.services.clock
        await self._organise(lambda cup: entries.set_date(cup, date, clock.date(), clock.now()))

    @request
    async def add_names(self, text: str, value: str) -> None:
        """`value` is the organiser's addition to the draw, for those who have no phone."""
        session, code = self._session, self._open().key
        adding = code, session.guest, text, value, await session.services.moment()
        added, repeats = await session.services.database.run(matches.add_names, *adding)
        announce_group(session.services, cup=code)
        self.added_list = value
        session.notify(added_words(added, repeats))

    @request
    async def start(self) -> None:
        await self._organise(lambda cup: entries.start(cup, self._session.services.clock.now()))

    @request
    async def withdraw(self, player: str) -> None:
        await self._change(matches.withdraw, player)

    @request
    async def decide(self, match: str, winner: str) -> None:
        await self._change(matches.decide, match, winner)

    @request
    async def void(self, match: str) -> None:
        await self._change(matches.void, match)

    @request
    async def set_table(self, match: str, slow: bool) -> None:
        """For a league's fixture. If the opponent has set it already, go there."""
        session, services, code = self._session, self._session.services, self._open().key
        session.spend(services.allowances.tables)
        setting = code, session.guest, match, slow, await services.moment()
        table = await services.database.run(fixtures.find_or_set, *setting)
        announce_group(session.services, cup=code)
        services.announce_news([seat.guest for seat in table.people])
        if table.game or table.host != session.guest:
            session.redirect(PageRoute.TABLE.address(table.code), replace=False)

    @request
    async def project(self, table: str) -> None:
        """Send the play at this table of the cup's, and at no other; with no code, at none."""
        self.stop_projecting()
        lists = cast(CupLists | None, self._subscription and self._subscription.lists)
        rounds = lists["bracket"]["rounds"] if lists else []
        if table and any(match.code == table for it in rounds for match in it["matches"]):
            self._projected = ProjectedTable(self._session.worker.tables, table, self._show_play)
            await self._projected.start()

    @request
    async def extend_wait(self, table: str) -> None:
        await self._change(matches.extend_wait, table)

    @request
    async def delete(self) -> None:
        session = self._session
        await session.services.database.run(matches.delete, self._open().key, session.guest)
        announce_group(session.services, cup=self._open().key)
        self.stop_following()
        session.redirect(PageRoute.HOME.path)

    @request
    async def send_whole(self) -> None:
        self._send_whole()

    async def create(
        self, club: str = "", kind: CupKind = "cup", rules: Rules = USUAL_RULES
    ) -> str:
        return await self._create(cup_store.create, club, kind, rules)

    def stop_projecting(self) -> None:
        if projected := self._projected:
            self._projected = None
            projected.stop()

    def _show_play(self, seating: SeatingView | None, view: list[object]) -> None:
        self.shown_view = view
        if seating:
            self.shown_seating = seating
        self._session.flush()

    async def _subscribe(self, codes: list[str]) -> tuple[Subscription, str]:
        session = self._session
        cup = await session.worker.look_up_cup(codes, session.guest, session.client.address)
        self.cup_link = link_to(session.client.origin + PageRoute.CUP.address(cup.code))
        return session.worker.cups.subscribe(cup.code, session.guest, self._show), cup.code

    def _show(self, snapshot: CupSnapshot | None) -> None:
        if snapshot is None:
            self._show_problem(NO_SUCH_CUP)
            return
        mine, sent = snapshot.mine(self._open().guest), self._open().sent
        steady = mine | {"seconds": 0}
        wait_ends = mine["seconds"] and snapshot.now + mine["seconds"]
        if steady != sent.get("my_cup") or abs(wait_ends - self._wait_ends) > _DRIFT_SECONDS:
            self.my_cup, self._wait_ends, sent["my_cup"] = mine, wait_ends, steady
        if changes := self._open().changes_to(snapshot.lists):
            self.cup_changes = changes
        self._assign(cup_problem="")
        self._session.pick_unused_avatar(snapshot.avatars)
        self._session.flush()

    def _blank(self, problem: str) -> None:
        self.cup_changes, self.cup_problem = None, problem
        self.stop_projecting()

    async def _organise(self, edit: Callable[[Cup], Cup]) -> None:
        await self._change(matches.organise, edit)

    async def _change(self, work: Callable[..., list[str]], *arguments: object) -> None:
        """Run one of `matches`' transactions as this guest, and show all that it changed."""
        session, code = self._session, self._open().key
        moment = await session.services.moment()
        tables = await session.services.database.run(work, code, session.guest, *arguments, moment)
        for table in tables:
            await session.worker.tables.announce(table)
        session.services.wakeups.publish(RESULTS)
        announce_group(session.services, cup=code)
