"""The club that this tab has open: founding one, joining it, setting its tables and running it."""

from collections.abc import Callable
from typing import ClassVar, TypeVar

import reflex as rx
from sqlalchemy import Connection

from ghana_ludo.engine import COLOURS
from ghana_ludo.protocol.groups.changes import Changes
from ghana_ludo.protocol.groups.clubs import ClubView
from ghana_ludo.protocol.groups.cups import CupKind
from ghana_ludo.protocol.lobby import Link
from ghana_ludo.protocol.players import isolated
from ghana_ludo.routes import PageRoute
from ghana_ludo.server.clubs import membership, moved_records, removal
from ghana_ludo.server.clubs.club import REMOVED, Club
from ghana_ludo.server.clubs.membership import NO_SUCH_CLUB
from ghana_ludo.server.guests import profiles
from ghana_ludo.server.tables import club_and_cup_tables
from ghana_ludo.state.club_and_cup import GroupState
from ghana_ludo.state.cup import CupState
from ghana_ludo.state.links import link_to, no_link
from ghana_ludo.state.session import request
from ghana_ludo.state.shared.club_and_cup_pages import Subscription
from ghana_ludo.state.shared.club_snapshot import ClubSnapshot
from ghana_ludo.state.shared.topics import announce_group
from ghana_ludo.table.create import Person

T = TypeVar("T")


class ClubState(GroupState, rx.State):
    club: rx.Field[ClubView | None] = rx.field(None)
    #: These two go to members alone. The changes are to the `ClubLists`.
    club_link: rx.Field[Link] = rx.field(default_factory=no_link)
    club_changes: rx.Field[Changes | None] = rx.field(None)
    club_problem: rx.Field[str] = rx.field("")

    _route: ClassVar[PageRoute] = PageRoute.CLUB
    _code: str | None = None
    _subscription: Subscription | None = None
    #: Whose records had moved in the snapshot that was last shown.
    _moved: tuple[Person, ...] = ()

    @request
    async def join(self, name: str, avatar: str) -> None:
        session = self._session
        person = await session.admitted_as(name, avatar)
        code, now = self._code or "", session.services.clock.now()

        def join(connection: Connection, club: str, guest: str) -> None:
            profiles.remember(connection, person, now)
            membership.join(connection, club, code, guest, now)

        await self._change(join)
        session.set_profile(profiles.Profile(person, stored=True))

    @request
    async def leave(self) -> None:
        self._session.services.announce_news(await self._change(membership.leave))
        await self.follow(None)
        self._session.redirect(PageRoute.HOME.path)

    @request
    async def set_table(self) -> None:
        """Go to a friends' table by the club's rules: a new one, unless this guest's waits."""
        session, services, key = self._session, self._session.services, self._open().key
        await session.refresh_guest()
        club = await services.database.run(membership.for_member, key, session.guest)
        tables = await services.database.run(club_and_cup_tables.open_in_club, key)
        own = (it.code for it in tables if it.status == "waiting" and it.host == session.guest)
        if (code := next(own, None)) is None:
            session.spend(services.allowances.tables)
            table = session.profile.person, club.rules, len(COLOURS), services.clock.now()
            code = await services.database.run(profiles.host_table, *table, services.entropy, key)
        session.redirect(PageRoute.TABLE.address(code), replace=False)

    @request
    async def make_cup(self, league: bool) -> None:
        session, cups = self._session, await self.get_state(CupState)
        run = session.services.database.run
        club = await run(membership.for_member, self._open().key, session.guest)
        kind: CupKind = "league" if league else "cup"
        # A cup is played in one sitting.
        rules = club.rules if league else club.rules.with_length("short")
        await session.go_to_new(kind, lambda: cups.create(club.id, kind, rules), replace=False)
        announce_group(session.services, club.id)

    @request
    async def rename(self, name: str) -> None:
        await self._change(membership.rename, name)

    @request
    async def change_rules(self, changes: dict[str, object]) -> None:
        await self._change(membership.change_rules, changes)

    @request
    async def remove_member(self, who: str) -> None:
        await self._change_with_tables(removal.remove_member, who)

    @request
    async def join_record(self, old_key: str, new_key: str) -> None:
        await self._change_with_tables(moved_records.join, old_key, new_key)

    @request
    async def undo_move(self, key: str) -> None:
        await self._change_with_tables(moved_records.undo, key)

    @request
    async def let_back(self, who: str) -> None:
        await self._change(membership.let_back, who)

    @request
    async def accept_founding(self) -> None:
        await self._change(membership.mark_founder_told)

    @request
    async def hand_over(self, who: str) -> None:
        self._session.services.announce_news([await self._change(membership.hand_over, who)])

    @request
    async def replace_link(self) -> None:
        await self._change(membership.replace_link, self._session.services.entropy)
        self._session.notify("The club has a new link. The old one no longer works.")

    @request
    async def send_whole(self) -> None:
        self._send_whole()

    def show_honours(self, page: int) -> None:
        """Call this straight after `follow`."""
        if self._subscription:
            self._subscription.honours_page = page

    async def create(self) -> str:
        return await self._create(membership.create)

    async def _subscribe(self, codes: list[str]) -> tuple[Subscription, str]:
        session, services = self._session, self._session.services
        club = await session.worker.look_up_club(codes, session.guest, session.client.address)
        if member := session.guest in club.members:
            await services.database.run(membership.keep_alive, club.id, services.clock.now())
        # A removed member who came by the club's id must not learn its link.
        code = club.code if member or club.code in codes or session.guest in club.moves else club.id
        return session.worker.clubs.subscribe(club.id, session.guest, self._show), code

    def _show(self, snapshot: ClubSnapshot | None) -> None:
        session, subscription = self._session, self._open()
        guest = subscription.guest
        if snapshot and guest in snapshot.club.removed:
            # The subscription stays, since the founder may let them back.
            self._assign(club=None, club_problem=REMOVED)
        elif snapshot and guest in snapshot.club.members:
            self._move_to(code := snapshot.club.code)
            self._tell_of_undone_moves(snapshot.club)
            self._assign(
                club=snapshot.overview(guest),
                club_problem="",
                club_link=link_to(session.client.origin + PageRoute.CLUB.address(code)),
            )
            if changes := subscription.changes_to(snapshot.lists(subscription)):
                self.club_changes = changes
        elif snapshot and (snapshot.club.code == self._code or guest in snapshot.club.moves):
            self._assign(club=snapshot.overview(guest), club_problem="")
            session.pick_unused_avatar([member["avatar"] for member in snapshot.members])
        else:
            self._show_problem(NO_SUCH_CLUB)
        session.flush()

    def _tell_of_undone_moves(self, club: Club) -> None:
        before, self._moved = self._moved, tuple(move.old for move in club.moves.values())
        # A deleted member's name is not said.
        for old in (it for it in before if it.guest in club.members):
            name = isolated(old.name)
            self._session.notify(f"{name}’s record is no longer joined to another member’s.")

    def _blank(self, problem: str) -> None:
        self.club, self.club_problem, self._moved = None, problem, ()
        self.club_changes = None

    async def _change_with_tables(self, work: Callable[..., list[str]], *arguments: object) -> None:
        """Like `_change`, for one that also takes a Moment and returns the tables it changed."""
        session = self._session
        for table in await self._change(work, *arguments, await session.services.moment()):
            await session.worker.tables.announce(table)

    async def _change(self, work: Callable[..., T], *arguments: object) -> T:
        """Run a transaction on the club as this guest, and show what it changed."""
        session, club = self._session, self._open().key
        result = await session.services.database.run(work, club, session.guest, *arguments)
        announce_group(session.services, club)
        return result
