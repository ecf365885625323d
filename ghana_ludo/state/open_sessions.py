"""All of this worker's tabs, and what happens to them without their asking."""

from collections import Counter
from collections.abc import Callable, Collection
from contextlib import suppress
from typing import Any, Final, NamedTuple

import reflex as rx
from sqlalchemy import exists

from ghana_ludo.routes import PageRoute, find_route
from ghana_ludo.server.db.database import DatabaseAway
from ghana_ludo.server.db.rows import TAKEDOWNS
from ghana_ludo.server.guests import profiles
from ghana_ludo.server.rivals import invitations
from ghana_ludo.server.services import GUESTS_TOPIC, NEWS_TOPIC
from ghana_ludo.server.tables import club_and_cup_tables
from ghana_ludo.server.takedowns import news
from ghana_ludo.state.club import ClubState
from ghana_ludo.state.cup import CupState
from ghana_ludo.state.lobby import LobbyState
from ghana_ludo.state.navigation import NavigationState
from ghana_ludo.state.player import PlayerState
from ghana_ludo.state.player_link import PlayerLinkState
from ghana_ludo.state.session import Client, Session
from ghana_ludo.state.shared.topics import CUP_MATCHES
from ghana_ludo.state.table import TableState
from ghana_ludo.state.worker import Worker

# A cup's first round opens many matches at once.
_CALL_GAP_SECONDS: Final = 0.25


class OpenSession(NamedTuple):
    session: Session
    navigation: NavigationState
    player: PlayerState
    table: TableState


class OpenSessions:
    def __init__(self, worker: Worker) -> None:
        self.by_socket: dict[str, OpenSession] = {}
        self.per_browser: Counter[str] = Counter()
        #: Sockets that have gone, whose last request or whose closing has not yet ended.
        self.closing: set[str] = set()
        self._worker, self._services = worker, worker.services
        self._cup_matches: set[tuple[str, str, int]] = set()
        self._takedowns: Collection[str] = ()

    def start(self) -> None:
        self._services.database.listeners.append(self._show_database)
        wakeups = self._services.wakeups
        wakeups.listen(GUESTS_TOPIC, self._reopen_pages_of)
        wakeups.listen(NEWS_TOPIC, lambda guests: self._pass_on_news(set(guests.split())))
        wakeups.job(self._poll_lists, in_net=True)
        wakeups.job(
            self._call_to_cup_matches, topic=CUP_MATCHES, in_net=True, gap=_CALL_GAP_SECONDS
        )
        wakeups.job(self._follow_takedowns, when=exists().select_from(TAKEDOWNS))
        if self._services.database.shared:
            wakeups.job(self._poll_guests, in_net=True)

    async def add(
        self, socket: str, client: Client, root: rx.State, send: Callable[[dict[str, Any]], None]
    ) -> None:
        navigation, player = (
            await root.get_state(NavigationState),
            await root.get_state(PlayerState),
        )
        table, lobby = await root.get_state(TableState), await root.get_state(LobbyState)
        club, cup = await root.get_state(ClubState), await root.get_state(CupState)
        states = table, player, lobby, club, cup, navigation, await root.get_state(PlayerLinkState)
        callbacks = player.show_player, player.show_notice, navigation.open_page
        session = Session(self._worker, client, send, states, *callbacks)
        self.by_socket[socket] = OpenSession(session, navigation, player, table)
        self.per_browser[client.browser] += 1

    def remove(self, socket: str) -> None:
        if tab := self.by_socket.pop(socket, None):
            client, tab.session.closed = tab.session.client, True
            self.per_browser[client.browser] -= 1
            if not self.per_browser[client.browser]:
                del self.per_browser[client.browser]
            self.closing.add(socket)
            closed = self._services.tasks.start(tab.navigation.close_page())
            closed.add_done_callback(lambda _: self.closing.discard(socket))

    async def _poll_lists(self) -> None:
        """Keeps the lists of games true. One query of revisions serves all tabs."""
        lists = PageRoute.HOME, PageRoute.GAMES
        paths = {tab.session.path for tab in self.by_socket.values()}
        paths = {path for path in paths if path and find_route(path)[0] in lists}
        if not (tabs := [tab for tab in self.by_socket.values() if tab.session.path in paths]):
            return
        guests = list({tab.session.guest for tab in tabs})
        database = self._services.database
        revisions = await database.read(profiles.open_revisions, guests)
        # A lone worker hears of every invitation as it comes or goes.
        invited = await database.read(invitations.codes_for, guests) if database.shared else {}
        for tab in tabs:
            guest = tab.session.guest
            if guest in invited and tab.player.invitations_are_behind(invited[guest]):
                await tab.player.take_news()
            elif tab.player.lists_are_behind(revisions[guest]):
                async with tab.session:
                    with suppress(DatabaseAway):
                        await tab.player.update_lists()

    async def _call_to_cup_matches(self) -> None:
        """Tells players of their matches, whichever page they have open."""
        if not self.by_socket:
            return
        before = self._cup_matches
        self._cup_matches = await self._services.database.read(club_and_cup_tables.cup_matches)
        self._pass_on_news({guest for guest, *_ in before ^ self._cup_matches})

    async def _follow_takedowns(self) -> None:
        """The host's command is another process, which can tell a server only by the database."""
        recent = await self._services.database.read(news.recent)
        for takedown in (it for key, it in recent.items() if key not in self._takedowns):
            for code in takedown.tables:
                await self._worker.tables.reload(code)
            for tab in self.by_socket.values():
                if tab.session.guest == takedown.barred:
                    tab.session.notify(profiles.YOU_ARE_BARRED)
            self._reopen_pages_of(takedown.barred)
            self._pass_on_news(set(takedown.guests))
            self._services.wakeups.cast_net()
        self._takedowns = recent.keys()

    def _pass_on_news(self, guests: Collection[str]) -> None:
        for tab in self.by_socket.values() if guests else ():
            if tab.session.guest in guests:
                self._services.tasks.start(tab.player.take_news())
                self._services.tasks.start(tab.table.take_news())

    async def _poll_guests(self) -> None:
        """Finds guests that another worker deleted or moved, in case its message was missed."""
        sessions = [tab.session for tab in self.by_socket.values() if tab.session.path]
        known = {session.client.browser: session.profile for session in sessions}
        outdated = await self._services.database.read(profiles.outdated, known) if known else ()
        for session in sessions:
            if session.client.browser in outdated:
                async with session:
                    await session.refresh_guest()

    def _show_database(self) -> None:
        away = self._services.database.away
        for tab in self.by_socket.values():
            tab.table.show_database(away, only_at_table=True)
            if not away and tab.session.path is None:
                self._services.tasks.start(tab.navigation.reopen_page())

    def _reopen_pages_of(self, guest: str) -> None:
        for tab in self.by_socket.values():
            if tab.session.guest == guest:
                self._services.tasks.start(tab.navigation.reopen_page())
