"""Starting browser Python: from a snapshot, and when a file is damaged on the way or in a cache."""

import pytest
from playwright.sync_api import expect

from ghana_ludo.page_compiler.program import script
from ghana_ludo.page_scripts.dom import navigator, window
from ghana_ludo.page_scripts.workers.snapshot import SNAPSHOT_CACHE
from ghana_ludo.protocol.saves import OPEN_SAVE
from ghana_ludo.protocol.store.table import SEATING
from ghana_ludo.sitebuild.pyodide import VERSION
from tests.harness.browser.in_page import from_store, snapshot_bytes, value_of
from tests.harness.browser.phone import until
from tests.harness.browser.profile import Profile

WASM = f"/py/{VERSION}/pyodide.asm.wasm"
DAMAGE = {
    "cut short": lambda content: content[:4_000_000],
    "a sign-in page": lambda content: b"<!DOCTYPE html><h1>Sign in to this Wi-Fi</h1>",
    "one byte changed": lambda content: content[:-1] + bytes([content[-1] ^ 1]),
}


def start_a_game(phone):
    """Whether Python started from a snapshot."""
    phone.open("/play")["start"].click()
    phone.shows(status="playing", renderer="canvas")
    # Or the next visit would open this game again.
    value_of(phone, lambda: window.sessionStorage.removeItem(OPEN_SAVE))
    return value_of(phone, snapshot_bytes)


def wait_for_a_snapshot(phone):
    ended = []
    phone.page.once("worker", lambda worker: worker.on("close", ended.append))
    until(phone.open("/"), lambda: ended)


@pytest.mark.parametrize(
    "damage", ["cut short", *(pytest.param(it, marks=pytest.mark.slow) for it in list(DAMAGE)[1:])]
)
@pytest.mark.slow
def test_a_damaged_download_is_fetched_again(server, phone, damage):
    body = DAMAGE[damage]((server.site / WASM[1:]).read_bytes())
    ama = phone()
    ama.context.route(f"**{WASM}", lambda route: route.fulfill(body=body), times=2)
    ama.open("/play")["start"].click()
    expect(ama.page.get_by_text("The download failed")).to_be_visible()
    ama.context.route(f"**{WASM}", lambda route: route.fulfill(body=body), times=1)
    ama.page.get_by_role("button", name="Try again").click()
    ama.shows(status="playing")


@pytest.mark.slow
def test_a_download_that_goes_silent_is_fetched_again(phone):
    ama, held = phone(), []
    ama.page.clock.install()
    ama.context.route(f"**{WASM}", lambda route: held.append(route), times=1)
    with ama.page.expect_request(f"**{WASM}"):
        ama.open("/play")["start"].click()
    ama.page.clock.fast_forward(31_000)
    ama.shows(status="playing")
    held[0].abort()


def test_the_service_worker_refuses_a_damaged_file(server, phone):
    ama = phone(light=True, service_workers="allow").open("/")
    ama.context.route(f"**{WASM}", lambda route: route.fulfill(body="<h1>Sign in</h1>"))

    async def outcome():
        worker = (await navigator.serviceWorker.register("/sw.js")).installing
        await window.Promise(lambda done: worker.addEventListener("statechange", done))
        return worker.state

    assert value_of(ama, outcome) == "redundant"


@pytest.mark.slow
def test_a_snapshot_is_used_repeats_nothing_and_is_done_without_when_it_is_damaged(
    playwright, server, tmp_path
):
    with Profile(playwright, tmp_path).started(server.url) as ama:
        wait_for_a_snapshot(ama)
        drawn, workers = set(), []
        ama.page.on("worker", lambda worker: workers.append(worker))
        for _ in range(2):
            assert start_a_game(ama)
            drawn.add(value_of(ama, lambda: window.ludo.pyodide.pyimport("random").random()))
            drawn.add(value_of(ama, lambda: from_store(SEATING).code))
            drawn.add(value_of(ama, lambda: from_store(SEATING).commitment))
        assert len(drawn) == 6
        # Each visit reads the snapshot once, and none makes it again.
        assert len(workers) == 2
        guests = [server.guest("Ama"), server.guest("Kofi")]
        ama.open(f"/t/{server.put(server.game(guests)).code}").shows(renderer="canvas")
        assert value_of(ama, snapshot_bytes)

        async def damage():
            cache = await window.caches.open(SNAPSHOT_CACHE)
            name = (await cache.keys())[0]
            reply = await cache.match(name)
            await cache.put(name, window.Response((await reply.blob()).slice(0, -4), reply))

        value_of(ama, damage)
        assert not start_a_game(ama)
        wait_for_a_snapshot(ama)
        assert start_a_game(ama)


@pytest.mark.slow
@pytest.mark.parametrize("path", [WASM, f"/py/{VERSION}/pyodide.asm.js"])
def test_a_phone_that_holds_a_damaged_file_mends_it(playwright, server, tmp_path, path):
    with Profile(playwright, tmp_path).started(server.url) as ama:
        expect(ama.open("/")["ready-offline"]).to_be_visible()
        precache = f"workbox-precache-v2-{server.url}/"

        async def damage():
            await (await window.caches.open(precache)).put(
                path, window.Response("<h1>Sign in</h1>")
            )

        async def held():
            return (await (await window.caches.match(path)).blob()).size

        value_of(ama, damage)
        start_a_game(ama)
        assert value_of(ama, held) == (server.site / path[1:]).stat().st_size


@pytest.mark.slow
def test_an_ipad_starts_from_the_snapshot_that_its_worker_made(playwright, server, tmp_path):
    """Pyodide knows an iPad as a Mac with several fingers, and a worker counts no fingers."""
    with Profile(playwright, tmp_path).started(server.url) as ama:
        agent = {"userAgent": "Mozilla/5.0 (Macintosh) Safari/605.1.15", "platform": "MacIntel"}
        ama.devtools.send("Emulation.setUserAgentOverride", agent)
        ama.devtools.send(
            "Emulation.setTouchEmulationEnabled", {"enabled": True, "maxTouchPoints": 5}
        )
        seen = []
        ama.page.on("worker", seen.append)
        until(ama.open("/"), lambda: seen)
        until(ama, lambda: seen[0].evaluate(script(lambda: navigator.maxTouchPoints)) == 5)
