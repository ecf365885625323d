"""A whole cup of 128 over real sockets, beside other tables: `python -m benchmarks.cup`."""

import asyncio
import sys
import tempfile
import time
from pathlib import Path

from benchmarks.parts.crowd import seated, set_tables, step
from benchmarks.parts.figure import Figure, report
from benchmarks.server import MOST_WAIT_MS
from ghana_ludo.protocol.groups.cups import MOST_PLAYERS, NOBODY
from ghana_ludo.web.serving import allow_many_sockets
from tests.harness.server import Server
from tests.harness.sockets.clubs_and_cups import enter_cup, matches, new_group, visit
from tests.harness.sockets.socket_player import CUP, SocketPlayer
from tests.harness.sockets.tabs import Tabs

MOST_OPENING_SECONDS = 2
WATCHERS = 200
OTHER_TABLES = 100
#: Of all the cup's tables together. Sixty-four tables of people would send about 32.
COMMANDS_A_SECOND = 100
_LONG_WAIT_SECONDS = 900


class CupRun:
    def __init__(self, path: str, players: list[SocketPlayer], watchers: list[SocketPlayer]):
        self.path, self.players, self.watchers = path, players, watchers
        self.playing = 0
        #: For each match after the first round, from the last move of the later of the two games
        #: that it waited for until its players had it, and until every watcher had.
        self.called: list[float] = []
        self.shown: list[float] = []

    async def play(self, round_: int, place: int) -> tuple[SocketPlayer, float]:
        """A match, after those that lead to it. Gives its winner, and when its last move went."""
        if round_ == 0:
            pair = [self.players[number] for number in matches(self.watchers[0])[place][0]]
            decided = None
        else:
            feeders = (self.play(round_ - 1, 2 * place + side) for side in (0, 1))
            (first, first_at), (second, second_at) = await asyncio.gather(*feeders)
            pair, decided = [first, second], max(first_at, second_at)
        for player in pair:
            await player.until(lambda it=player: it.vars["my_cup"]["stage"] == "waiting")
        code = pair[0].vars["my_cup"]["code"]
        if decided:
            self.called.append(time.perf_counter() - decided)
            for tab in self.watchers:
                await tab.until(
                    lambda it=tab: it.vars["bracket"]["rounds"][round_]["matches"][place][3]
                )
            self.shown.append(time.perf_counter() - decided)
        return await self._game(pair, code)

    async def _game(self, pair: list[SocketPlayer], code: str) -> tuple[SocketPlayer, float]:
        for player in pair:
            await player.emit(f"{CUP}.arrive")
        for player in pair:
            await player.until(lambda it=player: it.vars["my_cup"]["stage"] == "playing")
            await player.open(f"/t/{code}")
        self.playing += 1
        while pair[0].view.status == "playing":
            await asyncio.sleep(self.playing / COMMANDS_A_SECOND)
            last_move = time.perf_counter()
            await step(pair)
        self.playing -= 1
        await pair[0].until(lambda: pair[0].seating["places"])
        colour = pair[0].seating["places"][0]["colour"]
        winner = next(player for player in pair if player.seating["me"] == colour)
        await winner.open(self.path)
        return winner, last_move


async def measure(server: Server) -> list[Figure]:
    async with (
        Tabs(server) as tabs,
        seated(set_tables(server, OTHER_TABLES), [server.url]) as crowd,
    ):
        organiser = await new_group(tabs, "cup")
        path = organiser.path
        players = [await enter_cup(tabs, path, f"Player {n}") for n in range(MOST_PLAYERS)]
        watchers = await asyncio.gather(
            *(visit(tabs, path, compress=True) for _ in range(WATCHERS))
        )
        for tab in *players, *watchers:
            tab.keeps_history, tab.bytes = False, 0
        run = CupRun(path, players, watchers)

        async def whole_cup() -> None:
            await organiser.emit(f"{CUP}.start")
            await watchers[0].until(lambda: matches(watchers[0]))
            await run.play(len(watchers[0].vars["bracket"]["rounds"]) - 1, 0)
            for tab in watchers:
                await tab.until(lambda it=tab: it.vars["bracket"]["champion"] != NOBODY)

        cup = asyncio.create_task(asyncio.wait_for(whole_cup(), _LONG_WAIT_SECONDS))
        while not cup.done():
            await crowd.play(1)
        await cup
        most = MOST_OPENING_SECONDS
        return [
            Figure("matches played", len(matches(watchers[0], "decided")), least=MOST_PLAYERS - 1),
            Figure(
                "from a last move until the next players are called, worst, s",
                max(run.called),
                most,
            ),
            Figure("until all 200 watchers see that match, worst, s", max(run.shown), most),
            Figure("other tables' wait, p99, ms", crowd.wait_ms(0.99), MOST_WAIT_MS),
            Figure("other tables' commands lost", crowd.lost(server), most=0),
            Figure("sent to one watcher in all, before compression, KB", watchers[0].bytes / 1000),
        ]


if __name__ == "__main__":
    allow_many_sockets()
    with tempfile.TemporaryDirectory() as folder, Server(Path(folder)) as running:
        sys.exit(report(asyncio.run(measure(running))))
