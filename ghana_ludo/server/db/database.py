"""Transactions, off the event loop, and what happens while the database is away."""

import asyncio
import logging
import socket
import sqlite3
import threading
from collections.abc import Callable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import Any, Concatenate, Final, ParamSpec, TypeVar

import sqlalchemy as sa
from sqlalchemy import Connection, Engine
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError, InterfaceError, OperationalError

from ghana_ludo.server.settings import ServerSettings

P = ParamSpec("P")
T = TypeVar("T")

DATABASE_AWAY: Final = "The server can’t save just now. Nothing is lost, and it will be back soon."

_POSTGRES_THREADS: Final = 4
_POSTGRES_OPTIONS: Final = {
    "connect_timeout": 3,
    "tcp_user_timeout": 5000,
    "options": "-c statement_timeout=5000 -c idle_in_transaction_session_timeout=4000",
}
_LOCK_WAIT_SECONDS: Final = 1
_DEADLINE_SECONDS: Final = 5
_DEADLOCK: Final = "40P01"
_READ_ONLY: Final = "25006"
_MOST_PARAMETERS: Final = 5000

log = logging.getLogger(__name__)


class DatabaseAway(Exception):
    """The transaction was done whole or not at all."""


class Database:
    def __init__(self, settings: ServerSettings) -> None:
        self.shared = settings.shared
        #: While it is, work fails at once, rather than queueing behind time-outs.
        self.away = False
        #: Called when `away` changes.
        self.listeners: list[Callable[[], None]] = []
        self._engine = engine_for(settings)
        # SQLite has one writer at a time, so more threads would only wait on each other.
        self._writers = ThreadPoolExecutor(_POSTGRES_THREADS if self.shared else 1, "database")
        self._reader = ThreadPoolExecutor(1, "database-reader")
        #: By thread.
        self._connections: dict[int, Connection] = {}
        self._sockets: dict[int, socket.socket] = {}
        if self.shared:
            sa.event.listen(self._engine, "connect", self._keep_socket)

    async def run(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Run `work` as one transaction. It may be tried twice, so must do nothing else."""
        return await self._submit(self._writers, lambda it: work(it, *args, **kwargs), False)

    async def read(
        self, work: Callable[Concatenate[Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Like `run`, for long reads. They have a thread of their own, so no move waits for one."""
        return await self._submit(self._reader, lambda it: work(it, *args, **kwargs), False)

    async def probe(self, work: Callable[[Connection], T]) -> T:
        """Like `run`, but tries even while the database is away."""
        return await self._submit(self._writers, work, True)

    def set_away(self, away: bool, reason: str = "") -> None:
        if away == self.away:
            return
        self.away = away
        if away:
            log.error("the database is away", extra={"reason": reason})
        else:
            log.info("the database is back")
        for listener in self.listeners:
            listener()

    def close(self) -> None:
        if self.away:
            self._cut_connections()
        self._writers.shutdown()
        self._reader.shutdown()
        for connection in self._connections.values():
            connection.close()
        for duplicate in self._sockets.values():
            duplicate.close()
        self._engine.dispose()

    async def _submit(
        self, threads: ThreadPoolExecutor, work: Callable[[Connection], T], probing: bool
    ) -> T:
        if self.away and not probing:
            raise DatabaseAway
        loop = asyncio.get_running_loop()
        try:
            async with asyncio.timeout(_DEADLINE_SECONDS):
                return await loop.run_in_executor(threads, self._transact, work, probing)
        except (OperationalError, InterfaceError, sqlite3.OperationalError) as error:
            reason = reason_for(error)
        except TimeoutError:
            # A queue of long reads is no reason to stop the games.
            if threads is self._reader:
                raise DatabaseAway from None
            reason = f"no answer in {_DEADLINE_SECONDS} seconds"
        self._cut_connections()
        self.set_away(True, reason)
        raise DatabaseAway

    def _keep_socket(self, connection: Any, _record: object) -> None:
        # A duplicate, because the driver may close its own, whose number is then used again.
        duplicate = socket.fromfd(connection.fileno(), socket.AF_INET, socket.SOCK_STREAM)
        if old := self._sockets.get(threading.get_ident()):
            old.close()
        self._sockets[threading.get_ident()] = duplicate

    def _cut_connections(self) -> None:
        """Frees the threads that wait for PostgreSQL. After a fail-over, they reach the new one."""
        for each in list(self._sockets.values()):
            with suppress(OSError):
                each.shutdown(socket.SHUT_RDWR)

    def _transact(self, work: Callable[[Connection], T], probing: bool, retry: bool = True) -> T:
        if self.away and not probing:
            raise DatabaseAway
        thread = threading.get_ident()
        if thread not in self._connections:
            self._connections[thread] = self._engine.connect()
        connection = self._connections[thread]
        try:
            with connection.begin():
                result = work(connection)
                # A commit that fails may have happened all the same.
                retry = False
            return result
        except DBAPIError as error:
            # The connection may have died while it was idle, when PostgreSQL restarted.
            passing = error.connection_invalidated or _state(error) == _DEADLOCK
            with suppress(DBAPIError):
                connection.rollback()
            if _state(error) == _READ_ONLY:
                connection.invalidate()
            if retry and passing:
                return self._transact(work, probing, retry=False)
            if connection.invalidated:
                raise OperationalError(None, None, error.orig or error) from None
            raise


def engine_for(settings: ServerSettings) -> Engine:
    # Parameters hold the dice's secrets, and must stay out of error messages.
    options: dict[str, Any] = {"hide_parameters": True, "poolclass": sa.NullPool}
    if settings.shared:
        url = sa.make_url(settings.database_url).set(drivername="postgresql+psycopg")
        unset = {key: value for key, value in _POSTGRES_OPTIONS.items() if key not in url.query}
        return sa.create_engine(url, connect_args=unset, **options)
    engine = sa.create_engine(
        sa.URL.create("sqlite", database=str(settings.database_file)),
        connect_args={"timeout": _LOCK_WAIT_SECONDS, "check_same_thread": False},
        **options,
    )

    @sa.event.listens_for(engine, "connect")
    def configure(connection: sqlite3.Connection, _record: object) -> None:
        # A move that anyone has seen must outlive a power cut too.
        connection.execute("PRAGMA synchronous = FULL")
        connection.execute("PRAGMA secure_delete = ON")

    return engine


def lift_time_limits(connection: Connection) -> None:
    """For one long PostgreSQL transaction."""
    for limit in "statement_timeout", "idle_in_transaction_session_timeout":
        connection.execute(sa.text(f"SET LOCAL {limit} = 0"))


def upsert(connection: Connection, table: sa.Table, *rows: dict[str, Any]) -> None:
    """Insert the rows, or overwrite those that have the same key."""
    if not rows:
        return
    insert = postgresql.insert if connection.dialect.name == "postgresql" else sqlite.insert
    statement = insert(table)
    keys = [column.name for column in table.primary_key]
    others = {name: statement.excluded[name] for name in rows[0] if name not in keys}
    if others:
        connection.execute(statement.on_conflict_do_update(index_elements=keys, set_=others), rows)
    else:
        connection.execute(statement.on_conflict_do_nothing(), rows)


def in_batches(keys: Sequence[T]) -> Iterator[Sequence[T]]:
    """Few enough at a time for one IN clause."""
    for start in range(0, len(keys), _MOST_PARAMETERS):
        yield keys[start : start + _MOST_PARAMETERS]


def reason_for(error: Exception) -> str:
    """The driver's own first line."""
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]


def _state(error: DBAPIError) -> str | None:
    return getattr(error.orig, "sqlstate", None)
