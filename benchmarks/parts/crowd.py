"""Many tables of players on real sockets, each table acting at a steady pace."""

import asyncio
import gc
import itertools
import time
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from typing import NamedTuple

from ghana_ludo.protocol.views import View
from tests.harness.server import Guest, Server
from tests.harness.sockets.socket_player import SocketPlayer

NAMES = "Ama", "Kofi", "Efua", "Yaw"
ACT_SECONDS = 2
_CONNECTING_AT_ONCE = 10


class LightPlayer(SocketPlayer):
    """Reads no more of a view than it needs to play, so that thousands fit beside the server."""

    def __init__(self, url: str, guest: Guest) -> None:
        # Browsers ask for compression, and it costs the server CPU and memory.
        super().__init__(url, guest.key, compress=True)
        self.keeps_history = False

    @property
    def view(self) -> View | None:
        return View(*self.vars["view"]) if self.vars.get("view") else None


class Party(NamedTuple):
    code: str
    guests: list[Guest]


class Crowd(NamedTuple):
    tables: dict[str, list[SocketPlayer]]
    #: For each command, the seconds until the last of its table's seats saw it.
    waits: list[float]

    async def play(self, rounds: int) -> None:
        began, gap = time.perf_counter(), ACT_SECONDS / len(self.tables)

        async def keep_pace(players: list[SocketPlayer], first: float) -> None:
            for number in range(rounds):
                await asyncio.sleep(first + number * ACT_SECONDS - time.perf_counter())
                self.waits.append(await step(players))

        tables = enumerate(self.tables.values())
        await asyncio.gather(*(keep_pace(players, began + n * gap) for n, players in tables))

    def wait_ms(self, share: float) -> float:
        return sorted(self.waits)[int(share * (len(self.waits) - 1))] * 1000

    def lost(self, server: Server) -> int:
        """Commands that the database lacks, and screens that disagree with it."""
        stored = {code: server.table(code).version for code in self.tables}
        behind = [
            p
            for code, seats in self.tables.items()
            for p in seats
            if p.view.version != stored[code]
        ]
        return abs(len(self.waits) - sum(stored.values())) + len(behind)


def set_tables(server: Server, count: int) -> list[Party]:
    """Four-player Medium games at their first roll."""
    parties = [[server.stranger(name) for name in NAMES] for _ in range(count)]
    tables = [server.game(guests) for guests in parties]
    server.put(*tables)
    return [Party(table.code, guests) for table, guests in zip(tables, parties, strict=True)]


@asynccontextmanager
async def seated(parties: Sequence[Party], urls: Sequence[str]) -> AsyncIterator[Crowd]:
    """Each table's players are dealt round the servers, so that none has a table to itself."""
    crowd, next_url = Crowd({}, []), itertools.cycle(urls)
    door = asyncio.Semaphore(_CONNECTING_AT_ONCE)

    async def sit(code: str, guest: Guest) -> SocketPlayer:
        player = LightPlayer(next(next_url), guest)
        await sockets.enter_async_context(player)
        async with door:
            await player.open(f"/t/{code}")
        return player

    async with AsyncExitStack() as sockets:
        everyone = (asyncio.gather(*(sit(code, g) for g in guests)) for code, guests in parties)
        for party, players in zip(parties, await asyncio.gather(*everyone), strict=True):
            crowd.tables[party.code] = list(players)
        # Or this process's own full collections would count as the server's delays.
        gc.freeze()
        yield crowd


async def step(players: Sequence[SocketPlayer]) -> float:
    mover = next(player for player in players if player.view.mine)
    command, began = mover.next_command(), time.perf_counter()
    await mover.command(command)
    for player in players:
        await player.until(lambda p=player: p.view.version > command["version"])
    return time.perf_counter() - began
