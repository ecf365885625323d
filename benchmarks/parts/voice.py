"""Voice notes: how soon one plays on a slow phone, and what they cost the tables that play."""

import asyncio
import random
import statistics
from pathlib import Path

import aiohttp
from playwright.sync_api import expect, sync_playwright

from benchmarks.parts.crowd import ACT_SECONDS, Crowd, seated, set_tables
from benchmarks.parts.figure import Figure
from benchmarks.parts.throttled import SLOW_LINE, throttle
from ghana_ludo.page_scripts.dom import document, window
from ghana_ludo.protocol.talk.voice import NOTE_SECONDS, voice_address
from ghana_ludo.server.ops.limits import Limits
from tests.harness.browser.in_page import value_of
from tests.harness.browser.phone import Phone, launch
from tests.harness.browser.talking import face_of, hold_to_talk, stored_notes
from tests.harness.relay import Line
from tests.harness.server import Server
from tests.harness.sockets.socket_player import SocketPlayer
from tests.harness.sockets.voice import WEBM, notes_of

MOST_SECONDS = 1.5
#: What "unchanged" allows for noise.
MOST_GROWTH = 1.25
_NOTES = 5
#: A p99 follows a few stalls, so it needs minutes to settle.
_TURNS = 15
_NOTE = WEBM + random.Random(1).randbytes(21_000)
_PLAYING, _TALKING = 250, 25


async def voice(folder: Path, options: object) -> list[Figure]:
    with Server(folder, site=True, limits=Limits()) as server:
        delays, size = await asyncio.to_thread(_delays, server)
        alone, beside = await _waits(server, _PLAYING, _TALKING)
    return [
        Figure("from letting go to playback, median, s", statistics.median(delays), MOST_SECONDS),
        Figure("the same, at worst, s", max(delays), MOST_SECONDS),
        Figure("a note's size, KB", size / 1000),
        Figure(f"p99 of {_PLAYING} tables, ms", alone),
        Figure(f"the same while {_TALKING} more talk without a pause, ms", beside),
        Figure("the one over the other", beside / alone, MOST_GROWTH),
    ]


def _keep_times() -> None:
    """For the page: when a finger last lifted, and when a sound last began."""

    def started(method, source, given):
        window.playedAt = window.Date.now()
        return window.Reflect.apply(method, source, given)

    sources = window.AudioBufferSourceNode.prototype
    sources.start = window.Proxy(sources.start, {"apply": started})
    document.addEventListener(
        "pointerup", lambda up: window.Reflect.set(window, "liftedAt", up.timeStamp)
    )


def _delays(server: Server) -> tuple[list[float], int]:
    """Of notes of nearly full length, between two slow phones on a slow line each."""
    guests = [server.guest("Ama"), server.guest("Kofi")]
    code, delays = server.put(server.game(guests)).code, []
    with (
        sync_playwright() as playwright,
        launch(playwright) as browser,
        Line(server.port, **SLOW_LINE) as hers,
        Line(server.port, **SLOW_LINE) as his,
    ):
        ama, kofi = (
            Phone(browser, line.url, guest=guest, settings={"light": True}).open(f"/t/{code}")
            for line, guest in zip((hers, his), guests, strict=True)
        )
        for phone in ama, kofi:
            phone["prompt"].click()
            value_of(throttle(phone), _keep_times)
        for _ in range(_NOTES):
            hold_to_talk(ama, NOTE_SECONDS - 1).up()
            expect(face_of(kofi, "r")).to_have_attribute("data-voice", "speaking")
            lifted = value_of(ama, lambda: window.performance.timeOrigin + window.liftedAt)
            delays.append((value_of(kofi, lambda: window.playedAt) - lifted) / 1000)
            size = stored_notes(server, code)[-1].size
            expect(face_of(kofi, "r")).to_have_attribute("data-voice", "")
    return delays, size


async def _waits(server: Server, playing: int, talking: int) -> tuple[float, float]:
    """The p99 without talk and with it, in turns, so that both meet the same noise."""
    async with (
        seated(set_tables(server, playing), [server.url]) as crowd,
        seated(set_tables(server, talking), [server.url]) as talkers,
        aiohttp.ClientSession(server.url, raise_for_status=True) as http,
    ):
        alone, beside = Crowd(crowd.tables, []), Crowd(crowd.tables, [])
        rounds, gap = NOTE_SECONDS // ACT_SECONDS, NOTE_SECONDS / talking
        for _ in range(_TURNS):
            await alone.play(rounds)
            notes = (_talk(http, it, n * gap) for n, it in enumerate(talkers.tables.values()))
            await asyncio.gather(beside.play(rounds), *notes)
        return alone.wait_ms(0.99), beside.wait_ms(0.99)


async def _talk(http: aiohttp.ClientSession, players: list[SocketPlayer], delay: float) -> None:
    speaker, *listeners = players
    address = voice_address(speaker.code)

    async def ask(player: SocketPlayer, method: str, path: str, body: bytes | None = None) -> None:
        cookie = {"cookie": f"guest={player.key}"}
        async with http.request(method, address + path, data=body, headers=cookie) as answer:
            await answer.read()

    async def listen(player: SocketPlayer) -> None:
        (note,) = await notes_of(player)
        for method in "GET", "DELETE":
            await ask(player, method, f"/{note['id']}")
        await notes_of(player, 0)

    await asyncio.sleep(delay)
    await ask(speaker, "POST", "", _NOTE)
    await asyncio.gather(*map(listen, listeners))
