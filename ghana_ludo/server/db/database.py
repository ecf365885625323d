"""Transactions, off the event loop, and what happens while the database is away."""

import asyncio
import logging
import socket
import sqlite3
import threading
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from typing import TYPE_CHECKING, Any, Concatenate, Final, ParamSpec, TypeVar

import msgspec
import sqlalchemy as sa
from sqlalchemy import Connection, Engine
from sqlalchemy.dialects import postgresql, sqlite
from sqlalchemy.exc import DBAPIError, InterfaceError, OperationalError
from sqlalchemy.pool import ConnectionPoolEntry

from ghana_ludo.server.settings import CannotStart, ServerSettings

if TYPE_CHECKING:
    import psycopg

P = ParamSpec("P")
T = TypeVar("T")
_Query = TypeVar("_Query", bound=sa.GenerativeSelect)

DATABASE_AWAY: Final = "The server can’t save just now. Nothing is lost, and it will be back soon."
NOT_THIS_RELEASE: Final = "The database is not this release's. Start this release's server first."
_UNCONFIRMED: Final = (
    "The server can’t save just now, and can’t tell whether that went through. "
    "Look again when it is back."
)

_POSTGRES_THREADS: Final = 4
_POSTGRES_OPTIONS: Final = {"connect_timeout": 3, "tcp_user_timeout": 5000}
#: In milliseconds. They are not sent as start-up parameters, which PgBouncer refuses.
_TIME_LIMITS: Final = {"statement_timeout": 5000, "idle_in_transaction_session_timeout": 4000}
_POOLED: Final = "pooled"
_LOCK_WAIT_SECONDS: Final = 1
_DEADLINE_SECONDS: Final = 5
#: More time for a commit that is under way at the deadline.
_COMMIT_SECONDS: Final = 2
_DEADLOCK: Final = "40P01"
_DISK_FULL: Final = "53100"
_READ_ONLY: Final = "25006"

log = logging.getLogger(__name__)


class DatabaseAway(Exception):
    """Nothing was saved, unless its message, which is for the player, says that it may be."""

    def __init__(self, words: str = DATABASE_AWAY) -> None:
        super().__init__(words)


class _CommitUnconfirmed(OperationalError):
    """The connection was lost in the commit, so the transaction was done whole or not at all."""


class Database:
    def __init__(self, settings: ServerSettings) -> None:
        self.shared = settings.shared
        #: While it is, work fails at once, rather than queueing behind time-outs.
        self.away = False
        #: Whether it last went away because PostgreSQL had no room.
        self.disk_was_full = False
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
            # First, so that the connection can be cut even during its first query.
            sa.event.listen(self._engine, "connect", self._keep_socket, insert=True)
            sa.event.listen(self._engine, "connect", _limit_session)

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
        # Taken once: by the thread, to commit, or here, to give the work up.
        decision = threading.Lock()
        loop = asyncio.get_running_loop()
        job = loop.run_in_executor(threads, self._transact, work, probing, decision)
        try:
            await asyncio.wait([job], timeout=_DEADLINE_SECONDS)
            if not job.done():
                given_up = decision.acquire(blocking=False)
                if not given_up:
                    await asyncio.wait([job], timeout=_COMMIT_SECONDS)
                # A queue of long reads is no reason to stop the games.
                if not job.done() and threads is not self._reader:
                    self._go_away(f"no answer in {_DEADLINE_SECONDS} seconds")
                if given_up:
                    raise DatabaseAway
            # A commit to PostgreSQL ends when it is cut. One to SQLite ends with a true answer.
            return await job
        except (OperationalError, InterfaceError, sqlite3.OperationalError) as error:
            if isinstance(error, DBAPIError) and not self.away:
                self.disk_was_full = _state(error) == _DISK_FULL
            self._go_away(reason_for(error))
            unconfirmed = isinstance(error, _CommitUnconfirmed)
            raise DatabaseAway(_UNCONFIRMED if unconfirmed else DATABASE_AWAY) from None
        finally:
            job.cancel()

    def _go_away(self, reason: str) -> None:
        self._cut_connections()
        self.set_away(True, reason)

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

    def _transact(
        self,
        work: Callable[[Connection], T],
        probing: bool,
        decision: threading.Lock,
        retry: bool = True,
    ) -> T:
        if self.away and not probing:
            raise DatabaseAway
        thread = threading.get_ident()
        if thread not in self._connections:
            self._connections[thread] = self._engine.connect()
        connection = self._connections[thread]
        committing = False
        try:
            with connection.begin():
                if connection.info.get(_POOLED):
                    connection.exec_driver_sql(_setting("LOCAL", _TIME_LIMITS))
                result = work(connection)
                if not (committing := decision.acquire(blocking=False)):
                    raise DatabaseAway
            return result
        except DBAPIError as error:
            if committing and error.connection_invalidated:
                raise _CommitUnconfirmed(None, None, error.orig or error) from None
            # The connection may have died while it was idle, when PostgreSQL restarted.
            passing = error.connection_invalidated or _state(error) == _DEADLOCK
            with suppress(DBAPIError):
                connection.rollback()
            if _state(error) == _READ_ONLY:
                connection.invalidate()
            if retry and passing and not committing:
                return self._transact(work, probing, decision, retry=False)
            if connection.invalidated:
                raise OperationalError(None, None, error.orig or error) from None
            raise


def engine_for(settings: ServerSettings) -> Engine:
    # Parameters hold the dice's secrets, and must stay out of error messages.
    options: dict[str, Any] = {"hide_parameters": True, "poolclass": sa.NullPool}
    if settings.shared:
        url = sa.make_url(settings.database_url).set(drivername="postgresql+psycopg")
        unset = {key: value for key, value in _POSTGRES_OPTIONS.items() if key not in url.query}
        engine = sa.create_engine(url, connect_args=unset, **options)
        sa.event.listen(engine, "connect", _notice_pooler)
        return engine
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
        # In pages. A busy table's are then copied out of the log once for several moves.
        connection.execute("PRAGMA wal_autocheckpoint = 8000")

    return engine


def lift_time_limits(connection: Connection) -> None:
    """For one long PostgreSQL transaction."""
    connection.exec_driver_sql(_setting("LOCAL", dict.fromkeys(_TIME_LIMITS, 0)))


def locking(connection: Connection, query: _Query) -> _Query:
    """The query, made to lock its rows. SQLite has one lock for all, which this takes at once."""
    driver = connection.connection.driver_connection
    if isinstance(driver, sqlite3.Connection) and not driver.in_transaction:
        connection.exec_driver_sql("BEGIN IMMEDIATE")
    return query.with_for_update()


def empty_write_ahead_log(connection: Connection) -> None:
    """SQLite's log holds copies of deleted rows. If a reader is in the way, this does nothing."""
    connection.exec_driver_sql("PRAGMA busy_timeout = 0")
    try:
        connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)").all()
    finally:
        connection.exec_driver_sql(f"PRAGMA busy_timeout = {_LOCK_WAIT_SECONDS * 1000}")


def to_json(value: object) -> str:
    """A named tuple becomes a list."""
    return msgspec.json.encode(value).decode()


def upsert(
    connection: Connection, table: sa.Table, *rows: dict[str, Any], adding: bool = False
) -> None:
    """Insert the rows, or overwrite those that have the same key; or, `adding`, add to them."""
    if not rows:
        return
    insert = postgresql.insert if connection.dialect.name == "postgresql" else sqlite.insert
    statement = insert(table)
    keys = [column.name for column in table.primary_key]
    others: dict[str, sa.ColumnElement[object]] = {
        name: statement.excluded[name] for name in rows[0] if name not in keys
    }
    if adding:
        others = {name: table.c[name] + value for name, value in others.items()}
    if others:
        connection.execute(statement.on_conflict_do_update(index_elements=keys, set_=others), rows)
    else:
        connection.execute(statement.on_conflict_do_nothing(), rows)


def reason_for(error: Exception) -> str:
    """The driver's own first line."""
    return str(getattr(error, "orig", error)).strip().partition("\n")[0]


def unusable(settings: ServerSettings, error: DBAPIError) -> CannotStart:
    where = "PostgreSQL" if settings.shared else settings.database_file
    return CannotStart(f"Cannot use {where}: {reason_for(error)}")


def _notice_pooler(connection: "psycopg.Connection", record: ConnectionPoolEntry) -> None:
    """Behind a pooler, each transaction may get another session, which other clients share."""
    # A pooler makes up the process id with which it greets a client.
    process = connection.execute("SELECT pg_backend_pid()").fetchone()
    connection.commit()
    if process != (connection.info.backend_pid,):
        record.info[_POOLED] = True
        connection.prepare_threshold = None


def _limit_session(connection: "psycopg.Connection", record: ConnectionPoolEntry) -> None:
    """Once, where the session is our own, which saves every transaction a round trip."""
    if not record.info.get(_POOLED):
        connection.execute(_setting("SESSION", _TIME_LIMITS).encode())
        connection.commit()


def _setting(scope: str, values: dict[str, int]) -> str:
    return "; ".join(f"SET {scope} {name} = {value}" for name, value in values.items())


def _state(error: DBAPIError) -> str | None:
    return getattr(error.orig, "sqlstate", None)
