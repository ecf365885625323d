import gzip

import brotli
import pytest

from tests.harness.alert_service import PushService
from tests.harness.backends import postgres, redis  # noqa: F401
from tests.harness.server import Server
from tests.harness.sockets.tabs import Tabs, eventually

PAGE = '<html><head><meta property="og:title" content="old"/></head><body>{}</body></html>'


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The shape of a built site, without the build."""
    folder = tmp_path_factory.mktemp("site")
    code = b"hashed " * 100
    files = {
        "index.html": PAGE.format("home<script>inline</script>").encode(),
        "rules/index.html": PAGE.format("rules").encode(),
        "__spa-fallback.html": PAGE.format("fallback").encode(),
        "assets/app-1234.css": code,
        "assets/app-1234.css.br": brotli.compress(code),
        "assets/app-1234.css.gz": gzip.compress(code),
        "art/1234/preview.png": b"picture",
        "robots.txt": b"plain",
    }
    for name, content in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(content)
    return folder


@pytest.fixture(scope="session")
def _server(tmp_path_factory, site):
    with Server(tmp_path_factory.mktemp("server"), site=site, metrics=True) as server:
        yield server


@pytest.fixture(scope="module")
def push(tmp_path_factory):
    with PushService(tmp_path_factory.mktemp("push")) as service:
        yield service


@pytest.fixture(scope="module")
def server_with_push(tmp_path_factory, push):
    with Server(tmp_path_factory.mktemp("server"), **push.server_options) as server:
        yield server


@pytest.fixture
def server(_server, request):
    with _server.lent_to(request.node.nodeid) as server:
        yield server


@pytest.fixture
async def tabs(server):
    async with Tabs(server) as tabs:
        yield tabs
    await eventually(lambda: not server.ask("held")["tabs"] + server.ask("held")["queue_tabs"])
