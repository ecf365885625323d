"""Tables that play as fast as they can, so that a fault lands in the middle of a write."""

import asyncio
from contextlib import suppress

import aiohttp

from tests.harness.sockets.socket_player import play_step
from tests.harness.sockets.tabs import all_see, assert_whole

_TABLES, _STEPS = 4, 10


class Rush:
    """Inside `async with`, each player answers each view at once, as long as the socket lasts."""

    def __init__(self, tabs):
        self._tabs = tabs
        self.tables = []

    @property
    def players(self):
        return [player for players in self.tables for player in players]

    async def __aenter__(self):
        self.tables = [await self._tabs.game(rules="hard") for _ in range(_TABLES)]
        self._tasks = [asyncio.create_task(_answer_views(player)) for player in self.players]
        await self.goes_on()
        return self

    async def __aexit__(self, *_):
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)

    async def goes_on(self, steps=_STEPS):
        """Wait until every table has moved on."""
        goals = {player: player.view.version + steps for player in self.players}
        await all_see(self.players, lambda p: p.view.version >= goals[p] or not p.view.task)

    async def assert_nothing_lost(self, server):
        """Afterwards. Whoever was cut off comes back to this server, and all play on."""
        for player in self.players:
            await (player.settle() if player.connected else player.reconnect(server.url))
        for players in self.tables:
            await assert_whole(server, players)
            if players[0].view.task:
                await play_step(players)
                await assert_whole(server, players)


async def _answer_views(player):
    answered = None
    with suppress(aiohttp.ClientError, ConnectionError):
        while True:
            await player.until(
                lambda a=answered: player.view.mine and player.view.version != a, None
            )
            answered = player.view.version
            await player.command(player.next_command())
