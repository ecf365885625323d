"""What a socket may ask, and how often."""

import random

import aiohttp
import pytest

from ghana_ludo.reflex_adapter.socket_host import handlers_marked
from ghana_ludo.server.ops.limits import MESSAGE_BYTES, Buckets, Limits, Rate
from ghana_ludo.state import navigation  # noqa: F401
from tests.harness.server import ROOMY, Server
from tests.harness.sockets.clubs_and_cups import new_group
from tests.harness.sockets.socket_player import CLUB, CUP, LOBBY, PLAYER, ROOT, TABLE, play_step
from tests.harness.sockets.tabs import Tabs, assert_whole, eventually, get

THRICE = Rate(3, 1e6)


@pytest.fixture(scope="module")
def strict(tmp_path_factory):
    """Each test comes from addresses of its own, which the server takes from its proxy."""
    limits = ROOMY._replace(
        messages_a_guest=Rate(40, 1e6),
        phrases_a_guest=THRICE,
        guests_an_address=THRICE,
        tables_a_guest=THRICE,
        tickets_a_guest=THRICE,
        guesses_a_guest=THRICE,
        records_an_address=THRICE,
        sockets_a_guest=3,
    )
    folder = tmp_path_factory.mktemp("strict")
    with Server(folder, limits=limits) as server:
        yield server
        assert server.errors() == []


@pytest.fixture
async def limited(strict):
    async with Tabs(strict) as tabs:
        yield tabs


def at(address):
    return {"headers": {"X-Forwarded-For": address}}


@pytest.mark.parametrize(
    ("handler", "payload"),
    [
        (f"{PLAYER}.setvar", {"var_name": "name", "value": "Intruder"}),
        (f"{PLAYER}.set_name", {"value": "Intruder"}),
        (f"{TABLE}._clear", {}),
        (f"{TABLE}.stop_watching", {}),
        (f"{PLAYER}.reset", {}),
        (f"{ROOT}.set_is_hydrated", {"value": False}),
        (f"{PLAYER}.rename", {"name": ["Intruder"], "avatar": "ama"}),
        (f"{PLAYER}.rename", {"name": "Intruder"}),
        (f"{PLAYER}.rename", {"name": "Intruder", "avatar": "ama", "self": 1}),
        (f"{TABLE}.act", {"command": "leave"}),
    ],
)
async def test_only_listed_handlers_are_called_and_only_with_exact_types(
    server, tabs, handler, payload
):
    ama, _ = await tabs.game()
    before = malformed(server), server.table(ama.code)
    await ama.emit(handler, **payload)
    await ama.settle()
    assert (malformed(server) - 1, server.table(ama.code)) == before
    assert "Intruder" not in server.ask("states")


def malformed(server):
    lines = get(server, "/metrics").text.splitlines()
    return sum(float(it.split()[1]) for it in lines if 'refusals_total{reason="malformed"}' in it)


async def test_mangled_packets_harm_no_table_and_log_no_fault(server, tabs):
    players, rng = await tabs.game(), random.Random(1)
    sound = (
        f'["event",{{"name":"{LOBBY}.join","payload":{{"text":"a"}},'
        '"router_data":{"pathname":"/","asPath":"/"}}]'
    )
    stranger = await tabs.open("/")
    for _ in range(300):
        start = rng.randrange(len(sound))
        stray = rng.choice(["", "null", "[" * 5000, '"\\ud800"', "{}", "1e999", ","])
        await stranger.send(f"42/_event,{sound[:start]}{stray}{sound[start + rng.randrange(9) :]}")
    await stranger.settle()
    await play_step(players)
    await assert_whole(server, players)


async def test_half_an_emoji_in_any_text_logs_no_fault_and_closes_no_socket(tabs):
    half, host = "Ama \ud83d", await tabs.host()
    club, cup = await new_group(tabs, "club"), await new_group(tabs, "cup")
    for fields in {"name": half}, {"name": "Ama", "avatar": half}:
        assert await host.refused(host.act("sit", **fields))
    usual = {"name": "Ama", "avatar": "ama", "text": "Ama", "value": "0" * 16}
    for handler, kinds in handlers_marked("is_request").items():
        tab = {CLUB: club, CUP: cup}.get(handler.rpartition(".")[0], host)
        for broken in (name for name, kind in kinds.items() if kind is str):
            payload = {name: usual.get(name, kind()) for name, kind in kinds.items()}
            await tab.emit(handler, **payload | {broken: half})
            await tab.settle()
    assert [it.connected for it in (host, club, cup)] == [True] * 3


@pytest.mark.parametrize("origin", ["http://elsewhere.example", "null", "http://127.0.0.1:1"])
async def test_a_socket_opens_only_from_our_own_page(tabs, origin):
    with pytest.raises(aiohttp.WSServerHandshakeError, match="403"):
        await tabs.open("/", headers={"Origin": origin})


async def test_a_message_over_the_size_limit_closes_its_socket_alone(tabs):
    players, stranger = await tabs.game(), await tabs.open("/")
    await stranger.emit(f"{LOBBY}.join", text="x" * MESSAGE_BYTES)
    await stranger.until(lambda: not stranger.connected)
    await play_step(players)


async def test_a_flood_is_told_to_slow_down_and_then_cut_off(limited):
    players, flood = await limited.game(), await limited.open("/")
    for _ in range(50):
        await flood.emit(f"{LOBBY}.heartbeat")
    assert "too fast" in (await flood.until(lambda: flood.notices))[0]
    for _ in range(150):
        await flood.emit(f"{LOBBY}.heartbeat")
    await flood.until(lambda: not flood.connected)
    await play_step(players)


async def test_phrases_are_limited_for_each_guest(limited, strict):
    ama, kofi = await limited.game()
    for said in range(1, 4):
        await ama.act("say", phrase="abeg")
        await kofi.until(lambda said=said: len(kofi.events) == said)
        strict.advance(4)
    assert "a lot of talk" in await ama.refused(ama.act("say", phrase="abeg"))
    await kofi.act("say", phrase="ei")
    await ama.until(lambda: len(ama.events) == 4)


async def test_new_guests_are_limited_by_address_and_known_ones_never(limited):
    known, *_ = [await limited.host(**at("203.0.113.2")) for _ in range(3)]
    late = await limited.open("/new", **at("203.0.113.2"))
    assert "Too many new players" in (await late.until(lambda: late.notices))[0]
    await limited.host(known, **at("203.0.113.2"))
    await limited.host(**at("203.0.113.3"))


@pytest.mark.parametrize(("path", "why"), [("/new", "tables"), ("/quick?level=easy", "queues")])
async def test_new_tables_and_tickets_are_limited_for_each_guest(limited, strict, path, why):
    ama = limited.new(strict.guest("Ama"))
    ama.follows_redirects = False
    for _ in range(3):
        await (await ama.open(path)).open("/rules")
    assert ama.notices == []
    assert why in await ama.refused(ama.open(path))


async def test_guessing_codes_is_stopped_but_keeps_nobody_else_from_a_right_link(limited, strict):
    ama, _ = await limited.game()
    for _ in range(2):
        guesser = limited.new(**at("203.0.113.4"))
        for letter in "ACD":
            assert "No table" in (await guesser.open(f"/t/3{letter * 11}")).vars["problem"]
        assert "Too many wrong codes" in (await guesser.open(ama.path)).vars["problem"]
    assert (await limited.open(ama.path, **at("203.0.113.4"))).code == ama.code
    assert (await limited.open(ama.path, ama, **at("203.0.113.4"))).seating["me"] == "r"


async def test_a_guest_may_have_only_so_many_tabs(limited, strict):
    guest = strict.guest("Ama")
    first, *_ = [await limited.open("/", guest) for _ in range(3)]
    assert "Too many tabs" in (await limited.open("/", guest)).refusal
    held = strict.ask("held")["tabs"]
    await first.close()
    await eventually(lambda: strict.ask("held")["tabs"] < held)
    assert (await limited.open("/", guest)).refusal is None


async def test_records_are_limited_by_address(limited, strict):
    ama, _ = await limited.won_game()
    asked = (get(strict, f"{ama.path}/record", x_forwarded_for="203.0.113.5") for _ in range(4))
    assert [answer.status for answer in asked] == [200, 200, 200, 429]


async def test_nothing_is_held_for_sockets_that_have_gone(server, tabs):
    players = [*await tabs.game(), await tabs.open("/quick?level=hard"), await tabs.host()]
    for player in players:
        await player.close()
    await eventually(lambda: not any(server.ask("held").values()))


def test_the_counts_themselves_take_bounded_memory():
    buckets = Buckets(Limits().guesses_a_guest)
    for key in range(60_000):
        buckets.take(key)
    assert len(buckets._buckets) == 50_000


async def test_links_to_play_me_count_as_new_tables(strict):
    headers = {"cookie": f"guest={strict.guest('Ama').key}", "X-Forwarded-For": "203.0.113.77"}
    async with aiohttp.ClientSession(strict.url, headers=headers) as client:
        links = [f"/play-me?game={game}&rules=pieces_to_win=4&size=4" for game in "AABCDA"]
        assert [(await client.post(it)).status for it in links] == [200, 200, 200, 200, 429, 200]
