"""The hosting page's own nginx configuration, in front of the server, over https."""

import re

import pytest

from tests.harness.backends import running
from tests.harness.certificate import certificate
from tests.harness.daemons import Nginx
from tests.harness.server import ROOT, Server
from tests.harness.socket_player import SocketPlayer, play_step
from tests.harness.tabs import all_see, get


@pytest.mark.slow
async def test_friends_play_through_nginx_over_https(site, tmp_path):
    tls, nginx = certificate(tmp_path), Nginx()
    url = f"https://127.0.0.1:{nginx.port}"
    settings = {"public_url": url, "trusted_proxies": ("127.0.0.1",), "metrics": True}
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

        forged = {"X-Forwarded-For": "203.0.113.9"}
        async with (
            SocketPlayer(url, ssl=tls) as ama,
            SocketPlayer(url, ssl=tls, headers=forged) as kofi,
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
