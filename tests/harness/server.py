"""The real server in a subprocess, on loopback, with its dice, clock and limits in a test's hands.

    with Server(tmp_path, site=True) as server:      # site: build (if stale) and serve the pages
        page.goto(server.url)

Everything is injected through the app factory's arguments: see server_process.py.

Process     server.stop() (SIGTERM), .kill() (kill -9), .start(), .restart(): the port, the data
            and the clock stay. .log() is all that it has printed.
Clock       server.advance(91) jumps ahead, and returns when what fell due has been done.
            server.now() is the tables' time.
Dice        Codes and secrets follow from `seed`. server.table(code) is the stored Table, with
            .dice.secret; a face also depends on the thrower's value: see Dice.throw.
Positions   ama, kofi = server.guest("Ama"), server.guest("Kofi")
            table = server.put(server.game([ama, kofi], "hard", position="...", die=3))
            context.add_cookies([ama.browser_cookie(server.url)])
            page.goto(f"{server.url}/t/{table.code}")
            server.played([ama, kofi]) stores a game that Ama has won, which makes them rivals.
            `put` takes any Table with a new code: change one with _replace or with_seat first.
Limits      They are 1,000 times wider than shipped. Pass limits=Limits(...) for others.
Mischief    setup="tests.module:function" is called in the server, with its Services, before it
            starts: to make a server that lies about a roll, for one.

Other keyword arguments are ServerSettings: host, public_url, database_url, redis_url, metrics, ...
Servers that share a database must share a clock: Server(..., clock=first.clock, seed=2).
"""

import itertools
import json
import os
import pickle
import random
import select
import signal
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from typing import NamedTuple

from ghana_ludo.engine import LEVELS, Game, Position, legal_moves
from ghana_ludo.protocol.commands import Play
from ghana_ludo.protocol.players import AVATARS
from ghana_ludo.server.clock import Clock
from ghana_ludo.server.db.database import engine_for
from ghana_ludo.server.db.rows import METADATA
from ghana_ludo.server.guests import profiles
from ghana_ludo.server.ops.limits import Limits, Rate
from ghana_ludo.server.settings import ServerSettings
from ghana_ludo.server.tables import repository, table_log
from ghana_ludo.table.codes import code_from
from ghana_ludo.table.create import Person, cup_table, quick_table
from ghana_ludo.table.policy import FRIENDS, QUICK
from ghana_ludo.table.referee import turns

ROOT = Path(__file__).parents[2]
ROOMY = Limits(*(Rate(n.most * 1000, n.seconds) if isinstance(n, Rate) else n for n in Limits()))
_PATIENCE_SECONDS = 90


class SteeredClock(Clock):
    def __init__(self):
        self._real = self._shown = time.time()

    def now(self):
        return self._shown + time.time() - self._real

    date = now

    def advance_to(self, moment):
        """Only the test moves it."""

    resume_from = advance_to

    def steer(self, seconds):
        self._shown, self._real = self.now() + seconds, time.time()


class Guest(NamedTuple):
    #: The cookie's value.
    key: str
    person: Person

    @property
    def id(self):
        return self.person.guest

    def browser_cookie(self, url):
        """For Playwright's add_cookies."""
        return {"name": "guest", "value": self.key, "url": url, "httpOnly": True, "sameSite": "Lax"}


def _own_ports():
    """Below any system's range for outgoing connections, and apart from other pytest workers'."""
    worker = int(os.environ.get("PYTEST_XDIST_WORKER", "gw0").removeprefix("gw"))
    ports = list(
        range(11_000 + worker, 16_000, int(os.environ.get("PYTEST_XDIST_WORKER_COUNT", 1)))
    )
    random.SystemRandom().shuffle(ports)
    return itertools.cycle(ports)


_PORTS = _own_ports()


def free_port():
    """One that nothing else in this run will take before a server starts, or while it restarts."""
    while True:
        port = next(_PORTS)
        with socket.socket() as probe:
            try:
                probe.bind(("127.0.0.1", port))
            except OSError:
                continue
        return port


class Server:
    def __init__(
        self, folder, *, site=False, seed=1, clock=None, limits=ROOMY,
        setup="", environment=None, root=ROOT, **settings,
    ):  # fmt: skip
        """`site` may also be a folder to serve. `root` is the checkout to run."""
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        usual = {"host": "127.0.0.1", "port": free_port(), "data_dir": self.folder / "data"}
        self.settings = ServerSettings(**usual | settings)
        self.port = self.settings.port
        self.url = f"http://127.0.0.1:{self.port}"
        self.clock = clock or SteeredClock()
        self.process = None
        self._engine = engine_for(self.settings)
        if site is True:
            from ghana_ludo.sitebuild.site import ensure_site

            site = ensure_site()
        self.site = site or None
        self._options = {"limits": limits, "setup": setup}
        self._environment, self._root = environment or {}, root
        self._seed, self._starts = seed, 0
        self._rng = random.Random(f"test {seed} {self.port}" if clock else f"test {seed}")
        self.entropy = self._rng.randbytes
        self._log = self.folder / f"server-{self.port}.log"

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.kill()

    def start(self, wait=True):
        self._starts += 1
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                [sys.executable, "-m", "tests.harness.server_process"],
                cwd=self._root,
                env=os.environ | self._environment,
                stdin=subprocess.PIPE,
                stdout=subprocess.PIPE,
                stderr=log,
            )
        shown = {"site": self.site, "clock": vars(self.clock)}
        seed = f"{self._seed} {self._starts}"
        self._send({"settings": self.settings, "seed": seed, **shown, **self._options})
        return self.ready() if wait else self

    def ready(self):
        """After start(wait=False), which lets several servers start side by side."""
        self._answer()
        return self

    def stop(self):
        """Returns the exit status."""
        return self._end(signal.SIGTERM)

    def kill(self):
        return self._end(signal.SIGKILL)

    def restart(self):
        self.kill()
        return self.start()

    def log(self):
        return self._log.read_text()

    def errors(self):
        """The lines of the log that report a fault."""
        return [line for line in self.log().splitlines() if '"level": "error"' in line]

    def now(self):
        return self.clock.now()

    def advance(self, seconds):
        self.clock.steer(seconds)
        self.sync_clock()

    def sync_clock(self):
        """Give the server the clock as it now stands, and wait for what is due."""
        if self.process:
            self.ask("set_clock", vars(self.clock))

    def ask(self, name, *arguments):
        """Call a method of server_process.Controls."""
        self._send((name, arguments))
        return self._answer()

    def reseed(self, seed):
        """Make the guests, codes and dice of `guest` and `game` independent of earlier tests."""
        self._rng.seed(seed)

    @contextmanager
    def lent_to(self, test):
        """One server does for many tests, since each has its own guests. It must log no fault."""
        if self.process is None:
            self.start()
        self.reseed(test)
        self.ask("seed_cookies", test)
        before = len(self.errors())
        yield self
        assert self.errors()[before:] == []

    def guest(self, name, avatar=None):
        """A guest whom the server already knows by name."""
        guest = self.stranger(name, avatar)
        with self.transaction() as connection:
            profiles.remember(connection, guest.person, self.now())
        return guest

    def stranger(self, name, avatar=None):
        """A guest of whom nothing is stored."""
        key = self._rng.randbytes(32).hex()
        avatar = avatar or (name.lower() if name.lower() in AVATARS else AVATARS[0])
        return Guest(key, Person(profiles.hashed(key), name, avatar))

    def game(self, players, rules="medium", position=None, die=None, policy=FRIENDS, now=None):
        """A started Table, not yet stored. The guests sit as r, y, g, b, and the first is host.

        `rules` is a level or Rules; `position` is in the engine's notation, and says whose turn
        it is; with `die`, that player has rolled it and must move.
        """
        now = self.now() if now is None else now
        code, secret = code_from(self._rng.randbytes(16)), self._rng.randbytes(32)
        make, easy = (quick_table, "easy") if policy == QUICK else (cup_table, LEVELS["easy"])
        table = make(code, secret, easy, [guest.person for guest in players], now)
        rules = LEVELS[rules] if isinstance(rules, str) else rules
        seats = tuple(seat._replace(away=False) for seat in table.seats)
        table = turns.start(table._replace(policy=policy, rules=rules, seats=seats), now)
        start = Position.parse(position) if position else table.game.position
        game = (
            Game(start, rules, die, legal_moves(start, die, rules)) if die else Game(start, rules)
        )
        return table._replace(game=game, face=die or 0)

    def put(self, table, *more):
        with self.transaction() as connection:
            repository.add(connection, table, *more)
        return table

    def played(self, players, **options):
        """A stored game that the first player has just won. The options are those of `game`."""
        others = (
            f"{colour}:yard,yard,yard,yard"
            for colour in "gyb"
            if colour in "ygb"[: len(players) - 1]
        )
        position = f"r:r5,home,home,home {' '.join(others)} r"
        table = self.put(self.game(players, **{"position": position, "die": 1} | options))
        return self.apply(table.code, players[0], Play(table.version, "r5>home"))

    def apply(self, code, guest, command):
        """Give a stored table a command. No open tab is told, so the table must not be open."""
        moment = repository.Moment(self.now(), self.now(), (), self.entropy)
        with self.holding(code) as (connection, table):
            return repository.apply(connection, table, guest.id, command, moment)

    def table(self, code):
        with self.transaction() as connection:
            return repository.load(connection, code)

    def everything_stored(self):
        with self.transaction() as connection:
            return repr([connection.execute(it.select()).all() for it in METADATA.sorted_tables])

    def replayed(self, code):
        """What the table's log makes."""
        with self.transaction() as connection:
            return table_log.replay(connection, code)

    def assert_replays(self, code):
        with self.holding(code) as (connection, table):
            assert table_log.replay(connection, code) == table

    def assert_old_log_replays(self, code):
        """But for the avatars' own words, which each release chooses anew, and their grudges."""
        with self.holding(code) as (connection, table):
            again = table_log.replay(connection, code)
            again = again._replace(kicks=again.kicks._replace(grudges=table.kicks.grudges))
            assert again.with_bubbles() == table.with_bubbles()

    @contextmanager
    def holding(self, code):
        """A connection and the table, which the server can't change meanwhile."""
        with self.transaction() as connection:
            if not self.settings.shared:
                connection.exec_driver_sql("BEGIN IMMEDIATE")
            yield connection, repository.load(connection, code, lock=True)

    @contextmanager
    def transaction(self):
        with self._engine.begin() as connection:
            if not self.settings.shared:
                connection.exec_driver_sql("PRAGMA busy_timeout = 20000")
            yield connection

    def _send(self, message):
        pickle.dump(message, self.process.stdin)
        self.process.stdin.flush()

    def _answer(self):
        readable, _, _ = select.select([self.process.stdout], [], [], _PATIENCE_SECONDS)
        line = self.process.stdout.readline() if readable else b""
        if not line:
            self.kill()
            raise RuntimeError(f"the server did not answer:\n{self.log()}")
        return json.loads(line)

    def _end(self, how):
        process, self.process = self.process, None
        if process is None:
            return None
        with process:
            process.send_signal(how)
            try:
                return process.wait(_PATIENCE_SECONDS)
            finally:
                process.kill()
