"""The guest in this tab: name, games, deletion, and notices."""

from collections.abc import Mapping
from contextlib import suppress

import reflex as rx

from ghana_ludo.protocol.lobby import (
    AvoidedPlayer,
    Call,
    GameLine,
    LinkLine,
    Notice,
    Page,
    Rival,
    Wins,
)
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.routes import PageRoute
from ghana_ludo.server.db.database import DatabaseAway
from ghana_ludo.server.db.paging import first_page, page_asked_for
from ghana_ludo.server.guests import profiles
from ghana_ludo.server.guests.guest_deletion import delete_guest
from ghana_ludo.server.quick_match import avoiding
from ghana_ludo.server.rivals import rival_list
from ghana_ludo.server.tables import repository
from ghana_ludo.state.calls import call_for, no_call
from ghana_ludo.state.lists.clubs_and_cups import groups_of
from ghana_ludo.state.lists.games import OpenGames, finished_lines, wins_by_level
from ghana_ludo.state.session import SessionState, request
from ghana_ludo.table.codes import codes_in
from ghana_ludo.table.create import Person


class PlayerState(SessionState, rx.State):
    name: rx.Field[str] = rx.field("")
    avatar: rx.Field[str] = rx.field("")
    open_games: rx.Field[list[GameLine]] = rx.field(default_factory=list)
    finished_games: rx.Field[list[GameLine]] = rx.field(default_factory=list)
    finished_page: rx.Field[Page] = rx.field(default_factory=first_page)
    wins: rx.Field[list[Wins]] = rx.field(default_factory=list)
    #: The guest's clubs and cups.
    groups: rx.Field[list[LinkLine]] = rx.field(default_factory=list)
    #: Those who invite the guest come first, and then the most recently played.
    rivals: rx.Field[list[Rival]] = rx.field(default_factory=list)
    rivals_page: rx.Field[Page] = rx.field(default_factory=first_page)
    avoided: rx.Field[list[AvoidedPlayer]] = rx.field(default_factory=list)
    call: rx.Field[Call] = rx.field(default_factory=no_call)
    #: Changes when this tab has had the guest deleted, so that the page clears the device too.
    deleted: rx.Field[int] = rx.field(0)
    notice: rx.Field[Notice] = rx.field(default_factory=lambda: Notice(number=0, text=""))

    _listed: OpenGames | None = None
    #: Whether the page shows the clubs and cups without the games.
    _groups_alone: bool = False
    #: The pages of the two long lists that the address asks for.
    _games_asked: int = 0
    _rivals_asked: int = 0
    #: The code of the table that the page shows.
    _watching: str = ""

    @request
    async def rename(self, name: str, avatar: str) -> None:
        await self._session.save_profile(await self._session.admitted_as(name, avatar))

    @request
    async def leave_table(self, code: str) -> None:
        """Give up the seat at a table that is still waiting. Otherwise do nothing."""
        session, tables = self._session, self._session.worker.tables
        with suppress(Refusal):
            table = await tables.look_up(codes_in(code), session.guest, session.client.address)
            await tables.leave_if_waiting(table.code, session.guest)
        await self.update_lists()

    @request
    async def remove_rival(self, key: str) -> None:
        """Take each off the other's list, until they finish another game together."""
        session, services = self._session, self._session.services
        services.announce_news(await services.database.run(rival_list.remove, session.guest, key))
        # Before any receipt, and even if another tab had removed them already.
        await self._read_rivals()

    @request
    async def stop_avoiding(self, key: str) -> None:
        session, services = self._session, self._session.services
        await services.database.run(avoiding.stop_avoiding, session.guest, key)
        self.avoided = await services.database.run(avoiding.of_guest, session.guest)
        services.announce_news([session.guest])

    @request
    async def forget_me(self) -> None:
        session, services = self._session, self._session.services
        await session.refresh_guest()
        guest, announce = session.guest, session.worker.tables.announce
        others = await delete_guest(services.database, guest, services.moment, announce)
        services.announce_guest_changed(guest)
        services.announce_news(others)
        self.deleted = int(services.clock.now() * 1000)
        session.notify("Your name and your games have been deleted.")

    def show_player(self, person: Person) -> None:
        self.name, self.avatar = person.name, person.avatar

    def show_notice(self, notice: Notice) -> None:
        self.notice = notice

    async def open_lists(self, route: PageRoute, query: Mapping[str, str], watching: str) -> None:
        """Read the lists that this page shows, and say if another table needs the guest."""
        listing = route in (PageRoute.HOME, PageRoute.GAMES)
        self._listed = OpenGames(self._session.guest, route is PageRoute.GAMES) if listing else None
        self._groups_alone, self._watching = route is PageRoute.GROUPS, watching
        self._games_asked = page_asked_for(query, "games")
        self._rivals_asked = page_asked_for(query, "rivals")
        await self.update_lists()
        # Even if unchanged, since after a reconnect the page may hold a call that is over.
        self.call = await self._read_call()

    async def take_news(self) -> None:
        """Read the call and the lists again, whole."""
        async with self._session as session:
            if session.path is None or session.closed:
                return
            with suppress(DatabaseAway):
                if (call := await self._read_call()) != self.call:
                    self.call = call
                if self._listed:
                    self._listed = OpenGames(session.guest, self._listed.with_history)
                await self.update_lists()

    async def _read_call(self) -> Call:
        session, services = self._session, self._session.services
        asking = session.guest, self._watching, services.clock.now()
        call = await services.database.run(call_for, *asking)
        # A list of games already says what friends have done.
        return no_call() if self._listed and not call["urgent"] else call

    def lists_are_behind(self, revisions: Mapping[str, int]) -> bool:
        now = self._session.services.clock.now()
        return self._listed is not None and self._listed.is_behind(revisions, now)

    def invitations_are_behind(self, codes: set[str]) -> bool:
        listed = {rival["code"] for rival in self.rivals if rival["code"]}
        return not self.rivals_page["number"] and codes != listed

    async def update_lists(self) -> None:
        """Reads only the tables that have changed since they were listed."""
        read = self._session.services.database.read
        if self._groups_alone:
            self.groups = await read(groups_of, self._session.guest)
        if (listed := self._listed) is None:
            return
        guest, before = listed.guest, listed.revisions
        revisions = (await read(profiles.open_revisions, [guest]))[guest]
        listed.update(revisions, await read(repository.load_all, listed.changed(revisions)))
        self.open_games = listed.lines(self._session.services.clock.now())
        if before is not None and before.keys() == revisions.keys():
            return
        # A game that opens or ends may be a cup's, or change a score.
        self.groups = await read(groups_of, guest)
        await self._read_rivals()
        if listed.with_history:
            history = await read(profiles.history, guest, self._games_asked)
            self.finished_games = finished_lines(history, revisions)
            self.finished_page, self.wins = history.finished.page, wins_by_level(history)
            self.avoided = await read(avoiding.of_guest, guest)

    async def _read_rivals(self) -> None:
        read, guest = self._session.services.database.read, self._session.guest
        self.rivals, self.rivals_page = await read(rival_list.of_guest, guest, self._rivals_asked)
