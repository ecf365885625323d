"""Socket players for one test, and the checks that any fault must leave true."""

import asyncio
import http.client
import inspect
from typing import NamedTuple

from ghana_ludo.protocol.commands import GENTLE
from ghana_ludo.server.tables import table_log
from ghana_ludo.table.views.game_view import game_view
from tests.harness.sockets.socket_player import PATIENCE_SECONDS, SocketPlayer

NAMES = "Ama", "Kofi", "Efua", "Yaw"
#: Red wins with a 1.
ONE_TO_WIN = "r:r5,home,home,home y:yard,yard,yard,yard r"


class Tabs:
    """Opens tabs on these servers in turn, and closes them all at the end."""

    def __init__(self, *servers):
        self.servers, self.server = servers, servers[0]
        self._opened = []

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        for player in self._opened:
            await player.close()

    def new(self, guest=None, on=None, **options):
        """`guest` is a Guest, another tab of the same browser, or None for a first visit."""
        server = on or self.servers[len(self._opened) % len(self.servers)]
        self._opened.append(SocketPlayer(server.url, guest and guest.key, **options))
        return self._opened[-1]

    async def open(self, path, guest=None, on=None, **options):
        return await self.new(guest, on, **options).open(path)

    async def host(self, guest=None, **options):
        player = await self.open("/new", guest, **options)
        await player.until(lambda: player.seating and player.vars["is_hydrated"])
        return player

    async def guest_of(self, host, name="Kofi", colour="y"):
        player = await self.open(host.path)
        await player.act("sit", name=name, avatar="kofi", colour=colour)
        for each in player, host:
            await each.until(lambda p=each: seat_of(p, colour))
        return player

    async def game(self, players=2, **options):
        """The tabs of a game in play, as r, y, g, b. The options are those of Server.game."""
        if isinstance(players, int):
            players = [self.server.guest(name) for name in NAMES[:players]]
        table = self.server.put(self.server.game(players, **options))
        opened = [await self.open(f"/t/{table.code}", guest) for guest in players]

        def connected(tab):
            return [seat["connected"] for seat in tab.seating["seats"]]

        await all_see(opened, lambda tab: connected(tab) == connected(opened[-1]))
        return opened

    async def won_game(self, guests=2, **options):
        """The first player has just won."""
        players = await self.game(guests, position=ONE_TO_WIN, die=1, **options)
        await players[0].command(players[0].next_command())
        await all_see(players, lambda player: player.view.status == "finished")
        return players


class Answer(NamedTuple):
    status: int
    headers: http.client.HTTPMessage
    body: bytes

    @property
    def text(self):
        return self.body.decode()


def get(server, path, guest=None, tls=None, method="GET", body=None, **headers):
    """Headers are given as in get(server, "/", accept_encoding="br")."""
    headers = {name.replace("_", "-"): value for name, value in headers.items()}
    if guest:
        headers["cookie"] = f"guest={guest.key}"
    address = "127.0.0.1", server.port
    if tls:
        connection = http.client.HTTPSConnection(*address, timeout=PATIENCE_SECONDS, context=tls)
    else:
        connection = http.client.HTTPConnection(*address, timeout=PATIENCE_SECONDS)
    try:
        connection.request(method, path, body, headers=headers)
        response = connection.getresponse()
        return Answer(response.status, response.headers, response.read())
    finally:
        connection.close()


def seat_of(player, colour):
    return next((seat for seat in player.seating["seats"] if seat["colour"] == colour), None)


def roll_of(server, player, face):
    """A command that rolls this face, found as only somebody with the secret could."""
    dice = server.table(player.code).dice
    values = (f"{number:016x}" for number in range(1000))
    value = next(value for value in values if dice.throw(value, GENTLE)[1] == face)
    return player.next_command() | {"value": value, "power": GENTLE}


async def all_see(players, condition):
    for player in players:
        await player.until(lambda p=player: condition(p))


async def eventually(condition, seconds=PATIENCE_SECONDS):
    """For what no socket announces."""
    async with asyncio.timeout(seconds):
        while True:
            result = condition()
            if result := (await result if inspect.isawaitable(result) else result):
                return result
            await asyncio.sleep(0.05)


async def assert_whole(server, players):
    """No step that anyone saw is lost or doubled, the log replays, and every screen agrees."""
    code = players[0].code
    with server.holding(code) as (connection, table):
        assert table_log.replay(connection, code) == table
        logged = [event.for_screens() for event in table_log.events(connection, code)]
    assert [event[0] for event in logged] == list(range(1, len(logged) + 1))
    truth = game_view(table, "", server.now())
    for player in players:
        await player.until(lambda p=player: p.view.version >= table.version)
        assert player.view[:5] == truth[:5]
        assert max(view.version for view in player.views) == table.version
        numbers = [event[0] for event in player.events]
        assert numbers == sorted(set(numbers))
        assert player.events == [logged[number - 1] for number in numbers]
