"""Tables play flat out while workers and databases are killed and frozen, and the disk is filled.

python -m benchmarks.soak [sqlite | postgresql] [--commands N] [--tables N] [--seed N]

Every other table is a club's, whose page is open. Each has a watcher, its players talk and send
voice notes, and finished games are compacted within seconds.
"""

import argparse
import asyncio
import random
import statistics
import sys
import tempfile
from collections import Counter
from collections.abc import Awaitable, Callable
from contextlib import AsyncExitStack, ExitStack, suppress
from functools import partial
from pathlib import Path

import aiohttp
import psutil
from sqlalchemy import Connection

from benchmarks.parts.crowd import NAMES, LightPlayer, Party
from benchmarks.parts.figure import Figure, report
from ghana_ludo.protocol.talk.voice import voice_address
from ghana_ludo.records.parser import parse_record
from ghana_ludo.records.validate import validate
from ghana_ludo.server.clubs import membership
from ghana_ludo.server.stats import days
from ghana_ludo.server.stats import report as stats
from ghana_ludo.server.tables import table_log
from ghana_ludo.table.model import Group, Table
from tests.harness.daemons import Daemon, Missing, Redis, frozen
from tests.harness.database.small_disk import PostgresOnSmallDisk, fill, small_disk
from tests.harness.database.stored_games import log_rows
from tests.harness.server import Server
from tests.harness.sockets import voice
from tests.harness.sockets.tabs import get

#: A worker's memory in the last third of the run over that in the second.
MOST_GROWTH = 1.15
_RESEND_SECONDS = 2
_CALM_SECONDS = 5, 25
_FAULT_SECONDS = 1, 12
#: A table that has not moved for so long is stuck.
_STUCK_SECONDS = 180
_TOLD_SECONDS = 30
_TALK_EVERY = 100
_CLUB_SIZE = 200

Fault = Callable[[float], Awaitable[None]]


def compact_soon(services: object) -> None:
    """For Server(setup=...)."""
    table_log.KEPT_SECONDS = 5


class Soak:
    def __init__(self, workers: list[Server], goal: int, tables: int, seed: int) -> None:
        self.workers, self.goal, self.rng = workers, goal, random.Random(seed)
        self.done = self.contradictions = self.untold = 0
        #: By table and version: the position, the throws and the face that screens showed.
        self.shown: dict[str, dict[int, tuple[str, int, int]]] = {}
        self.players: set[LightPlayer] = set()
        self.faults: Counter[str] = Counter()
        self.megabytes: list[float] = []
        # No four-player game is as short as 300 commands.
        self.parties, self.club_page = self._set_tables(tables + goal // 300)

    def _set_tables(self, count: int) -> tuple[list[Party], LightPlayer]:
        server, now = self.workers[0], self.workers[0].now()
        members = [server.guest(f"Player {number}") for number in range(_CLUB_SIZE)]
        with server.transaction() as connection:
            code = membership.create(connection, members[0].id, now, server.entropy)
            club = membership.find(connection, [code], "").id
            for member in members:
                membership.join(connection, club, code, member.id, now)
        page, parties = LightPlayer(server.url, members[0]), []
        page.path = f"/club/{code}"
        for number in range(count):
            guests = self.rng.sample(members, 4) if number % 2 else list(map(server.guest, NAMES))
            table = server.game(guests)._replace(group=Group(club if number % 2 else ""))
            # They wait to be opened, with no clock running.
            parties.append(Party(server.put(table.with_clock(turn_ends=None)).code, guests))
        return parties, page

    async def play(self) -> None:
        """One game after another."""
        while self.done < self.goal:
            code, guests = self.parties.pop()
            self.shown[code] = {}
            async with AsyncExitStack() as sockets:
                watcher = self.workers[0].stranger("Yaw")
                tabs = [LightPlayer(self.workers[0].url, it) for it in (*guests, watcher)]
                for tab in tabs:
                    tab.path, tab.on_view = f"/t/{code}", partial(self._note, code, tab)
                    await sockets.enter_async_context(tab)
                self.players.update(tabs)
                while self.done < self.goal and not any(map(_is_over, tabs)):
                    await asyncio.wait_for(self._step(code, tabs), _STUCK_SECONDS)
                    self.done += 1
                self.players.difference_update(tabs)

    async def cause(self, kinds: dict[str, Fault]) -> None:
        while self.done < self.goal:
            for name in self.rng.sample(list(kinds), len(kinds)):
                await asyncio.sleep(self.rng.uniform(*_CALM_SECONDS))
                if self.done >= self.goal:
                    return
                self.faults[name] += 1
                await kinds[name](self.rng.uniform(*_FAULT_SECONDS))

    async def until_told(self, seconds: float) -> None:
        """Until a player is told that the server can't save, and then for so long."""
        for _ in range(10 * _TOLD_SECONDS):
            if self.done >= self.goal or any(it.vars.get("problem") for it in self.players):
                return await asyncio.sleep(seconds)
            await asyncio.sleep(0.1)
        self.untold += 1

    async def follow_club_and_memory(self) -> None:
        async with self.club_page as page:
            while self.done < self.goal:
                with suppress(aiohttp.ClientError, OSError, TimeoutError):
                    await self._connect(page)
                with suppress(AttributeError, psutil.NoSuchProcess):
                    process = self.workers[0].process
                    self.megabytes.append(psutil.Process(process.pid).memory_info().rss / 1e6)
                await asyncio.sleep(1)

    async def figures(self) -> list[Figure]:
        server = self.workers[0]
        tables = [server.table(code) for code in self.shown]
        finished = [it for it in tables if it.status == "finished"]
        in_club = sum(bool(it.group.club) for it in finished)
        async with self.club_page as page:
            await self._connect(page)
            with suppress(AssertionError):
                await page.until(lambda: _games_in(page) == in_club, _TOLD_SECONDS)
        with server.transaction() as connection:
            counted = _finished_by_stats(connection)
        third = len(self.megabytes) // 3
        middle, last = map(
            statistics.median, (self.megabytes[third:-third], self.megabytes[-third:])
        )
        return [
            Figure("commands", self.done, least=self.goal),
            *(Figure(f"faults: {name}", count) for name, count in sorted(self.faults.items())),
            Figure("full disks of which no player was told", self.untold, 0),
            Figure("shown, and then lost, changed or doubled", self._lost(tables), 0),
            Figure("games finished", len(finished)),
            Figure("of them, compacted", sum(not log_rows(server, it.code) for it in finished)),
            Figure("miscounted in the club's standings", abs(_games_in(page) - in_club), 0),
            Figure("miscounted by ghana-ludo stats", abs(counted - len(finished)), 0),
            Figure("faults in the servers' own code", sum(map(_own_faults, self.workers)), 0),
            Figure("memory of the first worker, MB", last),
            Figure("that over its memory in the run's second third", last / middle, MOST_GROWTH),
        ]

    def _lost(self, tables: list[Table]) -> int:
        """An ended game is checked by its record, and any other by its log."""
        server, lost = self.workers[0], self.contradictions
        for table in tables:
            shown = self.shown[table.code]
            lost += max(0, max(shown, default=0) - table.version)
            if not table.ended:
                with server.holding(table.code) as (connection, stored):
                    lost += table_log.replay(connection, table.code) != stored
                continue
            record = parse_record(get(server, f"/t/{table.code}/record").body)
            truth = {(str(it.game.position), it.dice.throws, it.face) for it in validate(record)}
            lost += len(set(shown.values()) - truth)
        return lost

    async def _step(self, code: str, tabs: list[LightPlayer]) -> None:
        """As a page does: connect again if need be, and resend until the version moves."""
        version, command = max(self.shown[code], default=0), None
        while not any(map(_is_over, tabs)):
            try:
                for tab in tabs:
                    await self._connect(tab)
                async with asyncio.timeout(_RESEND_SECONDS):
                    for tab in tabs:
                        await tab.until(lambda it=tab: it.view and it.view.version >= version)
                    if max(self.shown[code]) > version:
                        return
                    mover = next(tab for tab in tabs if tab.view.mine)
                    if command is None and version % _TALK_EVERY == 0:
                        await self._talk(mover)
                    command = command or mover.next_command()
                    await mover.command(command)
                    await mover.until(lambda it=mover: it.view.version > version)
                    return
            except TimeoutError:
                continue
            except (aiohttp.ClientError, OSError):
                await asyncio.sleep(0.2)

    async def _connect(self, tab: LightPlayer) -> None:
        if not tab.connected:
            await asyncio.wait_for(tab.reconnect(self.rng.choice(self.workers).url), 10)

    async def _talk(self, tab: LightPlayer) -> None:
        await tab.act("say", phrase="abeg")
        async with aiohttp.ClientSession(headers={"cookie": f"guest={tab.key}"}) as http:
            await http.post(tab.url + voice_address(tab.code), data=voice.WEBM)

    def _note(self, code: str, tab: LightPlayer) -> None:
        view = tab.view
        state = view.position, view.throws, view.face
        self.contradictions += self.shown[code].setdefault(view.version, state) != state


async def kill(target: Daemon | Server, seconds: float) -> None:
    await asyncio.to_thread(target.kill)
    await asyncio.sleep(seconds)
    await asyncio.to_thread(target.start)


async def freeze(target: Daemon | Server, seconds: float) -> None:
    with frozen(target.process):
        await asyncio.sleep(seconds)


def _is_over(tab: LightPlayer) -> bool:
    return bool(tab.view and tab.view.status == "finished")


def _games_in(page: LightPlayer) -> float:
    return sum(row["games"] for row in page.vars["standings"]["ever"]) / len(NAMES)


def _finished_by_stats(connection: Connection) -> int:
    return sum(
        it["games"]["friends"]["finished"] for it in stats.read(connection, days.today())["days"]
    )


def _own_faults(server: Server) -> int:
    lines = [line for line in server.errors() if "the database is away" not in line]
    for line in lines[:3]:
        print(line)
    return len(lines)


async def soak(folder: Path, database: str, commands: int, tables: int, seed: int) -> list[Figure]:
    disk, setup = folder / "disk", "benchmarks.soak:compact_soon"
    with ExitStack() as stack:
        stack.enter_context(small_disk(disk))
        if database == "sqlite":
            workers = [stack.enter_context(Server(folder, data_dir=disk / "data", setup=setup))]
            daemons = {}
        else:
            postgres = stack.enter_context(PostgresOnSmallDisk(disk))
            daemons = {"PostgreSQL": postgres, "Redis": (redis := stack.enter_context(Redis()))}
            shared = {
                "database_url": postgres.new_database(),
                "redis_url": redis.url,
                "setup": setup,
            }
            first = stack.enter_context(Server(folder, **shared))
            workers = [
                first,
                stack.enter_context(Server(folder, clock=first.clock, seed=2, **shared)),
            ]
        run = Soak(workers, commands, tables, seed)
        # Of two workers the first is never killed, so that its memory has time to grow.
        kinds: dict[str, Fault] = {
            "kill a worker": partial(kill, workers[-1]),
            "freeze a worker": partial(freeze, workers[0]),
            "fill the disk": lambda seconds: fill(disk, run.until_told(seconds)),
        }
        for name, daemon in daemons.items():
            kinds[f"kill {name}"] = partial(kill, daemon)
            kinds[f"freeze {name}"] = partial(freeze, daemon)
        async with asyncio.TaskGroup() as tasks:
            tasks.create_task(run.cause(kinds))
            tasks.create_task(run.follow_club_and_memory())
            for _ in range(tables):
                tasks.create_task(run.play())
        return await run.figures()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument(
        "database", nargs="?", choices=["sqlite", "postgresql"], default="postgresql"
    )
    parser.add_argument("--commands", type=int, default=200_000)
    parser.add_argument("--tables", type=int, default=24)
    parser.add_argument("--seed", type=int, default=1)
    with tempfile.TemporaryDirectory() as temporary:
        try:
            sys.exit(report(asyncio.run(soak(Path(temporary), **vars(parser.parse_args())))))
        except Missing as reason:
            sys.exit(f"skipped: {reason}")
