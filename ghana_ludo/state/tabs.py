"""All of this worker's tabs, and what happens to them unasked."""

import asyncio
from collections import Counter
from contextlib import suppress
from typing import Final

from ghana_ludo.server.database import DatabaseAway
from ghana_ludo.server.services import Services
from ghana_ludo.state.player import LIST_PAGES
from ghana_ludo.state.tab import Tab

LIST_SECONDS: Final = 4


class Tabs:
    def __init__(self, services: Services) -> None:
        self.by_socket: dict[str, Tab] = {}
        self._services = services
        self._by_browser: Counter[str] = Counter()
        services.database.listeners.append(self._tell_of_database)
        services.on_guest_gone = self._identify_again

    def count(self, browser: str) -> int:
        return self._by_browser[browser]

    def add(self, socket: str, tab: Tab) -> None:
        self.by_socket[socket] = tab
        self._by_browser[tab.caller.browser] += 1

    def remove(self, socket: str) -> None:
        if tab := self.by_socket.pop(socket, None):
            tab.closed = True
            self._by_browser[tab.caller.browser] -= 1
            if not self._by_browser[tab.caller.browser]:
                del self._by_browser[tab.caller.browser]
            self._services.chores.start(self._close(tab))

    async def freshen_lists(self) -> None:
        """Keep "Your turn" true on the pages that list a guest's games."""
        listing = [tab for tab in self.by_socket.values() if tab.page in LIST_PAGES]
        for tab in listing:
            if tab.profile.stored and not self._services.database.away:
                async with tab:
                    with suppress(DatabaseAway):
                        await tab.player._list_games(only_if_changed=True)
                # However many there are, they leave most of the database's time to the tables.
                await asyncio.sleep(0.005)

    async def _close(self, tab: Tab) -> None:
        async with tab:
            tab.table._close()
            await tab.lobby._close()

    def _tell_of_database(self) -> None:
        away = self._services.database.away
        for tab in self.by_socket.values():
            if tab.table_screen or not away:
                tab.table._show_database(away)
            if not away and tab.page is None:
                self._services.chores.start(self._resume(tab))

    async def _resume(self, tab: Tab) -> None:
        async with tab:
            await tab.player._catch_up()

    def _identify_again(self, guest: str) -> None:
        for tab in self.by_socket.values():
            if tab.guest == guest:
                self._services.chores.start(tab.player._arrive())
