"""The guest in this tab: name, games, and the one channel for messages.

A page need do nothing about the guest's cookie: the socket's handshake sets it if it is missing.
"""

import asyncio
from typing import Final, TypedDict
from urllib.parse import parse_qsl, unquote

import reflex as rx

from ghana_ludo.server import carrying, guests
from ghana_ludo.server.database import DatabaseAway
from ghana_ludo.state.links import Link, no_link, qr_code
from ghana_ludo.state.lists import GameLine, Wins, finished_lines, open_lines, wins_by_level
from ghana_ludo.state.pushed import Pushed
from ghana_ludo.table.opening import Person
from ghana_ludo.table.refusal import Refusal
from ghana_ludo.table.seats import checked_avatar, checked_name

__all__ = ["LIST_PAGES", "GameLine", "Link", "Notice", "PlayerState", "Wins"]

LIST_PAGES: Final = ("/", "/games")


class Notice(TypedDict):
    #: Greater each time, so that the same words twice are shown twice.
    number: int
    text: str


class PlayerState(Pushed, rx.State):
    name: rx.Field[str] = rx.field("")
    avatar: rx.Field[str] = rx.field("")
    open_games: rx.Field[list[GameLine]] = rx.field(default_factory=list)
    finished_games: rx.Field[list[GameLine]] = rx.field(default_factory=list)
    wins: rx.Field[list[Wins]] = rx.field(default_factory=list)
    carry: rx.Field[Link] = rx.field(default_factory=no_link)
    notice: rx.Field[Notice] = rx.field(default_factory=lambda: Notice(number=0, text=""))

    @rx.event
    async def arrive(self) -> None:
        """Every page's on_load: close what the last page had open, and open what this one needs."""
        # Reflex cancels an on_load that a navigation overtakes, even in the middle of a write.
        await asyncio.shield(self._tab.services.chores.start(self._arrive()))

    @rx.event
    async def rename(self, name: str, avatar: str) -> None:
        async with self._tab as tab:
            await self._catch_up()
            person = Person(tab.guest, checked_name(name), checked_avatar(avatar))
            tab.admit()
            await tab.remember(person)

    @rx.event
    async def make_carry_link(self) -> None:
        async with self._tab as tab:
            await self._catch_up()
            tab.admit()
            await tab.remember(tab.profile.person)
            now = tab.services.clock.now()
            token = await tab.services.database.run(carrying.make_link, tab.guest, now)
            url = f"{tab.caller.origin}/carry/{token}"
            self.carry = Link(url=url, qr=qr_code.__wrapped__(url))

    @rx.event
    async def claim(self, text: str) -> None:
        async with self._tab:
            await self._catch_up()
            await self._claim(text)

    @rx.event
    async def forget_me(self) -> None:
        async with self._tab as tab:
            await self._catch_up()
            await tab.services.forget(tab.guest)
            self.carry = no_link()
            tab.tell("Your name and your games have been deleted.")

    async def _arrive(self) -> None:
        async with self._tab:
            await self._open_page()

    async def _catch_up(self) -> None:
        """After a reconnect, a queued request can come before the page's on_load."""
        if self._tab.page is None:
            await self._open_page()

    async def _open_page(self) -> None:
        tab, url = self._tab, self.router.url
        if tab.closed:
            return
        path, last_page = unquote(url.path).rstrip("/") or "/", tab.page
        tab.page = None
        try:
            now = tab.services.clock.now()
            tab.become(await tab.services.database.run(guests.identify, tab.caller.browser, now))
            if last_page not in (None, path):
                self.carry = no_link()
            await tab.lobby._open(dict(parse_qsl(url.query)) if path == "/quick" else None)
            await tab.table._open(path.removeprefix("/t/") if path.startswith("/t/") else None)
            tab.page = path
            if path in LIST_PAGES:
                await self._list_games()
            elif path == "/new":
                await self._host_table()
        except DatabaseAway:
            # The page is opened again when the database is back.
            tab.page = None
            tab.table._show_database(away=True)
            raise

    async def _list_games(self, only_if_changed: bool = False) -> None:
        run, guest = self._tab.services.database.run, self._tab.guest
        lines = open_lines(await run(guests.open_tables, guest), guest)
        if not only_if_changed or lines != self.open_games:
            history = await run(guests.history, guest)
            self.open_games = lines
            self.finished_games, self.wins = finished_lines(history, guest), wins_by_level(history)

    async def _host_table(self) -> None:
        tab, services = self._tab, self._tab.services
        try:
            services.allowances.tables.spend(tab.guest, tab.caller.address)
            tab.admit()
        except Refusal:
            tab.go("/")
            raise
        host, now = tab.profile.person, services.clock.now()
        code = await services.database.run(guests.host_table, host, now, services.entropy)
        tab.go(f"/t/{code}")

    async def _claim(self, text: str) -> None:
        tab, guesses = self._tab, self._tab.services.allowances.guesses
        token = carrying.token_in(text)
        if token is None:
            raise Refusal("That isn’t a whole link. Copy it again from the other browser.")
        guesses.spend(tab.guest, tab.caller.address)
        await tab.services.carry_over(token, tab.guest)
        tab.go("/games")
