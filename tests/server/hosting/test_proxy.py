"""The server behind reverse proxies: the hosting page's own nginx, and ones set up wrongly."""

import re

import pytest

from ghana_ludo.server.ops.limits import Rate
from ghana_ludo.server.settings import ServerSettings
from ghana_ludo.web.proxies import Proxies
from tests.harness.backends import running
from tests.harness.certificate import certificate
from tests.harness.daemons import Nginx
from tests.harness.server import ROOMY, ROOT, Server
from tests.harness.sockets.socket_player import SocketPlayer, play_step
from tests.harness.sockets.tabs import Tabs, all_see, get, seat_of

PLAYER = "203.0.113.9"
FORWARDED = {"x-forwarded-for": PLAYER}


def proxied(tmp_path, *trusted):
    """A function that makes one request, and returns the address that the app sees."""
    seen = []

    async def app(scope, *_):
        seen.append(scope["client"][0])

    proxies = Proxies(app, ServerSettings(data_dir=tmp_path, trusted_proxies=trusted))

    async def request(peer, headers):
        headers = {"host": "ludo.example.org"} | headers
        raw = [(name.encode(), value.encode()) for name, value in headers.items()]
        await proxies({"type": "websocket", "client": (peer, 1), "headers": raw}, None, None)
        return seen[-1]

    return request


@pytest.mark.parametrize("peer", ["127.0.0.1", "::1", "::ffff:127.0.0.1", "::ffff:10.0.0.7"])
async def test_loopback_and_named_proxies_are_believed_in_silence(tmp_path, caplog, peer):
    request = proxied(tmp_path, "10.0.0.0/8")
    assert await request(peer, FORWARDED | {"origin": "https://ludo.example.org"}) == PLAYER
    assert await request(PLAYER, {"origin": "http://ludo.example.org"}) == PLAYER
    assert await request(PLAYER, {"origin": "https://another.example.org"}) == PLAYER
    assert caplog.records == []


@pytest.mark.parametrize(
    ("peer", "headers", "advice"),
    [
        ("10.0.0.7", FORWARDED, "--trusted-proxy"),
        ("127.0.0.1", {"x-real-ip": PLAYER}, "X-Forwarded-For"),
        ("127.0.0.1", {"origin": "https://ludo.example.org"}, "X-Forwarded-For"),
        ("10.0.0.7", FORWARDED | {"host": "localhost:8000", "origin": "https://a.org"}, "Host"),
    ],
)
async def test_a_proxy_that_is_set_up_wrongly_is_named_once(
    tmp_path, caplog, peer, headers, advice
):
    request = proxied(tmp_path)
    assert [await request(peer, headers) for _ in range(3)] == [peer] * 3
    (line,) = caplog.records
    assert (line.proxy, advice in line.message) == (peer, True)


@pytest.mark.parametrize(
    ("peer", "believed"), [("10.0.0.7", (PLAYER, "https")), ("10.0.0.8", ("10.0.0.8", "http"))]
)
async def test_a_forwarded_address_and_scheme_count_only_from_a_trusted_proxy(
    tmp_path, peer, believed
):
    async def app(*_):
        pass

    headers = [(b"x-forwarded-for", PLAYER.encode()), (b"x-forwarded-proto", b"https")]
    scope = {"type": "http", "scheme": "http", "client": (peer, 1), "headers": headers}
    settings = ServerSettings(data_dir=tmp_path, trusted_proxies=("10.0.0.7",))
    await Proxies(app, settings)(scope, None, None)
    assert (scope["client"][0], scope["scheme"]) == believed


async def test_visitors_who_pose_as_proxies_cannot_fill_the_log(tmp_path, caplog):
    request = proxied(tmp_path)
    for number in range(100):
        await request(f"198.51.100.{number}", FORWARDED)
    assert len(caplog.records) == 20


@pytest.mark.slow
async def test_with_no_flag_players_count_apart_and_none_shuts_another_out_of_an_invite(tmp_path):
    limits = ROOMY._replace(guesses_a_guest=Rate(3, 1e6), guests_an_address=Rate(3, 1e6))
    with Server(tmp_path, limits=limits) as server:
        async with Tabs(server) as tabs:
            host = await tabs.host()
            pest = await tabs.open(host.path, headers=FORWARDED)
            for _ in range(4):
                await pest.refused(pest.act("sit", name="Yaw", avatar="kofi", colour="r"))
            for letter in "ACDE":
                await pest.open(f"/t/3{letter * 11}")
            assert "Too many wrong codes" in pest.vars["problem"]
            friend = await tabs.open(host.path, headers=FORWARDED)
            await friend.act("sit", name="Kofi", avatar="kofi", colour="y")
            await host.until(lambda: seat_of(host, "y"))
            assert server.ask("addresses") == ["127.0.0.1", PLAYER, PLAYER]
        assert "proxy" not in server.log()


@pytest.mark.slow
async def test_friends_play_through_nginx_over_https(site, tmp_path):
    tls, nginx = certificate(tmp_path), Nginx()
    url = f"https://127.0.0.1:{nginx.port}"
    settings = {"public_url": url, "metrics": True}
    server = Server(tmp_path, site=site, **settings)
    page = (ROOT / "docs/hosting.md").read_text("utf-8")
    nginx.site = (
        re.search(r"```nginx\n(.*?)```", page, re.DOTALL)[1]
        .replace("listen 443", f"listen 127.0.0.1:{nginx.port}")
        .replace("http://127.0.0.1:8000", server.url)
        .replace("/etc/letsencrypt/live/ludo.example.org", str(tmp_path))
    )
    with running(nginx), server:
        home = get(nginx, "/", tls=tls)
        assert home.headers["set-cookie"].endswith("; Secure")
        assert "max-age" in home.headers["strict-transport-security"]
        assert get(nginx, "/metrics", tls=tls).status == 404

        async with (
            SocketPlayer(url, ssl=tls) as ama,
            SocketPlayer(url, ssl=tls, headers=FORWARDED) as kofi,
        ):
            await (await ama.open("/new")).until(lambda: ama.seating)
            assert ama.vars["invite"]["url"] == url + ama.path
            await (await kofi.open(ama.path)).act("sit", name="Kofi", avatar="kofi", colour="y")
            await ama.until(lambda: len(ama.seating["seats"]) == 2)
            await ama.act("start")
            await all_see([ama, kofi], lambda player: player.view.status == "playing")
            for _ in range(10):
                await play_step([ama, kofi])
            assert server.ask("addresses") == ["127.0.0.1"] * 2
        assert server.errors() == []
        assert '"proxy"' not in server.log()
