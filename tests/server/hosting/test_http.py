"""Pages, files, cookies, headers, health, metrics and logs."""

import base64
import hashlib
import json
import logging
import re
from pathlib import Path

import pytest
from starlette.requests import HTTPConnection

from ghana_ludo.routes import PageRoute
from ghana_ludo.server.ops.logs import JsonLines
from ghana_ludo.server.settings import ServerSettings
from ghana_ludo.web import requester
from tests.harness.sockets.socket_player import play_step
from tests.harness.sockets.tabs import get


def test_the_cookie_is_http_only_and_same_site(server):
    cookie = get(server, "/").headers["set-cookie"]
    assert {"HttpOnly", "SameSite=Lax"} <= set(cookie.split("; "))
    assert "Secure" not in cookie


def test_a_proxys_word_for_https_counts_from_loopback(server):
    assert "strict-transport-security" in get(server, "/", x_forwarded_proto="https").headers
    assert "strict-transport-security" not in get(server, "/").headers


def test_a_page_may_run_only_its_own_scripts(server):
    headers = get(server, "/").headers
    inline = base64.b64encode(hashlib.sha256(b"inline").digest()).decode()
    policy = headers["content-security-policy"].split("; ")
    assert f"script-src 'self' 'wasm-unsafe-eval' 'sha256-{inline}'" in policy
    assert {"default-src 'self'", "frame-ancestors 'none'"} <= set(policy)
    assert headers["x-content-type-options"] == "nosniff"
    assert headers["referrer-policy"] == "no-referrer"


@pytest.mark.parametrize(
    ("accepted", "sent"), [("gzip, br", "br"), ("gzip, br;q=0", "gzip"), ("identity", None)]
)
def test_hashed_files_are_sent_compressed_and_kept_for_ever(server, accepted, sent):
    headers = get(server, "/assets/app-1234.css", accept_encoding=accepted).headers
    assert headers["content-encoding"] == sent
    assert "immutable" in headers["cache-control"]
    assert (headers["x-content-type-options"], headers["x-frame-options"]) == ("nosniff", None)


@pytest.mark.parametrize("path", ["/", "/rules", "/robots.txt"])
def test_other_files_are_asked_for_again_but_not_sent_again(server, path):
    headers = get(server, path).headers
    assert "no-cache" in headers["cache-control"]
    assert get(server, path, if_none_match=headers["etag"]).status == 304


@pytest.mark.parametrize(
    "path", ["/nowhere", "/missing.css", "/assets/../../data/server.lock", "/a%00.css"]
)
def test_nothing_but_the_site_is_served(server, path):
    assert get(server, path).status == 404


async def test_an_invites_preview_names_its_host_as_text(server, tabs):
    host = await tabs.host(server.guest('<b>"Ɛfua"</b>'))
    html = get(server, host.path).text
    title = "\u2068&lt;b&gt;&quot;Ɛfua&quot;&lt;/b&gt;\u2069 invites you to Ghana Ludo"
    assert f'<meta property="og:title" content="{title}"/>' in html
    assert html.count("og:title") == 1
    assert f'"og:image" content="{server.url}/art/' in html


@pytest.mark.parametrize(
    ("opened", "public_url", "link"),
    [
        ("localhost:8000", "", "http://192.168.1.20:8000"),
        ("127.0.0.1:8000", "", "http://192.168.1.20:8000"),
        ("[::1]:8000", "", "http://192.168.1.20:8000"),
        ("laptop.local:8000", "", "http://laptop.local:8000"),
        ("<script>", "", "http://192.168.1.20:8000"),
        ("localhost:8000", "https://Ludo.example.org:443/", "https://ludo.example.org"),
    ],
)
def test_an_invite_link_begins_with_the_best_known_address(monkeypatch, opened, public_url, link):
    monkeypatch.setattr(requester, "wifi_address", lambda _: "192.168.1.20")
    request = HTTPConnection(
        {"type": "http", "scheme": "http", "headers": [(b"host", opened.encode())]}
    )
    settings = ServerSettings(data_dir=Path(), public_url=public_url)
    assert requester.Requester(request, settings).link_origin == link


async def test_a_record_is_an_attachment_only_when_it_is_to_be_downloaded(server, tabs):
    ama, _ = await tabs.won_game()
    shown, saved = (get(server, f"{ama.path}/record{query}") for query in ("", "?download"))
    assert (shown.headers["content-disposition"], shown.text) == (None, saved.text)
    assert saved.headers["content-disposition"] == f'attachment; filename="ludo-{ama.code}.txt"'


@pytest.mark.parametrize("route", [it for it in PageRoute if it is not PageRoute.NOT_FOUND])
def test_every_page_is_served_and_those_with_a_key_in_the_address_are_not_indexed(server, route):
    answer = get(server, route.address("key" if route.parameter else ""))
    assert (answer.status, answer.headers["x-robots-tag"] == "noindex") == (
        200,
        bool(route.parameter),
    )


@pytest.mark.parametrize("path", ["/", "/rules", "/play", "/quick", "/new", "/replay", "/games"])
def test_every_shareable_page_has_a_whole_preview(server, path):
    tags = dict(re.findall(r'property="og:(\w+)" content="([^"]*)"', get(server, path).text))
    assert (tags["url"], tags["image"]) == (server.url + path, f"{server.url}/art/1234/preview.png")
    assert "Ghana Ludo" in tags["title"]
    assert all(words in tags["description"] for words in ("Free", "online", "with friends"))


def test_health_is_the_databases(server):
    answer = get(server, "/healthz")
    assert (answer.status, json.loads(answer.body)) == (200, {"database": "up"})


async def test_metrics_count_commands(server, tabs):
    def commands():
        lines = get(server, "/metrics").text.splitlines()
        return float(next(it for it in lines if "command_seconds_count" in it).split()[1])

    players, before = await tabs.game(), commands()
    await play_step(players)
    assert commands() == before + 1


def test_a_log_line_is_json_and_holds_no_secret():
    secrets = "ab" * 32, "3ACDEFHJKMNP", "ludo:hunter2"
    fields = {"msg": "{} at {}\npostgresql://{}@db/ludo".format(*secrets), "levelname": "ERROR"}
    line = JsonLines().format(logging.makeLogRecord(fields | {"reason": secrets[0]}))
    assert json.loads(line)["level"] == "error"
    assert not any(secret in line for secret in (*secrets, "\n"))
