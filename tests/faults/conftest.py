from contextlib import ExitStack

import pytest

from tests.harness.backends import postgres, redis  # noqa: F401
from tests.harness.server import Server
from tests.harness.sockets.tabs import Tabs, eventually, get


@pytest.fixture(scope="session")
def _alone(tmp_path_factory):
    with Server(tmp_path_factory.mktemp("alone")) as server:
        yield server


@pytest.fixture(scope="session")
def _pair(tmp_path_factory, postgres, redis):  # noqa: F811
    folder = tmp_path_factory.mktemp("pair")
    shared = {"database_url": postgres.new_database(), "redis_url": redis.url}
    first = Server(folder, **shared)
    servers = first, Server(folder, clock=first.clock, seed=2, **shared)
    with ExitStack() as running:
        # Together, so that they also race to migrate the empty database.
        for server in servers:
            running.push(server.start(wait=False))
        yield [server.ready() for server in servers]


async def _tabs_on(servers, seed):
    servers[0].reseed(seed)
    for server in servers:
        if server.process is None:
            server.start()
        await eventually(lambda s=server: "away" not in get(s, "/healthz").text)
    before = [len(server.errors()) for server in servers]
    async with Tabs(*servers) as tabs:
        yield tabs
    for server, known in zip(servers, before, strict=True):
        assert [line for line in server.errors()[known:] if "database is away" not in line] == []


@pytest.fixture
async def alone(_alone, request):
    """Tabs on one worker with SQLite."""
    async for tabs in _tabs_on([_alone], request.node.nodeid):
        yield tabs


@pytest.fixture
async def pair(_pair, request):
    """Tabs on two workers in turn, which share PostgreSQL and Redis."""
    async for tabs in _tabs_on(_pair, request.node.nodeid):
        yield tabs
