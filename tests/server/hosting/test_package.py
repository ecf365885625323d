"""The wheel that scripts/package makes, installed where there is no Node."""

import os
import re
import subprocess
import sys
from types import SimpleNamespace

import pytest

from tests.harness.server import ROOT, free_port
from tests.harness.sockets.socket_player import SocketPlayer
from tests.harness.sockets.tabs import get


@pytest.fixture
def installed(tmp_path):
    """The folder of the programs of a clean environment that has the wheel."""
    uv, venv = [sys.executable, "-m", "uv"], tmp_path / "venv"
    own_tools = os.environ | {"UV_PROJECT_ENVIRONMENT": str(tmp_path / "tools")}
    subprocess.run([sys.executable, ROOT / "scripts/package", tmp_path], check=True, env=own_tools)
    subprocess.run([*uv, "venv", "--python", sys.executable, venv], check=True)
    subprocess.run([*uv, "pip", "install", "--python", venv, *tmp_path.glob("*.whl")], check=True)
    return venv / "bin"


@pytest.mark.slow
async def test_the_wheel_serves_the_whole_site_and_a_table_with_no_node(installed, tmp_path):
    assert not (installed / "node").exists()
    address = SimpleNamespace(port=free_port())
    with subprocess.Popen(  # noqa: ASYNC220  Nothing else is running to be held up.
        [installed / "ghana-ludo", "serve", "--host", "127.0.0.1", "--port", str(address.port)],
        cwd=tmp_path,
        env={"PATH": str(installed), "HOME": str(tmp_path / "home")},
        stdout=subprocess.PIPE,
        text=True,
    ) as process:
        try:
            url = process.stdout.readline().split()[-1]
            files = set(
                re.findall(r"/(?:assets|art|py)/[\w./-]+\.[a-z]\w+", get(address, "/").text)
            )
            assert any(file.endswith(".wasm") for file in files)
            assert {get(address, file).status for file in files} == {200}
            async with SocketPlayer(url) as host:
                await (await host.open("/new")).until(lambda: host.seating)
        finally:
            process.terminate()
    assert not list((tmp_path / "home").rglob("node_modules"))
