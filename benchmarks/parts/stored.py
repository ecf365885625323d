"""Parts of benchmarks.server: what years of stored games cost."""

import asyncio
import random
import statistics
import subprocess
import sys
import time
from contextlib import ExitStack
from pathlib import Path

from sqlalchemy import insert, select, text

from benchmarks.parts.crowd import NAMES, LightPlayer, step
from benchmarks.parts.figure import Figure
from ghana_ludo.server.clubs import membership, totals
from ghana_ludo.server.db import rows
from ghana_ludo.server.db.migrations import migrate
from ghana_ludo.server.guests import profiles
from ghana_ludo.server.tables import table_log
from ghana_ludo.table.codes import code_from
from ghana_ludo.table.model import Group
from tests.harness.database.stored_games import played_out
from tests.harness.server import Guest, Server
from tests.harness.sockets.tabs import ONE_TO_WIN, Tabs, all_see

MOST_GROWTH = 1.3
_GUESTS, _MEMBERS = 2000, 200
#: One game in so many is the club's.
_CLUB_EVERY = 10
_TURNS, _OPENINGS = 5, 10
#: Long enough for one clean-up.
_IDLE_SECONDS = 60
_DAY = 24 * 3600


class Town:
    """The same guests however many games they have played, so each has ten times as many too."""

    def __init__(self, folder: Path, tables: int) -> None:
        self.server = server = Server(folder)
        server.settings.data_dir.mkdir()
        migrate(server.settings)
        self.guests = [server.stranger(f"Player {number}") for number in range(_GUESTS)]
        self.members, now = self.guests[:_MEMBERS], server.now()
        with server.transaction() as connection:
            for guest in self.guests:
                profiles.remember(connection, guest.person, now)
            code = membership.create(connection, self.members[0].id, now, server.entropy)
            self.club = membership.find(connection, [code], "")
            for member in self.members:
                membership.join(connection, self.club.id, code, member.id, now)
        self._store(tables)

    def _store(self, count: int) -> None:
        """Copies of one finished game's row, over the last year, each with its own seats."""
        server, rng = self.server, random.Random(1)
        game = played_out(server, self.guests[:4])
        tables, seats, results, rivals = [], [], [], {}
        for number in range(count):
            code, date = code_from(rng.randbytes(16)), server.now() - rng.random() * 365 * _DAY
            in_club = number % _CLUB_EVERY == 0
            players = [it.id for it in rng.sample(self.members if in_club else self.guests, 4)]
            tables.append({"code": code, "players": players})
            for place, guest in enumerate(players):
                seat = {"guest": guest, "code": code, "since": date, "date": date}
                seats.append(seat | {"standing": "lost" if place else "won", "level": "medium"})
                if in_club:
                    results.append(
                        totals.Result(self.club.id, code, guest, date, int(not place), 3)
                    )
                for rival in (it for it in players if it != guest):
                    rivals[guest, rival] = {"guest": guest, "rival": rival, "played": date}
        with server.transaction() as connection:
            row = connection.execute(select(rows.TABLES)).one()._asdict() | {"log_expires": None}
            for it in tables:
                data = row["data"].replace(game.code, it["code"])
                for number, guest in enumerate(self.guests[:4]):
                    data = data.replace(guest.id, f"<{number}>")
                for number, guest in enumerate(it.pop("players")):
                    data = data.replace(f"<{number}>", guest)
                it.update(row | {"code": it["code"], "data": data})
            connection.execute(rows.RIVALS.delete())
            connection.execute(insert(rows.TABLES), tables)
            connection.execute(insert(rows.SEATS), seats)
            connection.execute(insert(rows.RIVALS), list(rivals.values()))
            connection.execute(insert(rows.CLUB_RESULTS), [it._asdict() for it in results])
            totals.count(connection, results)

    async def opening_cost(self, path: str, guest: Guest) -> float:
        """Of a tab that is connected, and has no other tab's reading to share."""
        async with LightPlayer(self.server.url, guest) as tab:
            await tab.open("/rules")
            before = self.server.ask("cpu_seconds")
            await tab.open(path)
            await tab.until(lambda: tab.vars["members" if "club" in path else "rivals"])
            return (self.server.ask("cpu_seconds") - before) * 1000


async def years(folder: Path, options: object) -> list[Figure]:
    towns = [Town(folder / str(count), count) for count in (5000, 50_000)]
    figures, large = [], towns[1].server
    with ExitStack() as running:
        for town in towns:
            running.enter_context(town.server)
        for name, path in ("home", "/"), ("My games", "/games"), ("a club", ""):
            costs: list[list[float]] = [[], []]
            # In turns, so that both meet the same noise.
            for number in range(_TURNS * _OPENINGS):
                for town, spent in zip(towns, costs, strict=True):
                    opened = path or f"/club/{town.club.code}"
                    spent.append(await town.opening_cost(opened, town.members[number]))
            few, many = map(statistics.median, costs)
            figures.append(Figure(f"CPU to open {name} at 50,000, ms", many))
            figures.append(Figure("that over the same at 5,000", many / few, MOST_GROWTH))
        before = large.ask("cpu_seconds")
        await asyncio.sleep(_IDLE_SECONDS)
        idle = (large.ask("cpu_seconds") - before) / _IDLE_SECONDS * 100
        stats = statistics.median(_stats_seconds(large) for _ in range(_TURNS))
    return [
        *figures,
        Figure("idle, % of a core", idle, 0.5),
        Figure("ghana-ludo stats, s", stats, 1),
    ]


def _stats_seconds(server: Server) -> float:
    command = [sys.executable, "-m", "ghana_ludo", "stats", "--data-dir", server.settings.data_dir]
    began = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - began


async def club_result(folder: Path, options: object) -> list[Figure]:
    town = Town(folder, 5000)
    with town.server as server:
        async with Tabs(server) as tabs:
            path = f"/club/{town.club.code}"
            members = [await tabs.open(path, it, compress=True) for it in town.members]
            costs, sent = [], []
            for number in range(2 * _TURNS):
                guests = town.members[2 * number :][:2]
                table = server.game(guests, position=ONE_TO_WIN, die=1)
                server.put(table._replace(group=Group(town.club.id)))
                players = [await tabs.open(f"/t/{table.code}", it) for it in guests]
                await all_see(members, lambda it: it.vars["club_games"])
                await asyncio.sleep(1)
                before, bytes_before = server.ask("cpu_seconds"), members[-1].bytes
                await step(players)
                await all_see(members, lambda it: not it.vars["club_games"])
                costs.append((server.ask("cpu_seconds") - before) * 1000)
                sent.append(members[-1].bytes - bytes_before)
    return [
        Figure("CPU, from the last move until all 200 see it, ms", statistics.median(costs), 50),
        Figure("sent to each member, before compression, KB", statistics.median(sent) / 1000),
    ]


async def game_size(folder: Path, options: object) -> list[Figure]:
    server, games = Server(folder), 40
    server.settings.data_dir.mkdir()
    migrate(server.settings)
    parties = [[server.guest(name) for name in NAMES] for _ in range(games)]
    empty = _bytes_in_use(server)
    commands = [played_out(server, guests).version for guests in parties]
    logged = _bytes_in_use(server)
    with server:
        before = server.ask("cpu_seconds")
        server.advance(table_log.KEPT_SECONDS + 60)
        server.ask("compact")
        cost = server.ask("cpu_seconds") - before
    return [
        Figure(f"commands in a four-player game, the mean of {games}", statistics.mean(commands)),
        Figure("its room in SQLite with its log, KB", (logged - empty) / games / 1000),
        Figure("once compacted, KB", (_bytes_in_use(server) - empty) / games / 1000, 15),
        Figure("CPU to compact it, ms", cost * 1000 / games),
    ]


def _bytes_in_use(server: Server) -> int:
    pages = "(page_count - freelist_count) * page_size"
    query = f"SELECT {pages} FROM pragma_page_count, pragma_freelist_count, pragma_page_size"
    with server.transaction() as connection:
        return connection.scalar(text(query))
