"""Two workers play flat out while workers, Redis and PostgreSQL are killed and frozen.

python -m benchmarks.soak [--commands N] [--tables N] [--seed N]
"""

import argparse
import asyncio
import random
import statistics
import sys
import tempfile
from collections import Counter
from contextlib import AsyncExitStack, ExitStack
from pathlib import Path

import aiohttp
import psutil

from benchmarks.parts.crowd import Party, set_tables
from benchmarks.parts.figure import Figure, report
from ghana_ludo.server.tables import table_log
from tests.harness.daemons import Daemon, Postgres, Redis, frozen
from tests.harness.server import Server
from tests.harness.sockets.socket_player import SocketPlayer

#: A worker's memory in the last third of the run over that in the second.
MOST_GROWTH = 1.15
_RESEND_SECONDS = 2
_CALM_SECONDS = 5, 25
_FAULT_SECONDS = 1, 12
#: A table that has not moved for so long is stuck.
_STUCK_SECONDS = 180


class Soak:
    def __init__(self, workers: list[Server], daemons: list[Daemon], goal: int, seed: int) -> None:
        self.workers, self.daemons, self.goal = workers, daemons, goal
        self.rng = random.Random(seed)
        self.done = 0
        #: By table: the highest version that a screen showed, and each event as it was shown.
        self.versions: dict[str, int] = {}
        self.events: dict[str, dict[int, object]] = {}
        self.contradictions = 0
        self.faults: Counter[str] = Counter()
        self.megabytes: list[float] = []

    async def play(self, parties: list[Party]) -> None:
        """One game after another."""
        while parties and self.done < self.goal:
            code, guests = parties.pop()
            async with AsyncExitStack() as sockets:
                players = [SocketPlayer(self.workers[0].url, guest.key) for guest in guests]
                for player in players:
                    player.path, player.keeps_history = f"/t/{code}", False
                    player.on_view = lambda p=player, c=code: self._note(c, p)
                    await sockets.enter_async_context(player)
                while self.done < self.goal and not any(_is_over(player) for player in players):
                    await asyncio.wait_for(self._step(code, players), _STUCK_SECONDS)
                    self.done += 1

    async def cause_faults(self) -> None:
        """The first worker is frozen but never killed, so that its memory has time to grow."""
        redis, postgres = self.daemons
        steady, other = self.workers
        targets = {"Redis": redis, "PostgreSQL": postgres, "a worker": other}
        faults = [(how, name) for how in ("kill", "freeze") for name in targets]
        while self.done < self.goal:
            for how, name in self.rng.sample(faults, len(faults)):
                await asyncio.sleep(self.rng.uniform(*_CALM_SECONDS))
                if self.done >= self.goal:
                    return
                self.faults[f"{how} {name}"] += 1
                target, seconds = targets[name], self.rng.uniform(*_FAULT_SECONDS)
                if how == "kill":
                    await asyncio.to_thread(target.kill)
                    await asyncio.sleep(seconds)
                    await asyncio.to_thread(target.start)
                else:
                    with frozen((steady if target is other else target).process):
                        await asyncio.sleep(seconds)

    async def measure_memory(self) -> None:
        process = psutil.Process(self.workers[0].process.pid)
        while self.done < self.goal:
            self.megabytes.append(process.memory_info().rss / 1e6)
            await asyncio.sleep(1)

    def figures(self) -> list[Figure]:
        server, lost, doubled = self.workers[0], 0, 0
        for code, version in self.versions.items():
            with server.holding(code) as (connection, table):
                logged = [event.for_screens() for event in table_log.events(connection, code)]
                replayed = table_log.replay(connection, code)
            by_number = {event[0]: event for event in logged}
            lost += max(0, version - table.version)
            lost += sum(by_number.get(n) != event for n, event in self.events[code].items())
            doubled += len(logged) - len(by_number) + (replayed != table)
            doubled += sum(event.kind == "rolled" for event in logged) > table.dice.throws
        third = len(self.megabytes) // 3
        middle, last = map(
            statistics.median, (self.megabytes[third:-third], self.megabytes[-third:])
        )
        return [
            Figure("commands", self.done, least=self.goal),
            *(Figure(f"faults: {name}", count) for name, count in sorted(self.faults.items())),
            Figure("shown, and then lost or changed", lost + self.contradictions, 0),
            Figure("doubled", doubled, 0),
            Figure("memory of the worker that lived throughout, MB", last),
            Figure("that over its memory in the run's second third", last / middle, MOST_GROWTH),
        ]

    async def _step(self, code: str, players: list[SocketPlayer]) -> None:
        """As a page does: connect again if need be, and resend until the version moves."""
        version, command = self.versions.get(code, 0), None
        while not any(map(_is_over, players)):
            try:
                for player in players:
                    if not player.connected:
                        reconnecting = player.reconnect(random.choice(self.workers).url)
                        await asyncio.wait_for(reconnecting, 5 * _RESEND_SECONDS)
                async with asyncio.timeout(_RESEND_SECONDS):
                    for player in players:
                        await player.until(lambda p=player: p.view and p.view.version >= version)
                    if self.versions[code] > version:
                        return
                    mover = next(player for player in players if player.view.mine)
                    command = command or mover.next_command()
                    await mover.command(command)
                    await mover.until(lambda p=mover: p.view.version > version)
                    return
            except TimeoutError:
                continue
            except (aiohttp.ClientError, OSError):
                await asyncio.sleep(0.2)

    def _note(self, code: str, player: SocketPlayer) -> None:
        view, seen = player.view, self.events.setdefault(code, {})
        self.versions[code] = max(self.versions.get(code, 0), view.version)
        self.contradictions += sum(seen.setdefault(it[0], it) != it for it in view.events)


def _is_over(player: SocketPlayer) -> bool:
    return bool(player.view and player.view.status == "finished")


async def soak(folder: Path, commands: int, tables: int, seed: int) -> list[Figure]:
    with ExitStack() as stack:
        postgres, redis = stack.enter_context(Postgres()), stack.enter_context(Redis())
        shared = {"database_url": postgres.new_database(), "redis_url": redis.url}
        first = stack.enter_context(Server(folder, **shared))
        second = stack.enter_context(Server(folder, clock=first.clock, seed=2, **shared))
        # No four-player game is as short as 200 commands.
        parties = set_tables(first, tables + commands // 200)
        run = Soak([first, second], [redis, postgres], commands, seed)
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(run.cause_faults())
            tasks.create_task(run.measure_memory())
            for _ in range(tables):
                tasks.create_task(run.play(parties))
        return run.figures()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--commands", type=int, default=200_000)
    parser.add_argument("--tables", type=int, default=24)
    parser.add_argument("--seed", type=int, default=1)
    with tempfile.TemporaryDirectory() as temporary:
        sys.exit(report(asyncio.run(soak(Path(temporary), **vars(parser.parse_args())))))
