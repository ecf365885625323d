"""Getting ready to serve, and running the app under uvicorn."""

import asyncio
import errno
import functools
import os
import signal
import socket
import tempfile
from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager, suppress
from pathlib import Path
from typing import Final

import uvicorn
from redis import Redis, RedisError
from starlette.types import ASGIApp
from uvicorn.supervisors import Multiprocess

from ghana_ludo.server.db.data_folder import data_folder_locked, mark_stale_if_idle, refuse_if_stale
from ghana_ludo.server.db.migrations import migrate
from ghana_ludo.server.ops.limits import MESSAGE_BYTES
from ghana_ludo.server.ops.logs import configure_logs
from ghana_ludo.server.ops.metrics import FOLDER_VARIABLE
from ghana_ludo.server.ops.processes import when_parent_dies
from ghana_ludo.server.services import Services
from ghana_ludo.server.settings import CannotStart, ServerSettings
from ghana_ludo.web.application import create_app
from ghana_ludo.web.http_protocol import MOST_HEADER_BYTES, TimedHttpProtocol
from ghana_ludo.web.socket_protocol import DirectSocket

_BACKLOG: Final = 2048
_STUCK_PEER_MILLISECONDS: Final = 60_000
_SHUTDOWN_SECONDS: Final = 5
#: So soon it notices a signal.
_TICK_SECONDS: Final = 0.5


class _QuietServer(uvicorn.Server):
    async def main_loop(self) -> None:
        """uvicorn's own wakes ten times a second, which is a third of an idle server's cost."""
        while not await self.on_tick(0):  # noqa: ASYNC110
            await asyncio.sleep(_TICK_SECONDS)


@contextmanager
def prepared(settings: ServerSettings) -> Iterator[socket.socket]:
    """Take the port and the data folder, and migrate: all that can fail before the slow build."""
    with ExitStack() as held:
        listener = held.enter_context(_listen(settings))
        if not settings.shared:
            held.enter_context(data_folder_locked(settings.data_dir))
            refuse_if_stale(settings.data_dir, "Serve them with --database-url.")
        if settings.redis_url:
            _check_redis(settings.redis_url)
        migrate(settings)
        if settings.shared:
            mark_stale_if_idle(settings.data_dir)
        yield listener


def serve(settings: ServerSettings, listener: socket.socket, site: Path | None) -> None:
    """Until Ctrl-C or SIGTERM."""
    factory = functools.partial(_worker, settings, site)
    if settings.workers == 1:
        run_worker(settings, listener, factory)
        return
    configure_logs()
    with tempfile.TemporaryDirectory(prefix="ghana-ludo-metrics-") as folder:
        if settings.metrics:
            os.environ[FOLDER_VARIABLE] = folder
        Multiprocess(_config(settings, factory), sockets=[listener]).run()


def run_worker(
    settings: ServerSettings, listener: socket.socket, factory: Callable[[], ASGIApp]
) -> None:
    # After a clean stop, uvicorn raises the signal again.
    with suppress(KeyboardInterrupt):
        _QuietServer(_config(settings, factory)).run([listener])


def _worker(settings: ServerSettings, site: Path | None) -> ASGIApp:
    when_parent_dies(lambda: os.kill(os.getpid(), signal.SIGTERM))
    app = create_app(Services(settings), site)
    configure_logs()
    return app


def _config(settings: ServerSettings, factory: Callable[[], ASGIApp]) -> uvicorn.Config:
    return uvicorn.Config(
        factory,
        factory=True,
        workers=settings.workers,
        lifespan="on",
        http=TimedHttpProtocol,
        h11_max_incomplete_event_size=MOST_HEADER_BYTES,
        ws=DirectSocket,
        ws_max_size=MESSAGE_BYTES,
        # Socket.IO has pings of its own.
        ws_ping_interval=None,
        # The app's own middleware reads them.
        proxy_headers=False,
        backlog=_BACKLOG,
        timeout_graceful_shutdown=_SHUTDOWN_SECONDS,
        timeout_worker_healthcheck=30,
        server_header=False,
        # Addresses hold the codes of tables, clubs and cups.
        access_log=False,
        log_config=None,
    )


def allow_many_sockets() -> None:
    """The usual limit of 1,024 open files would be the limit on players."""
    with suppress(ImportError, ValueError, OSError):
        import resource

        usual, most = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 65_536 if most == resource.RLIM_INFINITY else most
        resource.setrlimit(resource.RLIMIT_NOFILE, (max(usual, wanted), most))


def _listen(settings: ServerSettings) -> socket.socket:
    allow_many_sockets()
    host, port = settings.host, settings.port
    try:
        listener = socket.create_server(
            (host, port),
            family=socket.AF_INET6 if ":" in host else socket.AF_INET,
            backlog=_BACKLOG,
            dualstack_ipv6=host == "::" and socket.has_dualstack_ipv6(),
        )
    except OSError as error:
        if error.errno == errno.EADDRINUSE:
            raise CannotStart(f"Port {port} is in use. Pick another with --port.") from None
        reason = str(error.strerror).partition(" (")[0]
        raise CannotStart(f"Cannot listen on {host}, port {port}: {reason}.") from None
    if hasattr(socket, "TCP_USER_TIMEOUT"):
        # Otherwise a peer that never reads keeps its closed connection, and its buffers, for ever.
        listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_USER_TIMEOUT, _STUCK_PEER_MILLISECONDS)
    return listener


def _check_redis(url: str) -> None:
    try:
        with Redis.from_url(url, socket_connect_timeout=3, socket_timeout=3, retry=None) as client:
            client.ping()
    except (RedisError, ValueError) as error:
        raise CannotStart(f"Cannot use Redis: {error}") from None
