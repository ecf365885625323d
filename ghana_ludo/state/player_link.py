"""Keeping this tab's player: their lasting link, opening one, and the progress that it brings."""

from typing import ClassVar, Final

import reflex as rx

from ghana_ludo.protocol.lobby import Link
from ghana_ludo.protocol.player_link import Keeping, LinkOffer, Progress
from ghana_ludo.protocol.refusal import Refusal
from ghana_ludo.routes import PageRoute
from ghana_ludo.server.guests import browsers, guest_transfer, player_links, profiles, progress
from ghana_ludo.server.rivals import rival_list
from ghana_ludo.state.links import qr_code
from ghana_ludo.state.session import SessionState, request

#: The pages that offer the link, or on which there is progress to share.
_KEEPING_PAGES: Final = {
    *(PageRoute.HOME, PageRoute.GAMES, PageRoute.KEEP, PageRoute.CLUB),
    *(PageRoute.LEARN, PageRoute.PUZZLE, PageRoute.LADDER, PageRoute.PLAY),
}


class PlayerLinkState(SessionState, rx.State):
    keeping: rx.Field[Keeping | None] = rx.field(None)
    player_link: rx.Field[Link | None] = rx.field(None)
    offer: rx.Field[LinkOffer | None] = rx.field(None)
    #: What the guest's other browsers add to this one's.
    progress: rx.Field[Progress | None] = rx.field(None)

    _letter: ClassVar[str] = "m"

    @request
    async def replace_link(self) -> None:
        session, client = self._session, self._session.client
        asking = session.guest, client.browser, client.link_key
        await session.services.database.run(player_links.replace, *asking)
        session.services.announce_guest_changed(session.guest)
        session.notify("This is your new link. Only this browser is signed in.")

    @request
    async def read_link(self, link: str) -> None:
        await self._offer(link)

    @request
    async def open_link(self, link: str, borrowing: bool) -> None:
        session, services = self._session, self._session.services
        run, browser, old = services.database.run, session.client.browser, session.guest
        session.admit()
        codes = []
        try:
            if borrowing:
                await run(guest_transfer.borrow, link, browser, services.clock.now())
            else:
                codes = await run(guest_transfer.claim, link, browser, await services.moment())
        except Refusal:
            await self._offer(link)
            raise
        session.redirect(PageRoute.GAMES.path)
        new = await run(profiles.guest_of, browser)
        for guest in {old, new}:
            services.announce_guest_changed(guest)
        for code in codes:
            await session.worker.tables.announce(code)
        services.announce_news(await run(rival_list.everyone_met, new))

    @request
    async def give_back(self) -> None:
        session = self._session
        await session.services.database.run(browsers.give_back, session.client.browser)
        session.services.announce_guest_changed(session.guest)
        session.notify("This phone is its owner’s again.")

    @request
    async def share_progress(self, told: dict[str, object]) -> None:
        session, own = self._session, progress.sound_parts(told)
        asking = session.guest, session.client.browser, own
        if (whole := await session.services.database.run(progress.share, *asking)) != own:
            self.progress = whole

    async def open(self, route: PageRoute) -> None:
        session, client = self._session, self._session.client
        if route is PageRoute.KEEP:
            await self._show_link()
        elif self.player_link:
            self.player_link = None
        if route is not PageRoute.PLAYER and self.offer:
            self.offer = None
        if route in _KEEPING_PAGES:
            self.progress, keeping = None, Keeping(has_link=False, browsers=1, borrowed=False)
            if session.profile.stored:
                run = session.services.database.run
                keeping = await run(player_links.keeping, session.guest, client.browser)
            self.keeping = keeping

    async def _show_link(self) -> None:
        session, client = self._session, self._session.client
        session.admit()
        await session.save_profile(session.profile.person)
        asking = session.guest, client.browser, client.link_key
        secret = await session.services.database.run(player_links.find_or_make, *asking)
        url = f"{client.origin}{PageRoute.PLAYER.path}#{secret}"
        # Not through the cache, which would keep the secret.
        self.player_link = Link(url=url, qr=qr_code.__wrapped__(url))

    async def _offer(self, link: str) -> None:
        """Say whose link this is, and what opening it would do."""
        session, guesses = self._session, self._session.services.allowances.guesses
        try:
            guesses.check(session.guest, session.client.address)
            run = session.services.database.run
            maker, _, own_name, clashes = await run(
                guest_transfer.plan, link, session.client.browser
            )
        except Refusal as refusal:
            self.offer = LinkOffer(
                name="", avatar="", own_name="", clashes=[], problem=str(refusal)
            )
            session.spend(guesses)
            return
        if maker.guest == session.guest:
            session.notify("That link works, and this browser is you already.")
            session.redirect(PageRoute.GAMES.path)
        else:
            self.offer = LinkOffer(
                name=maker.name, avatar=maker.avatar, own_name=own_name, clashes=clashes, problem=""
            )
