"""An installed copy serves from any folder."""

import json
import shutil
import subprocess
import sys
from pathlib import Path
from urllib.request import urlopen

import pytest
from uv import find_uv_bin

from ghana_ludo.sitebuild.site import ensure_site
from tests.harness.server import ROOT, free_port

SHIPPED = ("ghana_ludo", "assets", "reflex.lock", "rxconfig.py", "pyproject.toml", "README.md")


def run(*command, cwd=None):
    done = subprocess.run(command, cwd=cwd, capture_output=True, text=True)
    assert done.returncode == 0, done.stderr
    return done.stdout


@pytest.fixture(scope="module")
def source(tmp_path_factory):
    """A repository of the files as they stand, committed or not."""
    folder = tmp_path_factory.mktemp("source")
    for name in SHIPPED:
        copy = shutil.copytree if (ROOT / name).is_dir() else shutil.copy
        copy(ROOT / name, folder / name)
    shutil.copy(ROOT / ".gitignore", folder)
    author = ("-c", "user.name=Test", "-c", "user.email=test@example.org")
    for command in (("init",), ("add", "."), (*author, "commit", "--no-gpg-sign", "-m", "Test")):
        run("git", *command, cwd=folder)
    return folder


@pytest.fixture(scope="module")
def locked(tmp_path_factory):
    pins = tmp_path_factory.mktemp("pins") / "pins.txt"
    flags = ("--frozen", "--no-dev", "--no-hashes", "--no-emit-project")
    pins.write_text(run(find_uv_bin(), "export", *flags, cwd=ROOT))
    return pins


def wheel(source, folder):
    run(find_uv_bin(), "build", "--wheel", "--out-dir", folder, source)
    return next(folder.glob("*.whl"))


def git_url(source, folder):
    return f"git+{source.as_uri()}"


@pytest.mark.parametrize("package", [wheel, git_url])
@pytest.mark.slow
def test_an_installed_copy_serves_from_any_folder(package, source, locked, tmp_path, monkeypatch):
    uv, venv, port = find_uv_bin(), tmp_path / "venv", free_port()
    run(uv, "venv", "--python", sys.executable, venv)
    run(uv, "pip", "install", "--python", venv, "-c", locked, package(source, tmp_path / "dist"))
    monkeypatch.delenv("PYTHONPATH", raising=False)

    # A build is named by a hash of all its inputs: the same name means that none is missing.
    built = run(venv / "bin" / "python", "-m", "ghana_ludo.sitebuild.site", cwd=tmp_path)
    assert Path(built.strip()) == ensure_site()

    serve = [venv / "bin" / "ghana-ludo", "serve", "--host", "127.0.0.1", "--port", str(port)]
    with subprocess.Popen(
        [*serve, "--data-dir", "games"], cwd=tmp_path, stdout=subprocess.PIPE, text=True
    ) as server:
        try:
            assert f"http://127.0.0.1:{port}" in server.stdout.readline()
            with urlopen(f"http://127.0.0.1:{port}/") as home:
                assert b'data-testid="new-friends"' in home.read()
            with urlopen(f"http://127.0.0.1:{port}/manifest.webmanifest") as manifest:
                assert json.load(manifest)["screenshots"]
            with urlopen(f"http://127.0.0.1:{port}/healthz") as health:
                assert health.status == 200
        finally:
            server.terminate()
    assert list((tmp_path / "games").iterdir())
