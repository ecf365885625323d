"""An installed app meets the next release: a real second build, with another state schema."""

import json
import shutil
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

from ghana_ludo.page_scripts.dom import window
from ghana_ludo.sitebuild.service_worker import write_worker
from ghana_ludo.sitebuild.site import ensure_site
from tests.harness.browser.in_page import value_of
from tests.harness.browser.profile import Profile
from tests.harness.relay import Line
from tests.harness.saves import KEY, saved, storage_with
from tests.harness.server import ROOT, Server

THEIR_TURN = "r:3,20,yard,yard y:30,yard,yard,yard y"
UNCHANGED = ("/py/", "/art/")


@pytest.fixture(scope="module")
def releases(tmp_path_factory):
    """Two servers of one data folder; neither is running."""
    folder, site = tmp_path_factory.mktemp("releases"), ensure_site()
    checkout = folder / "next"
    for name in ("ghana_ludo", "assets", "reflex.lock", "tests/harness"):
        shutil.copytree(ROOT / name, checkout / name)
    shutil.copy(ROOT / "rxconfig.py", checkout)
    state = checkout / "ghana_ludo/state/table.py"
    old, new = "    problem: rx", '    motto: rx.Field[str] = rx.field("")\n    problem: rx'
    state.write_text(state.read_text("utf-8").replace(old, new), "utf-8")
    build = [sys.executable, "-m", "ghana_ludo.sitebuild.site"]
    built = Path(subprocess.check_output(build, cwd=checkout, text=True).strip())
    assert built != site
    return Server(folder, site=True), Server(folder, site=built, root=checkout, seed=2)


def ignore_messages():
    window.ServiceWorker.prototype.postMessage = lambda: None


def release_on(phone):
    return phone.page.locator("meta[name=release]").get_attribute("content")


def next_release(site, folder):
    """A copy of a site under the id "next", and the id that it had."""
    stale = shutil.ignore_patterns("sw.js.*", "release.json.*")
    copy = shutil.copytree(site, folder, ignore=stale)
    release = json.loads((copy / "release.json").read_bytes())["id"]
    for file in [*copy.rglob("*.html"), copy / "release.json"]:
        file.write_text(file.read_text("utf-8").replace(release, "next"), "utf-8")
    (copy / f"assets/shell-{release}.html").rename(copy / "assets/shell-next.html")
    write_worker(copy, "/assets/shell-next.html")
    return copy, release


@pytest.mark.slow
def test_a_new_release_waits_for_a_game_here_and_an_online_player_keeps_the_seat(
    playwright, releases, tmp_path
):
    old, new = releases
    with old, Line(old.port) as line:
        guests = [old.guest("Ama"), old.guest("Kofi")]
        table = old.put(old.game(guests, "medium", THEIR_TURN))
        with (
            Profile(playwright, tmp_path / "ama").started(line.url, guest=guests[0]) as online,
            Profile(playwright, tmp_path / "family").started(line.url) as family,
        ):
            for each in (online, family):
                expect(each.open("/")["ready-offline"]).to_be_visible()
            online.open(f"/t/{table.code}").shows(renderer="canvas")
            family.remember(KEY, storage_with(saved(THEIR_TURN, 4))[KEY])
            family.open("/play")["continue"].click()
            family.shows(renderer="canvas")
            before, reloads = release_on(online), []
            family.page.on("load", reloads.append)

            old.stop()
            line.forget()
            line.port = new.port
            with new:
                expect(online.page.locator("meta[name=release]")).not_to_have_attribute(
                    "content", before
                )
                online.shows(position=THEIR_TURN, renderer="canvas")["menu"].click()
                online.act(online.button("Pause").click)
                expect(online["prompt"]).to_have_text("Paused by Ama")

                family.act(family.move("30>34").click)
                assert (reloads, release_on(family)) == ([], before)
                family["menu"].click()
                with family.page.expect_event("load"):
                    family.page.get_by_role("link", name="Home").click()
                assert release_on(family) == release_on(online)
                family["new-local"].click()
                family["continue"].click()
                family.shows(position="r:3,20,yard,yard y:34,yard,yard,yard r")
                assert [path for path in line.downloaded() if path.startswith(UNCHANGED)] == []


@pytest.mark.parametrize("worker_answers", [True, pytest.param(False, marks=pytest.mark.slow)])
@pytest.mark.slow
def test_a_release_that_speaks_the_same_protocol_is_offered_between_games(
    playwright, server, tmp_path, worker_answers
):
    site, release = next_release(server.site, tmp_path / "site")
    with (
        Server(tmp_path / "new", site=site) as second,
        Line(server.port) as line,
        Profile(playwright, tmp_path / "ama").started(line.url) as ama,
    ):
        expect(ama.open("/")["ready-offline"]).to_be_visible()
        line.port = second.port
        line.drop()
        expect(ama["update"]).to_be_visible()
        assert release in release_on(ama)
        if not worker_answers:
            # After 4 s the page does without the worker, and comes from the server.
            value_of(ama, ignore_messages)
        line.forget()
        with ama.page.expect_event("load"):
            ama["update"].click()
        assert '"id":"next"' in release_on(ama)
        assert ("/" in line.downloaded()) != worker_answers
