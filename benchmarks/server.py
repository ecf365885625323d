"""The server under load: real games over the real protocol, on loopback.

python -m benchmarks.server [PART ...] [--tables N] [--against COMMIT]
"""

import argparse
import asyncio
import json
import statistics
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import ExitStack
from pathlib import Path

import psutil

from benchmarks.parts.crowd import ACT_SECONDS, Crowd, seated, set_tables, step
from benchmarks.parts.figure import Figure, report
from benchmarks.parts.stored import club_result, game_size, years
from benchmarks.parts.stress import greedy_guest, hangs, watchers
from benchmarks.parts.voice import voice
from ghana_ludo.server.db.backup import back_up
from ghana_ludo.server.ops.limits import Limits
from ghana_ludo.table.serialization import table_data
from ghana_ludo.web.serving import allow_many_sockets
from tests.harness.daemons import Daemon, Missing, Postgres, Redis
from tests.harness.server import ROOT, Server
from tests.harness.sockets.socket_player import SocketPlayer

MOST_WAIT_MS = 250
MOST_MEGABYTES = 500
MOST_CPU_RATIO = 0.7
#: What "flat" allows for noise, and for a crowded board having more moves to list.
MOST_GROWTH = 1.25

_TURNS, _ROUNDS = 9, 1
#: Of one worker, and of two.
_TABLES, _TABLES_ON_TWO = 1000, 250
#: A game is near its end with so many pieces home.
_HOME_LATE, _COMPARED = 3, 200
_BOTH_WORKERS = "CPU a command, both workers, ms"


class Bare(Daemon):
    def __init__(self, like: Server, player: SocketPlayer) -> None:
        super().__init__()
        self.url = f"http://127.0.0.1:{self.port}"
        self._like, self._player = like, player

    def prepare(self) -> None:
        back_up(self._like.settings.data_dir, self.folder / "bare.sqlite3")
        table = self._like.table(self._player.code)
        rolled = table.with_event("rolled", "r", face=3, direction=90, power=35, value="0" * 16)
        # In mid-game a row holds the last six events, and a view the one that is new.
        recent = rolled.recent._replace(events=rolled.recent.events[-1:] * 6)
        row = table_data(rolled._replace(recent=recent))
        view = self._player.view._replace(mine=1, events=[rolled.recent.events[-1].for_screens()])
        (self.folder / "sample.json").write_text(json.dumps({"row": row, "view": view.to_wire()}))

    def command(self) -> list[object]:
        return [
            sys.executable,
            ROOT / "benchmarks/parts/bare_server.py",
            str(self.port),
            self.folder,
        ]


async def one_worker(folder: Path, options: argparse.Namespace) -> list[Figure]:
    tables = options.tables or _TABLES
    with Server(folder, limits=Limits()) as server:
        parties = set_tables(server, tables)
        async with seated(parties, [server.url]) as crowd:
            with Bare(server, crowd.tables[parties[0].code][0]) as bare:
                async with seated(parties, [bare.url]) as others:
                    # In turns, so that both meet the same noise.
                    ours, theirs, players = [], [], []
                    for _ in range(_TURNS):
                        spent = await _cpu_ms(crowd, _ROUNDS, _cpu_of(server), time.process_time)
                        ours, players = ours + spent[:1], players + spent[1:]
                        theirs += await _cpu_ms(others, _ROUNDS, bare.cpu_seconds)
            percent = tables / ACT_SECONDS / 10
            return [
                *_service(crowd, server),
                Figure("meanwhile the server used, % of a core", statistics.mean(ours) * percent),
                Figure("and the players, % of a core", statistics.mean(players) * percent),
                Figure("memory, MB", _megabytes(server), MOST_MEGABYTES),
                Figure("CPU a command, ms", statistics.mean(ours)),
                Figure("CPU a command of bare python-socketio, ms", statistics.mean(theirs)),
                Figure("the one over the other", sum(ours) / sum(theirs), MOST_CPU_RATIO),
            ]


async def two_workers(folder: Path, options: argparse.Namespace) -> list[Figure]:
    tables = options.tables or _TABLES_ON_TWO
    figures = await _on_two_workers(folder, tables)
    ours = next(it.value for it in figures if it.what == _BOTH_WORKERS)
    earlier = await asyncio.to_thread(_on_two_workers_at, options.against, folder, tables)
    return [
        *figures,
        Figure(f"the same of {options.against}, ms", earlier),
        Figure("the one over the other", ours / earlier, 0.5),
    ]


def _on_two_workers_at(commit: str, folder: Path, tables: int) -> float:
    """By that commit's own benchmark."""
    earlier = folder / "earlier"
    subprocess.run(["git", "clone", "-q", "--no-checkout", ROOT, earlier], check=True)
    subprocess.run(["git", "checkout", "-q", commit], cwd=earlier, check=True)
    command = [sys.executable, "-m", "benchmarks.server", "two", f"--tables={tables}"]
    lines = subprocess.run(command, cwd=earlier, capture_output=True, text=True).stdout
    return float(lines.partition(_BOTH_WORKERS)[2].split()[0])


async def _on_two_workers(folder: Path, tables: int) -> list[Figure]:
    with ExitStack() as stack:
        postgres, redis = stack.enter_context(Postgres()), stack.enter_context(Redis())
        shared = {"database_url": postgres.new_database(), "redis_url": redis.url}
        first = stack.enter_context(Server(folder, limits=Limits(), **shared))
        second = Server(folder, limits=Limits(), clock=first.clock, seed=2, **shared)
        stack.enter_context(second)
        async with seated(set_tables(first, tables), [first.url, second.url]) as crowd:
            meters = _cpu_of(first, second), postgres.cpu_seconds, redis.cpu_seconds
            costs = await _cpu_ms(crowd, _TURNS * _ROUNDS, *meters)
            return [
                *_service(crowd, first),
                Figure("memory of both workers, MB", _megabytes(first) + _megabytes(second)),
                Figure("CPU a command, PostgreSQL, ms", costs[1]),
                Figure("CPU a command, Redis, ms", costs[2]),
                Figure(_BOTH_WORKERS, costs[0]),
            ]


async def flatness(folder: Path, options: argparse.Namespace) -> list[Figure]:
    with Server(folder) as server:
        async with seated(set_tables(server, 2), [server.url]) as crowd:
            young, old = crowd.tables.values()
            # A game's end and a new game's start take turns, so that both meet the same noise.
            costs = []
            while old[0].view.status == "playing":
                late = old[0].view.position.count("home") >= _HOME_LATE
                if late and len(costs) < _COMPARED:
                    costs.append([await _step_cost(server, it) for it in (young, old)])
                else:
                    await step(old)
    first, last = map(statistics.median, zip(*costs, strict=True))
    return [Figure("CPU a command, a game's last moves over its first", last / first, MOST_GROWTH)]


async def _step_cost(server: Server, players: list[SocketPlayer]) -> float:
    before = server.ask("cpu_seconds")
    await step(players)
    return float(server.ask("cpu_seconds") - before)


async def _cpu_ms(crowd: Crowd, rounds: int, *meters: Callable[[], float]) -> list[float]:
    """What each meter counts for one command, with its share of the pings and sweeps."""
    before = [meter() for meter in meters]
    await crowd.play(rounds)
    commands = rounds * len(crowd.tables)
    return [(meter() - then) * 1000 / commands for meter, then in zip(meters, before, strict=True)]


def _service(crowd: Crowd, server: Server) -> Iterator[Figure]:
    yield Figure("players", 4 * len(crowd.tables))
    yield Figure("from a command to all its seats, median, ms", crowd.wait_ms(0.5))
    yield Figure("from a command to all its seats, p99, ms", crowd.wait_ms(0.99), MOST_WAIT_MS)
    yield Figure(f"lost, of {len(crowd.waits)} commands", crowd.lost(server), 0)


def _cpu_of(*servers: Server) -> Callable[[], float]:
    return lambda: sum(server.ask("cpu_seconds") for server in servers)


def _megabytes(server: Server) -> float:
    return psutil.Process(server.process.pid).memory_info().rss / 1e6


def main() -> None:
    parts = {
        "one": ("One worker on SQLite", one_worker),
        "flat": ("A long game", flatness),
        "size": ("Finished games, once compacted", game_size),
        "years": ("50,000 stored tables, beside 5,000", years),
        "club": ("One result in a club of 200", club_result),
        "two": ("Two workers on PostgreSQL and Redis", two_workers),
        "watchers": ("One table with 300 watchers", watchers),
        "greedy": ("One table, beside a guest who uses every allowance", greedy_guest),
        "hangs": ("PostgreSQL and Redis frozen", hangs),
        "voice": ("Voice notes", voice),
    }
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", help=f"any of {', '.join(parts)} (default: all)")
    parser.add_argument(
        "--tables", type=int, help=f"default: {_TABLES}; on two workers, {_TABLES_ON_TWO}"
    )
    parser.add_argument("--against", default="082255e", help="the earlier commit, for two")
    options, missed = parser.parse_args(), False
    allow_many_sockets()
    for name in options.parts or parts:
        title, measure = parts[name]
        print(title, flush=True)
        try:
            with tempfile.TemporaryDirectory() as folder:
                figures = asyncio.run(measure(Path(folder), options))
        except Missing as reason:
            print(f"  skipped: {reason}")
            continue
        missed |= report(figures)
    sys.exit(missed)


if __name__ == "__main__":
    main()
