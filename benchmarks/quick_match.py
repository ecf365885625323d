"""Quick match, over real sockets: `python -m benchmarks.quick_match`."""

import asyncio
import sys
import tempfile
import time
from collections import Counter
from contextlib import AsyncExitStack
from pathlib import Path

from benchmarks.parts.figure import Figure, report
from ghana_ludo.web.serving import allow_many_sockets
from tests.harness.server import Server
from tests.harness.sockets.socket_player import SocketPlayer

#: The cost of a ticket in the larger rush over that in the smaller. Its square would give 4.
MOST_GROWTH = 1.5
_QUEUES = ("easy&size=2", "medium&size=2", "hard&size=2", "hard&size=4", "medium&size=4")
_AT_ONCE = 20


async def until_playing(player: SocketPlayer) -> None:
    await player.until(lambda: player.view and player.view.status == "playing", 120)


async def pair_seconds(server: Server) -> float:
    """From the second player's asking until both see the game."""
    async with SocketPlayer(server.url) as first, SocketPlayer(server.url) as second:
        await first.open("/quick?level=medium")
        await second.open("/")
        began = time.perf_counter()
        await second.open("/quick?level=medium")
        await asyncio.gather(until_playing(first), until_playing(second))
        return time.perf_counter() - began


async def rush(server: Server, tickets: int) -> tuple[float, int]:
    """The server's CPU milliseconds for each ticket, and how many were not seated exactly once."""
    door = asyncio.Semaphore(_AT_ONCE)

    async def go(player: SocketPlayer, path: str) -> None:
        async with door:
            await player.open(path)

    async with AsyncExitStack() as sockets:
        players = [
            await sockets.enter_async_context(SocketPlayer(server.url)) for _ in range(tickets)
        ]
        await asyncio.gather(*(go(player, "/rules") for player in players))
        before = server.ask("cpu_seconds")
        paths = [f"/quick?level={_QUEUES[n % len(_QUEUES)]}" for n in range(tickets)]
        await asyncio.gather(*map(go, players, paths), *map(until_playing, players))
        cost = (server.ask("cpu_seconds") - before) * 1000 / tickets
        seats = Counter(player.code for player in players)
        wrong = sum(seats[player.code] != player.seating["size"] for player in players)
        await asyncio.gather(*(go(player, "/games") for player in players))
        return cost, wrong + sum(len(player.vars["open_games"]) != 1 for player in players)


async def measure(server: Server) -> list[Figure]:
    slowest = max([await pair_seconds(server) for _ in range(20)])
    few, _ = await rush(server, 260)
    many, wrong = await rush(server, 1000)
    return [
        Figure("until two compatible players are seated, worst of 20, s", slowest, most=1),
        Figure("of 1,000 tickets, not seated exactly once", wrong, most=0),
        Figure("CPU a ticket of 260, ms", few),
        Figure("CPU a ticket of 1,000, ms", many),
        Figure("the one over the other", many / few, most=MOST_GROWTH),
    ]


if __name__ == "__main__":
    allow_many_sockets()
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as running:
        sys.exit(report(asyncio.run(measure(running))))
