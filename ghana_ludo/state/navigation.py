"""Opens what each page needs, and closes what the last one had open."""

import asyncio
from functools import partial
from typing import Final
from urllib.parse import parse_qsl, unquote, urlencode

import reflex as rx

from ghana_ludo.protocol.lobby import Contact
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.routes import PageRoute, find_route
from ghana_ludo.server.db.database import DatabaseAway
from ghana_ludo.server.db.paging import page_asked_for
from ghana_ludo.server.guests import browsers, profiles
from ghana_ludo.state.club import ClubState
from ghana_ludo.state.cup import CupState
from ghana_ludo.state.links import contact_in
from ghana_ludo.state.lobby import LobbyState
from ghana_ludo.state.player import PlayerState
from ghana_ludo.state.player_link import PlayerLinkState
from ghana_ludo.state.session import SessionState, request
from ghana_ludo.state.table import TableState

_RECEIPTS_KEPT: Final = 8


class NavigationState(SessionState, rx.State):
    #: Asks the page whether the browser kept the cookie that the handshake set.
    checking_cookie: rx.Field[bool] = rx.field(False)
    #: The numbers of the page's latest requests that have been dealt with.
    receipts: rx.Field[list[int]] = rx.field(default_factory=list)
    #: On the privacy page.
    contact: rx.Field[Contact | None] = rx.field(None)

    @rx.event
    async def load(self) -> None:
        """Every page's on_load."""
        # Reflex cancels an on_load that a navigation overtakes, even in the middle of a write.
        await asyncio.shield(self._session.services.tasks.start(self.reopen_page()))

    @request
    async def report_cookie(self, kept: bool) -> None:
        session = self._session
        if session.cookie == "unchecked":
            session.cookie, self.checking_cookie = "kept" if kept else "blocked", False
            await session.open_page()

    @request
    async def give_receipt(self, number: int) -> None:
        """A page sends this behind a request. A socket keeps them in order."""
        self.receipts = [*self.receipts, number][-_RECEIPTS_KEPT:]

    async def reopen_page(self) -> None:
        async with self._session:
            await self.open_page()

    async def open_page(self) -> None:
        session = self._session
        if session.closed:
            return
        if session.cookie == "unchecked":
            self.checking_cookie = True
        else:
            url = self.router.url
            path, last_path, session.path = unquote(url.path), session.path, None
            table = await self.get_state(TableState)
            try:
                await self._open(path, dict(parse_qsl(url.query)), moved=last_path != path)
            except DatabaseAway:
                # The page is opened again when the database is back.
                session.path = None
                table.show_database(away=True)
                raise

    async def close_page(self) -> None:
        async with self._session:
            (await self.get_state(TableState)).stop_watching()
            (await self.get_state(ClubState)).stop_following()
            (cup := await self.get_state(CupState)).stop_following()
            cup.stop_projecting()
            await (await self.get_state(LobbyState)).close_queues()

    async def _open(self, path: str, query: dict[str, str], moved: bool) -> None:
        session, (route, argument) = self._session, find_route(path)
        player, table = await self.get_state(PlayerState), await self.get_state(TableState)
        lobby = await self.get_state(LobbyState)
        before, services = session.profile, session.services
        if moved:
            session.made.clear()
        identify = profiles.identify, session.client.browser, services.clock.now()
        session.set_profile(await services.database.run(*identify))
        if session.profile.person != before.person and not session.profile.stored:
            await self._say_if_signed_out()
        same_guest = session.profile.stored and session.guest == before.person.guest
        queueing = route in (PageRoute.QUICK, PageRoute.PLAY) and "level" in query
        if queueing and before.stored and not same_guest:
            # The guest who joined this queue has been deleted, or has become another.
            queueing = False
            session.redirect(route.path)

        counting = route in (PageRoute.HOME, PageRoute.QUICK)
        await lobby.open_queues(query if queueing else {} if counting else None)
        codes = {PageRoute.TABLE: argument, PageRoute.REPLAY: query.get("table")}
        await table.watch(codes.get(route))
        club, cup = await self.get_state(ClubState), await self.get_state(CupState)
        await club.follow(argument if route is PageRoute.CLUB else None)
        club.show_honours(page_asked_for(query, "honours"))
        await cup.follow(argument if route is PageRoute.CUP else None)
        session.path = path
        await player.open_lists(route, query, table.watched_code())
        if route is PageRoute.KEEP and before.stored and not same_guest and not moved:
            # Or a guest who has just been deleted, or signed out, would be given a link.
            session.redirect(PageRoute.GAMES.path)
        else:
            await (await self.get_state(PlayerLinkState)).open(route)
        if route is PageRoute.PRIVACY:
            self.contact = contact_in(services.settings.contact.strip())
        if route is PageRoute.NEW:
            makers = {"club": club.create, "cup": cup.create}
            make = makers.get(query.get("what", ""), lambda: table.host_new(query))
            if "rival" in query:
                make = partial(table.play_rival, query["rival"])
            try:
                await session.go_to_new(urlencode(query), make)
            except Refusal:
                session.redirect(PageRoute.HOME.path)
                raise

    async def _say_if_signed_out(self) -> None:
        session, browser = self._session, self._session.client.browser
        # Any other browser is still its own guest, and costs no query.
        if session.guest != browser:
            found = await session.services.database.run(browsers.load, browser)
            if found.signed_out:
                session.notify(browsers.SIGNED_OUT)
