"""Starting browser Python: from a snapshot, and when a file is damaged on the way or in a cache."""

import pytest
from playwright.sync_api import expect

from ghana_ludo.components.client.store import VALUES
from ghana_ludo.reflex_adapter.expressions import Promise, function, navigator, new, window
from ghana_ludo.sitebuild.pyodide import VERSION
from ghana_ludo.sitebuild.pyodide_start import SNAPSHOT_CACHE
from tests.harness.browser_profile import Profile
from tests.harness.phone import until

WASM = f"/py/{VERSION}/pyodide.asm.wasm"
SNAPSHOT_BYTES = VALUES.pyodide["_api"].config["_loadSnapshot"].byteLength
DAMAGE = {
    "cut short": lambda content: content[:4_000_000],
    "a sign-in page": lambda content: b"<!DOCTYPE html><h1>Sign in to this Wi-Fi</h1>",
    "one byte changed": lambda content: content[:-1] + bytes([content[-1] ^ 1]),
}


def run(phone, expression):
    return phone.page.evaluate(str(expression))


def start_a_game(phone):
    """Whether Python started from a snapshot."""
    phone.open("/play")["start"].click()
    phone.shows(status="playing", renderer="canvas")
    # Or the next visit would open this game again.
    run(phone, window.sessionStorage.clear())
    return run(phone, SNAPSHOT_BYTES)


def in_cache(name, action):
    return window.caches.open(name).then(action)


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

    def outcome(registration):
        def wait(done):
            ended = function(lambda event: done(event.target.state))
            return registration.installing.addEventListener("statechange", ended)

        return new(Promise, function(wait))

    assert run(ama, navigator.serviceWorker.register("/sw.js").then(outcome)) == "redundant"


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
            drawn.add(run(ama, VALUES.pyodide.pyimport("random").random()))
            drawn.add(run(ama, VALUES.seating.code))
            drawn.add(run(ama, VALUES.seating.commitment))
        assert len(drawn) == 6
        # Each visit reads the snapshot once, and none makes it again.
        assert len(workers) == 2
        guests = [server.guest("Ama"), server.guest("Kofi")]
        ama.open(f"/t/{server.put(server.game(guests)).code}").shows(renderer="canvas")
        assert run(ama, SNAPSHOT_BYTES)

        def damage(cache, name):
            def put(reply):
                return reply.blob().then(
                    lambda whole: cache.put(name, new(window.Response, whole.slice(0, -4), reply))
                )

            return cache.match(name).then(put)

        run(
            ama,
            in_cache(
                SNAPSHOT_CACHE,
                lambda cache: cache.keys().then(lambda names: damage(cache, names[0])),
            ),
        )
        assert not start_a_game(ama)
        wait_for_a_snapshot(ama)
        assert start_a_game(ama)


@pytest.mark.slow
@pytest.mark.parametrize("path", [WASM, f"/py/{VERSION}/pyodide.asm.js"])
def test_a_phone_that_holds_a_damaged_file_mends_it(playwright, server, tmp_path, path):
    with Profile(playwright, tmp_path).started(server.url) as ama:
        expect(ama.open("/")["ready-offline"]).to_be_visible()
        page = new(window.Response, "<h1>Sign in</h1>")
        run(ama, in_cache(f"workbox-precache-v2-{server.url}/", lambda it: it.put(path, page)))
        start_a_game(ama)
        held = window.caches.match(path).then(lambda it: it.blob()).then(lambda it: it.size)
        assert run(ama, held) == (server.site / path[1:]).stat().st_size
