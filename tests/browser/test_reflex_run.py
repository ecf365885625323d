"""`reflex run`, in a copy of the project."""

import os
import shutil
import signal
import subprocess
import sys
from types import SimpleNamespace

import pytest
from playwright.sync_api import expect

from tests.harness.browser.phone import Phone
from tests.harness.server import ROOT, free_port

_FIRST_LOAD_MS = 180_000


@pytest.fixture
def running(tmp_path):
    project, port = tmp_path / "project", free_port()
    for name in "ghana_ludo", "assets", "reflex.lock":
        shutil.copytree(ROOT / name, project / name)
    for name in "rxconfig.py", "pyproject.toml", ".gitignore":
        shutil.copy(ROOT / name, project)
    ports = "--frontend-port", str(port), "--backend-port", str(free_port())
    # Without what pytest and other tests have told Reflex in this process.
    inherited = {k: v for k, v in os.environ.items() if "REFLEX_" not in k and "PYTEST" not in k}
    with subprocess.Popen(
        [sys.executable, "-m", "reflex", "run", *ports, "--backend-host", "127.0.0.1"],
        cwd=project,
        env=inherited | {"PYTHONPATH": str(project), "PYTHONUNBUFFERED": "1"},
        stdout=subprocess.PIPE,
        stderr=subprocess.STDOUT,
        text=True,
        start_new_session=True,
    ) as process:
        try:
            for line in process.stdout:
                print(line, end="")
                if "App running at" in line:
                    break
            yield SimpleNamespace(project=project, url=f"http://127.0.0.1:{port}")
        finally:
            os.killpg(process.pid, signal.SIGKILL)
            print(process.stdout.read())


@pytest.mark.slow
def test_reflex_run_plays_online_and_in_pyodide_and_reloads_on_an_edit(browser, running):
    ama, kofi = Phone(browser, running.url), Phone(browser, running.url, settings={"light": True})
    ama.page.goto("/new", timeout=_FIRST_LOAD_MS)
    invite = ama["invite-link"].inner_text(timeout=_FIRST_LOAD_MS)
    kofi.open(invite)["take-seat"].click()
    expect(kofi["take-seat"]).to_have_count(0)
    ama["start"].click()
    ama.shows(status="playing", renderer="canvas")
    ama.open("/play")["start"].click()
    ama.shows(status="playing", renderer="canvas")

    kofi.open("/nowhere")
    page = running.project / "ghana_ludo/pages/not_found.py"
    page.write_text(page.read_text("utf-8").replace("Go to the home page", "Edited"), "utf-8")
    expect(kofi.page.get_by_role("link", name="Edited")).to_be_visible(timeout=_FIRST_LOAD_MS)
    with (running.project / "assets/styles/ui/base.css").open("a") as sheet:
        sheet.write("body { tab-size: 7; }")
    expect(kofi.page.locator("body")).to_have_css("tab-size", "7", timeout=_FIRST_LOAD_MS)
    kofi.open(invite).shows(status="playing")
