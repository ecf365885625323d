"""A browser tab without the browser: it speaks Reflex's socket protocol byte for byte.

    async with SocketPlayer(server.url) as ama:
        await ama.open("/new")
        await ama.until(lambda: ama.seating)
        await ama.act("addcomputer", colour="y", computer="regular")

Like a page, it keeps the vars that it is sent, follows redirects and answers pings.
"""

import asyncio
import json
import random
import secrets
import uuid
from contextlib import suppress
from urllib.parse import parse_qsl, urlsplit

import aiohttp

from ghana_ludo.protocol.groups.changes import edited
from ghana_ludo.protocol.views import View
from ghana_ludo.routes import find_route
from ghana_ludo.table.views.status_line import plain
from tests.harness.table_driver import readable

ROOT = "reflex___state____state"
PLAYER, TABLE, LOBBY, CLUB, CUP, NAVIGATION = (f"{ROOT}.{letter}" for letter in "ptlckn")
PLAYER_LINK = f"{ROOT}.m"
ON_LOAD = f"{ROOT}.reflex___state____on_load_internal_state.on_load_internal"
_MARKER = "_rx_state_"
PATIENCE_SECONDS = 30


class SocketPlayer:
    def __init__(self, url, key=None, *, seed=0, headers=None, compress=False, ssl=True):
        """`key` is the guest cookie; without one, it is a first visit's."""
        self.url, self.key = url, key or secrets.token_hex(32)
        self.rng = random.Random(f"{seed} {key}")
        self.path = "/"
        self.vars, self._lists = {}, {}
        #: Everything received, as text; and then in part, parsed, with no marks round names.
        self.frames, self.views, self.notices = [], [], []
        self.keeps_history = self.follows_redirects = True
        self.bytes = 0
        self.connected = self._redirected = False
        self.refusal = None
        #: Called after each view.
        self.on_view = None
        self._headers = {"Origin": url, **(headers or {})}
        self._options = {"compress": 15 if compress else 0, "ssl": ssl}
        self._session = self.socket = self._reader = None
        self._changed = asyncio.Event()

    async def __aenter__(self):
        return self

    async def __aexit__(self, *_):
        await self.close()

    @property
    def view(self):
        return readable(View.from_wire(self.vars["view"])) if self.vars.get("view") else None

    @property
    def seating(self):
        return self.vars.get("seating")

    @property
    def code(self):
        return self.seating["code"]

    @property
    def events(self):
        return [event for view in self.views for event in view.events]

    async def open(self, path):
        """Go to a page, connecting first if need be, and wait until its on_load has run."""
        if self.connected and self._redirected:
            # Or the end of that page's on_load would be taken for the end of this one's.
            await self.until(lambda: self.vars["is_hydrated"])
        self.vars["is_hydrated"] = self._redirected = False
        if self.connected:
            self.path = path
            await self.emit(ON_LOAD)
        else:
            await self.connect(path)
        await self.until(lambda: self.vars["is_hydrated"] or self.refusal)
        return self

    async def reconnect(self, url=None):
        await self.close()
        self.url = self._headers["Origin"] = url or self.url
        return await self.open(self.path)

    async def connect(self, path, auth=None):
        await self.close()
        self.path, self.refusal = path, None
        cookie = {"Cookie": f"guest={self.key}"} if self.key else {}
        self._session = aiohttp.ClientSession(cookie_jar=aiohttp.DummyCookieJar())
        self.socket = await self._session.ws_connect(
            f"{self.url}/_event/?token={uuid.uuid4()}&EIO=4&transport=websocket",
            headers=self._headers | cookie,
            protocols=["0.10.1"],
            **self._options,
        )
        self.handshake = self.socket._response.headers
        if cookie := self.handshake.get("Set-Cookie"):
            self.key = cookie.partition(";")[0].removeprefix("guest=")
        self.connected = True
        self._reader = asyncio.create_task(self._read())
        auth = auth or {"event": self._event(f"{ROOT}.hydrate_and_load"), "state_schema": "other"}
        await self.send(f"40/_event,{_to_json(auth)}")

    async def close(self):
        if self._reader:
            self._reader.cancel()
        if self._session:
            await self._session.close()
        self._session = self._reader = None
        self.connected = False

    def stop_reading(self):
        self._reader.cancel()
        self.socket._response.connection.transport.pause_reading()

    async def send(self, text):
        self.bytes += len(text.encode())
        await self.socket.send_str(text)

    async def emit(self, handler, /, **payload):
        await self.send(f"42/_event,{_to_json(['event', self._event(handler, payload)])}")

    async def command(self, command):
        event = self._event(f"{TABLE}.act", {"command": command})
        event["event_actions"] = {"temporal": True}
        await self.send(f"42/_event,{_to_json(['event', event])}")

    async def act(self, do, **fields):
        await self.command({"do": do, **fields})

    async def settle(self):
        """Wait until the server has dealt with everything sent so far."""
        await self.open(self.path)

    async def refused(self, sending):
        """Await the sending, and return the notice that answers it."""
        before = len(self.notices)
        await sending
        await self.until(lambda: len(self.notices) > before)
        return self.notices[before]

    def next_command(self, auto=False):
        """A random legal roll or move."""
        view = self.view
        if view.task == "move":
            return {"do": "play", "version": view.version, "move": self.rng.choice(view.choices)[0]}
        throw = {"direction": self.rng.randrange(360), "power": 35, "auto": auto}
        return {
            "do": "roll",
            "version": view.version,
            "value": self.rng.randbytes(8).hex(),
            **throw,
        }

    async def until(self, condition, seconds=PATIENCE_SECONDS):
        try:
            async with asyncio.timeout(seconds):
                while not (result := _if_known(condition)):
                    self._changed.clear()
                    await self._changed.wait()
        except TimeoutError:
            seen = f"at {self.path}, notices {self.notices[-3:]}, vars {self.vars}"
            raise AssertionError(f"it never happened; {seen}") from None
        return result

    def _event(self, name, payload=None):
        url = urlsplit(self.path)
        route = {"pathname": url.path, "asPath": self.path}
        page, argument = find_route(url.path)
        named = {page.parameter: argument} if argument else {}
        if query := dict(parse_qsl(url.query)) | named:
            route["query"] = query
        return {"name": name, **({"payload": payload} if payload else {}), "router_data": route}

    async def _read(self):
        with suppress(aiohttp.ClientError, ConnectionError):
            async for message in self.socket:
                if message.type is not aiohttp.WSMsgType.TEXT:
                    break
                await self._receive(message.data)
                self._changed.set()
        self.connected = False
        self._changed.set()

    async def _receive(self, text):
        self.bytes += len(text.encode())
        if self.keeps_history:
            self.frames.append(text)
        if text == "2":
            await self.send("3")
        elif text.startswith("44/_event,"):
            self.refusal = json.loads(text[10:])["message"]
        elif text.startswith('42/_event,["event",'):
            update = json.loads(text[10:])[1]
            for changes in update.get("delta", {}).values():
                self._apply({name.removesuffix(_MARKER): value for name, value in changes.items()})
            for event in update.get("events", ()):
                if event["name"] == "_redirect" and self.follows_redirects:
                    self.path, self.vars["is_hydrated"] = event["payload"]["path"], False
                    self._redirected = True
                    await self.emit(ON_LOAD)

    def _apply(self, changes):
        changes = {name: it if name == "view" else _plain(it) for name, it in changes.items()}
        self.vars.update(changes)
        for kind in "club", "cup":
            if f"{kind}_changes" in changes:
                self._apply_to_lists(kind, changes[f"{kind}_changes"])
        if "notice" in changes:
            self.notices.append(changes["notice"]["text"])
        if changes.get("view"):
            if self.keeps_history:
                self.views.append(self.view)
            if self.on_view:
                self.on_view()

    def _apply_to_lists(self, kind, changes):
        """A club's or a cup's lists are put among the vars, each by its name."""
        if changes is None:
            self.vars.update({"cup": None} if kind == "cup" else {})
            return
        version, lists = self._lists.get(kind, ("", {}))
        assert changes["since"] in ("", version)
        self._lists[kind] = changes["version"], (lists := edited(lists, changes["edits"]))
        self.vars.update(lists)


async def play_step(players):
    """Whoever must act does, and everyone sees it. Returns the command."""
    mover = next(player for player in players if player.view.mine)
    command = mover.next_command()
    await mover.command(command)
    for player in players:
        await player.until(lambda p=player: p.view.version > command["version"])
    return command


async def play_out(players):
    while players[0].view.status == "playing":
        await play_step(players)


def _if_known(condition):
    """A condition on a var that has not yet been sent doesn't hold yet."""
    with suppress(KeyError):
        return condition()
    return None


def _plain(value):
    return json.loads(plain(json.dumps(value, ensure_ascii=False)))


def _to_json(value):
    return json.dumps(value, separators=(",", ":"))
