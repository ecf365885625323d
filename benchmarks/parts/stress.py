"""Parts of benchmarks.server: one table's service, beside a crowd, a greedy guest or a hang."""

import asyncio
import itertools
import time
from collections.abc import Awaitable
from contextlib import ExitStack
from pathlib import Path

from benchmarks.parts.crowd import seated, set_tables, step
from benchmarks.parts.figure import Figure
from ghana_ludo.server.ops.limits import Limits
from tests.harness.daemons import Postgres, Redis, frozen
from tests.harness.server import Server
from tests.harness.sockets.socket_player import PLAYER, SocketPlayer, play_out
from tests.harness.sockets.tabs import Tabs, all_see, eventually, get

MOST_NOTICE_SECONDS = 10
_TURNS, _STEPS = 6, 50
#: Within a guest's allowance of messages.
_STEP_GAP_SECONDS = 0.06


async def watchers(folder: Path, options: object) -> list[Figure]:
    with Server(folder) as server:
        alone, watched = set_tables(server, 2)
        crowd = watched._replace(
            guests=watched.guests + [server.stranger("Yaw") for _ in range(300)]
        )
        async with seated([alone, crowd], [server.url]) as tables:
            costs = dict.fromkeys(tables.tables, 0.0)
            # In turns, so that both meet the same noise.
            for _, (code, screens) in itertools.product(range(_TURNS), tables.tables.items()):
                before = server.ask("cpu_seconds")
                for _ in range(_STEPS):
                    await step(screens)
                costs[code] += (server.ask("cpu_seconds") - before) * 1000 / _STEPS / _TURNS
    return [
        Figure("CPU a command with none, ms", costs[alone.code]),
        Figure("CPU a command with 300, ms", costs[watched.code]),
        Figure("the one over the other", costs[watched.code] / costs[alone.code], 4),
    ]


async def greedy_guest(folder: Path, options: object) -> list[Figure]:
    # Its finished game is played with wide limits, and then the shipped ones apply.
    with Server(folder) as server:
        async with Tabs(server) as tabs:
            await play_out(finished := await tabs.game(4))
    with Server(folder, limits=Limits(), seed=2) as server:
        async with Tabs(server) as tabs, seated(set_tables(server, 4), [server.url]) as crowd:
            greedy, _ = await tabs.game()
            games = itertools.cycle(crowd.tables.values())
            calm, beside = [], []
            # In turns, so that both meet the same noise.
            for _ in range(_TURNS):
                calm += await _waits(next(games))
                using = asyncio.create_task(_use_allowances(server, greedy, finished[0].path))
                beside += await _waits(next(games))
                using.cancel()
    calm_ms, beside_ms = (sorted(it)[int(0.99 * len(it))] * 1000 for it in (calm, beside))
    return [
        Figure("p99 alone, ms", calm_ms),
        Figure("p99 beside that guest, ms", beside_ms),
        Figure("the one over the other", beside_ms / calm_ms, 2),
    ]


async def hangs(folder: Path, options: object) -> list[Figure]:
    with ExitStack() as stack:
        postgres, redis = stack.enter_context(Postgres()), stack.enter_context(Redis())
        shared = {"database_url": postgres.new_database(), "redis_url": redis.url}
        first = stack.enter_context(Server(folder, **shared))
        second = stack.enter_context(Server(folder, clock=first.clock, seed=2, **shared))
        async with Tabs(first, second) as tabs:
            players = await tabs.game()
            with frozen(redis.process):
                reported = eventually(lambda: '"redis":"away"' in get(first, "/healthz").text)
                noticing = asyncio.create_task(_seconds(reported))
                slowest = max([await step(players) for _ in range(10)])
                noticed = await noticing
            with frozen(postgres.process):
                told, failing = await asyncio.gather(
                    _seconds(all_see(players, lambda player: player.vars["problem"])),
                    _seconds(eventually(lambda: get(first, "/healthz").status == 503)),
                )
                stopped = await _seconds(asyncio.to_thread(second.stop))
    return [
        Figure("Redis: until it is reported away, s", noticed, MOST_NOTICE_SECONDS),
        Figure("Redis: the slowest move to the other worker, s", slowest, 1),
        Figure("PostgreSQL: until players are told, s", told, MOST_NOTICE_SECONDS),
        Figure("PostgreSQL: until /healthz says 503, s", failing, MOST_NOTICE_SECONDS),
        Figure("PostgreSQL: until SIGTERM has ended a server, s", stopped, MOST_NOTICE_SECONDS),
    ]


async def _waits(players: list[SocketPlayer]) -> list[float]:
    waits = []
    for _ in range(_STEPS):
        waits.append(await step(players))
        await asyncio.sleep(_STEP_GAP_SECONDS)
    return waits


async def _use_allowances(server: Server, player: SocketPlayer, finished: str) -> None:
    """Twenty messages and five records a second."""
    for number in itertools.count():
        await asyncio.to_thread(get, server, f"{finished}/record")
        for do in "pause", "resume":
            await player.act(do)
            await asyncio.sleep(0.05)
            await player.emit(f"{PLAYER}.rename", name=f"Ama {number} {do}", avatar="ama")
            await asyncio.sleep(0.05)


async def _seconds(waiting: Awaitable[object]) -> float:
    began = time.perf_counter()
    await waiting
    return time.perf_counter() - began
